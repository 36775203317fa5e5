#include "ui/window/main_window.h"

#include "ui/charts/chart.h"
#include "ui/charts/chart_export.h"
#include "ui/charts/chart_panel.h"
#include "ui/common/actions.h"
#include "ui/common/icons.h"
#include "ui/export/image_export.h"
#include "ui/export/video_export.h"
#include "ui/inspector/census.h"
#include "ui/inspector/event_list.h"
#include "ui/inspector/inspector.h"
#include "ui/inspector/particle_table.h"
#include "ui/inspector/species_palette.h"
#include "ui/parts/part_palette.h"
#include "ui/scene_panel/scene_panel.h"
#include "ui/timeline/timeline_bar.h"
#include "ui/tools/measure_tool.h"
#include "ui/tools/place_tool.h"
#include "ui/viewport/viewport.h"
#include "ui/window/autosave.h"
#include "ui/window/file_menu.h"
#include "ui/window/language.h"
#include "ui/window/menus.h"
#include "ui/window/notice_bar.h"
#include "ui/window/status_line.h"

#include <QAbstractButton>
#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QToolBar>
#include <QUndoView>

namespace corpuscle {
namespace {

/// Raise it when the docks change, so that a remembered layout is not forced onto them.
constexpr int layoutVersion = 3;

constexpr QSize usualSize(1440, 860);

QWidget* historyView(Workspace& workspace) {
    auto* view = new QUndoView(&workspace.document.undoStack());
    view->setAccessibleName(MainWindow::tr("History"));
    view->setEmptyLabel(MainWindow::tr("Opened"));
    view->setFrameShape(QFrame::NoFrame);
    QObject::connect(
        &workspace.document.undoStack(), &QUndoStack::indexChanged, view,
        [view] { view->scrollTo(view->currentIndex()); }, Qt::QueuedConnection);
    workspace.keepFresh(view, 250, [view] { view->viewport()->update(); });
    return view;
}

} // namespace

MainWindow::MainWindow(Registry& registry, Scene scene)
    : workspace_(registry, std::move(scene)),
      viewport_(new Viewport(workspace_)),
      inspector_(new Inspector(workspace_, viewport_->selection())),
      charts_(new ChartPanel(workspace_)) {
    setWindowIcon(icon("corpuscle"));
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new NoticeBar(workspace_));
    layout->addWidget(viewport_, 1);
    layout->addWidget(new TimelineBar(workspace_));
    setCentralWidget(centre);
    setStatusBar(new StatusLine(workspace_, *viewport_));
    addDocks();
    addMenus();

    connect(&workspace_.document, &Document::savedStateChanged, this, &MainWindow::updateTitle);
    updateTitle();
    resize(usualSize.boundedTo(screen()->availableSize()));
    // On a small screen the window's frame would push the status bar off it.
    if (size() != usualSize)
        setWindowState(Qt::WindowMaximized);
    standardLayout_ = saveState(layoutVersion);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    restoreState(QSettings().value("layout").toByteArray(), layoutVersion);
    viewport_->setFocus();
}

/// The widgets refer to the workspace, so they must go before it does.
MainWindow::~MainWindow() {
    workspace_.document.undoStack().disconnect();
    workspace_.document.blockSignals(true);
    const QList<QPointer<QObject>> owned(children().begin(), children().end());
    for (QObject* child : owned)
        if (child != nullptr && child->isWidgetType())
            delete child;
}

QImage MainWindow::capture() {
    QImage image = grab().toImage();
    QPainter(&image).drawImage(viewport_->mapTo(this, QPoint()), viewport_->capture());
    return image;
}

QDockWidget* MainWindow::addDock(const QString& name, const QString& title, QWidget* contents,
                                 Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(title);
    dock->setObjectName(name);
    dock->setWidget(contents);
    addDockWidget(area, dock);
    docks_ << dock;
    return dock;
}

