#include "core/model/text.h"
#include "ui/window/actions.h"
#include "ui/window/menus.h"
#include "ui/workspace.h"

#include <QMenu>

namespace corpuscle {
namespace {

int selectedCount(const Document& document) {
    return static_cast<int>(document.selection().size());
}

void addUndoAndRedo(QMenu* menu, QUndoStack& stack) {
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
    // Only when they can be read: a run renames its entry every frame.
    QObject::connect(menu, &QMenu::aboutToShow, undo, [undo, redo, &stack] {
        undo->setText(stack.canUndo() ? Text::tr("&Undo: %1").arg(literal(stack.undoText()))
                                      : Text::tr("&Undo"));
        redo->setText(stack.canRedo() ? Text::tr("&Redo: %1").arg(literal(stack.redoText()))
                                      : Text::tr("&Redo"));
    });
}

void removeSelected(Document& document) {
    const Selection doomed = document.selection();
    document.edit(Text::tr("Delete %n particle(s)", nullptr, selectedCount(document)),
                  [&](Scene& scene) { scene.present.particles.remove(doomed); });
}

void togglePins(Workspace& workspace) {
    const Particles& particles = workspace.document.particles();
    const bool pin = std::ranges::any_of(workspace.document.selection(), [&](ParticleId id) {
        return particles.fixed[particles.indexOf(id).value_or(0)] == 0;
    });
    const int count = selectedCount(workspace.document);
    workspace.document.edit(pin ? Text::tr("Pin %n particle(s)", nullptr, count)
                                : Text::tr("Unpin %n particle(s)", nullptr, count),
                            workspace.forSelected([pin](Particle& particle) {
                                particle.fixed = pin;
                                particle.momentum = {};
                            }));
}

void selectNext(Document& document) {
    const auto ids = document.particles().id.read();
    const auto next = std::ranges::upper_bound(
        ids, document.selection().empty() ? noParticle : document.selection().back());
    if (!ids.empty())
        document.select({next == ids.end() ? ids.front() : *next});
}

} // namespace

void fillEditMenu(QMenu* menu, Workspace& workspace) {
    Document& document = workspace.document;
    addUndoAndRedo(menu, document.undoStack());
    menu->addSeparator();
    const QList<QAction*> needSelection{
        addAction(menu, {"delete", Text::tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}},
                  [&document] { removeSelected(document); }),
        addAction(menu, {"pin", Text::tr("&Pin or Unpin"), {Qt::Key_P}},
                  [&workspace] { togglePins(workspace); })};
    addAction(menu, {"clear", Text::tr("C&lear All")}, [&document] {
        document.edit(Text::tr("Clear all"),
                      [&](Scene& scene) { scene.present.particles.remove(document.particles().id.read()); });
    });
    menu->addSeparator();
    addAction(menu, {"select-all", Text::tr("Select &All"), usualKeys(QKeySequence::SelectAll)}, [&document] {
        const auto ids = document.particles().id.read();
        document.select({ids.begin(), ids.end()});
    });
    addAction(menu, {"select-next", Text::tr("Select &Next Particle"), {Qt::Key_N}},
              [&document] { selectNext(document); });

    const auto enable = [&document, needSelection] {
        for (QAction* action : needSelection)
            action->setEnabled(!document.selection().empty());
    };
    QObject::connect(&document, &Document::selectionChanged, menu, enable);
    enable();
}

} // namespace corpuscle
