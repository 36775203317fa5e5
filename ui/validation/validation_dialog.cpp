#include "ui/validation/validation_dialog.h"

#include "core/base/error.h"
#include "core/base/periodic.h"
#include "core/io/scene/presets.h"
#include "core/io/scene/scene_files.h"
#include "core/run/known_problems.h"
#include "ui/common/choice_box.h"
#include "ui/common/workspace.h"
#include "ui/tools/path_preview.h"
#include "ui/viewport/tool.h"
#include "ui/viewport/viewport.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QTableWidget>

namespace corpuscle {
namespace {

Scene problemScene(int problem, const QString& integrator, const Registry& registry) {
    Reading reading{registry, {{{"integrator", "type"}, integrator}}};
    return loadScene(knownProblems()[problem].address(), reading);
}

/// Draws the true path, and a ring where the particle should be. It edits nothing.
class TheoryOverlay : public Tool {
public:
    TheoryOverlay(const Workspace& workspace, const Viewport& viewport)
        : workspace_(workspace), viewport_(viewport) {}

    QString hint() const override { return {}; }
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    void press(QPointF /*point*/, Qt::KeyboardModifiers /*keys*/) override {}
    void move(QPointF /*point*/, Qt::KeyboardModifiers /*keys*/) override {}
    void release(QPointF /*point*/, Qt::KeyboardModifiers /*keys*/) override {}
    bool cancel() override { return false; }

    void draw(Primitives& out) const override {
        if (!theory)
            return;
        constexpr int points = 1500;
        std::vector<Vec3> path;
        for (int k = 0; k <= points; ++k)
            path.push_back(theory->positionAt(theory->lap() * k / points));
        addDashes(path, 6 * viewport_.frame().metresPerPixel, {}, viewport_.ink(), out);
        out.sprites.push_back({.position = theory->positionAt(workspace_.document.scene().present.clock.time),
                               .leastPixels = 11,
                               .rim = viewport_.ink()});
        out.keys.push_back({.text = Text::tr("Dashes and ring: theory\nColour: simulation"), .atTop = true});
    }

    std::optional<Theory> theory;

private:
    const Workspace& workspace_;
    const Viewport& viewport_;
};

class ValidationDialog : public QDialog {
public:
    ValidationDialog(QWidget* parent, Registry& registry, const QString& integrator)
        : QDialog(parent),
          workspace_(registry, {registry.defaultSettings()}),
          viewport_(workspace_),
          overlay_(workspace_, viewport_) {
        setObjectName("validation");
        setWindowTitle(Text::tr("Validation against Theory"));
        resize(920, 680);
        viewport_.setTool(&overlay_);
        problem_.setObjectName("problem");
        integrator_.setObjectName("method");
        reading_.setObjectName("errors");
        for (const Preset& problem : knownProblems())
            problem_.addItem(problem.title);
        for (const Extension* extension : registry.extensions(Family::Integrator))
            integrator_.addItem(extension->label, extension->name);
        problem_.setCurrentIndex(static_cast<int>(KnownProblem::Kepler));
        integrator_.setCurrentIndex(std::max(0, integrator_.findData(integrator)));
        layOut();

        for (const QComboBox* box : {&problem_, &integrator_})
            connect(box, &QComboBox::activated, this, &ValidationDialog::start);
        connect(new QShortcut(Qt::Key_U, this), &QShortcut::activated, this, &QDialog::reject);
        workspace_.keepFresh(&reading_, 150, [this] { showErrors(); });
        start();
        compare();
    }

private:
    void layOut() {
        auto* controls = new QHBoxLayout;
        for (const auto& [text, box] :
             {std::pair(Text::tr("&Problem"), &problem_), std::pair(Text::tr("&Integrator"), &integrator_)}) {
            auto* label = new QLabel(text);
            label->setBuddy(box);
            box->setMinimumContentsLength(16);
            controls->addWidget(label);
            controls->addWidget(box);
        }
        auto* again = new QPushButton(Text::tr("&Run Again"));
        auto* leave = new QPushButton(Text::tr("&Back to My Scene"));
        connect(again, &QPushButton::clicked, this, &ValidationDialog::start);
        connect(leave, &QPushButton::clicked, this, &QDialog::reject);
        controls->addWidget(again);
        controls->addStretch();
        controls->addWidget(leave);
        notes_.setWordWrap(true);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(controls);
        layout->addWidget(&notes_);
        layout->addWidget(&viewport_, 1);
        layout->addWidget(&reading_);
        layout->addWidget(&table_);
    }

