// How the particles move through one segment, which ends at the first edge of a force.

#include "core/api/guard.h"
#include "core/engine/stepping/edge_jumps.h"
#include "core/engine/stepping/gas_limit.h"
#include "core/engine/stepping/grazing.h"
#include "core/engine/stepping/pair_jumps.h"
#include "core/engine/stepping/stepper.h"
#include "core/numerics/column_kernels.h"

namespace corpuscle {

namespace {

/// Edges are found to this share of a step, which may be far longer than the passage through an apparatus.
constexpr double edgeResolution = 1e-18;
/// An edge is all but reached within so many of the least hops across it, and within this share of a step.
constexpr double mostHops = 1000, longestHop = 1e-9;
/// Up to so many particles, a fixed step ends at the edges that each meets, up to so many times for each.
constexpr std::size_t fewParticles = 64, mostHopsEach = 16;
/// Each edge between a pair costs all pairs.
constexpr std::size_t mostWithPairEdges = 256;
/// A path that turns out steeper than was foreseen is taken again only if it is far steeper.
constexpr double steepnessAhead = 1, steepnessBehind = 3;
/// Of a segment. It takes a few approaches that are shorter than this to reach an edge, and never many.
constexpr double crawl = 1e-4;

/// A path is foreseen the better the shorter it is, so each approach may stop closer to the edge. A position
/// errs by the square of its time against that of the motion, and a velocity by that share itself. The second
/// is allowed for once the first has led across an edge.
double justBefore(const EdgeFinder::Sighting& ahead, const Stepper::Leg& leg) {
    const double edge = ahead.edge;
    const double share =
        leg.nearEdge ? edge / leg.plan.step : std::pow(edge / std::max(leg.plan.step, leg.plan.reach), 2);
    // Any closer, and rounding could show the integrator the force beyond.
    return std::min(edge * (1 - std::clamp(share, leg.nearEdge ? 1e-6 : 1e-8, 1.0 / 64)),
                    edge - ahead.hop / 2);
}

/// The largest change of a momentum, in units of γmc. Beyond 1, the velocity and the particle's own clock are
/// not smooth, even under a force that is constant.
double largestBoost(const Particles& particles, const Phase& from, const Phase& to,
                    const Kinematics& kinematics) {
    double largest = 0;
    for (std::size_t i = 0; i < particles.size() && kinematics.relativistic(); ++i)
        if (const double mass = particles.mass[i]; mass > 0) {
            const Vec3 before = vectorAt(from.momentum, i), after = vectorAt(to.momentum, i);
            const double perMomentum = kinematics.inverseLightSpeed * kinematics.inverseLightSpeed;
            largest =
                std::max(largest, squaredLength(after - before) * perMomentum /
                                      (mass * mass +
                                       std::min(squaredLength(before), squaredLength(after)) * perMomentum));
        }
    return std::sqrt(largest);
}

} // namespace

/// Returns how far it went: at most `most`, and 0 if the leg yields.
double Stepper::travel(Leg& leg, double most) {
    const std::size_t count = state_.particles.size();
    const bool noisy = motion_.bathsInLeap();
    // Only leaps can be mended afterwards, and not if contacts then move the particles again.
    const bool mendsPairs = !traits_.adaptive || (leg.plan.statistical && !processes_.anyContacts());
    const EdgeFinder::Term* pairs = mendsPairs ? nullptr : edges_.pairTerm();
    if (pairs != nullptr && (noisy || count > mostWithPairEdges))
        throw RunError(
            Text::tr(
                "the energy of “%1” jumps at some distance; among more than %2 particles or in a heat "
                "bath, that needs auto with its default tolerance, and a hard core must be in the formula "
                "instead of Collisions, as in r < 1 ? 1e9 : r < 1.5 ? -1 : 0")
                .arg(pairs->name)
                .arg(mostWithPairEdges));
    const bool lands =
        !noisy &&
        ((traits_.adaptive && !leg.plan.statistical) || pairs != nullptr ||
         ((count <= fewParticles || leg.yields || leg.landsAlways) && leg.hops < mostHopsEach * count));
    const bool steep = traits_.adaptive && edges_.anySteep();
    if (!edges_.anyEdges() && !steep)
        return integrateWarily(leg, most);

    const double step = leg.plan.step, whole = most;
    EdgeFinder::Query query{.edges = lands,
                            .steepness = steep ? steepnessAhead : 0,
                            .resolution = edgeResolution * step,
                            .precise = true};
    // The particle whose edge has cut the segment short.
    std::optional<std::size_t> approaching;
    if (!std::exchange(leg.foreseen, false) && (traits_.adaptive || leg.nearEdge) && (lands || steep)) {
        query.soonEnough = !leg.yields ? 0 : steep ? most / 8 : most;
        const EdgeFinder::Sighting ahead = edges_.sight(state_.particles, foresee(most), most, query);
        if (leg.yields && std::min(ahead.edge, 8 * ahead.gentle) < most)
            return 0;
        if (ahead.edge <=
            std::max(ahead.hop, std::min({mostHops * ahead.hop, longestHop * step, ahead.gentle})))
            return hop(leg, ahead, most);
        most = std::min({most, ahead.gentle, justBefore(ahead, leg)});
        if (ahead.edge < ahead.gentle)
            approaching = ahead.row;
    }
    query.steepness = steep ? steepnessBehind : 0;
    query.soonEnough = 0;
    // Taking a step again would pick among a bath's random numbers.
    const bool looksBack = lands || (steep && !noisy);
    for (;; undo()) {
        const double taken = integrateWarily(leg, most);
        const EdgeFinder::Sighting behind =
            looksBack ? edges_.sight(state_.particles, pathsTaken(taken), taken, query)
                      : EdgeFinder::Sighting();
        if (std::min(behind.edge, behind.gentle) == never) {
            const bool leapt = leg.plan.statistical || (traits_.order == 2 && !traits_.general);
            if (!lands && edges_.anyEdges())
                applyJumps(edges_, forces_, {state_.particles, pathsTaken(taken), taken, 1e-9 * step, leapt},
                           world_.kinematics, motion_);
            if (!lands && edges_.pairTerm() != nullptr)
                jumpAsPairs(leg, taken);
            if (traits_.adaptive && approaching && taken < crawl * whole)
                guard_.noteApproach(state_.particles, *approaching);
            return taken;
        }
        leg.nearEdge = true;
        if (leg.yields || behind.edge <= behind.hop) {
            undo();
            return leg.yields ? 0 : hop(leg, behind, most);
        }
        if (behind.edge < behind.gentle)
            approaching = behind.row;
        // A dip across an edge may be only the error of the path, which falls with the fourth power of its
        // length.
        most = std::min(behind.gentle, std::max(behind.edge * (1 - 1.0 / 64),
                                                traits_.adaptive && behind.returns ? taken / 4 : 0));
    }
}

/// Crosses an edge that is all but reached, by a step of Euler's that is too short to err.
double Stepper::hop(Leg& leg, const EdgeFinder::Sighting& sighting, double most) {
    const double duration = std::min(most, sighting.edge + sighting.hop);
    motion_.derivative(slope_);
    for (std::size_t at = 0; at < slope_.size(); ++at)
        slope_[at] = lastGood_[at] + duration * slope_[at];
    addVectorAt(columnsAt(slope_.data(), state_.particles.size()), sighting.row, sighting.nudge);
    motion_.setVariables(slope_);
    const Phase from = motion_.phaseOf(lastGood_), to = motion_.phaseOf(slope_);
    const auto pathOf = [&](std::size_t row) {
        return Path::straight(pointOf(from, state_.particles, row, world_.kinematics),
                              pointOf(to, state_.particles, row, world_.kinematics));
    };
    applyJumps(edges_, forces_, {state_.particles, pathOf, duration, duration / 64, false, true},
               world_.kinematics, motion_);
    integrator_->forget();
    ++leg.hops;
    leg.nearEdge = false;
    guard_.noteHop();
    if (traits_.divides)
        guard_.noteEdge(state_.particles, sighting.row);
    return duration;
}

void Stepper::jumpAsPairs(Leg& leg, double duration) {
    shells_.bind(edges_, forces_);
    const PairPassage passage{
        state_.particles, world_,
        processes_,       motion_.phaseOf(lastGood_),
        duration,         traits_.order > 1 && motion_.leapFriction().largestRate() * duration < 1};
    for (const Event& bounce : applyPairJumps(shells_, passage, motion_)) {
        const Particle& in = bounce.in[0];
        state_.ledger.removed[cause::walls].momentum += in.momentum - bounce.out[0].momentum;
        Tally& tally = state_.ledger.tallies[bounce.place];
        tally = {tally.hits + 1, tally.energy + world_.kinematics.kineticEnergy(in.mass, in.momentum)};
        state_.ledger.events.add(bounce.type);
        if (sink_.record)
            sink_.record(bounce);
        // What has been told cannot be taken again.
        leg.retries = 0;
    }
}

EdgeFinder::PathOf Stepper::foresee(double duration) {
    const Sticking::Holding holding = holdResting();
    motion_.derivative(slope_);
    return [this, duration, now = motion_.phase(), rates = motion_.phaseOf(slope_)](std::size_t row) {
        const Kinematics& kinematics = world_.kinematics;
        Piecewise::Point from = pointOf(now, state_.particles, row, kinematics);
        const Vec3 force = vectorAt(rates.momentum, row), beta = from.velocity * kinematics.inverseLightSpeed;
        const Vec3 gain = (force - beta * dot(beta, force)) *
                          (duration / kinematics.inertia(from.mass, vectorAt(now.momentum, row)));
        // One that forgets its velocity gets only as far as a random walk does.
        if (const double lives = motion_.leapFriction().rate(row) * duration;
            lives > 2 && motion_.bathsInLeap()) {
            Piecewise::Point to = from;
            to.position += (from.velocity * std::sqrt(2 / lives) + gain / lives) * duration;
            to.time += duration;
            return Path::straight(from, to);
        }
        // Where space is curved, dx/dt is not the velocity.
        const Vec3 way = vectorAt(rates.position, row) * duration;
        const Piecewise::Point to{from.position + way + gain * (duration / 2), from.velocity + gain,
                                  from.time + duration, from.mass, from.charge};
        return Path{from, to, from.position + way / 3,
                    from.position + way * (2.0 / 3) + gain * (duration / 6)};
    };
}

EdgeFinder::PathOf Stepper::pathsTaken(double duration) const {
    return [this, duration, before = motion_.phaseOf(lastGood_), now = motion_.phase()](std::size_t row) {
        const Piecewise::Point from = pointOf(before, state_.particles, row, world_.kinematics),
                               to = pointOf(now, state_.particles, row, world_.kinematics);
        // The velocity of a particle that forgets it within the step says nothing of its way.
        return motion_.leapFriction().rate(row) * duration > 1 ? Path::straight(from, to)
                                                               : Path::curved(from, to, duration);
    };
}

/// Under damping that is strong against a fixed step, only the exact solution is any good.
bool Stepper::leapsInstead(double duration) const {
    return !traits_.adaptive && (motion_.bathsInLeap() ||
                                 (motion_.drags().largestRate() * duration > 1 && !motion_.layout().curved));
}

double Stepper::integrate(double duration) {
    const double taken = guarded(integratorName_, [&] {
        if (leapsInstead(duration)) {
            motion_.dampedLeap(duration);
            integrator_->forget();
            return duration;
        }
        const bool confined = traits_.overshoot > 0 && edges_.anyEdges() &&
                              edges_.nearAny(state_.particles, foresee(duration), traits_.overshoot);
        const double done =
            confined ? integrator_->stepWithin(motion_, duration) : integrator_->step(motion_, duration);
        integrator_->synchronize(motion_);
        return done;
    });
    if (!(taken > 0 && taken <= duration))
        throw RunError(Text::tr("the integrator “%1” made no progress").arg(integratorName_));
    checkFinite();
    return taken;
}

/// Takes an adaptive step again, shorter, for what the integrator does not look at.
double Stepper::integrateWarily(const Leg& leg, double most) {
    double taken = integrate(most);
    if (!traits_.adaptive || leg.plan.statistical || forces_.empty())
        return taken;
    for (double excess = 0; (excess = largestBoost(state_.particles, motion_.phaseOf(lastGood_),
                                                   motion_.phase(), world_.kinematics)) > 1;) {
        undo();
        taken = integrate(taken * 0.7 / excess);
    }
    if (leg.surfaces == Surfaces::Met && (world_.hasWalls() || !processes_.boundaries().empty()))
        if (const double dip = firstHiddenDip(state_.particles, pathsTaken(taken), taken, processes_, world_);
            dip < taken) {
            undo();
            taken = integrate(dip);
        }
    if (leg.plan.step < 1e-6 * dt_ && taken > leg.plan.step / 8 && !motion_.damped() &&
        !forces_.timeDependent() && !sticking_.possible() && !anyGas(processes_))
        StallGuard::checkResolution(state_.particles, motion_.phaseOf(lastGood_), motion_.phase(), taken,
                                    std::abs(state_.ledger.opening.value_or(Amount()).energy),
                                    world_.kinematics);
    return taken;
}

void Stepper::checkFinite() const {
    if (allFinite(motion_.variables().data(), motion_.variables().size()))
        return;
    const Phase phase = motion_.phase();
    for (const ConstVectors& vectors : {phase.momentum, phase.position})
        if (const auto index = firstNonFinite(vectors))
            throw RunError(Text::tr("the motion of %1 is no longer finite; try a shorter time step")
                               .arg(describeParticle(state_.particles, *index)));
    throw RunError(Text::tr("the work done by a force is no longer finite; try a shorter time step"));
}

} // namespace corpuscle
