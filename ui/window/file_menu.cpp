#include "ui/window/file_menu.h"

#include "core/io/import/archive.h"
#include "core/io/scene/presets.h"
#include "core/io/scene/scene_files.h"
#include "core/io/scene/settings_json.h"
#include "ui/commands/particle_commands.h"
#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/workspace.h"
#include "ui/gallery/gallery.h"
#include "ui/import/file_drop.h"
#include "ui/import/import_preview.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QToolBar>

namespace corpuscle {

FileMenu::FileMenu(QMenu* menu, QToolBar* toolBar, QWidget* window, Workspace& workspace)
    : QObject(window), window_(window), workspace_(workspace) {
    QMenu* fresh = menu->addMenu(tr("&New"));
    for (const Preset& blank : templates())
        addAction(fresh,
                  {blank.name, tr("New %1 Scene").arg(literal(blank.title)),
                   fresh->isEmpty() ? usualKeys(QKeySequence::New) : QList<QKeySequence>()},
                  [this, blank] { open(blank.address()); });
    QAction* opening = addAction(menu, {"open", tr("&Open…"), usualKeys(QKeySequence::Open)}, [this] {
        if (const QString path = chooseFile(tr("Open")); !path.isEmpty())
            open(path);
    });
    addAction(menu, {"add-file", tr("Add &to Scene…")}, [this] {
        if (const QString path = chooseFile(tr("Add to Scene")); !path.isEmpty())
            add(path);
    });
    acceptDroppedFiles(window, [this](const QString& path, bool adding) { adding ? add(path) : open(path); });
    recent_ = menu->addMenu(tr("Open &Recent"));
    listRecent();
    QAction* gallery =
        addAction(menu, {"gallery", tr("&Gallery…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}},
                  [this] { showGallery(window_, [this](const QString& address) { open(address); }); });
    addPresets(menu->addMenu(tr("&Presets")));
    menu->addSeparator();
    QAction* saving =
        addAction(menu, {"save", tr("&Save"), usualKeys(QKeySequence::Save)}, [this] { save(); });
    addAction(menu, {"save-as", tr("Save &As…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}}, [this] { saveAs(); });
    addAction(menu, {"export-particles", tr("&Export Particles…")}, [this] { exportParticles(); });
    addLabelledButton(toolBar, gallery);
    toolBar->addActions({opening, saving});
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
    addRecentFile(path);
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

QString FileMenu::chooseFile(const QString& title) {
    return QFileDialog::getOpenFileName(
        window_, title, lastFolder(),
        tr("Scenes, tables, events and trajectories (*.%1);;All files (*)")
            .arg(readableExtensions(workspace_.registry).join(" *.") + " *.gz"),
        nullptr, QFileDialog::HideNameFilterDetails);
}

std::shared_ptr<ImportAttempt> FileMenu::read(const QString& address, const Reading& request) {
    std::shared_ptr<ImportAttempt> attempt;
    const bool done = runInBackground(window_, tr("Opening %1…").arg(address), tr("The file was not opened."),
                                      [&](const Progress& progress) {
                                          attempt = attemptImport(address, request, progress);
                                          if (!attempt->problem.isEmpty() && !attempt->mayMend())
                                              throw InputError(attempt->problem);
                                      });
    return done ? attempt : nullptr;
}

void FileMenu::open(const QString& address) {
    open(address, Reading{workspace_.registry});
}

void FileMenu::open(const QString& address, const Reading& request) {
    // A preview may end in adding the file, which discards nothing.
    const bool asksFirst = address.startsWith("preset:") || holdsWholeScene(address);
    if (asksFirst && !mayDiscard())
        return;
    std::shared_ptr<ImportAttempt> attempt = read(address, request);
    if (!attempt)
        return;
    const bool previews = attempt->needsPreview();
    const ImportUse use = previews ? previewImport(window_, attempt, false) : ImportUse::Open;
    if (use == ImportUse::Add)
        add(address, attempt->reading.options, true);
    if (use != ImportUse::Open || (!asksFirst && !mayDiscard()))
        return;
    workspace_.document.replace(std::move(attempt->scene));
    previews ? record(address, attempt->reading) : adopt(address, attempt->reading);
}

void FileMenu::add(const QString& path) {
    add(path, {}, false);
}

void FileMenu::add(const QString& path, const ImportOptions& options, bool previewed) {
    Reading request{.registry = workspace_.registry, .options = options};
    // A table's velocities and species mean what they do in the scene that it joins.
    const QJsonObject settings = settingsToJson(workspace_.document.settings());
    if (const QString name = '.' + InputFile(path).extension();
        formatOf(name) == FileFormat::Table || FrameExporter::find(name, workspace_.registry))
        for (const QString key : {"relativity", "constants", "species"})
            request.overrides.append({{key}, settings[key]});
    std::shared_ptr<ImportAttempt> attempt = read(path, request);
    if (!attempt)
        return;
    if (attempt->mayMend() || (!previewed && attempt->needsPreview())) {
        if (previewImport(window_, attempt, true) != ImportUse::Add)
            return;
        previewed = true;
    }
    Reading& reading = attempt->reading;
    const QStringList said = previewed ? reading.remarks : QStringList();
    if (reading.archive && reading.archive->size() > 1) {
        const int last = static_cast<int>(reading.archive->size()) - 1;
        bool chosen = false;
        reading.index =
            QInputDialog::getInt(window_, tr("Add to Scene"),
                                 tr("Which event or frame, from 0 to %1?").arg(last), 0, 0, last, 1, &chosen);
        if (!chosen ||
            !runInBackground(window_, tr("Opening %1…").arg(path), tr("The file was not opened."), [&] {
                attempt->scene = sceneOf(*reading.archive, static_cast<std::size_t>(reading.index), reading);
            }))
            return;
    }
    reading.remarks.removeIf([&said](const QString& remark) { return said.contains(remark); });
    if (addParticles(workspace_, tr("Add %1").arg(QFileInfo(path).fileName()),
                     attempt->scene.present.particles) &&
        !reading.remarks.isEmpty())
        Q_EMIT workspace_.noticed({reading.remarks.join("; ")});
}

void FileMenu::adopt(const QString& address, const Reading& reading) {
    record(address, reading);
    Notice notice{reading.remarks.join("; ")};
    if (withFieldNames(notice.text) != notice.text) {
        notice.remedyLabel = tr("Preview…");
        notice.remedy = [this, address,
                         request = Reading{.registry = reading.registry,
                                           .overrides = reading.overrides,
                                           .index = reading.index,
                                           .options = reading.options}] { open(address, request); };
    }
    if (!notice.text.isEmpty())
        Q_EMIT workspace_.noticed(notice);
}

void FileMenu::record(const QString& address, const Reading& reading) {
    if (std::ranges::count(presets(), address, &Preset::address) != 0)
        workspace_.player.setPlaying(true);
    if (!address.startsWith("preset:"))
        remember(address);
    // Save must not write over an import or a hand-made JSON file, which hold things that a scene does not.
    if (!reading.archive && formatOf(address) == FileFormat::Hdf5)
        workspace_.document.markSaved(QFileInfo(address).absoluteFilePath());
    if (reading.archive)
        Q_EMIT archiveOpened(reading);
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
    const QString name = document.path().isEmpty() ? document.settings().about.text("title")
                                                   : QFileInfo(document.path()).completeBaseName();
    const QString path = askWhereToSave(
        window_, tr("Save As"), name, {tr("Scene (*.h5)"), tr("Scene as text, without its charts (*.json)")});
    if (!path.isEmpty() && !holdsWholeScene(path)) {
        showProblem(window_, tr("The scene was not saved."),
                    tr("A table cannot hold a whole scene. Save it as .h5, or use Export Particles."));
        return false;
    }
    return !path.isEmpty() && write(path);
}

bool FileMenu::write(const QString& path) {
    const Player::Pause pause(workspace_.player);
    const bool saved =
        runInBackground(window_, tr("Saving %1…").arg(path),
                        tr("The scene was not saved. The old file, if any, is unchanged."),
                        [&path, scene = workspace_.document.scene()](const Progress& progress) {
                            saveScene(path, scene, {}, progress);
                        });
    if (saved) {
        workspace_.document.markSaved(path);
        remember(path);
    }
    return saved;
}

void FileMenu::exportParticles() {
    const QString path = askWhereToSave(window_, tr("Export Particles"), tr("particles"),
                                        {tr("Table (*.csv)"), tr("Extended XYZ (*.xyz)")});
    if (!path.isEmpty())
        runInBackground(window_, tr("Writing %1…").arg(path), tr("The particles were not exported."),
                        [this, &path, scene = workspace_.document.scene(),
                         force = copyOf(workspace_.forces())](const Progress& progress) {
                            exportScene(path, scene, workspace_.registry, force, progress);
                        });
}

} // namespace corpuscle
