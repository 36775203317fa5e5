#pragma once

#include "core/engine/events/event_processor.h"
#include "core/engine/stepping/edge_finder.h"
#include "core/engine/stepping/job_guard.h"
#include "core/engine/stepping/pair_shells.h"
#include "core/engine/stepping/rounding_guard.h"
#include "core/engine/stepping/stall_guard.h"
#include "core/engine/stepping/step_limits.h"
#include "core/engine/stepping/sticking.h"

namespace corpuscle {

/// Hears of a simulation's events.
struct EventSink {
    /// Is told of each at once, even if its step then fails or is abandoned.
    EventListener record;
    /// Is called when a step is whole. A StepError takes back just the events since the last call.
    std::function<void()> commit;
};

/// Carries a set of particles through time, all with the same steps: those of the integrator, cut at edges
/// and events. Moving is in stepper_travel.cpp, what follows from events in stepper_events.cpp, and going
/// back in stepper_rollback.cpp.
class Stepper {
public:
    static constexpr double never = std::numeric_limits<double>::infinity();

    /// What a leg does about walls, detectors and the like.
    enum class Surfaces {
        Met,
        /// It stops short if a particle may have touched one.
        Avoided,
        /// They are known to be out of reach.
        Ignored
    };

    /// A stretch of time that is under way.
    struct Leg {
        double left = 0;
        /// What the clock shows after it.
        double end = 0;
        /// It stops short rather than divide the stretch, because the particles can be taken apart.
        bool yields = false;
        /// It only shows a state, and the run does not go on from there.
        bool aside = false;
        /// Steps end at edges, however many the particles.
        bool landsAlways = false;
        Surfaces surfaces = Surfaces::Met;
        /// Nothing was in sight when it began.
        bool foreseen = false;
        /// It stops short rather than take more segments.
        std::int64_t segmentsLeft = std::numeric_limits<std::int64_t>::max();

        // The rest is the stepper's own.

        /// What has been integrated already, and waits for its events.
        double travelled = 0;
        /// The step that would be taken if nothing were in the way.
        Integrator::Plan plan;
        /// The longest next segment, while it closes in on an event.
        double reach = never, nextReach = never;
        bool nearEdge = false;
        std::size_t hops = 0, segments = 0;
        int retries = 0;
        /// How often it has closed in on the next event.
        int approaches = 0;
        /// How many events in a row have followed each other almost at once, and what was left at the last.
        int hurried = 0;
        double lastImpact = never;
    };

    /// Throws Error.
    Stepper(const Physics& physics, const Registry& registry, const Host& host, EventSink events);
    Stepper(const Stepper&) = delete;
    Stepper& operator=(const Stepper&) = delete;

    /// Begins with this state, and forgets the last.
    void load(State state);
    /// Merges or parts the particles that overlap, and books nothing.
    void resolveOverlaps();

    /// Notes where a step begins, so that takeStepBack() can return there.
    void beginStep();
    /// The step is whole.
    void endStep();
    /// After an error, puts the particles, the ledger and the clock back as beginStep() found them.
    void takeStepBack();
    /// How far the clock has come for certain, within a step that has failed.
    double timeReached() const;

    /// Throws RunError if the sources would pass the particle limit within the leg.
    void checkEmissions(const Leg& leg) const;
    /// For an adaptive integrator that does not divide: takes its step, of at most `leg.left`, and makes the
    /// leg that long.
    void takeOwnStep(Leg& leg);
    /// Goes to the end of the leg, unless it yields. Throws Error.
    void cover(Leg& leg);
    /// Takes these particles in place of its own, at the end of a leg that was covered elsewhere.
    void adopt(Particles particles, const Ledger& booked, double time);
    /// What follows a whole step.
    void finishStep(double duration);

    /// It is called before each segment, on any thread, and may throw Error.
    void watchSegments(std::function<void()> watcher) { segmentWatcher_ = std::move(watcher); }
    const std::function<void()>& segmentWatcher() const { return segmentWatcher_; }

    /// Whether nothing can happen between its steps.
    bool plain();
    /// Whether its steps are leaps that Motion takes in blocks.
    bool leapsInBlocks() { return !traits_.leapShares.empty() && motion_.leapsInBlocks(); }
    /// Takes such steps, after which the clock shows each of these times. Throws Error.
    void stepPlainly(std::span<const double> ends);

