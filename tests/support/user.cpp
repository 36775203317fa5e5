#include "tests/support/user.h"

#include "core/io/scene/scene_files.h"
#include "ui/common/theme.h"
#include "ui/window/notice_bar.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QMessageBox>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace corpuscle::testing {
namespace {

/// The chain of actions from a menu to the wanted one, or nothing.
QList<QAction*> pathTo(const QWidget* menu, const QString& wanted) {
    for (QAction* action : menu->actions()) {
        if (action->objectName() == wanted || action->text() == wanted)
            return {action};
        if (action->menu() != nullptr)
            if (const QList<QAction*> rest = pathTo(action->menu(), wanted); !rest.isEmpty())
                return QList{action} + rest;
    }
    return {};
}

void require(bool holds, const QString& what) {
    if (!holds)
        qFatal("the test could not find %s", qPrintable(what));
}

} // namespace

User::User(const QString& address) {
    plugins_.loadStandardFolders();
    Reading reading{plugins_};
    show(loadScene(address, reading));
}

User::User(const Scene& scene, const QStringList& examples) {
    plugins_.loadStandardFolders();
    show(scene);
    for (const QString& example : examples) {
        workspace().loadPlugin(built("examples/" + example + ".so"));
        settle();
    }
}

User::~User() = default;

void User::show(const Scene& scene) {
    QCoreApplication::setOrganizationName("corpuscle-tests");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QSettings().clear();
    useTheme(Theme::Dark);
    window_ = std::make_unique<MainWindow>(plugins_, scene);
    window_->show();
    require(QTest::qWaitForWindowExposed(window_.get()), "the window");
    QObject::connect(&watcher_, &QTimer::timeout, [this] { answerDialog(); });
    watcher_.start(20);
    settle();
}

void User::settle() {
    require(QTest::qWaitFor([this] { return player().playing() || player().idle(); }, 30'000),
            "the runner idle");
    QTest::qWait(20);
    viewport().redrawNow();
    require(QTest::qWaitFor([this] { return player().playing() || !viewport().painter().layers().busy(); },
                            30'000),
            "the field pictures done");
    viewport().redrawNow();
    // Without a window manager, nothing hands the focus back after a dialog.
    QWidget* front =
        QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget() : window_.get();
    if (QApplication::activeWindow() != front && front->isVisible() &&
        QApplication::activePopupWidget() == nullptr) {
        front->activateWindow();
        require(QTest::qWaitForWindowActive(front), "an active window");
    }
}

void User::playUntil(double time) {
    player().setSpeed(10);
    player().playUntil(time);
    require(QTest::qWaitFor([this] { return !player().playing(); }, 60'000), "the end of the run");
    settle();
}

QWidget* User::findWidget(const QString& path) {
    QWidget* found = window_.get();
    for (const QString& name : path.split('/')) {
        const QList<QWidget*> named = found->findChildren<QWidget*>(name);
        const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
        require(visible != named.end(), path);
        found = *visible;
    }
    return found;
}

QString User::notice() {
    const auto* bar = static_cast<NoticeBar*>(window_->findChild<QWidget*>("notice"));
    return bar->isVisible() ? bar->text() : QString();
}

void User::press(const QKeySequence& keys) {
    QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : window_.get(),
                       keys);
    settle();
}

void User::click(QWidget* widget) {
    for (QWidget* owner = widget; owner != nullptr; owner = owner->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(owner))
            area->ensureWidgetVisible(widget);
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
    settle();
}

void User::clickButton(const QString& action) {
    click(window_->findChild<QToolBar*>()->widgetForAction(window_->findChild<QAction*>(action)));
}

void User::choose(const QString& action) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    const QList<QAction*> path =
        pathTo(menu != nullptr ? static_cast<QWidget*>(menu) : window_->menuBar(), action);
    require(!path.isEmpty(), action);
    for (QAction* step : path) {
        QMenu* next = step->menu();
        if (menu == nullptr)
            QTest::mouseClick(window_->menuBar(), Qt::LeftButton, {},
                              window_->menuBar()->actionGeometry(step).center());
        else
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(step).center());
        menu = next;
        require(menu == nullptr || QTest::qWaitFor([menu] { return menu->isVisible(); }), "a menu");
    }
    settle();
}

void User::unfold(const QString& title) {
    const auto buttons = find("scene-dock")->findChildren<QToolButton*>();
    const auto heading = std::ranges::find_if(
        buttons, [&](const QToolButton* button) { return button->isVisible() && button->text() == title; });
    require(heading != buttons.end(), title);
    click(*heading);
}

void User::showTab(const QString& title) {
    for (QTabBar* bar : window_->findChildren<QTabBar*>())
        for (int tab = 0; tab < bar->count() && bar->isVisible(); ++tab)
            if (bar->tabText(tab) == title && bar->objectName() != "qt_tabwidget_tabbar")
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    settle();
}

void User::type(const QString& field, const QString& text) {
    QWidget* edit = find(field);
    click(edit);
    QTest::keySequence(edit, QKeySequence::SelectAll);
    QTest::keyClicks(edit, text);
    press(Qt::Key_Return);
}

QPoint User::pointOf(const Vec3& position) {
    return viewport().camera().project(position).point.toPoint();
}

double User::pixel() {
    return viewport().camera().frame(UnitSystem::Si).metresPerPixel;
}

void User::clickAt(const Vec3& position, Qt::KeyboardModifiers keys) {
    hold(position, keys);
    letGo(keys);
}

void User::hold(const Vec3& position, Qt::KeyboardModifiers keys) {
    pointer_ = viewport().mapTo(window_.get(), pointOf(position));
    QTest::mousePress(window_->windowHandle(), Qt::LeftButton, keys, pointer_);
}

void User::moveTo(const Vec3& position) {
    const QPoint from = std::exchange(pointer_, viewport().mapTo(window_.get(), pointOf(position)));
    for (const QPoint& point : {(from + pointer_) / 2, pointer_})
        QTest::mouseMove(window_->windowHandle(), point);
}

void User::letGo(Qt::KeyboardModifiers keys) {
    QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, keys, pointer_);
    settle();
}