QList<QDockWidget*> MainWindow::docks() const {
    return browser_.dock ? docks_ + QList{browser_.dock.data()} : docks_;
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* scene =
        addDock("scene-dock", tr("Scene"), new ScenePanel(workspace_), Qt::LeftDockWidgetArea);
    QWidget* palette = speciesPalette(workspace_, [this] { place_->trigger(); });
    tabifyDockWidget(scene, addDock("species-dock", tr("Species"), palette, Qt::LeftDockWidgetArea));
    QWidget* parts =
        partPalette(workspace_, *viewport_, [this] { findChild<QAction*>("select")->trigger(); });
    tabifyDockWidget(scene, addDock("parts-dock", tr("Parts"), parts, Qt::LeftDockWidgetArea));
    scene->raise();
    addDock("inspector-dock", tr("Inspector"), inspector_, Qt::RightDockWidgetArea);
    QDockWidget* table =
        addDock("particles-dock", tr("Particles"), new ParticleTable(workspace_), Qt::RightDockWidgetArea);
    tabifyDockWidget(table,
                     addDock("census-dock", tr("Census"), censusView(workspace_), Qt::RightDockWidgetArea));
    tabifyDockWidget(table,
                     addDock("events-dock", tr("Events"), eventList(workspace_), Qt::RightDockWidgetArea));
    tabifyDockWidget(
        table, addDock("history-dock", tr("History"), historyView(workspace_), Qt::RightDockWidgetArea));
    table->raise();

    // The tabs are title enough, and the height is needed.
    chartsDock_ = addDock("charts-dock", tr("Charts"), charts_, Qt::BottomDockWidgetArea);
    chartsDock_->setTitleBarWidget(new QWidget);
}

void MainWindow::addFileMenu(QToolBar* toolBar) {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    files_ = new FileMenu(file, toolBar, this, workspace_);
    connect(files_, &FileMenu::archiveOpened, this, [this](const Reading& reading) {
        browser_ =
            showBrowser(*this, chartsDock_, workspace_, reading, [this] { return files_->mayDiscard(); });
    });
    corpuscle::addAction(file, {"export-events", tr("Export E&vents…")},
                         [this] { exportEvents(this, workspace_); });
    corpuscle::addAction(file, {"export-image", tr("Export &Image…")},
                         [this] { askAndExportImage(*viewport_); });
    corpuscle::addAction(file, {"export-video", tr("Export Vi&deo…")},
                         [this] { askAndExportVideo(*viewport_, workspace_); });
    corpuscle::addAction(file, {"export-chart", tr("Export &Chart…")}, [this] {
        // The histogram of a file's events may be in front of the scene's own charts.
        if (browser_.histogram && !browser_.histogram->viewport()->visibleRegion().isEmpty())
            askAndExportChart(*browser_.histogram);
        else
            charts_->exportShown();
    });
    file->addSeparator();
    new Autosave(file, workspace_, [this] { return files_->mayDiscard(); });
    corpuscle::addAction(file, {"quit", tr("&Quit"), {Qt::CTRL | Qt::Key_Q}}, [this] { close(); });
}

void MainWindow::addMenus() {
    QToolBar* toolBar = addToolBar(tr("Tool Bar"));
    toolBar->setObjectName("tool-bar");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});

    addFileMenu(toolBar);
    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    QMenu* view = menuBar()->addMenu(tr("&View"));
    const EditActions editing = fillEditMenu(edit, workspace_, *viewport_);
    toolBar->addActions({editing.undo, editing.redo});
    toolBar->addSeparator();
    addTools(edit->addMenu(tr("Tool&s")), toolBar);
    addLabelledButton(toolBar, editing.generate);
    toolBar->addAction(editing.snap);
    toolBar->addSeparator();
    fillSimulationMenu(menuBar()->addMenu(tr("&Simulation")), toolBar, workspace_);
    toolBar->addSeparator();
    fillViewMenu(view, toolBar, workspace_, *viewport_);
    addPanelMenu(view->addMenu(tr("&Panels")));
    presenting_ = addToggle(view, {"present", tr("P&resentation Mode"), {Qt::Key_F11}},
                            [this](bool on) { setPresenting(on); });
    fillPluginsMenu(menuBar()->addMenu(tr("&Plugins")), this, workspace_);
    fillHelpMenu(menuBar()->addMenu(tr("&Help")), this, workspace_.registry);
    addLanguageMenu(menuBar()->actions().back()->menu(), this, workspace_);
}

