#include "ui/common/actions.h"

#include "core/base/text.h"
#include "ui/common/icons.h"

#include <QApplication>
#include <QFile>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace corpuscle {
namespace {

QAction* makeAction(QMenu* menu, const ActionSpec& spec) {
    QAction* action = menu->addAction(spec.text);
    action->setObjectName(spec.name);
    QObject::connect(action, &QAction::triggered, action, finishTyping);
    if (QFile::exists(":/icons/" + spec.name + ".svg"))
        action->setIcon(icon(spec.name));
    action->setShortcuts(spec.keys);
    if (!spec.keys.isEmpty())
        action->setToolTip(
            Text::tr("%1 (%2)").arg(action->toolTip(), spec.keys.first().toString(QKeySequence::NativeText)));
    for (QWidget* owner = menu; owner != nullptr; owner = owner->parentWidget())
        if (qobject_cast<QMainWindow*>(owner) != nullptr)
            owner->addAction(action);
    return action;
}

} // namespace

void finishTyping() {
    QWidget* focus = QApplication::focusWidget();
    if (focus != nullptr && focus->testAttribute(Qt::WA_InputMethodEnabled)) {
        focus->clearFocus();
        focus->setFocus();
    }
}

QAction* addAction(QMenu* menu, const ActionSpec& spec, const std::function<void()>& triggered) {
    QAction* action = makeAction(menu, spec);
    QObject::connect(action, &QAction::triggered, action, triggered);
    return action;
}

QAction* addToggle(QMenu* menu, const ActionSpec& spec, const std::function<void(bool)>& triggered) {
    QAction* action = makeAction(menu, spec);
    action->setCheckable(true);
    QObject::connect(action, &QAction::triggered, action, triggered);
    return action;
}

void addLabelledButton(QToolBar* toolBar, QAction* action) {
    toolBar->addAction(action);
    auto* button = qobject_cast<QToolButton*>(toolBar->widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    // Qt 6.4 does not tell the button that the pointer left while its menu was open, so it would stay lit.
    if (const QMenu* menu = action->menu())
        QObject::connect(menu, &QMenu::aboutToHide, button,
                         [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
}

} // namespace corpuscle
