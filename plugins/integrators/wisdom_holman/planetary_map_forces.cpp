// Kicks by the system's own forces.

#include "plugins/integrators/wisdom_holman/planetary_map.h"

namespace corpuscle {
namespace {

using enum Orbits::Column;

/// Of its distance, by which a step's kick may move a body in a step.
constexpr double mostDisplacement = 1e-3;
constexpr int mostRounds = 8;
/// The share of a velocity at which the iteration has settled.
constexpr double settled = 1e-13;

} // namespace

Vec3 PlanetaryMap::findPerturbation(Dynamics& system, const State& state) {
    writeVariables(system, state);
    system.setVariables(variables_);
    system.derivative(slope_);
    const Dynamics::Layout layout = system.layout();
    const Vectors velocity = columnsAt(slope_.data(), layout.particles),
                  force = columnsAt(&slope_[3 * layout.stride], layout.particles),
                  acceleration = byRow_.cleared(layout.particles);
    const Orbits& orbits = state.orbits;
    for (std::size_t i = 0; i < layout.particles; ++i) {
        const Vec3 v = vectorAt(velocity, i), f = vectorAt(force, i);
        setVectorAt(acceleration, i,
                    (f - v * (dot(v, f) * orbits.perLightSquared)) * layout.inverseInertia[i]);
    }
    const Vectors perturbation = perturbation_.cleared(orbits.lanes);
    const Vec3 common = orbits.toJacobi(readOnly(acceleration), perturbation);
    for (std::size_t lane = 0; lane < orbits.lanes; ++lane)
        if (orbits.hasBody(lane)) {
            const Vec3 position = vectorAt(orbits.vectors(Position), lane);
            const double squared = squaredLength(position);
            addVectorAt(perturbation, lane, position * (orbits[Mu][lane] / (squared * std::sqrt(squared))));
        }
    return common;
}

/// The implicit midpoint rule, since forces and the ledger's flows may depend on the velocities.
bool PlanetaryMap::kickBySystem(Dynamics& system, State& state, double time, bool wary) {
    Orbits& orbits = state.orbits;
    const Vectors velocity = orbits.vectors(Velocity), before = before_.cleared(orbits.lanes);
    std::copy_n(orbits[Velocity], 3 * orbits.lanes, before_.flat().begin());
    const Vec3 barycentreBefore = orbits.barycentre.velocity;
    // Returns whether that has changed anything.
    const auto kickFromStart = [&](const Vec3& common, double duration) {
        const Vec3 barycentreVelocity = barycentreBefore + common * duration;
        const double commonChange = squaredLength(barycentreVelocity - orbits.barycentre.velocity);
        orbits.barycentre.velocity = barycentreVelocity;
        bool changed = false;
        for (std::size_t lane = 0; lane < orbits.lanes; ++lane) {
            const Vec3 after = vectorAt(before, lane) + vectorAt(perturbation_.columns(), lane) * duration;
            changed |=
                orbits.hasBody(lane) && squaredLength(after - vectorAt(velocity, lane)) + commonChange >
                                            settled * settled * squaredLength(after);
            setVectorAt(velocity, lane, after);
        }
        return changed;
    };

    Vec3 common = findPerturbation(system, state);
    for (std::size_t lane = 0; lane < orbits.lanes && wary; ++lane)
        if (!(squaredLength(vectorAt(perturbation_.columns(), lane) * (time * time / mostDisplacement)) <
              squaredLength(vectorAt(orbits.vectors(Position), lane))))
            return false;
    for (int round = 0; kickFromStart(common, time / 2); ++round) {
        if (round == mostRounds && wary) {
            kickFromStart({}, 0);
            return false;
        }
        if (round == mostRounds)
            break;
        common = findPerturbation(system, state);
    }
    kickFromStart(common, time);
    // The clock moves in the drift.
    const std::span flows = std::span(slope_).last(state.sums.size());
    for (std::size_t at = 1; at < flows.size(); ++at)
        state.sums[at] += time * flows[at];
    return true;
}

} // namespace corpuscle
