#include "core/run/sweep/kept_states.h"

#include "core/base/file_identity.h"
#include "core/io/atomic_file.h"
#include "core/io/output_paths.h"
#include "core/io/scene/scene_hdf5.h"

#include <QDir>
#include <QRegularExpression>

namespace corpuscle {

QString KeptStates::nameOf(std::size_t run) const {
    return QString("run-%1.h5").arg(run + 1, static_cast<int>(QString::number(runs_).size()), 10, QChar('0'));
}

std::optional<std::size_t> KeptStates::runNamed(const QString& name) const {
    const std::size_t row = name.section('-', 1).section('.', 0, 0).toULongLong();
    return row >= 1 && row <= runs_ && nameOf(row - 1) == name ? std::optional(row - 1) : std::nullopt;
}

QStringList KeptStates::namesFound() const {
    static const QRegularExpression pattern(R"(\Arun-[0-9]+\.h5\z)");
    return QDir(folder_).entryList(QDir::AllEntries | QDir::System, QDir::Name).filter(pattern);
}

QString KeptStates::pathOf(const QString& name) const {
    return QDir(folder_).filePath(name);
}

/// No sweep makes a link, so a link is the user's, whatever it leads to.
QString KeptStates::markOf(const QString& name) const {
    const QFileInfo file(pathOf(name));
    try {
        return file.isFile() && !file.isSymLink() ? sweepThatKept(file.filePath()) : QString();
    } catch (const Error&) {
        return {};
    }
}

QStringList KeptStates::prepare(const QStringList& inputs, const QStringList& outputs) const {
    QStringList foreign;
    for (const QString& name : namesFound()) {
        const bool ours = !markOf(name).isEmpty();
        if (!ours && !runNamed(name)) {
            foreign << name;
            continue;
        }
        checkOutputsAreApart(inputs, outputs + QStringList{pathOf(name)});
        if (!ours)
            throw InputError(Text::tr("%1 is not marked as kept by a sweep, so it will not be replaced; move "
                                      "it, or keep the runs in another folder")
                                 .arg(pathOf(name)));
    }
    checkOutputsAreApart({}, outputs + QStringList{folder_});
    if (!QDir().mkpath(folder_))
        throw InputError(Text::tr("cannot make the folder %1").arg(folder_));
    // An output may be a link to a state that is yet to be kept.
    for (const QString& output : outputs)
        if (const QString name = QFileInfo(resolvedPath(output)).fileName(); runNamed(name))
            checkOutputsAreApart({}, {output, pathOf(name)});
    if (foreign.isEmpty())
        return {};
    return {Text::tr("%1 is no part of this sweep, and is left as it is").arg(pathOf(foreign.first()))};
}

void KeptStates::save(std::size_t run, const Scene& scene) const {
    AtomicFile file(pathOf(nameOf(run)));
    sceneToHdf5(scene, file.device(), {}, {.sweep = fingerprint_});
    file.commit();
}

bool KeptStates::holds(std::size_t run) const {
    return markOf(nameOf(run)) == fingerprint_;
}

void KeptStates::removeStale(const std::function<bool(std::size_t)>& succeeded,
                             const Progress& progress) const {
    const QStringList names = namesFound();
    for (double done = 0; const QString& name : names) {
        progress.report(done++ / static_cast<double>(names.size()));
        if (const auto run = runNamed(name); (run && succeeded(*run)) || markOf(name).isEmpty())
            continue;
        if (QFile file(pathOf(name)); !file.remove())
            throw RunError(Text::tr("cannot remove %1, which an earlier sweep kept: %2")
                               .arg(file.fileName(), file.errorString()));
    }
}

} // namespace corpuscle
