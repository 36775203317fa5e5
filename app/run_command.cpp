#include "app/commands.h"
#include "app/interruption.h"
#include "app/run_outputs.h"
#include "app/startup.h"
#include "core/io/state_json.h"
#include "core/model/error.h"
#include "core/numerics/heap.h"
#include "core/numerics/parallel.h"

#include <QElapsedTimer>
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
         setOption(),
         {"index", Text::tr("Take this event or frame of the file: from 0, or from the end if negative."),
          "K", "0"},
         {"threads", Text::tr("Use at most this many threads. It changes no result."), "N"}});
    parser.addOptions(RunOutputs::options());
}

Extent extentFrom(const QCommandLineParser& parser) {
    if (parser.isSet("steps") == parser.isSet("until"))
        throw InputError(Text::tr("give either --steps N or --until T"));
    if (parser.isSet("steps"))
        return {.steps = countFrom(parser, "steps", 0)};
    return {.until =
                within("--until", [&] { return parseQuantity(parser.value("until"), dimension::time); })};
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

bool isDone(const Clock& clock, const Clock& start, const Extent& extent) {
    return clock.step - start.step >= extent.steps || clock.time >= extent.until;
}

/// Returns the seconds spent stepping.
double runThrough(Simulation& simulation, const Extent& extent, RunOutputs& outputs) {
    constexpr qint64 batchMilliseconds = 20;
    const Clock start = simulation.clock();
    const std::int64_t every = outputs.every() > 0 ? outputs.every() : extent.steps + 1;
    ProgressLine progress(start, extent);
    qint64 nanoseconds = 0;
    for (std::int64_t done = 0, batch = 1;
         !isDone(simulation.clock(), start, extent) && interruption() == 0;) {
        QElapsedTimer timer;
        timer.start();
        simulation.advance(std::min({batch, extent.steps - done, every - done % every}), extent.until);
        nanoseconds += timer.nsecsElapsed();
        if (timer.elapsed() > 4 * batchMilliseconds)
            batch = 1 + batch / 4;
        else if (timer.elapsed() < batchMilliseconds && batch < every)
            batch *= 2;
        done = simulation.clock().step - start.step;
        if (done % every == 0)
            outputs.sample(simulation);
        outputs.checkpoint(simulation);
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
    const auto threads = parser.isSet("threads")
                             ? limitThreads(static_cast<std::size_t>(countFrom(parser, "threads", 1)))
                             : nullptr;

    Registry registry;
    loadPlugins(registry, parser);
    Reading reading{.registry = registry,
                    .overrides = overridesFrom(parser),
                    .index = countFrom(parser, "index", std::numeric_limits<int>::min())};
    Scene scene = loadScene(parser.positionalArguments().first(), reading);
    for (const QString& remark : std::as_const(reading.remarks))
        printRemark(remark);
    if (const QStringList missing = registry.missing(scene.settings); !missing.isEmpty())
        throw InputError(
            Text::tr("%1. If it comes from a plugin, load that with --plugin").arg(missing.join("; ")));
    const Clock start = scene.present.clock;
    if (extent.until < start.time)
        throw InputError(Text::tr("--until: the scene's clock already shows %1")
                             .arg(formatQuantity(start.time, dimension::time, UnitSystem::Si, 15)));

    trimHeap();
    RunOutputs outputs(parser, scene, reading.paths);
    Simulation simulation(scene.settings, scene.present, registry, {}, outputs.listener());
    trimHeap();
    noteInterruptions();
    outputs.sample(simulation);
    double seconds = 0;
    try {
        seconds = runThrough(simulation, extent, outputs);
    } catch (const StepError&) {
        outputs.finishLogs();
        throw;
    }
    const QString kept = outputs.finish(simulation, !isDone(simulation.clock(), start, extent));
    const Sample totals = simulation.totals();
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
    if (!kept.isEmpty())
        throw Interrupted(Text::tr("interrupted at %1; run %2 to go on")
                              .arg(formatQuantity(totals.time, dimension::time), kept)
                              .toStdString(),
                          interruption());
}

} // namespace corpuscle
