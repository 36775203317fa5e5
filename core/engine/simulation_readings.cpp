// What a simulation tells of itself between steps.

#include "core/api/turning_rates.h"
#include "core/engine/ledger/totals.h"
#include "core/engine/simulation.h"

#include <QScopeGuard>

namespace corpuscle {

Amount Simulation::measure() {
    if (!measured_) {
        // Between steps its memory is better spent on the energy, and on a copy of the state.
        stepper_.spareMemory();
        const Phase phase = this->phase();
        totals_ = totalsOfMotion(phase.position, phase.momentum, properties().mass.read(),
                                 stepper_.world().kinematics);
        totals_.potential = stepper_.forces().potentialEnergy(phase);
        if (!std::isfinite(totals_.kinetic + totals_.potential))
            throw RunError(Text::tr("the energy at %1 is beyond the range of numbers")
                               .arg(formatQuantity(phase.time, dimension::time)));
        if (!observables_.empty())
            observables_.observe(properties(), phase, stepper_.motion().totalForce(),
                                 virial_.at(properties(), phase), totals_);
        measured_ = true;
    }
    return {totals_.kinetic + totals_.potential, {totals_.px, totals_.py, totals_.pz}};
}

Sample Simulation::totals() {
    Ledger& ledger = stepper_.state().ledger;
    ledger.closing = measure();
    stepper_.motion().storeFlows(ledger);
    totals_.time = clock().time;
    totals_.step = static_cast<double>(clock().step);
    totals_.removed = ledger.totalRemoved().energy;
    totals_.drift = ledger.drift().energy;
    if (std::abs(totals_.drift) > std::abs(worstTotals_.drift))
        worstTotals_ = totals_;
    return totals_;
}

double Simulation::relativeDrift() {
    const Sample now = totals();
    const auto fixed = properties().fixed.read();
    Particles pinned;
    for (std::size_t i = 0; i < fixed.size(); ++i)
        if (fixed[i] != 0) {
            Particle particle = properties()[i];
            particle.position = vectorAt(phase().position, i);
            pinned.add(particle);
        }
    if (pinned != pinned_) {
        const auto rebind = qScopeGuard([this] {
            const CancellationScope uninterrupted(nullptr);
            stepper_.forces().bind(properties());
        });
        pinnedEnergy_ = potentialEnergyOf(stepper_.forces(), pinned, now.time);
        pinned_ = pinned;
    }
    return shareOfDrift(now);
}

double Simulation::worstRelativeDrift() {
    const double last = relativeDrift();
    // It counts against the energy in play then or now, whichever is more.
    Sample present = totals_;
    present.drift = worstTotals_.drift;
    return std::max(last, std::min(shareOfDrift(worstTotals_), shareOfDrift(present)));
}

double Simulation::shareOfDrift(const Sample& now) const {
    // Whatever is in play, the whole sum's rounding is no drift to speak of.
    double inPlay = now.kinetic + std::abs(now.potential - pinnedEnergy_) + 1e-9 * std::abs(now.potential);
    // At a turning point, both energies may be 0.
    inPlay = std::max(inPlay, 0.01 * peakKinetic_);
    for (const Amount& amount : std::as_const(stepper_.state().ledger.removed))
        inPlay += std::abs(amount.energy);
    return now.drift == 0 ? 0 : std::abs(now.drift) / std::max(inPlay, std::abs(now.drift));
}

VectorColumn Simulation::forces() {
    return copyOf(stepper_.motion().totalForce());
}

QString Simulation::integratorMethod() const {
    const QString method = stepper_.integrator().method();
    return !method.isEmpty()              ? method
           : !batches_.method().isEmpty() ? batches_.method()
                                          : stepper_.integratorName();
}

Integrator::Plan Simulation::plan() {
    return stepper_.integrator().plan(stepper_.motion(), stepper_.dt());
}

double Simulation::drivingRate(double span) {
    const auto waiting = [&](std::size_t row) {
        const Piecewise::Point from = pointOf(phase(), properties(), row, stepper_.world().kinematics);
        Piecewise::Point to = from;
        to.time += span;
        return Path::straight(from, to);
    };
    return 2 / stepper_.edges()
                   .sight(properties(), waiting, span, {.steepness = 1, .resolution = 1e-30 * span})
                   .gentle;
}

std::vector<double> Simulation::turningRates(double span) {
    return corpuscle::turningRates(stepper_.motion(), span);
}

State Simulation::state() {
    measure();
    return stateAtOnce();
}

State Simulation::stateAtOnce() {
    if (measured_)
        totals();
    State now = stepper_.state();
    stepper_.motion().storeParticles(now.particles);
    now.memory = {};
    for (const NamedPart& part : parts_)
        if (const QByteArray saved = part.save(); !saved.isEmpty())
            now.memory[part.name] = saved;
    if (const QByteArray saved = stride_.save(); !saved.isEmpty())
        now.memory[strideKey] = saved;
    if (!measured_) {
        stepper_.motion().storeFlows(now.ledger);
        now.ledger.closing = now.ledger.opening.value_or(Amount()) - now.ledger.totalRemoved();
        now.memory[unmeasuredKey] = "1";
    }
    return now;
}

} // namespace corpuscle