    void start() {
        const int problem = problem_.currentIndex();
        notes_.setText(knownProblems()[problem].notes);
        try {
            workspace_.document.replace(
                problemScene(problem, integrator_.currentData().toString(), workspace_.registry));
            overlay_.theory.emplace(static_cast<KnownProblem>(problem), workspace_.document.scene(),
                                    workspace_.registry);
            workspace_.player.playUntil(overlay_.theory->duration());
        } catch (const Error& error) {
            overlay_.theory.reset();
            reading_.setText(messageOf(error).toHtmlEscaped());
        }
    }

    void showErrors() {
        if (!overlay_.theory)
            return;
        const State& now = workspace_.document.scene().present;
        const double miss = length(
            separation(vectorAt(now.particles.position, 0), overlay_.theory->positionAt(now.clock.time)));
        reading_.setText(Text::tr("At %1 the particle is %2 from where it should be, and the energy has "
                                  "drifted by %3 of itself.")
                             .arg(workspace_.format(now.clock.time, dimension::time),
                                  workspace_.format(miss, dimension::length),
                                  formatNumber(workspace_.player.snapshot().relativeDrift, 2)));
    }

    /// A row for each integrator, with its largest errors in each problem.
    void compare() {
        QStringList headings, names;
        for (const Preset& problem : knownProblems())
            headings << Text::tr("%1\nposition").arg(problem.title)
                     << Text::tr("%1\nenergy").arg(problem.title);
        table_.setAccessibleName(Text::tr("Largest errors"));
        table_.setToolTip(
            Text::tr("The largest error on the way, as a share of the path's size and of the energy"));
        table_.setColumnCount(static_cast<int>(headings.size()));
        table_.setHorizontalHeaderLabels(headings);
        table_.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_.verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
        table_.setEditTriggers(QAbstractItemView::NoEditTriggers);
        table_.setTabKeyNavigation(false);
        table_.setRowCount(integrator_.count());
        for (int row = 0; row < integrator_.count(); ++row) {
            table_.setVerticalHeaderItem(row, new QTableWidgetItem(integrator_.itemText(row)));
            names << integrator_.itemData(row).toString();
        }
        table_.setFixedHeight(table_.horizontalHeader()->sizeHint().height() +
                              std::min(integrator_.count(), 6) * table_.rowHeight(0) + 4);

        job_.submit([this, names](const std::stop_token& /*stop*/) {
            QStringList cells;
            for (const QString& name : names)
                for (int problem = 0; problem < knownProblems().size(); ++problem)
                    try {
                        const Verdict verdict =
                            judge(static_cast<KnownProblem>(problem),
                                  problemScene(problem, name, workspace_.registry), workspace_.registry);
                        cells << formatNumber(verdict.positionError, 2)
                              << formatNumber(verdict.energyDrift, 2);
                    } catch (const std::exception& error) {
                        cells << messageOf(error) << QString();
                    }
            return [this, cells] {
                for (int cell = 0; cell < cells.size(); ++cell) {
                    auto* item = new QTableWidgetItem(cells[cell]);
                    item->setTextAlignment(Qt::AlignCenter);
                    table_.setItem(cell / table_.columnCount(), cell % table_.columnCount(), item);
                }
            };
        });
    }

    // The widgets are members, so that they go before the workspace that they refer to.
    Workspace workspace_;
    Viewport viewport_;
    TheoryOverlay overlay_;
    ChoiceBox problem_, integrator_;
    QLabel notes_, reading_;
    QTableWidget table_;
    LatestJob job_;
};

} // namespace

void showValidation(QWidget* parent, Workspace& workspace) {
    auto pause = std::make_shared<Player::Pause>(workspace.player);
    auto* dialog =
        new ValidationDialog(parent, workspace.registry, workspace.document.settings().integrator.type);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::finished, &workspace,
                     [pause = std::move(pause)]() mutable { pause.reset(); });
    dialog->open();
}

} // namespace corpuscle
