#include "ui/window/file_menu.h"

#include "core/io/presets.h"
#include "core/io/scene_files.h"
#include "ui/gallery/gallery.h"
#include "ui/window/actions.h"
#include "ui/window/background_task.h"
#include "ui/workspace.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QRegularExpression>
#include <QSettings>

namespace corpuscle {
namespace {

constexpr qsizetype mostRecent = 8;

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

QString lastFolder() {
    return recentFiles().isEmpty() ? QDir::currentPath() : QFileInfo(recentFiles().first()).path();
}

} // namespace

QString askWhereToSave(QWidget* parent, const QString& title, const QString& name,
                       const QStringList& filters) {
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useExtensionOf = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useExtensionOf);
    useExtensionOf(filters.first());
    dialog.selectFile(QString(name).replace(QRegularExpression(R"([/\\:.])"), " ").simplified());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

FileMenu::FileMenu(QMenu* menu, QWidget* window, Workspace& workspace)
    : QObject(window), window_(window), workspace_(workspace) {
    QMenu* fresh = menu->addMenu(tr("&New"));
    for (const Preset& blank : templates())
        addAction(fresh,
                  {blank.name, tr("New %1 Scene").arg(literal(blank.title)),
                   fresh->isEmpty() ? usualKeys(QKeySequence::New) : QList<QKeySequence>()},
                  [this, blank] { open(blank.address()); });
    addAction(menu, {"open", tr("&Open…"), usualKeys(QKeySequence::Open)}, [this] { chooseAndOpen(); });
    recent_ = menu->addMenu(tr("Open &Recent"));
    listRecent();
    addAction(menu, {"gallery", tr("&Gallery…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
              [this] { showGallery(window_, [this](const QString& address) { open(address); }); });
    addPresets(menu->addMenu(tr("&Presets")));
    menu->addSeparator();
    addAction(menu, {"save", tr("&Save"), usualKeys(QKeySequence::Save)}, [this] { save(); });
    addAction(menu, {"save-as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [this] { saveAs(); });
    addAction(menu, {"export-particles", tr("&Export Particles…")}, [this] { exportParticles(); });
}

void FileMenu::addPresets(QMenu* menu) {
    QString group;
    int number = 0;
    for (const Preset& preset : presets()) {
        if (std::exchange(group, preset.group) != preset.group)
            menu->addSection(preset.group);
        QList<QKeySequence> keys;
        if (++number <= 10)
            keys << QKeySequence(QString("Ctrl+%1").arg(number % 10));
        addAction(menu, {preset.address(), literal(preset.title), keys},
                  [this, preset] { open(preset.address()); });
    }
}

void FileMenu::remember(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    QStringList recent = recentFiles();
    recent.removeAll(absolute);
    recent.prepend(absolute);
    QSettings().setValue("recentFiles", recent.mid(0, mostRecent));
    listRecent();
}

void FileMenu::listRecent() {
    recent_->clear();
    for (const QString& path : recentFiles())
        recent_->addAction(
            literal(QDir::toNativeSeparators(path)), this, [this, path] { open(path); },
            Qt::QueuedConnection);
    recent_->setEnabled(!recent_->isEmpty());
}

void FileMenu::chooseAndOpen() {
    const QString path = QFileDialog::getOpenFileName(
        window_, tr("Open"), lastFolder(),
        tr("Scenes and tables (*.h5 *.hdf5 *.json *.csv *.tsv *.txt);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void FileMenu::open(const QString& address) {
    if (!mayDiscard())
        return;
    Reading reading{workspace_.registry};
    Scene scene;
    if (!runInBackground(window_, tr("Opening %1…").arg(address), tr("The file was not opened."),
                         [&] { scene = loadScene(address, reading); }))
        return;
    workspace_.document.replace(std::move(scene));
    adopt(address, reading.remarks);
}

void FileMenu::adopt(const QString& address, const QStringList& remarks) {
    if (std::ranges::count(presets(), address, &Preset::address) != 0)
        workspace_.player.setPlaying(true);
    if (!address.startsWith("preset:"))
        remember(address);
    // Save must not write over a table or a hand-made JSON file, which hold things that a scene does not.
    if (formatOf(address) == FileFormat::Hdf5)
        workspace_.document.markSaved(QFileInfo(address).absoluteFilePath());
    if (!remarks.isEmpty())
        Q_EMIT workspace_.noticed({remarks.join("; ")});
}

bool FileMenu::mayDiscard() {
    finishTyping();
    if (!workspace_.document.hasUnsavedWork())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Work"), tr("Save the changes to this scene?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.button(QMessageBox::Discard)->setText(tr("&Don't Save"));
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileMenu::save() {
    return workspace_.document.path().isEmpty() ? saveAs() : write(workspace_.document.path());
}

bool FileMenu::saveAs() {
    const Document& document = workspace_.document;
    const QString name = document.path().isEmpty() ? document.settings().general.text("title")
                                                   : QFileInfo(document.path()).completeBaseName();
    const QString path = askWhereToSave(
        window_, tr("Save As"), name, {tr("Scene (*.h5)"), tr("Scene as text, without its charts (*.json)")});
    if (formatOf(path) == FileFormat::Table) {
        showProblem(window_, tr("The scene was not saved."),
                    tr("A table cannot hold a whole scene. Save it as .h5, or use Export Particles."));
        return false;
    }
    return !path.isEmpty() && write(path);
}

bool FileMenu::write(const QString& path) {
    const bool wasPlaying = workspace_.player.playing();
    workspace_.player.setPlaying(false);
    const bool saved =
        runInBackground(window_, tr("Saving %1…").arg(path),
                        tr("The scene was not saved. The old file, if any, is unchanged."),
                        [&path, scene = workspace_.document.scene()] { saveScene(path, scene); });
    if (saved) {
        workspace_.document.markSaved(path);
        remember(path);
    }
    workspace_.player.setPlaying(wasPlaying);
    return saved;
}

void FileMenu::exportParticles() {
    const QString path =
        askWhereToSave(window_, tr("Export Particles"), tr("particles"), {tr("Table (*.csv)")});
    if (!path.isEmpty())
        runInBackground(window_, tr("Writing %1…").arg(path), tr("The particles were not exported."),
                        [&path, scene = workspace_.document.scene(), force = copyOf(workspace_.forces())] {
                            saveScene(path, scene, force);
                        });
}

} // namespace corpuscle
