#include "app/cli/run_outputs.h"

#include "app/startup.h"

#include "core/base/file_identity.h"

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

QString unusedName() {
    QString name = "interrupted.h5";
    for (int number = 2; QFileInfo::exists(name); ++number)
        name = QString("interrupted-%1.h5").arg(number);
    return name;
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

RunOutputs::RunOutputs(const QCommandLineParser& parser, const Physics& physics, const Registry& registry,
                       const QStringList& inputs)
    : registry_(registry), statePaths_(parser.values("output")) {
    const std::int64_t every = countFrom(parser, "every", 1);
    const double checkpointSeconds = within("--checkpoint-every", [&] {
        return parameter::number({}, dimension::time, 0, notNegative)
            .read(parser.value("checkpoint-every"))
            .toDouble();
    });
    checkLogsHaveOwnFiles(parser, inputs);
    const QString checkpoint = parser.value("checkpoint");
    if (checkpoint.isEmpty() ? parser.isSet("checkpoint-every") : !holdsWholeScene(checkpoint))
        throw InputError(Text::tr("--checkpoint needs a file whose name ends in .h5 or .json"));
    if (!checkpoint.isEmpty()) {
        statePaths_ << checkpoint;
        checkpoints_ = std::make_unique<CheckpointWriter>(checkpoint, checkpointSeconds);
    }

    for (const QString& path : std::as_const(statePaths_))
        states_.emplace_back(path, registry);
    if (parser.isSet("series"))
        writers_.push_back(std::make_unique<SeriesWriter>(parser.value("series"), every, physics, registry));
    if (parser.isSet("events"))
        writers_.push_back(std::make_unique<EventWriter>(parser.value("events")));
    if (parser.isSet("record"))
        writers_.push_back(std::make_unique<RecordingWriter>(parser.value("record"), every, registry));
}

Run::Options RunOutputs::runOptions() const {
    Run::Options options;
    for (const auto& writer : writers_)
        options.observers.push_back(writer.get());
    if (checkpoints_)
        options.observers.push_back(checkpoints_.get());
    if (std::ranges::count(statePaths_, FileFormat::Hdf5, formatOf) > 0)
        options.keptEvents = ~bounceEvents;
    return options;
}

void RunOutputs::finishLogs() {
    for (const auto& writer : writers_)
        writer->finish();
}

QString RunOutputs::finish(Run& run, bool unfinished) {
    if (unfinished && std::ranges::none_of(std::as_const(statePaths_), holdsWholeScene))
        states_.emplace_back(statePaths_.emplace_back(unusedName()), registry_);
    if (!states_.empty()) {
        const Scene& scene = run.scene();
        const VectorColumn force = std::ranges::all_of(std::as_const(statePaths_), holdsWholeScene)
                                       ? VectorColumn()
                                       : run.simulation().forces();
        for (SceneOutput& state : states_)
            state.write(scene, force);
    }
    for (SceneOutput& state : states_)
        state.commit();
    finishLogs();
    return unfinished ? *std::ranges::find_if(std::as_const(statePaths_), holdsWholeScene) : QString();
}

} // namespace corpuscle
