#include "app/commands.h"
#include "app/interruption.h"
#include "app/progress_line.h"
#include "app/run_options.h"
#include "app/run_outputs.h"
#include "app/startup.h"
#include "core/io/state_json.h"
#include "core/model/error.h"
#include "core/numerics/memory.h"

#include <QElapsedTimer>

namespace corpuscle {
namespace {

QString progressOf(const Clock& clock, const Clock& start, const Extent& extent) {
    const double done =
        std::max(static_cast<double>(clock.step - start.step) / static_cast<double>(extent.steps),
                 (clock.time - start.time) / (extent.until - start.time));
    return Text::tr("%1%, t = %2")
        .arg(static_cast<int>(100 * done))
        .arg(formatQuantity(clock.time, dimension::time));
}

bool isDone(const Clock& clock, const Clock& start, const Extent& extent) {
    return clock.step - start.step >= extent.steps || clock.time >= extent.until;
}

/// Returns the seconds spent stepping.
double runThrough(Simulation& simulation, const Extent& extent, RunOutputs& outputs) {
    constexpr qint64 batchMilliseconds = 20;
    const Clock start = simulation.clock();
    const std::int64_t every = outputs.every() > 0 ? outputs.every() : extent.steps + 1;
    ProgressLine progress;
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
        if (progress.isDue())
            progress.show(progressOf(simulation.clock(), start, extent));
    }
    return static_cast<double>(nanoseconds) * 1e-9;
}

} // namespace

void runCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Runs a scene, and prints a summary as JSON."));
    RunOptions::declare(parser, "run");
    parser.addOptions(RunOutputs::options());
    parseArguments(parser, arguments);
    const RunOptions options(parser);
    const Extent& extent = options.extent;

    Registry registry;
    loadPlugins(registry, parser);
    Reading reading{.registry = registry, .overrides = options.overrides, .index = options.index};
    Scene scene = loadScene(options.scene, reading);
    for (const QString& remark : std::as_const(reading.remarks))
        printRemark(remark);
    checkCanRun(scene, extent, registry);
    const Clock start = scene.present.clock;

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