    /// How long one step of the integrator could be, up to `most`, with no edge, surface or birth in sight.
    /// It may be 0 instead of less than `least`.
    double quietTime(double least, double most);
    /// Whether there are walls, detectors or the like.
    bool anySurfaces() const;
    /// Sets the variables, as part of the step under way.
    void jumpTo(std::span<const double> variables);

    /// Between steps, the memory that serves to take one back can be spared.
    void spareMemory();

    /// Where each particle would go within this time, at its present acceleration. It lasts until the next
    /// call.
    EdgeFinder::PathOf foresee(double duration);

    /// While that lasts, the equations of motion keep those at rest that friction holds.
    Sticking::Holding holdResting();
    /// Lets the integrator try up to so many steps, which are taken back. One whose steps were too short for
    /// all particles to share learns in this way that they may be longer again.
    void rehearse(std::size_t steps);

    /// Its positions, momenta and flows are stale: motion() holds the current ones.
    State& state() { return state_; }
    const State& state() const { return state_; }
    Particles particles() const;
    const World& world() const { return world_; }
    double dt() const { return dt_; }
    Motion& motion() { return motion_; }
    const Motion& motion() const { return motion_; }
    ForceModel& forces() { return forces_; }
    ProcessList& processes() { return processes_; }
    const Lifespans& lifespans() const { return lifespans_; }
    const EdgeFinder& edges() const { return edges_; }
    const StepLimits& limits() const { return limits_; }
    const StallGuard& guard() const { return guard_; }
    JobGuard& jobGuard() { return job_; }
    const JobGuard& jobGuard() const { return job_; }
    const EventSink& sink() const { return sink_; }
    Integrator& integrator() const { return *integrator_; }
    const QString& integratorName() const { return integratorName_; }
    const Integrator::Traits& traits() const { return traits_; }

private:
    /// The step under way began from this. Its large parts are moved here only when they are replaced.
    struct StepStart {
        bool underWay = false;
        Clock clock;
        Ledger ledger;
        RoundingGuard::Account rounding;
        /// Empty while `lastGood_` still holds them.
        AlignedDoubles variables;
        /// Their properties; nothing while they are those of the state.
        std::optional<Particles> particles;
    };

    void startMotion(double time);
    void keepAsGood();
    void dropLastGood();
    void undo();
    double planSegment(Leg& leg);
    bool closesInOnImpact(Leg& leg, double part, double step);

    double travelOrStick(Leg& leg, double most);
    double travel(Leg& leg, double most);
    double integrate(double duration);
    double integrateWarily(const Leg& leg, double most);
    double hop(Leg& leg, const EdgeFinder::Sighting& sighting, double most);
    void jumpAsPairs(Leg& leg, double duration);
    EdgeFinder::PathOf pathsTaken(double duration) const;
    bool leapsInstead(double duration) const;
    void checkFinite() const;

    bool mayMeetAnything(double end) const;
    bool anyDecayIsDue() const;
    Segment segmentOf(double duration, double step);
    void resolveInBath(double part, double step);
    void completeBirths(SegmentOutcome& outcome, double step);
    void adopt(SegmentOutcome outcome, bool booked);
    void postStep(const Active<PostStepProcess>& process, double dt);

    World world_;
    double dt_;
    QString integratorName_;
    State state_;
    ForceModel forces_;
    std::unique_ptr<Integrator> integrator_;
    Integrator::Traits traits_;
    ProcessList processes_;
    Lifespans lifespans_;
    std::stop_token stop_;
    std::function<void()> segmentWatcher_;
    EventSink sink_;
    EventProcessor events_;
    Motion motion_;
    EdgeFinder edges_;
    PairShells shells_;
    StepLimits limits_;
    StallGuard guard_;
    JobGuard job_;
    Sticking sticking_{motion_, edges_, world_};
    RoundingGuard rounding_{motion_, forces_, edges_, world_};
    bool anyBrood_ = false;
    /// Where the segment under way began. Empty just after events, when the motion itself is good.
    AlignedDoubles lastGood_;
    StepStart start_;
    AlignedDoubles slope_;
};

/// Of other particles than the forces are bound to. It binds them to these.
double potentialEnergyOf(ForceModel& forces, const Particles& particles, double time);

} // namespace corpuscle
