#include "core/base/error.h"
#include "core/run/edits/apparatus.h"
#include "ui/commands/apparatus_commands.h"
#include "ui/commands/step_advice.h"
#include "ui/common/actions.h"
#include "ui/common/choice_box.h"
#include "ui/common/icons.h"
#include "ui/common/workspace.h"
#include "ui/sweep/sweep_dialog.h"
#include "ui/timeline/recording.h"
#include "ui/validation/validation_dialog.h"
#include "ui/window/menus.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>
#include <QToolBar>

namespace corpuscle {
namespace {

constexpr std::array speeds{0.01, 0.03, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0, Player::flatOut};

void addSpeeds(QMenu* menu, QToolBar* toolBar, Player& player) {
    static const QMap<double, Qt::Key> keys{{0.5, Qt::Key_1}, {1, Qt::Key_2}, {2, Qt::Key_3}, {4, Qt::Key_4}};
    auto* group = new QActionGroup(menu);
    auto* box = new ChoiceBox;
    box->setObjectName("speed");
    box->setAccessibleName(Text::tr("Speed"));
    box->setToolTip(Text::tr("Speed of play. It changes no result."));
    box->setMaxVisibleItems(speeds.size());
    for (const double speed : speeds) {
        const QString label =
            speed == Player::flatOut ? Text::tr("Flat out") : Text::tr("%1×").arg(formatNumber(speed, 3));
        const QList<QKeySequence> shortcut =
            keys.contains(speed) ? QList<QKeySequence>{keys[speed]} : QList<QKeySequence>();
        group->addAction(
            addToggle(menu, {{}, label, shortcut}, [&player, speed](bool) { player.setSpeed(speed); }));
        box->addItem(label);
    }
    QObject::connect(box, &QComboBox::activated, box,
                     [&player](int index) { player.setSpeed(speeds.at(static_cast<std::size_t>(index))); });
    const auto follow = [group, box](double speed) {
        box->setCurrentIndex(static_cast<int>(std::ranges::lower_bound(speeds, speed) - speeds.begin()));
        group->actions()[box->currentIndex()]->setChecked(true);
    };
    QObject::connect(&player, &Player::speedChanged, box, follow);
    follow(player.speed());
    toolBar->addWidget(box);
}

void reset(Workspace& workspace) {
    Document& document = workspace.document;
    workspace.player.setPlaying(false);
    const bool drops = document.hasLateParticles();
    document.reset();
    if (drops)
        Q_EMIT workspace.noticed(
            {Text::tr("Particles that were added during the run are not part of its start"),
             Text::tr("Go Back and Start from There"), [&document] {
                 document.undoStack().undo();
                 document.makeThisTheStart();
             }});
}

void askAndRunUntil(QWidget* parent, Workspace& workspace) {
    const double now = workspace.document.scene().present.clock.time;
    const QString offered = workspace.format(
        roundAbove(now + paceOf(workspace.document.settings()), dimension::time, workspace.units()),
        dimension::time);
    const QString typed = QInputDialog::getText(
        parent, Text::tr("Run Until"), Text::tr("Pause when the clock shows:"), QLineEdit::Normal, offered);
    try {
        if (typed.isEmpty())
            return;
        const double until = parseQuantity(typed, dimension::time, QLocale());
        if (until <= workspace.document.scene().present.clock.time)
            throw InputError(Text::tr("the clock is already past %1").arg(typed));
        workspace.player.playUntil(until);
    } catch (const InputError& error) {
        Q_EMIT workspace.noticed({messageOf(error)});
    }
}

/// For the forces and processes that have a key.
void listSwitches(QMenu* menu, Workspace& workspace) {
    qDeleteAll(menu->actions());
    for (const Extension* extension :
         workspace.registry.extensions(Family::Force) + workspace.registry.extensions(Family::Process)) {
        if (extension->shortcut.isEmpty())
            continue;
        QAction* action = addToggle(
            menu, {"use-" + extension->name, literal(extension->label), {QKeySequence(extension->shortcut)}},
            [&workspace, extension](bool) { toggleApparatus(workspace, *extension); });
        const auto follow = [&workspace, extension, action] {
            action->setChecked(
                std::ranges::count(apparatusIn(workspace.document.settings(), workspace.registry), extension,
                                   &Apparatus::extension) > 0);
        };
        QObject::connect(&workspace.document, &Document::settingsChanged, action, follow);
        QObject::connect(&workspace.document, &Document::refused, action, follow);
        follow();
    }
}

void listApparatus(QMenu* menu, Workspace& workspace, Family family) {
    qDeleteAll(menu->actions());
    for (const Extension* extension : workspace.registry.extensions(family))
        addAction(menu, {"add-" + extension->name, literal(extension->label)},
                  [&workspace, extension] { addApparatus(workspace, *extension); });
}

void addKeeping(QMenu* menu, Workspace& workspace) {
    addAction(menu, {"keep-run", Text::tr("&Keep This Run"), {Qt::Key_K}}, [&workspace] {
        workspace.keepRun({workspace.document.scene().series, workspace.player.snapshot().past});
    });
    QAction* forget = addAction(menu, {"forget-run", Text::tr("&Forget the Kept Run")},
                                [&workspace] { workspace.keepRun({}); });
    forget->setEnabled(false);
    QObject::connect(&workspace, &Workspace::keptChanged, forget,
                     [forget, &workspace] { forget->setEnabled(!workspace.kept.series.empty()); });
}

} // namespace

void fillSimulationMenu(QMenu* menu, QToolBar* toolBar, Workspace& workspace) {
    Player& player = workspace.player;
    QAction* play = addAction(menu, {"play", Text::tr("&Play"), {Qt::Key_Space}},
                              [&player] { player.setPlaying(!player.playing()); });
    play->setToolTip(Text::tr("Play or pause (Space)"));
    QObject::connect(&player, &Player::playingChanged, play, [play](bool playing) {
        play->setText(playing ? Text::tr("&Pause") : Text::tr("&Play"));
        play->setIcon(icon(playing ? "pause" : "play"));
    });
    QAction* step =
        addAction(menu, {"step", Text::tr("&Step"), {Qt::Key_Period}}, [&player] { player.step(); });
    QAction* stepBack = addAction(menu, {"step-back", Text::tr("Step &Back"), {Qt::Key_Comma}},
                                  [&player] { player.stepBack(); });
    QAction* back = addAction(menu, {"reset", Text::tr("&Reset to the Start"), {Qt::Key_R}},
                              [&workspace] { reset(workspace); });
    addAction(menu, {"make-start", Text::tr("&Make This the Start")},
              [&workspace] { workspace.document.makeThisTheStart(); });
    menu->addSeparator();
    toolBar->addActions({back, stepBack, play, step});
    addSpeeds(menu->addMenu(Text::tr("Spee&d")), toolBar, player);
    QWidget* window = toolBar->window();
    addAction(menu, {"run-until", Text::tr("Run &Until…")},
              [window, &workspace] { askAndRunUntil(window, workspace); });
    addAction(menu, {"run-to-event", Text::tr("Run to the Next &Event")},
              [&player] { player.playUntilEvent(); });
    menu->addSeparator();
    QMenu* switches = menu->addMenu(Text::tr("Switch &On or Off"));
    const auto listPlugins = [&workspace, switches, forces = menu->addMenu(Text::tr("&Add a Force")),
                              processes = menu->addMenu(Text::tr("Add a Process"))] {
        listSwitches(switches, workspace);
        listApparatus(forces, workspace, Family::Force);
        listApparatus(processes, workspace, Family::Process);
    };
    QObject::connect(&workspace, &Workspace::pluginsChanged, menu, listPlugins);
    listPlugins();
    menu->addSeparator();
    addKeeping(menu, workspace);
    toolBar->addAction(addRecordAction(menu, window, workspace));
    menu->addSeparator();
    addAction(menu, {"suggest-step", Text::tr("Suggest a &Time Step")},
              [window, &workspace] { useSuggestedStep(window, workspace); });
    addAction(menu, {"check-run", Text::tr("&Check This Run")},
              [window, &workspace] { checkThisRun(window, workspace); });
    addAction(menu, {"sweep", Text::tr("S&weep…")}, [window, &workspace] { showSweep(window, workspace); });
    addAction(menu, {"validate", Text::tr("&Validation against Theory…"), {Qt::Key_U}},
              [window, &workspace] { showValidation(window, workspace); });
    watchDrift(window, workspace);
}

} // namespace corpuscle
