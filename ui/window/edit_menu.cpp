#include "core/base/text.h"
#include "ui/commands/clipboard.h"
#include "ui/commands/generator_dialog.h"
#include "ui/commands/part_commands.h"
#include "ui/commands/particle_commands.h"
#include "ui/commands/spawn_commands.h"
#include "ui/common/actions.h"
#include "ui/common/icons.h"
#include "ui/common/workspace.h"
#include "ui/viewport/viewport.h"
#include "ui/window/menus.h"

#include <QMenu>

namespace corpuscle {
namespace {

/// How many particles + and − add and remove.
constexpr std::size_t randomBatch = 5;

EditActions addUndoAndRedo(QMenu* menu, QUndoStack& stack) {
    QAction* undo = addAction(menu, {"undo", Text::tr("&Undo"), usualKeys(QKeySequence::Undo)},
                              [&stack] { stack.undo(); });
    QList<QKeySequence> redoKeys = usualKeys(QKeySequence::Redo);
    if (const QKeySequence common(Qt::CTRL | Qt::Key_Y); !redoKeys.contains(common))
        redoKeys << common;
    QAction* redo = addAction(menu, {"redo", Text::tr("&Redo"), redoKeys}, [&stack] { stack.redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    QObject::connect(&stack, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(&stack, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    QObject::connect(menu, &QMenu::aboutToHide, undo, [undo, redo] {
        undo->setText(Text::tr("&Undo"));
        redo->setText(Text::tr("&Redo"));
    });
    // Only when they can be read: a run renames its entry every frame.
    QObject::connect(menu, &QMenu::aboutToShow, undo, [undo, redo, &stack] {
        undo->setText(stack.canUndo() ? Text::tr("&Undo: %1").arg(literal(stack.undoText()))
                                      : Text::tr("&Undo"));
        redo->setText(stack.canRedo() ? Text::tr("&Redo: %1").arg(literal(stack.redoText()))
                                      : Text::tr("&Redo"));
    });
    return {undo, redo};
}

void selectNext(Document& document) {
    const auto ids = document.particles().id.read();
    const auto next = std::ranges::upper_bound(
        ids, document.selection().empty() ? noParticle : document.selection().back());
    if (!ids.empty())
        document.select({next == ids.end() ? ids.front() : *next});
}

void addPropertySteps(QMenu* menu, Workspace& workspace) {
    const auto add = [&](const QString& key, int direction, const QString& text, Qt::Key shortcut) {
        addAction(menu, {{}, text, {shortcut}},
                  [&workspace, key, direction] { stepSelected(workspace, key, direction); });
    };
    add("charge", -1, Text::tr("Less Charge"), Qt::Key_Q);
    add("charge", 1, Text::tr("More Charge"), Qt::Key_W);
    add("mass", -1, Text::tr("Less Mass"), Qt::Key_A);
    add("mass", 1, Text::tr("More Mass"), Qt::Key_S);
    add("radius", -1, Text::tr("Smaller Radius"), Qt::Key_Z);
    add("radius", 1, Text::tr("Larger Radius"), Qt::Key_X);
}

void listGenerators(QMenu* menu, Workspace& workspace, Viewport& viewport) {
    qDeleteAll(menu->actions());
    for (const Extension* generator : workspace.registry.extensions(Family::Generator)) {
        const auto typed = std::make_shared<Values>();
        const QAction* action =
            addAction(menu, {"generate-" + generator->name, Text::tr("%1…").arg(literal(generator->label))},
                      [&workspace, &viewport, generator, typed] {
                          showGeneratorDialog(viewport, workspace, *generator, typed);
                      });
        QObject::connect(&workspace.document, &Document::changed, action, [typed](Document::Change change) {
            if (change == Document::Change::Replaced)
                *typed = {};
        });
    }
    menu->addSeparator();
    addAction(menu, {"add-one", Text::tr("Add One Particle")}, [&workspace] { spawnOne(workspace); });
    addAction(menu, {"add-burst", Text::tr("Add a Burst")}, [&workspace] { spawnBurst(workspace); });
    addAction(menu, {"add-collision", Text::tr("Add a Proton–Antiproton Collision"), {Qt::Key_C}},
              [&workspace] { spawnCollision(workspace); });
    addAction(menu, {"add-random", Text::tr("Add Random Particles"), {Qt::Key_Plus, Qt::Key_Equal}},
              [&workspace, &viewport] { addRandomParticles(workspace, randomBatch, viewport.frame()); });
    addAction(menu, {"remove-random", Text::tr("Remove Random Particles"), {Qt::Key_Minus}},
              [&workspace] { removeRandomParticles(workspace, randomBatch); });
}

/// Under the pointer if that is in the view, else in its middle.
Vec3 pastePlace(const Viewport& viewport) {
    return viewport.snapped(viewport.pointer().value_or(viewport.frame().target));
}

/// Far enough that the copy of a part does not touch it.
Vec3 duplicateOffset(const Viewport& viewport) {
    const auto part = viewport.selection().part();
    const Bounds bounds = part ? viewport.painter().solids().boundsOf(*part) : Bounds();
    const double spacing = viewport.frame().gridSpacing,
                 height = bounds.empty() ? 0 : bounds.high[1] - bounds.low[1];
    return {0, -spacing * (1 + std::round(height / spacing)), 0};
}

/// Each acts on the selected part or, without one, on the selected particles.
void addCopying(QMenu* menu, Workspace& workspace, Viewport& viewport) {
    PartSelection& part = viewport.selection();
    const auto copy = [&workspace, &part] {
        part.part() ? copyPart(workspace, part) : copySelected(workspace);
    };
    const auto remove = [&workspace, &part] {
        part.part() ? removePart(workspace, part) : removeSelected(workspace);
    };
    QList<QAction*> needSelection{
        addAction(menu, {"cut", Text::tr("Cu&t"), usualKeys(QKeySequence::Cut)},
                  [copy, remove] {
                      copy();
                      remove();
                  }),
        addAction(menu, {"copy", Text::tr("&Copy"), usualKeys(QKeySequence::Copy)}, copy)};
    addAction(menu, {"paste", Text::tr("&Paste"), usualKeys(QKeySequence::Paste)},
              [&workspace, &viewport, &part] {
                  if (!pastePart(workspace, part, pastePlace(viewport)))
                      paste(workspace, pastePlace(viewport));
              });
    needSelection << addAction(menu, {"duplicate", Text::tr("Dup&licate"), {Qt::CTRL | Qt::Key_D}},
                               [&workspace, &viewport, &part] {
                                   const Vec3 offset = duplicateOffset(viewport);
                                   part.part() ? duplicatePart(workspace, part, offset)
                                               : duplicateSelected(workspace, offset);
                               })
                  << addAction(menu, {"delete", Text::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}},
                               remove);
    const auto enable = [&workspace, &part, needSelection] {
        for (QAction* action : needSelection)
            action->setEnabled(part.part() || !workspace.document.selection().empty());
    };
    QObject::connect(&workspace.document, &Document::selectionChanged, menu, enable);
    QObject::connect(&part, &PartSelection::changed, menu, enable);
    enable();
}

void addTurns(QMenu* menu, Workspace& workspace, const PartSelection& selection) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const QChar name("xyz"[axis]);
        addAction(menu, {QString("turn-") + name, Text::tr("90° About %1").arg(name)},
                  [&workspace, &selection, axis] { turnPart(workspace, selection, axis, 90); });
    }
    menu->setEnabled(false);
    QObject::connect(&selection, &PartSelection::changed, menu,
                     [menu, &selection] { menu->setEnabled(selection.part().has_value()); });
}

} // namespace

EditActions fillEditMenu(QMenu* menu, Workspace& workspace, Viewport& viewport) {
    Document& document = workspace.document;
    EditActions actions = addUndoAndRedo(menu, document.undoStack());
    menu->addSeparator();
    addCopying(menu, workspace, viewport);
    addAction(menu, {"clear", Text::tr("Cl&ear All")}, [&document] {
        document.edit(Text::tr("Clear all"),
                      [&](Scene& scene) { scene.present.particles.remove(document.particles().id.read()); });
    });
    addAction(menu, {"clear-probes", Text::tr("Re&move Probes and Rulers")}, [&document] {
        document.edit(Text::tr("Remove probes and rulers"),
                      [](Scene& scene) { scene.settings.probes = scene.settings.rulers = {}; });
    });
    menu->addSeparator();
    addAction(menu, {"select-all", Text::tr("Select &All"), usualKeys(QKeySequence::SelectAll)}, [&document] {
        const auto ids = document.particles().id.read();
        document.select({ids.begin(), ids.end()});
    });
    addAction(menu, {"select-next", Text::tr("Select &Next Particle"), {Qt::Key_N}},
              [&document] { selectNext(document); });
    menu->addSeparator();
    const QList<QAction*> needSelection{addAction(menu, {"pin", Text::tr("P&in or Unpin"), {Qt::Key_P}},
                                                  [&workspace] { togglePins(workspace); }),
                                        addAction(menu, {"orbit", Text::tr("Circular &Orbit Here")},
                                                  [&workspace] { orbitSelected(workspace); })};
    addTurns(menu->addMenu(Text::tr("Turn the Part")), workspace, viewport.selection());
    addPropertySteps(menu->addMenu(Text::tr("C&hange")), workspace);
    QMenu* generators = menu->addMenu(icon("generate"), Text::tr("Add Man&y"));
    actions.generate = generators->menuAction();
    actions.generate->setObjectName("generate");
    QObject::connect(&workspace, &Workspace::pluginsChanged, generators, [generators, &workspace, &viewport] {
        listGenerators(generators, workspace, viewport);
    });
    listGenerators(generators, workspace, viewport);
    actions.snap = addToggle(menu, {"snap", Text::tr("Snap to &Grid"), {Qt::CTRL | Qt::Key_G}},
                             [&viewport](bool on) { viewport.setSnapping(on); });

    const auto enable = [&document, needSelection] {
        for (QAction* action : needSelection)
            action->setEnabled(!document.selection().empty());
    };
    QObject::connect(&document, &Document::selectionChanged, menu, enable);
    enable();
    return actions;
}

} // namespace corpuscle
