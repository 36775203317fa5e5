#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/progress_line.h"
#include "app/cli/run_options.h"
#include "app/cli/run_outputs.h"
#include "app/startup.h"
#include "core/base/error.h"
#include "core/base/memory.h"
#include "core/engine/forces/electrode_readings.h"
#include "core/io/scene/state_json.h"
#include "core/run/ranks/shared_run.h"
#include "core/run/run_check.h"
#include "core/run/step_failure.h"

#include <QDir>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

namespace corpuscle {
namespace {

/// Shows how far the run has come, and pauses it when a signal asks the program to end.
class Terminal : public RunObserver {
public:
    Terminal(const Extent& extent, double start) : extent_(extent), start_(start) {}

    void afterSteps(Run& run) override {
        if (!progress_->isDue())
            return;
        const double time = run.clock().time;
        const double done = std::max(static_cast<double>(run.steps()) / static_cast<double>(extent_.steps),
                                     (time - start_) / (extent_.until - start_));
        progress_->show(Text::tr("%1%, t = %2")
                            .arg(static_cast<int>(100 * done))
                            .arg(formatQuantity(time, dimension::time)));
    }
    bool wantsPause(const Run& /*run*/) const override { return interruption() != 0; }
    void clearLine() { progress_.reset(); }

private:
    Extent extent_;
    double start_;
    std::optional<ProgressLine> progress_{std::in_place};
};

/// Null if a signal ends it.
QJsonValue reportCheck(Run& run, const State& start, const Registry& registry) {
    try {
        const RunCheck check = checkRun(run.settings(), start, run.simulation().state(), registry,
                                        Progress([](double /*done*/) { return interruption() == 0; }));
        printRemark(check.verdict(unitsOf(run.settings())));
        return QJsonObject{{"dt", check.dt},
                           {"tolerance", check.tolerance},
                           {"position", check.position},
                           {"relative_position", check.relativePosition},
                           {"relative_momentum", check.relativeMomentum},
                           {"relative_energy", check.relativeEnergy},
                           {"error", check.error},
                           {"particles", qint64{check.particles}},
                           {"events", qint64{check.events}}};
    } catch (const Cancelled&) {
        return {};
    }
}

/// A step that ends soon after a signal is finished, so that its work is not lost.
bool hasWaitedForStep() {
    return secondsSinceInterruption() > 0.3;
}

/// So are the sums for the series and the summary.
bool hasWaitedForSums() {
    return secondsSinceInterruption() > 0.6;
}

QJsonObject electrodesOf(Run& run, const Registry& registry) {
    const State state{run.simulation().particles(), run.clock()};
    QJsonObject electrodes;
    for (const ElectrodeReading& reading : readElectrodes(run.settings(), state, registry))
        electrodes[reading.name] = QJsonObject{{"voltage", reading.voltage}, {"charge", reading.charge}};
    return electrodes;
}

QJsonObject summaryOf(Run& run, double earlierSeconds) {
    Simulation& simulation = run.simulation();
    const Sample totals = simulation.totals();
    return {{"time", totals.time},
            {"steps", qint64{run.steps()}},
            {"particles", totals.particles},
            {"seconds", earlierSeconds + run.seconds()},
            {"integrator", simulation.integratorMethod()},
            {"dt", stepOf(run.settings())},
            {"solver", simulation.solverMethod()},
            {"hits", talliesToJson(simulation.ledger())},
            {"energy", QJsonObject{{"kinetic", totals.kinetic},
                                   {"potential", totals.potential},
                                   {"removed", totals.removed},
                                   {"drift", totals.drift},
                                   {"relative_drift", simulation.relativeDrift()}}}};
}

Interrupted interruptedAt(const Run& run, const QString& kept, const QCommandLineParser& parser) {
    const QString when = formatQuantity(run.clock().time, dimension::time);
    const QString message =
        kept.isEmpty()                       ? Text::tr("interrupted at %1").arg(when)
        : kept != parser.value("checkpoint") ? Text::tr("interrupted at %1; run %2 to go on").arg(when, kept)
        : parser.isSet("overwrite")
            ? Text::tr("interrupted at %1; to go on from %2, give the same command without --overwrite")
                  .arg(when, kept)
            : Text::tr("interrupted at %1; to go on from %2, give the same command").arg(when, kept);
    return {message.toStdString(), interruption()};
}

/// Returns whether it has come to the end. If it fails, all that can be kept is written before the error is
/// passed on.
bool advance(Run& run, const Extent& extent, RunOutputs& outputs) {
    run.simulation().abandonStepWhen(hasWaitedForStep);
    try {
        return run.advance({extent.steps - run.steps(), extent.until});
    } catch (const std::exception& error) {
        if (interruption() != 0)
            return false;
        QString message = messageOf(error);
        try {
            if (const QString kept = outputs.finish(run, RunOutputs::Ending::Failed); !kept.isEmpty())
                message = Text::tr("%1. Its last good state is in %2").arg(message, kept);
        } catch (const Error&) {
            // Its energy cannot be told either. The first cause is the one to name.
        }
        throw RunError(message);
    }
}

/// By default, glibc soon takes even the largest columns from its heap, whose gaps then cost a large scene a
/// quarter more memory.
void mapLargeColumns() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 3 << 20);
    mallopt(M_TRIM_THRESHOLD, 64 << 20);
#endif
}

