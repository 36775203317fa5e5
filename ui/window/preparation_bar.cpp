#include "ui/window/preparation_bar.h"

#include "core/api/laws/conductors.h"
#include "ui/common/section.h"
#include "ui/common/workspace.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace corpuscle {
namespace {

/// Work that ends sooner than two of these is not worth showing.
constexpr int millisecondsBetweenLooks = 200;

/// One force may stand in for all that are solved together, so this goes on until none is left.
void switchOffConductors(Settings& settings, const Registry& registry) {
    for (bool found = true; std::exchange(found, false);)
        for (const auto& use : registry.createAll<Interaction>(settings, {.hurried = true}))
            if (dynamic_cast<const Conductors*>(use.part.get()) != nullptr) {
                settings.forces[use.context.forceIndex()].values.set("enabled", false);
                found = true;
            }
}

/// Nothing about the scene can be shown without the solution, so merely stopping would start it again.
void cancel(Workspace& workspace) {
    Document& document = workspace.document;
    workspace.player.setPlaying(false);
    const Physics before = document.settings();
    document.edit(Text::tr("Cancel solving"),
                  [&](Scene& scene) { switchOffConductors(scene.settings, workspace.registry); });
    if (!samePhysics(before, document.settings()))
        Q_EMIT workspace.noticed(
            {Text::tr(
                 "Solving was cancelled, and the parts that need it are switched off in the Scene panel"),
             Text::tr("Undo"), [&document] { document.undoStack().undo(); }});
}

} // namespace

QWidget* preparationBar(Workspace& workspace) {
    auto* bar = new QWidget;
    bar->setObjectName("preparation");
    auto* task = new QLabel;
    task->setTextFormat(Qt::PlainText);
    auto* progress = new QProgressBar;
    progress->setFixedSize(120, bar->fontMetrics().height());
    QToolButton* button = headingButton("close", Text::tr("Cancel solving"));
    button->setObjectName("cancel");
    QObject::connect(button, &QToolButton::clicked, bar, [&workspace] { cancel(workspace); });
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins({});
    for (QWidget* widget : std::initializer_list<QWidget*>{task, progress, button})
        layout->addWidget(widget);
    bar->hide();

    auto* timer = new QTimer(bar);
    QObject::connect(timer, &QTimer::timeout, bar, [=, &workspace, wasBusy = false]() mutable {
        const QMap<QString, double> shares = workspace.registry.preparations().underWay();
        bar->setVisible(std::exchange(wasBusy, !shares.isEmpty()) && !shares.isEmpty());
        if (!shares.isEmpty()) {
            task->setText(shares.firstKey());
            progress->setValue(qRound(100 * shares.first()));
        }
    });
    timer->start(millisecondsBetweenLooks);
    return bar;
}

} // namespace corpuscle
