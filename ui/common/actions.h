#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QAction;
class QMenu;
class QToolBar;

namespace corpuscle {

struct ActionSpec {
    /// Its object name, and the name of its icon if there is one.
    QString name;
    QString text;
    QList<QKeySequence> keys;
};

/// The keys work throughout the window, even while the menu bar is hidden.
QAction* addAction(QMenu* menu, const ActionSpec& spec, const std::function<void()>& triggered);
QAction* addToggle(QMenu* menu, const ActionSpec& spec, const std::function<void(bool)>& triggered);

/// A button with the action's text beside its icon. If the action has a menu, a click opens that.
void addLabelledButton(QToolBar* toolBar, QAction* action);

/// Commits what is being typed into a field. Every action does this first, as users expect of a click on
/// Play.
void finishTyping();

/// The platform's usual keys for something.
inline QList<QKeySequence> usualKeys(QKeySequence::StandardKey key) {
    return QKeySequence::keyBindings(key);
}

/// Users' text as the text of an action or a button, where & would mark a mnemonic.
inline QString literal(QString text) {
    return text.replace('&', "&&");
}

} // namespace corpuscle
