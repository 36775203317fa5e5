#pragma once

#include "core/engine/events/event_sweep.h"
#include "core/engine/motion.h"
#include "core/engine/observer.h"
#include "core/model/error.h"

namespace corpuscle {

/// A step could not be taken. The simulation holds the last good state.
class StepError : public RunError {
public:
    using RunError::RunError;
};

/// Steps one scene. The window's runner and the command line both drive this.
class Simulation {
public:
    static constexpr double never = std::numeric_limits<double>::infinity();

    /// `onEvent` hears of each event at once, even if its step then fails.
    /// Throws InputError or RunError. After a request to `stop`, any call may fail.
    Simulation(const Settings& settings, State state, const Registry& registry,
               const std::stop_token& stop = {}, std::function<void(const Event&)> onEvent = {});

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
    bool adaptive() const { return adaptive_; }
    QString solverMethod() const { return forces_.solver().method(); }
    /// The rms relative error of its forces, unless they are exact. Finding it may take as long as a few
    /// steps.
    std::optional<double> solverError() { return forces_.solverError(motion_->phase().position); }

    /// None of these changes a bit of what follows.
    Sample totals();
    /// The drift as a share of the energy in play, which leaves out that of pinned particles among
    /// themselves.
    double relativeDrift();
    VectorColumn forces();
    Particles particles() const;
    State state();

private:
    void step(double until);
    double integrate(double duration);
    double longestAdaptiveStep();
    bool mayMeetAnything(double end) const;
    bool anyDecayIsDue() const;
    Segment segmentOf(double duration, double step);
    void followEvents(double duration, double end);
    void completeBirths(Aftermath& aftermath, double step);
    void adopt(Aftermath aftermath, bool booked);
    double potentialEnergyOf(const Particles& particles, double time);
    void startMotion(double time);
    void keepAsGood() { lastGood_ = motion_->storage(); }
    void stir(const Rules::Entry& entry, double dt);
    void checkFinite() const;
    Amount measure();
    std::vector<std::pair<QString, Part*>> parts() const;

    World world_;
    double dt_;
    QString integratorName_;
    /// Its positions, momenta and flows are stale: `motion_` holds the current ones.
    State state_;
    ForceModel forces_;
    std::unique_ptr<Integrator> integrator_;
    bool adaptive_;
    Rules rules_;
    Lifespans lifespans_;
    Observer observer_;
    std::stop_token stop_;
    std::function<void(const Event&)> onEvent_;
    EventSweep sweep_;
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
