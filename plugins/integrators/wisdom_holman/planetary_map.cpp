#include "plugins/integrators/wisdom_holman/planetary_map.h"

#include "core/base/cancellation.h"
#include "plugins/integrators/wisdom_holman/corrector.h"
#include "plugins/integrators/wisdom_holman/hand_over.h"
#include "plugins/integrators/wisdom_holman/planetary_accounts.h"

namespace corpuscle {
namespace {

using enum Orbits::Column;

constexpr std::int64_t stepsBetweenSurveys = 64;
/// With more planets, it asks after each step whether the work is called off.
constexpr std::size_t mostBetweenChecks = 256;

bool isGravity(const Dynamics::Term& term) {
    return term.inverseSquare && term.inverseSquare->source == InverseSquare::Source::Mass &&
           term.inverseSquare->coupling < 0;
}

} // namespace

std::optional<std::size_t> PlanetaryMap::gravityAmong(std::span<const Dynamics::Term> terms) {
    const auto found = std::ranges::find_if(terms, isGravity);
    return found != terms.end() ? std::optional(static_cast<std::size_t>(found - terms.begin()))
                                : std::nullopt;
}

bool PlanetaryMap::onlyGravity(const Dynamics& system) const {
    const std::span terms = system.terms();
    const std::optional gravity = gravityAmong(terms);
    if (!gravity || world_.softeningLength != 0 || world_.boundary == Boundary::Periodic)
        return false;
    const Bodies bodies = system.bodies();
    const auto allZero = [](const auto& column) {
        return std::ranges::all_of(column, [](auto value) { return value == 0; });
    };
    for (std::size_t k = 0; k < terms.size(); ++k) {
        const std::optional<InverseSquare>& law = terms[k].inverseSquare;
        if (k == gravity ? !terms[k].group.isEmpty() || law->coupling != -world_.gravitationalConstant ||
                               !law->relativistic
                         : !law || law->source != InverseSquare::Source::Charge || !allZero(bodies.charge))
            return false;
    }
    return allZero(bodies.brood) && (world_.contactFraction == 0 || allZero(bodies.radius));
}

bool PlanetaryMap::arrange(Dynamics& system, double step, double negligible) {
    end();
    const Bodies bodies = system.bodies();
    const Dynamics::Layout layout = system.layout();
    const std::optional central = Orbits::centralRow(bodies), gravity = gravityAmong(system.terms());
    if (!central || !gravity || layout.curved || !(world_.gravitationalConstant > 0))
        return false;
    term_ = *gravity;
    negligible_ = negligible;
    const Vectors velocity = byRow_.cleared(bodies.size());
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        setVectorAt(velocity, i, world_.kinematics.velocity(bodies.mass[i], vectorAt(bodies.momentum, i)));
        // From this speed on, gravity also adds to dx/dt.
        if (length(vectorAt(velocity, i)) * world_.kinematics.inverseLightSpeed > 0.005)
            return false;
    }
    Orbits& orbits = state_.orbits;
    orbits.arrange(bodies, readOnly(velocity), *central, world_, step);
    selfContained_ = onlyGravity(system) && postNewtonianError() < negligible;

    variables_.assign(system.variables().begin(), system.variables().end());
    if (selfContained_)
        addPlanetaryAccounts(system, world_, orbits.central, term_, -1, variables_);
    state_.sums.assign(variables_.begin() + static_cast<std::ptrdiff_t>(6 * layout.stride), variables_.end());
    const std::span properTime = std::span(variables_).last(layout.stride);
    orbits.centralProperTime = properTime[orbits.central];
    for (std::size_t lane = 0; lane < orbits.lanes; ++lane)
        orbits[ProperTime][lane] = orbits.hasBody(lane) ? properTime[orbits.rowOf(lane)] : 0;
    return true;
}

/// The share of a force that the terms of the central mass alone leave out: those of the planets' potentials
/// and of the barycentre's motion.
double PlanetaryMap::postNewtonianError() const {
    const Orbits& orbits = state_.orbits;
    double potential = 0, fastest = 0;
    for (std::size_t lane = 0; lane < orbits.lanes && orbits.perLightSquared > 0; ++lane) {
        potential += orbits[Gm][lane] / length(vectorAt(orbits.vectors(Position), lane));
        fastest = std::max(fastest, length(vectorAt(orbits.vectors(Velocity), lane)));
    }
    const double speed = length(orbits.barycentre.velocity);
    return 4 * (potential + speed * (speed + fastest)) * orbits.perLightSquared;
}

