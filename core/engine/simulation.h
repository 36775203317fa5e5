#pragma once

#include "core/analysis/observable_set.h"
#include "core/base/error.h"
#include "core/engine/dynamics/motion.h"
#include "core/engine/events/event_processor.h"
#include "core/engine/periodic_virial.h"

namespace corpuscle {

/// A step could not be taken. The simulation holds the last good state.
class StepError : public RunError {
public:
    using RunError::RunError;
};

/// Hears of a simulation's events.
struct EventSink {
    /// Is told of each at once, even if its step then fails.
    EventListener record;
    /// Is called when those so far have become part of the state, so that no failure takes them back.
    std::function<void()> commit;
};

/// Takes the steps of one scene. A Run drives it.
class Simulation {
public:
    static constexpr double never = std::numeric_limits<double>::infinity();

    /// Throws InputError or RunError. After the host's request to stop, any call may fail.
    Simulation(const Physics& physics, State state, const Registry& registry, const Host& host = {},
               EventSink events = {});

    /// Takes `steps` steps, or fewer if the clock reaches `until`; the last one is shortened to land on it.
    /// Throws StepError.
    void advance(std::int64_t steps, double until = never);

    const Clock& clock() const { return state_.clock; }
    /// Its amounts are as of the last totals(); its counts are current.
    const Ledger& ledger() const { return state_.ledger; }
    const EventCounts& eventCounts() const { return state_.ledger.events; }
    /// Without positions, momenta and proper times, which phase() has.
    const Particles& properties() const { return state_.particles; }
    Phase phase() const { return motion_->phase(); }
    bool adaptive() const { return integratorTraits_.adaptive; }
    QString solverMethod() { return forces_.solver().method(); }
    /// The rms relative error of its forces, unless they are exact. Finding it may take as long as a few
    /// steps.
    std::optional<double> solverError() {
        return forces_.all().sources().measureError(motion_->phase().position);
    }

    /// None of these changes a bit of what follows.
    Sample totals();
    /// The drift as a share of the energy in play, which leaves out that of pinned particles among
    /// themselves.
    double relativeDrift();
    VectorColumn forces();
    Particles particles() const;
    State state();

private:
    void checkIntegrator(const Registry& registry);
    std::int64_t plainStepsAhead(std::int64_t most, double until, Clock& end) const;
    bool stepPlainly(std::int64_t count, const Clock& end);
    void step(double until);
    double integrate(double duration);
    double longestAdaptiveStep();
    bool mayMeetAnything(double end) const;
    bool anyDecayIsDue() const;
    Segment segmentOf(double duration, double step);
    void followEvents(double duration, double end);
    void completeBirths(SegmentOutcome& outcome, double step);
    void adopt(SegmentOutcome outcome, bool booked);
    double potentialEnergyOf(const Particles& particles, double time);
    void startMotion(double time);
    void keepAsGood() { lastGood_ = motion_->storage(); }
    void postStep(const Active<PostStepProcess>& process, double dt);
    void checkFinite() const;
    Amount measure();
    std::vector<std::pair<QString, Part*>> parts();

    World world_;
    double dt_;
    QString integratorName_;
    /// Its positions, momenta and flows are stale: `motion_` holds the current ones.
    State state_;
    ForceModel forces_;
    std::unique_ptr<Integrator> integrator_;
    Integrator::Traits integratorTraits_;
    ProcessList processes_;
    Lifespans lifespans_;
    ObservableSet observables_;
    PeriodicVirial virial_;
    std::stop_token stop_;
    EventSink sink_;
    EventProcessor events_;
    bool anyBrood_ = false;
    std::unique_ptr<Motion> motion_;
    /// Where the segment under way began. Empty just after events, when the motion itself is good.
    AlignedDoubles lastGood_;
    Sample totals_;
    bool measured_ = false;
    Particles pinned_;
    double pinnedEnergy_ = 0;
};

} // namespace corpuscle