void User::drag(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers keys) {
    hold(from, keys);
    moveTo(to);
    letGo(keys);
}

void User::willPickFile(const QString& path) {
    answers_ << [path](QWidget* dialog) {
        if (qobject_cast<QFileDialog*>(dialog) == nullptr)
            return false;
        auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
        return true;
    };
}

void User::willHandle(const std::function<void(QWidget*)>& handle, const QString& name) {
    answers_ << [handle, name](QWidget* dialog) {
        if (!name.isEmpty() && dialog->objectName() != name)
            return false;
        handle(dialog);
        return true;
    };
}

void User::pick(const QString& box, const QString& choice) {
    auto* combo = find<QComboBox>(box);
    require(combo->findText(choice) >= 0, choice);
    while (combo->currentText() != choice)
        QTest::keyClick(combo, combo->currentIndex() < combo->findText(choice) ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void User::hover(const Vec3& position) {
    pointer_ = viewport().mapTo(window_.get(), pointOf(position));
    QTest::mouseMove(window_->windowHandle(), pointer_);
    settle();
}

QStringList User::labels() {
    QStringList texts;
    for (const Label& label : viewport().painter().primitives().labels)
        texts << label.text;
    for (const Key& key : viewport().painter().primitives().keys)
        texts << key.text;
    return texts;
}

void User::willAnswer(int standardButton) {
    answers_ << [this, standardButton](QWidget* dialog) {
        auto* box = qobject_cast<QMessageBox*>(dialog);
        if (box == nullptr)
            return false;
        lastMessage_ = box->text();
        QTest::mouseClick(box->button(static_cast<QMessageBox::StandardButton>(standardButton)),
                          Qt::LeftButton);
        return true;
    };
}

void User::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog != nullptr && !answers_.isEmpty() && answers_.first()(dialog))
        answers_.removeFirst();
}

} // namespace corpuscle::testing
