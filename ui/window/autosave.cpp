#include "ui/window/autosave.h"

#include "core/io/scene/scene_files.h"
#include "ui/common/actions.h"
#include "ui/common/background_task.h"
#include "ui/common/workspace.h"

#include <QDir>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QMenu>
#include <QMessageBox>
#include <QStandardPaths>
#include <QUuid>

namespace corpuscle {
namespace {

/// In milliseconds. A run can be had again, so it can wait longer than an edit.
constexpr int afterEdit = 2000, afterRun = 30'000;
/// Copying takes at most about one part in so many of the time.
constexpr int restRatio = 10;

void removeCopy(const QString& stem) {
    QFile::remove(stem + ".h5");
    QFile::remove(stem + ".json");
}

QJsonObject noteOf(const QString& stem) {
    QFile file(stem + ".json");
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

/// Newest first.
QStringList abandonedCopies() {
    QStringList stems;
    for (const QFileInfo& copy : QDir(Autosave::folder()).entryInfoList({"*.h5"}, QDir::Files, QDir::Time)) {
        const QString stem = copy.absoluteFilePath().chopped(3);
        QLockFile lock(stem + ".lock");
        // A program that has been running for days is not dead for that.
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            stems << stem;
    }
    return stems;
}

QString describe(const QString& stem) {
    const QJsonObject note = noteOf(stem);
    const QString name = note["path"].toString().isEmpty() ? note["title"].toString()
                                                           : QFileInfo(note["path"].toString()).fileName();
    return Text::tr("%1, of %2")
        .arg(name.isEmpty() ? Text::tr("Untitled") : name,
             QLocale().toString(QFileInfo(stem + ".h5").lastModified(), QLocale::ShortFormat));
}

} // namespace

QString Autosave::folder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/corpuscle/recovery";
}

Autosave::Autosave(QMenu* menu, Workspace& workspace, std::function<bool()> mayDiscard)
    : QObject(menu),
      leftovers_(menu->addMenu(Text::tr("Recover &Unsaved Work"))),
      workspace_(workspace),
      mayDiscard_(std::move(mayDiscard)),
      stem_(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)),
      lock_(stem_ + ".lock") {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::save);
    connect(&workspace.document, &Document::changed, this,
            [this](Document::Change change) { follow(change != Document::Change::Ran); });
    connect(&workspace.document, &Document::savedStateChanged, this, [this] { follow(true); });
    connect(menu, &QMenu::aboutToShow, this, &Autosave::listLeftovers);
    QTimer::singleShot(0, this, &Autosave::offer);
}

Autosave::~Autosave() {
    job_.reset();
    removeCopy(stem_);
}

void Autosave::follow(bool edited) {
    const int wait = workspace_.document.hasUnsavedWork()
                         ? std::max(edited ? afterEdit : afterRun, restRatio * milliseconds_)
                         : 0;
    if ((wait > 0 || lock_.isLocked()) && (!timer_.isActive() || timer_.remainingTime() > wait))
        timer_.start(wait);
}

void Autosave::save() {
    const Document& document = workspace_.document;
    if (!document.hasUnsavedWork()) {
        job_->submit([stem = stem_](const std::stop_token& /*stop*/) {
            removeCopy(stem);
            return nullptr;
        });
        return;
    }
    if (!lock_.isLocked() && QDir().mkpath(folder()))
        lock_.tryLock();
    const QJsonObject note{{"path", document.path()}, {"title", document.settings().about["title"]}};
    job_->submit([this, note, scene = document.scene()](const std::stop_token& stop) {
        QElapsedTimer timer;
        timer.start();
        QString problem;
        try {
            // The old note must not stay beside a new scene, or Save would write it over another file.
            if (noteOf(stem_) != note)
                QFile::remove(stem_ + ".json");
            saveScene(stem_ + ".h5", scene, {}, Progress([&stop](double) { return !stop.stop_requested(); }));
            writeAtomically(stem_ + ".json", QJsonDocument(note).toJson());
        } catch (const std::exception& error) {
            problem = messageOf(error);
        }
        return [this, problem, milliseconds = static_cast<int>(timer.elapsed())] {
            milliseconds_ = milliseconds;
            if (!std::exchange(warned_, !problem.isEmpty()) && warned_)
                Q_EMIT workspace_.noticed(
                    {Text::tr("Your work is not being kept against a crash: %1").arg(problem)});
        };
    });
}

void Autosave::offer() {
    if (const QStringList stems = abandonedCopies(); !stems.isEmpty())
        Q_EMIT workspace_.noticed(
            {Text::tr("Corpuscle was stopped with unsaved work: %1").arg(describe(stems[0])),
             Text::tr("Recover"), [this, stem = stems[0]] { recover(stem); }});
}

void Autosave::listLeftovers() {
    const QStringList stems = abandonedCopies();
    leftovers_->clear();
    leftovers_->setEnabled(!stems.isEmpty());
    for (const QString& stem : stems)
        leftovers_->addAction(
            literal(describe(stem)), this, [this, stem] { recover(stem); }, Qt::QueuedConnection);
    leftovers_->addSeparator();
    leftovers_->addAction(Text::tr("Discard All…"), this, [this, stems] {
        if (QMessageBox::question(leftovers_->parentWidget(), Text::tr("Unsaved Work"),
                                  Text::tr("Delete all the work that could be recovered?")) ==
            QMessageBox::Yes)
            std::ranges::for_each(stems, removeCopy);
    });
}

void Autosave::recover(const QString& stem) {
    Reading reading{workspace_.registry};
    Scene scene;
    if (!mayDiscard_() || !runInBackground(leftovers_->parentWidget(), Text::tr("Recovering…"),
                                           Text::tr("The work was not recovered."),
                                           [&] { scene = loadScene(stem + ".h5", reading); }))
        return;
    // It becomes this program's copy, so there is no moment without one.
    job_ = std::make_unique<LatestJob>();
    const QString path = noteOf(stem)["path"].toString();
    removeCopy(stem_);
    if (lock_.isLocked() || lock_.tryLock())
        for (const char* extension : {".json", ".h5"})
            QFile::rename(stem + extension, stem_ + extension);
    workspace_.document.recover(std::move(scene), path);
    timer_.stop();
}

} // namespace corpuscle
