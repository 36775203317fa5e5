#include "app/run_outputs.h"

#include "app/startup.h"
#include "core/engine/stopwatch.h"
#include "core/model/file_identity.h"

#include <QFileInfo>
#include <QSet>

namespace corpuscle {
namespace {

/// A log must not take the place of the scene, its table, or another output.
void checkLogsHaveOwnFiles(const QCommandLineParser& parser, const QStringList& inputs) {
    QSet<QString> taken;
    for (const QString& path : inputs + parser.values("output") + parser.values("checkpoint"))
        taken << identityOf(path);
    for (const QString& path : parser.values("series") + parser.values("events") + parser.values("record")) {
        if (taken.contains(identityOf(path)))
            throw InputError(Text::tr("%1 is an input or another output of this run; give --series, --events "
                                      "and --record files of their own")
                                 .arg(path));
        taken << identityOf(path);
    }
}

bool holdsWholeScene(const QString& path) {
    return formatOf(path) == FileFormat::Hdf5 || formatOf(path) == FileFormat::Json;
}

QString unusedName() {
    QString name = "interrupted.h5";
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = QString("interrupted-%1.h5").arg(number);
    return name;
}

template <class File, class... More>
std::unique_ptr<File> fileFor(const QCommandLineParser& parser, const QString& option, const More&... more) {
    return parser.isSet(option) ? std::make_unique<File>(parser.value(option), more...) : nullptr;
}

} // namespace

QList<QCommandLineOption> RunOutputs::options() {
    return {
        {{"o", "output"},
         Text::tr("Write the final state: .h5, .json, .csv or .xyz. May be repeated."),
         "FILE"},
        {"series", Text::tr("Write energies and momenta over time: .csv or .jsonl."), "FILE"},
        {"record", Text::tr("Record the particles over time: .h5md or .xyz."), "FILE"},
        {"every", Text::tr("Take every Nth step for --series and --record."), "N", "1"},
        {"events", Text::tr("Write every event: .jsonl or .csv."), "FILE"},
        {"checkpoint", Text::tr("Save the scene here now and then, to go on from: .h5 or .json."), "FILE"},
        {"checkpoint-every", Text::tr("The time between checkpoints, by the clock on the wall."), "T",
         "1 min"}};
}

RunOutputs::RunOutputs(const QCommandLineParser& parser, Scene& scene, const QStringList& inputs)
    : scene_(scene),
      every_(countFrom(parser, "every", 1)),
      statePaths_(parser.values("output")),
      checkpoint_(parser.value("checkpoint")),
      checkpointSeconds_(within("--checkpoint-every", [&] {
          return parameter::number({}, dimension::time, 0, notNegative)
              .read(parser.value("checkpoint-every"))
              .toDouble();
      })) {
    checkLogsHaveOwnFiles(parser, inputs);
    if (checkpoint_.isEmpty() ? parser.isSet("checkpoint-every") : !holdsWholeScene(checkpoint_))
        throw InputError(Text::tr("--checkpoint needs a file whose name ends in .h5 or .json"));
    if (!checkpoint_.isEmpty())
        statePaths_ << checkpoint_;
    for (const QString& path : std::as_const(statePaths_))
        states_.emplace_back(path);
    series_ = fileFor<SeriesLog>(parser, "series", scene.settings.observables);
    events_ = fileFor<EventLog>(parser, "events");
    recorder_ = fileFor<Recorder>(parser, "record");
    sinceCheckpoint_.start();
}

std::function<void(const Event&)> RunOutputs::listener() {
    const bool keepsEvents = std::ranges::count(statePaths_, FileFormat::Hdf5, formatOf) > 0;
    if (!events_ && !keepsEvents)
        return {};
    return [this, keepsEvents](const Event& event) {
        if (events_)
            events_->write(event);
        if (keepsEvents && !event.is(knocks))
            scene_.events.append(event);
    };
}

void RunOutputs::sample(Simulation& simulation) {
    if (recorder_) {
        recorder_->waitWhileBehind();
        recorder_->add({scene_.settings, simulation.particles(), simulation.clock()});
    }
    // The energy costs as much as a step.
    if (series_ || scene_.series.empty())
        scene_.series.append(simulation.totals());
    if (series_)
        series_->write(scene_.series.last(), simulation.eventCounts());
}

void RunOutputs::catchUp(Simulation& simulation) {
    scene_.present = simulation.state();
    scene_.series.append(simulation.totals());
}

void RunOutputs::checkpoint(Simulation& simulation) {
    if (checkpoint_.isEmpty() || secondsOn(sinceCheckpoint_) < checkpointSeconds_)
        return;
    catchUp(simulation);
    saveScene(checkpoint_, scene_);
    sinceCheckpoint_.start();
}

void RunOutputs::finishLogs() {
    for (Log* log : std::initializer_list<Log*>{series_.get(), events_.get()})
        if (log != nullptr)
            log->commit();
    if (recorder_)
        recorder_->finish();
}

QString RunOutputs::finish(Simulation& simulation, bool unfinished) {
    if (unfinished && std::ranges::none_of(std::as_const(statePaths_), holdsWholeScene))
        states_.emplace_back(statePaths_.emplace_back(unusedName()));
    if (!states_.empty()) {
        catchUp(simulation);
        const VectorColumn force = std::ranges::all_of(std::as_const(statePaths_), holdsWholeScene)
                                       ? VectorColumn()
                                       : simulation.forces();
        for (SceneOutput& state : states_)
            state.write(scene_, force);
    }
    for (SceneOutput& state : states_)
        state.commit();
    finishLogs();
    return unfinished ? *std::ranges::find_if(std::as_const(statePaths_), holdsWholeScene) : QString();
}

} // namespace corpuscle
