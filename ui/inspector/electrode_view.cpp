#include "ui/inspector/electrode_view.h"

#include "core/engine/forces/electrode_readings.h"
#include "ui/common/background_task.h"
#include "ui/common/latest_job.h"
#include "ui/common/plain_tool_tip.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QScrollBar>
#include <QTableWidget>

namespace corpuscle {
namespace {

using Readings = std::vector<ElectrodeReading>;

constexpr int mostRowsShown = 6;

class ElectrodeView : public QWidget {
public:
    ElectrodeView(Workspace& workspace, qsizetype force) : workspace_(workspace), force_(force) {
        text_->setObjectName("electrode-readings");
        text_->setTextFormat(Qt::PlainText);
        text_->setWordWrap(true);
        text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
        matrix_->setObjectName("capacitances");
        matrix_->setAccessibleName(Text::tr("Capacitances"));
        matrix_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        matrix_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        matrix_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        matrix_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
        capacitances_->setToolTip(plainToolTip(Text::tr("The charge on the electrode of a row, for each volt "
                                                        "on that of a column, with all others grounded.")));
        capacitances_->add(matrix_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(text_);
        layout->addWidget(capacitances_);
        present({}, {});
        workspace.keepFresh(this, 400, [this] { request(); });
        connect(&workspace.document, &Document::settingsChanged, this, [this] {
            if (!asked_ || samePhysics(std::get<Physics>(*asked_), workspace_.document.settings()))
                return;
            job_.cancel();
            asked_.reset();
            setEnabled(false);
        });
    }

private:
    /// A drag leaves the numbers greyed, so that the threads are free for the field's picture.
    void request() {
        const Document& document = workspace_.document;
        const State& state = document.scene().present;
        const std::tuple<Physics, Particles, double, UnitSystem> now(document.settings(), state.particles,
                                                                     state.clock.time, workspace_.units());
        if (document.inGesture() || std::exchange(asked_, now) == now)
            return;
        job_.submit([this, physics = std::get<Physics>(now),
                     state](const std::stop_token& stop) -> std::function<void()> {
            try {
                return [this, readings = readElectrodes(physics, state, workspace_.registry, {stop})] {
                    present(readings, {});
                };
            } catch (const std::exception& error) {
                return [this, problem = messageOf(error)] { present({}, problem); };
            }
        });
    }

    void present(const Readings& readings, const QString& problem) {
        QStringList lines;
        const auto count = std::ranges::count(readings, force_, &ElectrodeReading::force);
        for (const ElectrodeReading& reading : readings)
            if (reading.force == force_) {
                const QString line = Text::tr("%1 at %2")
                                         .arg(workspace_.format(reading.charge, dimension::charge),
                                              workspace_.format(reading.voltage, dimension::voltage));
                lines << (count > 1 ? Text::tr("%1: %2").arg(reading.name, line)
                                    : Text::tr("It holds %1.").arg(line));
            }
        setEnabled(true);
        text_->setText(problem.isEmpty() ? lines.join('\n') : asSentence(problem));
        text_->setStyleSheet(problem.isEmpty() ? "" : "color: #f05050");
        text_->setVisible(!text_->text().isEmpty());
        capacitances_->setVisible(count > 0);
        if (count > 0)
            presentMatrix(readings);
    }

    void presentMatrix(const Readings& readings) {
        const int size = static_cast<int>(readings.size());
        double largest = 0;
        for (const ElectrodeReading& reading : readings)
            for (const double capacitance : reading.capacitances)
                largest = std::max(largest, std::abs(capacitance));
        const DisplayUnit unit = displayUnit(largest, dimension::capacitance, workspace_.units());
        capacitances_->setTitle(Text::tr("Capacitances in %1").arg(unit.symbol));
        matrix_->setRowCount(size);
        matrix_->setColumnCount(size);
        for (int row = 0; row < size; ++row) {
            const ElectrodeReading& reading = readings[static_cast<std::size_t>(row)];
            auto* name = new QTableWidgetItem(fontMetrics().elidedText(
                reading.name, Qt::ElideMiddle, 12 * fontMetrics().averageCharWidth()));
            name->setToolTip(plainToolTip(reading.name));
            matrix_->setVerticalHeaderItem(row, name);
            auto* number = new QTableWidgetItem(QString::number(row + 1));
            number->setToolTip(name->toolTip());
            matrix_->setHorizontalHeaderItem(row, number);
            QFont font = matrix_->font();
            font.setBold(reading.force == force_);
            for (std::size_t column = 0; column < reading.capacitances.size(); ++column) {
                auto* cell =
                    new QTableWidgetItem(formatNumber(reading.capacitances[column] / unit.unit.toSi(1), 3));
                cell->setFont(font);
                cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
                matrix_->setItem(row, static_cast<int>(column), cell);
            }
        }
        matrix_->setFixedHeight(matrix_->horizontalHeader()->sizeHint().height() +
                                std::min(size, mostRowsShown) * matrix_->rowHeight(0) +
                                matrix_->horizontalScrollBar()->sizeHint().height() +
                                2 * matrix_->frameWidth());
    }

    Workspace& workspace_;
    qsizetype force_;
    QLabel* text_ = new QLabel;
    Section* capacitances_ = new Section({}, Section::Level::Item, true);
    QTableWidget* matrix_ = new QTableWidget;
    std::optional<std::tuple<Physics, Particles, double, UnitSystem>> asked_;
    LatestJob job_;
};

} // namespace

QWidget* electrodeView(Workspace& workspace, qsizetype force) {
    return new ElectrodeView(workspace, force);
}

} // namespace corpuscle
