#include "app/cli/run_outputs.h"

#include "app/startup.h"
#include "core/base/stopwatch.h"
#include "core/io/output_paths.h"
#include "core/io/scene/scene_files.h"
#include "core/model/particles/image_counts.h"

#include <QFileInfo>

namespace corpuscle {
namespace {

/// None, if a signal leaves no time to sum them.
VectorColumn forcesIn(Run& run) {
    try {
        return run.simulation().forces();
    } catch (const Cancelled&) {
        return {};
    }
}

} // namespace

QList<QCommandLineOption> RunOutputs::options() {
    return {
        {{"o", "output"},
         Text::tr("Write the final state: .h5, .json, .csv or .xyz. May be repeated."),
         "FILE"},
        {"series", Text::tr("Write energies and momenta over time: .csv or .jsonl. May be repeated."),
         "FILE"},
        {"record", Text::tr("Record the particles over time: .h5md or .xyz. May be repeated."), "FILE"},
        {"every", Text::tr("Take every Nth step for --series and --record."), "N", "1"},
        {"events", Text::tr("Write every event: .jsonl or .csv. May be repeated."), "FILE"},
        {"checkpoint",
         Text::tr("Save the scene here now and then: .h5 or .json. The same command then goes on from it."),
         "FILE"},
        {"checkpoint-every", Text::tr("The time between checkpoints, by the clock on the wall."), "T",
         "1 min"},
        {"overwrite", Text::tr("Start afresh, although there is a checkpoint.")}};
}

RunOutputs::RunOutputs(const QCommandLineParser& parser, const RunStart& start, const Registry& registry)
    : registry_(registry),
      states_(parser.values("output")),
      checkpoint_(parser.value("checkpoint")),
      checkpointSeconds_(within("--checkpoint-every", [&] {
          return parameter::number({}, dimension::time, 0, notNegative)
              .read(parser.value("checkpoint-every"))
              .toDouble();
      })) {
    if (parser.isSet("checkpoint") ? !holdsWholeScene(checkpoint_) : parser.isSet("checkpoint-every"))
        throw InputError(Text::tr("--checkpoint needs a file whose name ends in .h5 or .json"));
    const QStringList scenes = states_ + parser.values("checkpoint").mid(0, 1);
    checkOutputsAreApart(start.inputs + registry.addedPaths(), scenes + parser.values("series") +
                                                                   parser.values("events") +
                                                                   parser.values("record"));
    for (const QString& path : scenes)
        SceneOutput(path, registry);

    const std::int64_t every = countFrom(parser, "every", 1);
    const Physics& physics = start.scene.settings;
    for (const QString& path : parser.values("series"))
        writers_.push_back(std::make_unique<SeriesWriter>(path, every, physics, registry));
    for (const QString& path : parser.values("events"))
        writers_.push_back(std::make_unique<EventWriter>(path));
    for (const QString& path : parser.values("record")) {
        writers_.push_back(std::make_unique<RecordingWriter>(path, every, physics, registry));
        countsImages_ = countsImages_ || recordsImageCounts(path, worldOf(physics));
    }
}

Run::Options RunOutputs::prepare(RunStart& start) {
    bookmark_ = start.bookmark;
    Run::Options options{.firstStep = bookmark_.firstStep};
    for (const auto& writer : writers_) {
        const bool holdsEarlierPart =
            std::ranges::count(bookmark_.logs, writer->name(), &LogMark::name) > 0 &&
            QFileInfo(writer->path()).size() > 0;
        if (!writer->continueFrom(bookmark_.logs) && (start.resumes || holdsEarlierPart))
            throw InputError(
                Text::tr("%1 does not hold the run up to its checkpoint %2. Put that file back or "
                         "leave it out; to start afresh, add --overwrite")
                    .arg(writer->path(), start.resumes ? checkpoint_ : start.address()));
        options.observers.push_back(writer.get());
    }
    options.observers.push_back(this);
    if (std::ranges::count(states_ + QStringList{checkpoint_}, FileFormat::Hdf5, formatOf) > 0)
        options.keptEvents = ~bounceEvents;
    if (countsImages_)
        for (State* state : {&start.scene.start, &start.scene.present})
            addImageCounts(state->particles);
    sinceCheckpoint_.start();
    return options;
}

void RunOutputs::note(const QString& failure) {
    if (failure.isEmpty() || failures_.contains(failure))
        return;
    failures_ << failure;
    printRemark(failure);
}

bool RunOutputs::allLogsAreWell() {
    bool well = true;
    for (const auto& writer : writers_) {
        note(writer->failure());
        well = well && writer->failure().isEmpty();
    }
    return well;
}

/// Once a log has failed the checkpoint stays as it is, so that the same command can make that log whole.
void RunOutputs::afterSteps(Run& run) {
    if (!allLogsAreWell() || checkpoint_.isEmpty() || secondsOn(sinceCheckpoint_) < checkpointSeconds_)
        return;
    const Scene scene = run.snapshot();
    if (const Bookmark bookmark = bookmarkOf(run, scene); allLogsAreWell())
        save(checkpoint_, run, scene, bookmark);
    sinceCheckpoint_.start();
}

bool RunOutputs::wantsPause(const Run& /*run*/) const {
    return anyFailed() && states_.isEmpty() && checkpoint_.isEmpty() &&
           std::ranges::none_of(writers_, [](const auto& writer) { return writer->failure().isEmpty(); });
}

/// It puts the logs on the disk first, so a checkpoint never speaks of more than is there.
Bookmark RunOutputs::bookmarkOf(Run& run, const Scene& scene) {
    Bookmark bookmark{.fingerprint = bookmark_.fingerprint,
                      .firstStep = bookmark_.firstStep,
                      .seconds = bookmark_.seconds + run.seconds(),
                      .extraSample =
                          !scene.series.empty() &&
                          (run.series().empty() || run.series().last().step != scene.series.last().step)};
    for (const auto& writer : writers_)
        if (const std::optional<LogMark> mark = writer->mark())
            bookmark.logs << *mark;
    for (const LogMark& earlier : std::as_const(bookmark_.logs))
        if (std::ranges::count(bookmark.logs, earlier.name, &LogMark::name) == 0)
            bookmark.logs << LogMark{earlier.name};
    return bookmark;
}

/// A file without a bookmark is a result, and the same whether or not the run was recorded.
bool RunOutputs::save(const QString& path, Run& run, const Scene& scene,
                      const std::optional<Bookmark>& bookmark) {
    try {
        const VectorColumn force = formatOf(path) == FileFormat::Table ? forcesIn(run) : VectorColumn();
        const CancellationScope uninterrupted(nullptr);
        SceneOutput output(path, registry_);
        Scene written = scene;
        if (bookmark && holdsWholeScene(path)) {
            output.setBookmark(bookmark->toJson());
        } else {
            removeImageCounts(written.start.particles);
            removeImageCounts(written.present.particles);
        }
        output.write(written, force);
        output.commit();
        return true;
    } catch (const std::exception& error) {
        note(messageOf(error));
        return false;
    }
}

QString RunOutputs::spareName(Ending ending) const {
    const QString stem = ending == Ending::Interrupted                    ? "interrupted"
                         : ending == Ending::Failed && !states_.isEmpty() ? states_.first() + ".failed"
                                                                          : "rescued";
    QString name = stem + ".h5";
    for (int number = 2; QFileInfo::exists(name) || QFileInfo(name).isSymLink(); ++number)
        name = stem + QString("-%1.h5").arg(number);
    return name;
}

QString RunOutputs::finish(Run& run, Ending ending) {
    // The logs come first, since whatever has stopped the run may keep its state from being saved too.
    for (const auto& writer : writers_)
        writer->mark();
    const bool logsAreWell = allLogsAreWell(), finished = ending == Ending::Finished;
    const bool wanted = ending == Ending::Interrupted || !states_.isEmpty() || !checkpoint_.isEmpty();
    if (!wanted || (ending == Ending::Failed && run.steps() == 0))
        return {};
    const Scene scene = run.snapshot();
    Bookmark bookmark = bookmarkOf(run, scene);

    QString kept;
    bool allSaved = true;
    for (const QString& path : ending == Ending::Failed ? QStringList() : states_) {
        const bool saved = save(path, run, scene, finished ? std::nullopt : std::optional(bookmark));
        allSaved = allSaved && saved;
        if (saved && holdsWholeScene(path))
            kept = path;
    }
    // While a file is missing, the same command is to write it and not to run further.
    bookmark.finished = finished && allSaved;
    if (!checkpoint_.isEmpty() && logsAreWell && save(checkpoint_, run, scene, bookmark))
        kept = checkpoint_;
    if (kept.isEmpty() && (!finished || !allSaved || states_.isEmpty())) {
        const QString spare = spareName(ending);
        if (save(spare, run, scene, bookmark))
            kept = spare;
        if (finished && kept == spare)
            printRemark(Text::tr("the final state is in %1 instead").arg(spare));
    }
    return finished ? QString() : kept;
}

} // namespace corpuscle
