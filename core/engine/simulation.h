#pragma once

#include "core/analysis/observable_set.h"
#include "core/base/cancellation.h"
#include "core/base/error.h"
#include "core/engine/periodic_virial.h"
#include "core/engine/stepping/batches.h"
#include "core/engine/stepping/stride.h"

namespace corpuscle {

/// A step could not be taken. The simulation is exactly as its last whole step left it.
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
    /// It goes on for up to `spare` more where those cost nothing. Throws StepError.
    void advance(std::int64_t steps, double until = never, std::int64_t spare = 0);

    /// Tells it the time that is to be reached in the end. A step then fails if that is out of reach.
    void expectEnd(double end);

    /// The step under way ends within moments, with a StepError, once `condition` returns true. Any thread
    /// may ask it, and very often. Unlike the host's request to stop, that leaves the simulation usable.
    void abandonStepWhen(std::function<bool()> condition) { abandons_ = std::move(condition); }
    /// It is called before each segment of a step, on any thread. The step fails if it throws Error.
    void watchSegments(std::function<void()> watcher) { stepper_.watchSegments(std::move(watcher)); }
    /// All particles share their steps from now on, as they would if they acted on each other.
    void keepTogether() { together_ = true; }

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
    /// The rows of the particles that act on others through a force.
    const std::vector<std::uint32_t>& sources() { return stepper_.motion().sources(); }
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
    /// The same for the largest drift that totals() has found, which it is also asked for after every few
    /// hundred adaptive steps.
    double worstRelativeDrift();
    VectorColumn forces();
    Particles particles() const { return stepper_.particles(); }
    State state();
    /// The same, but it never sums the energy, which may take as long as a step. Going on from it gives the
    /// same bits. Until then its ledger may show no drift.
    State stateAtOnce();

private:
    /// A plugin, under the name that its memory has in a State.
    struct NamedPart {
        QString name;
        Part* part = nullptr;
        /// As of the start of the step under way.
        QByteArray saved;

        QByteArray save() const;
        void restore(const QByteArray& memory) const;
    };

    /// Marks the memory of a state whose closing amounts are only an estimate.
    static constexpr const char* unmeasuredKey = "ledger.unmeasured";
    static constexpr const char* strideKey = "stride";

    void checkIntegrator(const Registry& registry);
    void takeSome(std::int64_t most, double until, std::int64_t spare, bool& several);
    void stride(std::int64_t most, double until, bool& several);
    void step(double until);
    void arrive(const Clock& end);
    bool needsBatches();
    void beginStep();
    void takeStepBack();
    Amount measure();
    double shareOfDrift(const Sample& now) const;
    std::vector<NamedPart> listParts();

    Stepper stepper_;
    Batches batches_;
    Stride stride_;
    ObservableSet observables_;
    PeriodicVirial virial_;
    std::vector<NamedPart> parts_;
    std::stop_token stop_;
    std::function<bool()> abandons_;
    Sample totals_, worstTotals_;
    /// The count of adaptive steps when arrive() last looked at the drift.
    std::int64_t driftSeenAt_ = 0;
    bool measured_ = false;
    bool together_ = false;
    Particles pinned_;
    double pinnedEnergy_ = 0;
    /// The most that was seen, at a few steps.
    double peakKinetic_ = 0;
};

} // namespace corpuscle