void MainWindow::addTools(QMenu* menu, QToolBar* toolBar) {
    auto* group = new QActionGroup(this);
    const auto add = [&](const ActionSpec& spec, std::unique_ptr<Tool> made) {
        Tool* tool = tools_.emplace_back(std::move(made)).get();
        QAction* action = addToggle(menu, spec, [this, tool](bool) {
            viewport_->setTool(tool);
            viewport_->setFocus();
        });
        connect(viewport_, &Viewport::toolChanged, action,
                [this, action, tool] { action->setChecked(viewport_->tool() == tool); });
        group->addAction(action);
        addLabelledButton(toolBar, action);
        return action;
    };
    add({"select", tr("&Select"), {Qt::Key_F5}}, std::make_unique<SelectTool>(workspace_, *viewport_));
    place_ = add({"place", tr("Pla&ce"), {Qt::Key_F6}}, std::make_unique<PlaceTool>(workspace_, *viewport_));
    add({"probe", tr("P&robe"), {Qt::Key_F7}},
        std::make_unique<MeasureTool>(MeasureTool::Kind::Probe, workspace_, *viewport_));
    add({"ruler", tr("R&uler"), {Qt::Key_F8}},
        std::make_unique<MeasureTool>(MeasureTool::Kind::Ruler, workspace_, *viewport_));
    connect(viewport_, &Viewport::toolChanged, inspector_,
            [this] { inspector_->setPlacing(dynamic_cast<PlaceTool*>(viewport_->tool()) != nullptr); });
    group->actions().first()->trigger();
}

void MainWindow::addPanelMenu(QMenu* menu) {
    for (const QDockWidget* dock : docks())
        menu->addAction(dock->toggleViewAction());
    menu->addSeparator();
    corpuscle::addAction(menu, {"reset-layout", tr("&Reset Layout")},
                         [this] { restoreState(standardLayout_, layoutVersion); });
}

/// The scene fills the screen, larger, with only the tool bar beside it.
void MainWindow::setPresenting(bool presenting) {
    presenting_->setChecked(presenting);
    if (presenting) {
        workingLayout_ = saveState(layoutVersion);
        workingGeometry_ = saveGeometry();
        for (QDockWidget* dock : docks())
            dock->hide();
    } else {
        restoreState(std::exchange(workingLayout_, {}), layoutVersion);
    }
    menuBar()->setVisible(!presenting);
    statusBar()->setVisible(!presenting);
    viewport_->setMagnification(presenting ? 1.6 : 1);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (presenting)
        Q_EMIT workspace_.noticed(
            {.text = tr("Press Esc or F11 to leave presentation mode"), .fleeting = true});
}

/// Space plays and pauses, unless the keyboard has been taken to a button.
bool MainWindow::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Space ||
        qobject_cast<QAbstractButton*>(focusWidget()) == nullptr)
        return QMainWindow::event(event);
    event->accept();
    return true;
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && presenting_->isChecked())
        setPresenting(false);
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::updateTitle() {
    const Document& document = workspace_.document;
    QString name = document.path().isEmpty() ? document.settings().about.text("title")
                                             : QFileInfo(document.path()).fileName();
    // Doubling keeps a [*] in the user's text from standing for the mark of unsaved work.
    setWindowTitle(
        tr("%1[*] — Corpuscle").arg(name.isEmpty() ? tr("Untitled") : name.replace("[*]", "[*][*]")));
    setWindowModified(document.hasUnsavedWork());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_->mayDiscard());
    if (!event->isAccepted())
        return;
    const bool presenting = presenting_->isChecked();
    QSettings().setValue("geometry", presenting ? workingGeometry_ : saveGeometry());
    QSettings().setValue("layout", presenting ? workingLayout_ : saveState(layoutVersion));
}

} // namespace corpuscle