bool PlanetaryMap::mayHandOver(std::span<const std::size_t> lanes) const {
    return lanes.empty() ||
           (tracers_ == Tracers::HandedOver && selfContained_ && lanes.front() >= state_.orbits.planets);
}

bool PlanetaryMap::begin(Dynamics& system, double step) {
    if (survey(step).anyRisk) {
        const std::vector near = closeApproaches(state_.orbits, hysteresis * step, negligible_);
        if (!mayHandOver(near))
            return false;
        for (const std::size_t lane : near)
            state_.orbits.hold(lane, true);
    }
    if (!selfContained_) {
        const AlignedDoubles present(system.variables().begin(), system.variables().end());
        const bool gentle = kickBySystem(system, shown_ = state_, hysteresis * step, true);
        system.setVariables(present);
        if (!gentle)
            return false;
    }
    step_ = step;
    untilSurvey_ = 0;
    take(system, state_, inverseCorrector(step));
    return true;
}

std::int64_t PlanetaryMap::advance(Dynamics& system, std::int64_t count) {
    const std::array leap{Leap{step_, step_}};
    for (std::int64_t done = 0; done < count;) {
        throwIfCancelled();
        if (untilSurvey_ == 0) {
            anyRisk_ = survey(step_).anyRisk;
            untilSurvey_ = stepsBetweenSurveys;
        }
        const std::vector near =
            anyRisk_ ? closeApproaches(state_.orbits, step_, negligible_) : std::vector<std::size_t>();
        if (!mayHandOver(near))
            return done;
        const bool singly = anyRisk_ || !selfContained_ || state_.orbits.planets > mostBetweenChecks;
        const std::int64_t steps = singly ? 1 : std::min(untilSurvey_, count - done);
        if (anyRisk_ && (!near.empty() || !state_.orbits.heldLanes().empty()))
            stepWithHeldTracers(state_.orbits, near, step_, negligible_);
        else if (selfContained_)
            leapOrbits(state_.orbits, leap, steps);
        else if (kickBySystem(system, state_, step_, true))
            driftOrbits(state_.orbits, step_);
        else
            return done;
        state_.sums[0] += static_cast<double>(steps) * step_;
        untilSurvey_ -= steps;
        done += steps;
    }
    return count;
}

void PlanetaryMap::take(Dynamics& system, State& state, std::span<const Leap> leaps) {
    if (selfContained_)
        return leapAllButHeld(state.orbits, leaps);
    const double clock = state.sums[0];
    for (const Leap& leap : leaps) {
        if (leap.kick != 0)
            kickBySystem(system, state, leap.kick, false);
        driftOrbits(state.orbits, leap.drift);
        state.sums[0] += leap.drift;
    }
    state.sums[0] = clock;
}

void PlanetaryMap::writeVariables(const Dynamics& system, const State& state) {
    const Bodies bodies = system.bodies();
    const std::size_t count = bodies.size(), stride = padded(count);
    const Orbits& orbits = state.orbits;
    variables_.assign(6 * stride, 0);
    variables_.insert(variables_.end(), state.sums.begin(), state.sums.end());
    const Vectors momentum = columnsAt(&variables_[3 * stride], count);
    orbits.fromJacobi(orbits.vectors(Position), orbits.barycentre.position,
                      columnsAt(variables_.data(), count));
    orbits.fromJacobi(orbits.vectors(Velocity), orbits.barycentre.velocity, momentum);
    for (std::size_t i = 0; i < count; ++i) {
        const Vec3 velocity = vectorAt(momentum, i);
        setVectorAt(momentum, i,
                    world_.kinematics.relativistic() ? world_.kinematics.momentum(bodies.mass[i], velocity)
                                                     : velocity * bodies.mass[i]);
    }
}

Orbits& PlanetaryMap::correct(Dynamics& system) {
    shown_ = state_;
    take(system, shown_, corrector(step_));
    return shown_.orbits;
}

void PlanetaryMap::show(Dynamics& system) {
    correct(system);
    showCorrected(system);
}

void PlanetaryMap::showCorrected(Dynamics& system) {
    const Orbits& orbits = shown_.orbits;
    writeVariables(system, shown_);
    if (selfContained_) {
        addPlanetaryAccounts(system, world_, orbits.central, term_, 1, variables_);
        const std::span properTime = std::span(variables_).last(system.layout().stride);
        properTime[orbits.central] = orbits.centralProperTime;
        for (std::size_t lane = 0; lane < orbits.lanes; ++lane)
            if (orbits.hasBody(lane))
                properTime[orbits.rowOf(lane)] = orbits[ProperTime][lane];
    }
    system.setVariables(variables_);
}

} // namespace corpuscle
