#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/progress_line.h"
#include "app/cli/run_options.h"
#include "app/cli/run_outputs.h"
#include "app/startup.h"
#include "core/base/error.h"
#include "core/base/memory.h"
#include "core/io/scene/state_json.h"
#include "core/run/run_check.h"
#include "core/run/scene_step.h"
#include "core/run/step_failure.h"

#include <QDeadlineTimer>

#include <atomic>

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
                           {"particles", qint64{check.particles}},
                           {"events", qint64{check.events}}};
    } catch (const Cancelled&) {
        return {};
    }
}

} // namespace

void runCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Runs a scene, and prints a summary as JSON."));
    RunOptions::declare(parser, "run");
    parser.addOptions(RunOutputs::options());
    parser.addOption(
        {"check",
         Text::tr(
             "Repeat the run at a finer tolerance or half the step, and report how far the results moved.")});
    parseArguments(parser, arguments);
    const RunOptions options(parser);
    const Extent& extent = options.extent;

    Registry registry;
    loadPlugins(registry, parser);
    Reading reading = options.reading(registry);
    Scene scene = loadScene(options.scene, reading);
    for (const QString& remark : std::as_const(reading.remarks))
        printRemark(remark);
    checkCanRun(scene, extent, registry);
    followScene(scene, extent, registry);
    std::optional<State> start;
    if (parser.isSet("check") || scene.present.particles.size() <= mostParticlesToTest)
        start = scene.present;
    trimHeap();
    RunOutputs outputs(parser, scene.settings, registry, reading.paths);
    Terminal terminal(extent, scene.present.clock.time);
    Run::Options watched = outputs.runOptions();
    watched.observers.push_back(&terminal);
    Run run(std::move(scene), registry, watched);
    trimHeap();
    noteInterruptions();
    if (run.series().empty())
        run.sample();

    // A step that ends soon is finished, so that the run can go on with the same bits.
    std::atomic<std::int64_t> deadline = 0;
    run.simulation().abandonStepWhen([&deadline] {
        if (interruption() == 0)
            return false;
        const std::int64_t now = QDeadlineTimer::current().deadline();
        std::int64_t unset = 0;
        deadline.compare_exchange_strong(unset, now + 500);
        return now > deadline;
    });

    bool finished = false;
    try {
        finished = run.advance(extent);
    } catch (const StepError&) {
        if (interruption() == 0) {
            outputs.finishLogs();
            throw;
        }
    }
    terminal.clearLine();
    const QString kept = outputs.finish(run, !finished);

    Simulation& simulation = run.simulation();
    const Sample totals = simulation.totals();
    QJsonObject summary{{"time", totals.time},
                        {"steps", qint64{run.steps()}},
                        {"particles", totals.particles},
                        {"seconds", run.seconds()},
                        {"integrator", simulation.integratorMethod()},
                        {"dt", stepOf(run.settings())},
                        {"solver", simulation.solverMethod()},
                        {"hits", talliesToJson(simulation.ledger())},
                        {"energy", QJsonObject{{"kinetic", totals.kinetic},
                                               {"potential", totals.potential},
                                               {"removed", totals.removed},
                                               {"drift", totals.drift},
                                               {"relative_drift", simulation.relativeDrift()}}}};
    if (const QString failure = finished ? failureOf(run, start, registry) : QString(); !failure.isEmpty())
        printRemark(failure);
    if (finished && start && parser.isSet("check"))
        summary["check"] = reportCheck(run, *start, registry);
    printJson(summary);
    if (!kept.isEmpty())
        throw Interrupted(Text::tr("interrupted at %1; run %2 to go on")
                              .arg(formatQuantity(totals.time, dimension::time), kept)
                              .toStdString(),
                          interruption());
}

} // namespace corpuscle
