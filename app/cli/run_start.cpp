#include "app/cli/run_start.h"

#include "app/startup.h"
#include "core/base/file_identity.h"
#include "core/io/scene/scene_files.h"
#include "core/run/fingerprint.h"
#include "core/run/scene_step.h"

#include <QFileInfo>

namespace corpuscle {

RunStart::RunStart(const QCommandLineParser& parser, const RunOptions& options, const Registry& registry)
    : options_(options),
      registry_(registry),
      checkpoint_(parser.value("checkpoint")),
      every_(countFrom(parser, "every", 1)),
      overwrites_(parser.isSet("overwrite")),
      inPlace_(!checkpoint_.isEmpty() && isSameFile(options.scene, checkpoint_)) {
    if (inPlace_ && !overwrites_ && goesOnInPlace())
        return;
    Reading reading = options.reading(registry);
    Scene given = loadScene(options.scene, reading);
    for (const QString& remark : std::as_const(reading.remarks))
        printRemark(remark);
    inputs = reading.paths;
    // A scene that has run keeps its start, so to save it again loses nothing.
    if (inPlace_ && (!given.atStart() || !reading.bookmark.isEmpty()))
        inputs.removeFirst();
    const Bookmark found = Bookmark::fromJson(reading.bookmark);
    adopt(std::move(given), found);
    bookmark = {.fingerprint = checkpoint_.isEmpty() ? QString() : fingerprintFor(inputs),
                .firstStep = scene.present.clock.step,
                .logs = overwrites_ || scene.atStart() ? QList<LogMark>() : found.logs};
    checkCanRun(scene, options.extent, registry);
    followScene(scene, options.extent, registry);
}

QString RunStart::fingerprintFor(const QStringList& files) const {
    return QString::fromLatin1(fingerprintOf(files, registry_, options_.words() << QString::number(every_)));
}

void RunStart::adopt(Scene saved, const Bookmark& found) {
    scene = std::move(saved);
    if (found.extraSample)
        scene.series.truncate(scene.present.clock.step - 1);
    bookmark = found;
}

/// Whatever --set has changed is in the checkpoint by now, so it is read as it is. A command that has
/// finished begins anew from there, as a chain of jobs needs.
bool RunStart::goesOnInPlace() {
    Reading reading{registry_};
    Scene saved = loadScene(checkpoint_, reading);
    const Bookmark found = Bookmark::fromJson(reading.bookmark);
    resumes = !found.finished && !saved.atStart() && found.fingerprint == fingerprintFor({});
    if (resumes)
        adopt(std::move(saved), found);
    return resumes;
}

void RunStart::takeCheckpoint() {
    if (inPlace_ || overwrites_ || QFileInfo(checkpoint_).size() == 0)
        return;
    Reading reading{registry_};
    Scene saved;
    try {
        saved = loadScene(checkpoint_, reading);
    } catch (const InputError& error) {
        throw InputError(
            Text::tr("the run cannot go on from %1. To start afresh, add --overwrite").arg(messageOf(error)));
    }
    const Bookmark found = Bookmark::fromJson(reading.bookmark);
    if (found.fingerprint != bookmark.fingerprint)
        throw InputError(
            Text::tr("%1 is not a checkpoint of this scene and command. To run on from it, give it as "
                     "the scene; to start afresh and replace it, add --overwrite")
                .arg(checkpoint_));
    resumes = !saved.atStart();
    if (resumes)
        adopt(std::move(saved), found);
}

} // namespace corpuscle