void runScene(const QCommandLineParser& parser, const RunOptions& options, const Registry& registry,
              SharedRun& shared) {
    const Extent& extent = options.extent;
    RunStart from(parser, options, registry);
    RunOutputs outputs(parser, from, registry);
    std::optional<State> start;
    if (parser.isSet("check"))
        start = from.scene.present;
    const State sample = keptToTest(from.scene.present);
    Terminal terminal(extent, from.scene.present.clock.time);
    from.takeCheckpoint();
    trimHeap();
    Run::Options watched = outputs.prepare(from);
    watched.observers.push_back(&terminal);
    watched.host.ranks = shared.ranks();
    shared.announce(from.scene.settings);
    if (from.resumes)
        printRemark(Text::tr("going on from the checkpoint at %1")
                        .arg(formatQuantity(from.scene.present.clock.time, dimension::time)));
    Run run(std::move(from.scene), registry, watched);
    trimHeap();
    if (run.series().empty())
        run.sample();
    noteInterruptions();
    const CancellationScope::Condition late = hasWaitedForSums;
    const CancellationScope scope(&late);

    const bool finished = advance(run, extent, outputs);
    terminal.clearLine();
    if (!finished && interruption() == 0)
        throw RunError(Text::tr("the run has stopped, since none of its files can be written"));
    const QString kept =
        outputs.finish(run, finished ? RunOutputs::Ending::Finished : RunOutputs::Ending::Interrupted);

    try {
        QJsonObject summary = summaryOf(run, outputs.earlierSeconds());
        summary["electrodes"] = electrodesOf(run, registry);
        if (shared.ranks() != nullptr)
            summary["ranks"] = shared.ranks()->size;
        if (const QString failure = finished ? failureOf(run, sample, registry) : QString();
            !failure.isEmpty())
            printRemark(failure);
        if (finished && start)
            summary["check"] = reportCheck(run, *start, registry);
        printJson(summary);
    } catch (const Error&) {
        // A signal may leave no time for the sums, and no terminal for the summary.
        if (interruption() == 0)
            throw;
        throw interruptedAt(run, kept, parser);
    }
    if (!finished)
        throw interruptedAt(run, kept, parser);
    if (outputs.anyFailed())
        throw RunError(Text::tr("not all of the files could be written"));
}

} // namespace

void runCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr(
        "Runs a scene, and prints a summary as JSON. Under mpirun or srun, the ranks share its force sums."));
    RunOptions::declare(parser, "run");
    parser.addOptions(RunOutputs::options());
    parser.addOption(
        {"check",
         Text::tr(
             "Repeat the run at a finer tolerance or half the step, and report how far the results moved.")});
    parseArguments(parser, arguments);
    outliveReaders();
    mapLargeColumns();
    const RunOptions options(parser);

    Registry registry;
    loadPlugins(registry, parser);
    SharedRun shared(arguments + QStringList{QDir::currentPath()}, registry);
    Ranks* ranks = shared.ranks();
    if (ranks != nullptr && ranks->rank > 0) {
        // After a signal, rank 0 must have the time to keep its state.
        noteInterruptions();
        return shared.assist(printRemark);
    }
    try {
        runScene(parser, options, registry, shared);
    } catch (const std::exception& error) {
        if (ranks != nullptr && ranks->engaged.test())
            leave(error, ranks);
        throw;
    }
}

} // namespace corpuscle
