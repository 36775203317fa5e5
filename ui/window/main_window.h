#pragma once

#include "ui/common/workspace.h"
#include "ui/import/browser_dock.h"

#include <QMainWindow>

namespace corpuscle {

class ChartPanel;
class FileMenu;
class Inspector;
class Tool;
class Viewport;

/// Lays out the viewport, the docks and the menus around one workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Registry& registry, Scene scene);
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    Viewport& viewport() { return *viewport_; }
    FileMenu& files() { return *files_; }

    /// A picture of the whole window. Throws RunError.
    QImage capture();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addDocks();
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* contents,
                         Qt::DockWidgetArea area);
    void addMenus();
    void addFileMenu(QToolBar* toolBar);
    /// Those that are always there, and a file's browser.
    QList<QDockWidget*> docks() const;
    void addTools(QMenu* menu, QToolBar* toolBar);
    void addPanelMenu(QMenu* menu);
    void setPresenting(bool presenting);
    void updateTitle();

    Workspace workspace_;
    Viewport* viewport_;
    Inspector* inspector_;
    ChartPanel* charts_;
    QList<QDockWidget*> docks_;
    QDockWidget* chartsDock_ = nullptr;
    Browser browser_;
    QAction* place_ = nullptr;
    QAction* presenting_ = nullptr;
    FileMenu* files_ = nullptr;
    std::vector<std::unique_ptr<Tool>> tools_;
    QByteArray standardLayout_;
    /// To return to after presenting.
    QByteArray workingLayout_, workingGeometry_;
};

} // namespace corpuscle
