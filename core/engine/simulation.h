#pragma once

#include "core/analysis/observable_set.h"
#include "core/base/error.h"

#include "core/engine/periodic_virial.h"
#include "core/engine/stepping/batches.h"

namespace corpuscle {

/// A step could not be taken. The simulation holds the last good state.
class StepError : public RunError {
public:
    using RunError::RunError;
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

    /// A step that the integrator divides ends early, with a StepError, once `condition` returns true. Unlike
    /// the host's request to stop, that leaves the simulation usable.
    void abandonStepWhen(std::function<bool()> condition) { stepper_.abandonWhen(std::move(condition)); }

    const Clock& clock() const { return stepper_.state().clock; }
    /// Its amounts are as of the last totals(); its counts are current.
    const Ledger& ledger() const { return stepper_.state().ledger; }
    const EventCounts& eventCounts() const { return ledger().events; }
    /// Without positions, momenta and proper times, which phase() has.
    const Particles& properties() const { return stepper_.state().particles; }
    Phase phase() const { return stepper_.motion().phase(); }
    const Integrator::Traits& integratorTraits() const { return stepper_.traits(); }
    /// The method in use, or else the integrator's name.
    QString integratorMethod() const;
    /// Whether a force has narrow features that a fixed step could fly over.
    bool anySteepForce() const { return stepper_.edges().anySteep(); }
    /// What the integrator means to do next.
    Integrator::Plan plan();
    /// See turningRates(). It may change the last bits of what follows.
    std::vector<double> turningRates(double span);
    /// The angle a second of the quickest drive in a formula, if it shows within this time; else 0.
    double drivingRate(double span);
    QString solverMethod() { return stepper_.forces().solver().method(); }
    /// The rms relative error of its forces, unless they are exact. Finding it may take as long as a few
    /// steps.
    std::optional<double> solverError() {
        return stepper_.forces().all().sources().measureError(phase().position);
    }

    /// None of these changes a bit of what follows.
    Sample totals();
    /// The drift as a share of the energy in play, which leaves out that of pinned particles among
    /// themselves.
    double relativeDrift();
    VectorColumn forces();
    Particles particles() const { return stepper_.particles(); }
    State state();

private:
    void checkIntegrator(const Registry& registry);
    std::int64_t plainStepsAhead(std::int64_t most, double until, Clock& end) const;
    void step(double until);
    Amount measure();
    std::vector<std::pair<QString, Part*>> parts();

    Stepper stepper_;
    Batches batches_;
    ObservableSet observables_;
    PeriodicVirial virial_;
    std::stop_token stop_;
    Sample totals_;
    bool measured_ = false;
    Particles pinned_;
    double pinnedEnergy_ = 0;
    /// The most that was seen, at a few steps.
    double peakKinetic_ = 0;
};

} // namespace corpuscle
