#pragma once

#include "tests/support/testing.h"
#include "ui/viewport/viewport.h"
#include "ui/window/main_window.h"

namespace corpuscle::testing {

/// A window on the display, and the mouse and keyboard to work it with.
class User {
public:
    /// With the built-in plugins only, and no remembered settings.
    explicit User(const QString& address = "preset:new-electrostatics");
    /// Then it loads these `examples`, as Plugins → Load Plugin would.
    explicit User(const Scene& scene, const QStringList& examples = {});
    User(const User&) = delete;
    User& operator=(const User&) = delete;
    ~User();

    MainWindow& window() { return *window_; }
    Workspace& workspace() { return window_->workspace(); }
    Viewport& viewport() { return window_->viewport(); }
    Document& document() { return window_->workspace().document; }
    Player& player() { return window_->workspace().player; }
    const Particles& particles() { return document().particles(); }

    /// The visible widget with this object name, within one with the name before the slash if there is one.
    template <class Widget = QWidget>
    Widget* find(const QString& path) {
        return static_cast<Widget*>(findWidget(path));
    }
    /// The text of the notice bar, if it is showing.
    QString notice();

    /// Lets the runner finish if it is paused, and the window paint.
    void settle();
    void playUntil(double time);
    void press(const QKeySequence& keys);
    void click(QWidget* widget);
    /// Clicks the tool bar's button for the action with this object name.
    void clickButton(const QString& action);
    /// Opens the menus that lead to the action with this object name or text, and clicks it.
    void choose(const QString& action);
    /// Opens the section of the scene panel with this title.
    void unfold(const QString& title);
    /// Brings the dock with this title to the front of its tabs.
    void showTab(const QString& title);
    void type(const QString& field, const QString& text);

    /// Moves a combo box to a choice with the arrow keys.
    void pick(const QString& box, const QString& choice);

    /// The texts of the labels and keys in the viewport.
    QStringList labels();
    void hover(const Vec3& position);
    QPoint pointOf(const Vec3& position);
    void clickAt(const Vec3& position, Qt::KeyboardModifiers keys = {});
    void hold(const Vec3& position, Qt::KeyboardModifiers keys = {});
    void moveTo(const Vec3& position);
    void letGo(Qt::KeyboardModifiers keys = {});
    void drag(const Vec3& from, const Vec3& to, Qt::KeyboardModifiers keys = {});
    /// One pixel, in metres.
    double pixel();

    /// Each of these waits for the next modal dialog, and deals with it.
    void willPickFile(const QString& path);
    void willAnswer(int standardButton);
    /// With a `name`, it waits for the dialog that has it.
    void willHandle(const std::function<void(QWidget*)>& handle, const QString& name = {});
    const QString& lastMessage() const { return lastMessage_; }
    bool allAnswered() const { return answers_.isEmpty(); }

private:
    void show(const Scene& scene);
    QWidget* findWidget(const QString& path);
    void answerDialog();

    Registry plugins_;
    std::unique_ptr<MainWindow> window_;
    QPoint pointer_;
    QTimer watcher_;
    QList<std::function<bool(QWidget*)>> answers_;
    QString lastMessage_;
};

} // namespace corpuscle::testing
