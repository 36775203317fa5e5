#pragma once

#include "core/api/integrator.h"
#include "plugins/integrators/wisdom_holman/close_approaches.h"
#include "plugins/integrators/wisdom_holman/orbit_steps.h"

namespace corpuscle {

/// The map of Wisdom and Holman (AJ 102, 1528, 1991): Kepler's motion about the central body is solved
/// exactly, and all else acts in kicks. It works on variables of its own, which only show() corrects.
///
/// Where gravity between point masses is all that acts, it sums the kicks by itself. Otherwise it takes the
/// system's forces, less Kepler's.
class PlanetaryMap {
public:
    /// What comes of their close approaches. They can be handed over only where it sums its own kicks.
    enum class Tracers { HandedOver, EndTheMap };

    PlanetaryMap(World world, Tracers tracers) : world_(std::move(world)), tracers_(tracers) {}

    /// The term that is gravity between all particles, or else any term of gravity.
    static std::optional<std::size_t> gravityAmong(std::span<const Dynamics::Term> terms);
    /// Whether gravity between point masses is all that acts, if need be with its post-Newtonian terms.
    bool onlyGravity(const Dynamics& system) const;

    /// Reads the system's state, and returns whether it has a central body. A share `negligible` of a force
    /// or a velocity may be left out.
    bool arrange(Dynamics& system, double step, double negligible);
    /// After arrange(): turns to the variables of a map with this step. Returns false, with the system as it
    /// was, if an encounter is near.
    bool begin(Dynamics& system, double step);
    /// Returns how many of the steps it has taken, which is fewer if an encounter is near. The system's
    /// variables are void until show().
    std::int64_t advance(Dynamics& system, std::int64_t count);
    /// Gives the system the true variables. It changes nothing that follows.
    void show(Dynamics& system);
    /// Its two halves, between which the true orbits may be refined.
    Orbits& correct(Dynamics& system);
    void showCorrected(Dynamics& system);
    void end() { step_ = 0; }
    /// If it is exact and leads to the system's present state, makes it go on with this step.
    bool goOnExactly(Dynamics& system, double step, double negligible);

    /// 0 unless it has begun.
    double step() const { return step_; }
    /// Whether it sums the kicks by itself, and whether there are then none.
    bool selfContained() const { return selfContained_; }
    bool exact() const { return selfContained_ && state_.orbits.unperturbed(); }
    const Orbits& orbits() const { return state_.orbits; }
    OrbitSurvey survey(double step) { return surveyOrbits(state_.orbits, step, exact()); }
    void setClock(double time) { state_.sums[0] = time; }

    void save(QByteArray& saved) const;
    /// Returns the numbers that are not its own.
    std::span<const double> restore(std::span<const double> numbers);
    /// After restore(): ends the map, unless it leads to the system's present state.
    void resume(Dynamics& system, double negligible);

private:
    struct State {
        Orbits orbits;
        /// The system's variables from the clock on. If it is self-contained, the accounts are less what
        /// follows from the state, and the orbits hold the proper times.
        AlignedDoubles sums;
    };

    double postNewtonianError() const;
    bool mayHandOver(std::span<const std::size_t> lanes) const;
    void take(Dynamics& system, State& state, std::span<const Leap> leaps);
    /// Sets `variables_`.
    void writeVariables(const Dynamics& system, const State& state);
    /// Sets `perturbation_` and `slope_`, and returns the barycentre's acceleration.
    Vec3 findPerturbation(Dynamics& system, const State& state);
    /// Returns false, and changes nothing, if it is `wary` and the forces are too strong for the step.
    bool kickBySystem(Dynamics& system, State& state, double time, bool wary);

    World world_;
    Tracers tracers_;
    double negligible_ = 0;
    std::size_t term_ = 0;
    bool resumed_ = true;

    // These are saved.
    double step_ = 0;
    bool selfContained_ = false, anyRisk_ = false;
    std::int64_t untilSurvey_ = 0;
    State state_;

    State shown_;
    AlignedDoubles variables_, slope_;
    VectorBuffer byRow_, perturbation_, before_;
};

} // namespace corpuscle
