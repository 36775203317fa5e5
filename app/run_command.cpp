#include "app/commands.h"
#include "app/startup.h"
#include "core/engine/simulation.h"
#include "core/io/recorder.h"
#include "core/io/run_logs.h"
#include "core/io/scene_files.h"
#include "core/io/state_json.h"
#include "core/model/error.h"
#include "core/numerics/parallel.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QSet>
#include <QTextStream>

#include <unistd.h>

namespace corpuscle {
namespace {

/// How far to run.
struct Extent {
    std::int64_t steps = std::numeric_limits<std::int64_t>::max() / 2;
    double until = Simulation::never;
};

void declareOptions(QCommandLineParser& parser) {
    parser.setApplicationDescription(Text::tr("Runs a scene, and prints a summary as JSON."));
    parser.addPositionalArgument("SCENE", Text::tr("A file, or preset:NAME."), "run SCENE");
    parser.addOptions(
        {{"steps", Text::tr("Take this many further steps. 0 converts a file."), "N"},
         {"until", Text::tr("Run until the clock shows this, as in 10 or \"2 yr\"."), "T"},
         {{"o", "output"}, Text::tr("Write the final state: .h5, .json or .csv. May be repeated."), "FILE"},
         setOption(),
         {"index", Text::tr("Take this event or frame of the file: from 0, or from the end if negative."),
          "K", "0"},
         {"threads", Text::tr("Use at most this many threads. It changes no result."), "N"},
         {"series", Text::tr("Write energies and momenta over time: .csv or .jsonl."), "FILE"},
         {"record", Text::tr("Record the particles over time: .h5md."), "FILE"},
         {"every", Text::tr("Take every Nth step for --series and --record."), "N", "1"},
         {"events", Text::tr("Write every event: .jsonl or .csv."), "FILE"}});
}

Extent extentFrom(const QCommandLineParser& parser) {
    if (parser.isSet("steps") == parser.isSet("until"))
        throw InputError(Text::tr("give either --steps N or --until T"));
    if (parser.isSet("steps"))
        return {.steps = countFrom(parser, "steps", 0)};
    return {.until =
                within("--until", [&] { return parseQuantity(parser.value("until"), dimension::time); })};
}

/// A log must not take the place of the scene, its table, or another output.
void checkLogsHaveOwnFiles(const QCommandLineParser& parser, const QStringList& inputs) {
    const auto identity = [](const QFileInfo& file) {
        return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
    };
    QSet<QString> taken;
    for (const QString& path : inputs + parser.values("output"))
        taken << identity(QFileInfo(path));
    for (const QString& path : parser.values("series") + parser.values("events")) {
        if (taken.contains(identity(QFileInfo(path))))
            throw InputError(Text::tr("%1 is an input or another output of this run; give --series and "
                                      "--events files of their own")
                                 .arg(path));
        taken << identity(QFileInfo(path));
    }
}

/// A line on the terminal that is rewritten a few times a second.
class ProgressLine {
public:
    ProgressLine(const Clock& start, const Extent& extent) : start_(start), extent_(extent) {
        sinceShown_.start();
    }
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (shown_)
            QTextStream(stderr) << "\r\033[K";
    }

    void update(const Clock& clock) {
        if (!terminal_ || sinceShown_.elapsed() < 250)
            return;
        const double done =
            std::max(static_cast<double>(clock.step - start_.step) / static_cast<double>(extent_.steps),
                     (clock.time - start_.time) / (extent_.until - start_.time));
        QTextStream(stderr) << '\r'
                            << Text::tr("%1%, t = %2")
                                   .arg(static_cast<int>(100 * done))
                                   .arg(formatQuantity(clock.time, dimension::time))
                            << "\033[K";
        shown_ = true;
        sinceShown_.start();
    }

private:
    Clock start_;
    Extent extent_;
    bool terminal_ = isatty(STDERR_FILENO) != 0;
    bool shown_ = false;
    QElapsedTimer sinceShown_;
};

/// Calls `sample` after every so many steps. Returns the seconds spent stepping.
double runThrough(Simulation& simulation, const Extent& extent, std::int64_t every,
                  const std::function<void()>& sample) {
    const Clock start = simulation.clock();
    ProgressLine progress(start, extent);
    qint64 nanoseconds = 0;
    std::int64_t batch = 1;
    for (std::int64_t done = 0; done < extent.steps && simulation.clock().time < extent.until;) {
        QElapsedTimer timer;
        timer.start();
        simulation.advance(std::min({batch, extent.steps - done, every - done % every}), extent.until);
        nanoseconds += timer.nsecsElapsed();
        if (timer.elapsed() < 20 && batch < every)
            batch *= 2;
        done = simulation.clock().step - start.step;
        if (done % every == 0)
            sample();
        progress.update(simulation.clock());
    }
    return static_cast<double>(nanoseconds) * 1e-9;
}

} // namespace

void runCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    declareOptions(parser);
    parseArguments(parser, arguments);
    if (parser.positionalArguments().size() != 1)
        throw InputError(Text::tr("give one scene: a file, or preset:NAME"));
    const Extent extent = extentFrom(parser);
    const std::int64_t every = countFrom(parser, "every", 1);
    const auto threads = parser.isSet("threads")
                             ? limitThreads(static_cast<std::size_t>(countFrom(parser, "threads", 1)))
                             : nullptr;

    Registry registry;
    loadPlugins(registry, parser);
    Reading reading{.registry = registry,
                    .overrides = overridesFrom(parser),
                    .index = countFrom(parser, "index", std::numeric_limits<int>::min())};
    Scene scene = loadScene(parser.positionalArguments().first(), reading);
    checkLogsHaveOwnFiles(parser, reading.paths);
    for (const QString& remark : std::as_const(reading.remarks))
        printRemark(remark);
    if (const QStringList missing = registry.missing(scene.settings); !missing.isEmpty())
        throw InputError(
            Text::tr("%1. If it comes from a plugin, load that with --plugin").arg(missing.join("; ")));
    const Clock start = scene.present.clock;
    if (extent.until < start.time)
        throw InputError(Text::tr("--until: the scene's clock already shows %1")
                             .arg(formatQuantity(start.time, dimension::time, UnitSystem::Si, 15)));

    std::list<SceneOutput> outputs;
    for (const QString& path : parser.values("output"))
        outputs.emplace_back(path);
    const auto series =
        parser.isSet("series") ? std::make_unique<SeriesLog>(parser.value("series")) : nullptr;
    const auto events = parser.isSet("events") ? std::make_unique<EventLog>(parser.value("events")) : nullptr;

    const bool keepsEvents = std::ranges::count(parser.values("output"), FileFormat::Hdf5, formatOf) > 0;
    const std::function listener = [&](const Event& event) {
        if (events)
            events->write(event);
        if (keepsEvents && !event.is(knocks))
            scene.events.append(event);
    };
    Simulation simulation(scene.settings, scene.present, registry, {},
                          events || keepsEvents ? listener : nullptr);
    const auto recorder =
        parser.isSet("record") ? std::make_unique<Recorder>(parser.value("record")) : nullptr;
    const auto sample = [&] {
        if (recorder)
            recorder->add({scene.settings, simulation.particles(), simulation.clock()});
        if (!series && !scene.series.empty())
            return;
        const Sample totals = simulation.totals();
        if (series)
            series->write(totals, simulation.eventCounts());
        scene.series.append(totals);
    };
    const auto commitLogs = [&] {
        for (Log* log : std::initializer_list<Log*>{series.get(), events.get()})
            if (log != nullptr)
                log->commit();
        if (recorder)
            recorder->finish();
    };

    sample();
    double seconds = 0;
    try {
        seconds = runThrough(simulation, extent, series || recorder ? every : extent.steps + 1, sample);
    } catch (const StepError&) {
        // What led up to the failure is worth keeping.
        commitLogs();
        throw;
    }

    const Sample totals = simulation.totals();
    if (!outputs.empty()) {
        scene.present = simulation.state();
        scene.series.append(totals);
        const VectorColumn force = simulation.forces();
        for (SceneOutput& output : outputs)
            output.write(scene, force);
    }
    for (SceneOutput& output : outputs)
        output.commit();
    commitLogs();
    printJson({{"time", totals.time},
               {"steps", qint64{simulation.clock().step - start.step}},
               {"particles", totals.particles},
               {"seconds", seconds},
               {"solver", simulation.solverMethod()},
               {"hits", talliesToJson(simulation.ledger())},
               {"energy", QJsonObject{{"kinetic", totals.kinetic},
                                      {"potential", totals.potential},
                                      {"removed", totals.removed},
                                      {"drift", totals.drift}}}});
}

} // namespace corpuscle
