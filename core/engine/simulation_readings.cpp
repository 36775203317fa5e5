// What a simulation tells of itself between steps.

#include "core/api/guard.h"
#include "core/engine/ledger/totals.h"
#include "core/engine/simulation.h"

#include <QScopeGuard>

namespace corpuscle {

Amount Simulation::measure() {
    if (!measured_) {
        // Between steps its memory is better spent on the energy, and on a copy of the state.
        lastGood_ = AlignedDoubles();
        const Phase phase = motion_->phase();
        totals_ =
            totalsOfMotion(phase.position, phase.momentum, state_.particles.mass.read(), world_.kinematics);
        totals_.potential = forces_.potentialEnergy(phase);
        if (!std::isfinite(totals_.kinetic + totals_.potential))
            throw RunError(Text::tr("the energy at %1 is beyond the range of numbers")
                               .arg(formatQuantity(phase.time, dimension::time)));
        if (!observables_.empty())
            observables_.observe(state_.particles, phase, motion_->totalForce(),
                                 virial_.at(state_.particles, phase), totals_);
        measured_ = true;
    }
    return {totals_.kinetic + totals_.potential, {totals_.px, totals_.py, totals_.pz}};
}

Sample Simulation::totals() {
    Ledger& ledger = state_.ledger;
    ledger.closing = measure();
    motion_->storeFlows(ledger);
    totals_.time = state_.clock.time;
    totals_.step = static_cast<double>(state_.clock.step);
    totals_.removed = ledger.totalRemoved().energy;
    totals_.drift = ledger.drift().energy;
    return totals_;
}

double Simulation::relativeDrift() {
    const Sample now = totals();
    const auto fixed = state_.particles.fixed.read();
    Particles pinned;
    for (std::size_t i = 0; i < fixed.size(); ++i)
        if (fixed[i] != 0) {
            Particle particle = state_.particles[i];
            particle.position = vectorAt(motion_->phase().position, i);
            pinned.add(particle);
        }
    if (pinned != pinned_) {
        const auto rebind = qScopeGuard([this] { forces_.bind(state_.particles); });
        pinnedEnergy_ = potentialEnergyOf(pinned, now.time);
        pinned_ = pinned;
    }
    // Whatever is in play, the whole sum's rounding is no drift to speak of.
    double inPlay = now.kinetic + std::abs(now.potential - pinnedEnergy_) + 1e-9 * std::abs(now.potential);
    for (const Amount& amount : std::as_const(state_.ledger.removed))
        inPlay += std::abs(amount.energy);
    return now.drift == 0 ? 0 : std::abs(now.drift) / std::max(inPlay, std::abs(now.drift));
}

VectorColumn Simulation::forces() {
    return copyOf(motion_->totalForce());
}

Particles Simulation::particles() const {
    Particles now = state_.particles;
    motion_->storeParticles(now);
    return now;
}

State Simulation::state() {
    totals();
    State now = state_;
    motion_->storeParticles(now.particles);
    now.memory = {};
    for (const auto& [name, part] : parts())
        if (const QByteArray saved = guarded(name, std::bind_front(&Part::save, part)); !saved.isEmpty())
            now.memory[name] = saved;
    return now;
}

} // namespace corpuscle
