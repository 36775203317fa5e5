#include "core/engine/stepping/stepper.h"

#include "core/api/guard.h"
#include "core/base/cancellation.h"
#include "core/engine/events/free_decays.h"
#include "core/model/particles/image_counts.h"
#include "core/model/scene/links.h"

namespace corpuscle {

namespace {

/// How often a step may be taken again to meet impacts, and how many pairs those retries may sum in all.
constexpr double mostRetries = 32;
constexpr double retryPairs = 4e5;
/// What a particle costs in a sum over all images.
constexpr double pairsPerImageSum = 2000;
constexpr double impactMargin = 1.0 / 128;
/// After so many events in a row that took almost no time, as when a pile collapses, a whole step is taken.
constexpr int mostHurried = 32;
constexpr int usualApproaches = 8;
constexpr std::size_t mostBesideBath = 8;

/// Sorting particles into batches costs about as much as so many segments of them all.
double segmentsWorthSorting(Motion& motion) {
    return motion.leapsInBlocks() ? 8 : 2;
}

std::vector<ProcessList::GroupSink> sinksOf(const ForceModel& forces) {
    std::vector<ProcessList::GroupSink> sinks;
    for (const AppliedForce& force : forces.forces())
        if (force.traits().sink)
            sinks.push_back({*force.traits().sink, force.group()});
    return sinks;
}

} // namespace

Stepper::Stepper(const Physics& physics, const Registry& registry, const Host& host, EventSink events)
    : world_(worldOf(physics)),
      dt_(stepOf(physics)),
      integratorName_(physics.integrator.type),
      forces_(physics, registry, host),
      integrator_(registry.create<Integrator>(physics.integrator, Context(registry, physics, host))),
      traits_(integrator_->traits()),
      processes_(physics, registry, host, sinksOf(forces_)),
      lifespans_(processes_, world_.seed),
      stop_(host.stop),
      sink_(std::move(events)),
      events_(world_, processes_, lifespans_, !forces_.empty(), linkedIds(physics), sink_.record),
      motion_(forces_, world_, &processes_),
      edges_(forces_, world_, traits_.adaptive),
      limits_(motion_, forces_, processes_, world_) {
    if (traits_.adaptive && !traits_.toleratesNoise)
        forces_.keepSmooth();
}

void Stepper::load(State state) {
    state_ = std::move(state);
    startMotion(state_.clock.time);
    rounding_.reset(state_.clock.step);
}

void Stepper::startMotion(double time) {
    dropLastGood();
    motion_.load(state_);
    motion_.setTime(time);
    // A bath that is slow against the step can follow each part of it, which leaves the integrator to its own
    // method. A crowd takes leaps in any case.
    const double lives = motion_.baths().largestRate() * dt_;
    const bool eventful =
        world_.hasWalls() || edges_.anyEdges() || processes_.all().size() > processes_.baths().size();
    const bool crowd = traits_.divides && lives > 0 &&
                       (eventful ? state_.particles.size() : motion_.sources().size()) > mostBesideBath;
    motion_.putBathsInLeap(!motion_.layout().curved && (crowd || lives > (traits_.adaptive ? 3 : 0.1)));
    if (world_.boundary == Boundary::Periodic && edges_.pairTerm() != nullptr) {
        shells_.bind(edges_, forces_);
        shells_.checkFit(world_);
    }
    lifespans_.bind(state_.particles);
    state_.particles.forgetMotion();
    anyBrood_ =
        std::ranges::any_of(state_.particles.brood.read(), [](ParticleId brood) { return brood != 0; });
}

Particles Stepper::particles() const {
    Particles now = state_.particles;
    motion_.storeParticles(now);
    return now;
}

bool Stepper::plain() {
    return traits_.manySteps && world_.boundary == Boundary::Open && processes_.all().empty() &&
           processes_.sinks().empty() && !anyBrood_ && !edges_.anyEdges() &&
           (leapsInBlocks() || (!forces_.timeDependent() && !leapsInstead(dt_)));
}

void Stepper::stepPlainly(std::span<const double> ends) {
    keepAsGood();
    guarded(integratorName_, [&] {
        if (leapsInBlocks()) {
            std::vector<double> lengths;
            for (const double share : traits_.leapShares)
                lengths.push_back(share * dt_);
            return motion_.leapInBlocks(lengths, ends);
        }
        integrator_->steps(motion_, dt_, std::ssize(ends));
        integrator_->synchronize(motion_);
    });
    forces_.checkLaws();
    checkFinite();
    motion_.setTime(ends.back());
}

double Stepper::quietTime(double least, double most) {
    if (anyBrood_)
        return 0;
    const Integrator::Plan plan = guarded(integratorName_, [&] { return integrator_->plan(motion_, dt_); });
    const double now = motion_.phase().time;
    most = std::min({most, plan.reach, 0.99 * (processes_.nextEmission(now) - now)});
    // A particle's own clock never runs fast.
    for (const std::uint32_t i : lifespans_.mortal())
        most = std::min(most, 0.99 * (lifespans_.due(i) - motion_.properTimes()[i]));
    if (most >= least && anySurfaces())
        most = limits_.untilSurface(least, most);
    if (most >= least && (edges_.anyEdges() || edges_.anySteep())) {
        const EdgeFinder::Sighting ahead =
            edges_.sight(state_.particles, foresee(most), most,
                         {.edges = true, .steepness = 1, .resolution = 1e-3 * least, .soonEnough = least});
        most = std::min({most, ahead.edge, ahead.gentle});
    }
    return most >= least ? limits_.longest(most, false) : 0;
}

void Stepper::takeOwnStep(Leg& leg) {
    keepAsGood();
    leg.plan = guarded(integratorName_, [&] { return integrator_->plan(motion_, dt_); });
    double most = limits_.longest(leg.left, leg.plan.statistical);
    if (!forces_.empty()) {
        const double birth =
            timeToNextBirth(motion_.phase(), state_.particles, processes_, lifespans_, world_.kinematics);
        most = std::min(most, birth > 0 ? birth : 1e-9 * dt_);
    }
    leg.left = leg.travelled = travelOrStick(leg, most);
    // Its `dt` is only a limit, so it is measured against the time that has passed.
    guard_.noteStep(leg.left, leg.plan.step, 1e-3 * std::abs(state_.clock.time));
}

/// Returns how long the next segment may be.
double Stepper::planSegment(Leg& leg) {
    if (!traits_.divides)
        return std::min(leg.left, leg.reach);
    const double span = leg.surfaces == Surfaces::Met ? dt_ : std::max(dt_, leg.left);
    const Sticking::Holding holding = holdResting();
    leg.plan = guarded(integratorName_, [&] { return integrator_->plan(motion_, span); });
    // One that finds the impacts by itself needs no help in closing in on them.
    if (leg.plan.clear) {
        leg.retries = 0;
        leg.reach = never;
    } else {
        leg.plan.step = std::min(limits_.longest(leg.plan.step, leg.plan.statistical), limits_.forEvents());
    }
    // Even parts leave no sliver at the end.
    const double parts = std::ceil(leg.left / leg.plan.step * (1 - 1e-9));
    return std::min(parts > 4 && !leg.plan.statistical ? leg.plan.step : leg.left / parts, leg.reach);
}

void Stepper::cover(Leg& leg) {
    const double duration = leg.left;
    const auto count = static_cast<double>(state_.particles.size());
    const double pairs = count * (world_.allImages ? pairsPerImageSum : count);
    leg.retries = static_cast<int>(std::min(mostRetries, retryPairs / (pairs + 1)));
    if (traits_.divides)
        guard_.reset();
    else if (leg.travelled == 0)
        leg.plan = {duration};

    const double begin = leg.travelled > 0 ? motion_.phaseOf(lastGood_).time : motion_.phase().time;
    for (double elapsed = 0; leg.left > 0 && leg.segmentsLeft > 0; --leg.segmentsLeft) {
        throwIfCancelled();
        if (segmentWatcher_)
            segmentWatcher_();
        double part = std::exchange(leg.travelled, 0);
        if (part == 0) {
            keepAsGood();
            const double most = planSegment(leg);
            if (leg.yields && most < leg.left / segmentsWorthSorting(motion_))
                return;
            part = travelOrStick(leg, most);
            if (part == 0)
                return;
        }
        // Emissions are timed by the clock, so segments must join up to the last bit. Nor may the roundings
        // of a late clock add up.
        const bool last = part >= leg.left;
        motion_.setTime(last ? leg.end : begin + (elapsed + part));
        if (traits_.adaptive && !leg.aside)
            rounding_.noteSegment(motion_.phaseOf(lastGood_), part, leg.plan);
        const double step = traits_.divides ? leg.plan.step : duration;
        const bool whole = last || traits_.divides;

        if (leg.surfaces != Surfaces::Met) {
            if (leg.surfaces == Surfaces::Avoided && !limits_.keptClear(pathsTaken(part)))
                return;
        } else if ((!leg.plan.clear && mayMeetAnything(motion_.phase().time)) ||
                   (!forces_.empty() && anyDecayIsDue())) {
            if (motion_.bathsInLeap()) {
                resolveInBath(part, step);
            } else {
                events_.begin(segmentOf(part, step));
                if (closesInOnImpact(leg, part, step)) {
                    undo();
                    if (leg.yields && traits_.divides)
                        return;
                    continue;
                }
                SegmentOutcome outcome = events_.resolve(whole);
                completeBirths(outcome, whole ? step : HUGE_VAL);
                adopt(std::move(outcome), true);
            }
        } else if (anyDecayIsDue()) {
            adopt(decayFreely(segmentOf(part, step), lifespans_, world_, sink_.record), true);
        } else if (anyBrood_ && whole) {
            SegmentOutcome outcome;
            completeBirths(outcome, step);
            adopt(std::move(outcome), true);
        }
        forces_.checkLaws();
        if (world_.boundary == Boundary::Periodic && whole) {
            if (start_.underWay && !start_.particles && hasImageCounts(state_.particles))
                start_.particles = state_.particles;
            countImages(state_.particles, motion_.phase().position, world_.period());
            if (const double jump = motion_.wrap(world_.period()); jump != 0)
                state_.ledger.removed[cause::seam].energy += jump;
        }
        if (!motion_.baths().empty() && !motion_.bathsInLeap()) {
            motion_.relaxInBaths(part);
            integrator_->forget();
        }
        leg.left = last ? 0 : leg.left - part;
        elapsed += part;
        if (traits_.divides)
            guard_.noteStep(part, leg.plan.step, duration);
        if (traits_.adaptive)
            job_.noteStep(part, motion_.phase().time, dt_, state_.particles.size());
    }
}

/// An event on a chord is only of second order. So the segment is taken again up to just before the first
/// impact, and then a short one across it: for a fixed step as far as the scene's size allows, and otherwise
/// until that is short enough for the tolerance. Returns whether this segment must be taken again.
bool Stepper::closesInOnImpact(Leg& leg, double part, double step) {
    const double tolerance = leg.plan.statistical ? 0 : leg.plan.tolerance,
                 reach = std::exchange(leg.reach, never);
    const bool allowed = tolerance > 0 ? leg.hurried < mostHurried : leg.retries > 0;
    const std::optional<double> impact = allowed ? events_.firstCurvedImpact() : std::nullopt;
    if (!impact) {
        // A glancing path meets the surface far later than its chord, so the reach widens only by degrees.
        if (tolerance > 0 && reach < step)
            leg.reach = std::exchange(leg.nextReach, 8 * leg.nextReach);
        else
            leg.hurried = 0;
        return false;
    }

    // After a bounce, a force that depends on velocity, or whose work is booked, is wrong to first order.
    const ForceSum& sum = forces_.all();
    const bool firstOrder = sum.varying() || sum.anyFriction() || sum.magnetic();
    // The step says nothing of how quick the motion of a newborn will be.
    const double share = tolerance == 0               ? impactMargin
                         : events_.birthIsAt(*impact) ? tolerance / 1000
                         : firstOrder                 ? tolerance
                                                      : std::sqrt(tolerance) / 4;
    // The clock must be able to tell the ends of a segment apart. If a few approaches do not get there,
    // neither can the positions.
    const double margin = tolerance == 0
                              ? step * share
                              : std::max(step * std::max(share, 1e-12), 4e-15 * std::abs(leg.end)) *
                                    std::pow(4, std::max(0, leg.approaches - usualApproaches));
    const double gap = tolerance == 0 ? margin : std::max(margin, *impact * std::min(part / step, 1.0 / 64));
    // A straight way is its own chord.
    const bool straight =
        std::ranges::equal(motion_.phaseOf(lastGood_).momentum, motion_.phase().momentum, std::ranges::equal);
    const double shorter = *impact + (*impact > 2 * margin && !straight ? -gap : margin);
    if (shorter >= part - margin / 2) {
        leg.hurried = leg.lastImpact - leg.left < 1e-3 * step ? leg.hurried + 1 : 0;
        leg.lastImpact = leg.left;
        leg.approaches = 0;
        return false;
    }
    --leg.retries;
    ++leg.approaches;
    leg.reach = shorter;
    leg.nextReach = 3 * gap;
    return true;
}

void Stepper::finishStep(double duration) {
    for (const Active<PostStepProcess>& process : processes_.postSteps())
        postStep(process, duration);
}

void Stepper::postStep(const Active<PostStepProcess>& process, double dt) {
    const Vectors momentum = motion_.editMomenta();
    const auto held = [&] {
        Amount sum;
        for (std::size_t i = 0; i < state_.particles.size(); ++i)
            sum += Amount::of(state_.particles.mass[i], vectorAt(momentum, i), world_.kinematics);
        return sum;
    };
    const Amount before = held();
    process.call(&PostStepProcess::postStep, Bodies(state_.particles, motion_.phase(), stop_), momentum, dt,
                 state_.clock.step);
    const Amount lost = before - held();
    if (!std::isfinite(lost.energy))
        throw RunError(Text::tr("the process “%1” gave a momentum that is not finite").arg(process.name));
    state_.ledger.removed[processes_.all()[process.index].cause] += lost;
    integrator_->forget();
}

} // namespace corpuscle
