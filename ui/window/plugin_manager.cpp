#include "core/base/error.h"
#include "core/io/plugin_project.h"
#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/common/command_dialog.h"
#include "ui/common/workspace.h"
#include "ui/editors/values_dialog.h"
#include "ui/window/menus.h"
#include "ui/window/plugin_watcher.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QTableWidget>

namespace corpuscle {
namespace {

void chooseAndLoad(QWidget* parent, Workspace& workspace) {
    const QString path = QFileDialog::getOpenFileName(
        parent, Text::tr("Load Plugin"), QCoreApplication::applicationDirPath() + "/../examples",
        Text::tr("Plugins (*.so *.dylib *.dll);;All files (*)"));
    if (path.isEmpty())
        return;
    try {
        workspace.loadPlugin(path);
        const QList<Library>& libraries = workspace.registry.libraries();
        const auto loaded = std::ranges::find(libraries, QFileInfo(path).canonicalFilePath(), &Library::path);
        Q_EMIT workspace.noticed(
            {Text::tr("Loaded %1. Use it from the Scene panel; a force is added with + beside Forces")
                 .arg(loaded->offered.join(", "))});
    } catch (const Error& error) {
        showProblem(parent, Text::tr("The plugin was not loaded."), messageOf(error));
    }
}

void startProject(QWidget* parent) {
    const auto choices =
        askForValues(parent, "new-plugin", Text::tr("New Plugin"), pluginProjectParameters());
    const QString folder =
        choices ? QFileDialog::getExistingDirectory(parent, Text::tr("Where to Put Its Folder")) : QString();
    if (folder.isEmpty())
        return;
    try {
        const QString project = writePluginProject(folder, *choices);
        showCommand(
            parent, Text::tr("New Plugin"),
            Text::tr(
                "Edit plugin.cpp, and build it in a terminal with these commands. Then load build/%1.so with "
                "Plugins → Load Plugin. After that, each new build loads by itself.")
                .arg(choices->text("name")),
            buildCommandsFor(project));
    } catch (const Error& error) {
        showProblem(parent, Text::tr("The project was not written."), messageOf(error));
    }
}

void listLibraries(QTableWidget* table, const Registry& registry) {
    table->setRowCount(0);
    for (const Library& library : registry.libraries()) {
        const int row = table->rowCount();
        table->insertRow(row);
        const bool loaded = library.error.isEmpty();
        int column = 0;
        for (const QString& text :
             {QFileInfo(library.path).fileName(), loaded ? Text::tr("Loaded") : Text::tr("Failed"),
              loaded ? library.offered.join(", ") : asSentence(library.error)}) {
            auto* item = new QTableWidgetItem(text);
            item->setToolTip("<qt>" + library.path.toHtmlEscaped());
            table->setItem(row, column++, item);
        }
        if (!loaded)
            table->item(row, 1)->setForeground(QColor(0xf0, 0x50, 0x50));
    }
}

void showManager(QWidget* parent, Workspace& workspace) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("plugin-manager");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Text::tr("Plugins"));
    dialog->resize(720, 400);

    auto* table = new QTableWidget(0, 3);
    table->setAccessibleName(Text::tr("Plugin libraries"));
    table->setHorizontalHeaderLabels(
        {Text::tr("Library"), Text::tr("State"), Text::tr("What it offers, or why it failed")});
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
    QObject::connect(table->horizontalHeader(), &QHeaderView::sectionResized, table,
                     &QTableView::resizeRowsToContents);
    QObject::connect(&workspace, &Workspace::pluginsChanged, table,
                     [table, &workspace] { listLibraries(table, workspace.registry); });
    listLibraries(table, workspace.registry);

    auto* advice =
        new QLabel(Text::tr("A plugin is a program: load only those that you trust. To have one loaded at "
                            "every start, put it in %1")
                       .arg(Registry::userFolder()));
    advice->setTextFormat(Qt::PlainText);
    advice->setWordWrap(true);
    advice->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons->addButton(Text::tr("&Load…"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, dialog,
                     [dialog, &workspace] { chooseAndLoad(dialog, workspace); });
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(table);
    layout->addWidget(advice);
    layout->addWidget(buttons);
    dialog->open();
}

} // namespace

void fillPluginsMenu(QMenu* menu, QMainWindow* window, Workspace& workspace) {
    new PluginWatcher(menu, workspace);
    addAction(menu, {"new-plugin", Text::tr("&New Plugin…")}, [window] { startProject(window); });
    addAction(menu, {"load-plugin", Text::tr("&Load Plugin…")},
              [window, &workspace] { chooseAndLoad(window, workspace); });
    addAction(menu, {"manage-plugins", Text::tr("&Manage Plugins…")},
              [window, &workspace] { showManager(window, workspace); });
}

} // namespace corpuscle
