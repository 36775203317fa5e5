#pragma once

#include "core/analysis/observable_set.h"
#include "core/engine/forces/force_model.h"

namespace corpuscle {

/// The virial of the mutual forces, Σ rᵢⱼ·Fᵢⱼ = −dU/dλ, where the box and all positions are stretched by λ.
/// Only energies are needed, so it holds for any plugin and any number of images.
class PeriodicVirial {
public:
    /// `forces` are those of the same physics. The registry must outlive it.
    PeriodicVirial(const Physics& physics, const ForceModel& forces, const Registry& registry, Host host);

    /// Nothing is worked out until it is asked for. The arguments must last until then.
    MutualVirial at(const Particles& properties, const Phase& phase);

private:
    double ofInverseSquares(const Particles& particles, double time, bool nearest);
    double ofOthers(const Particles& particles, double time);
    double energyOf(const Physics& physics, const Particles& particles, double time);
    ForceModel& modelFor(const Physics& physics, const Particles& particles);

    /// The scene with its inverse-square forces alone, and with its other mutual forces alone.
    Physics inverseSquares_, others_;
    const Registry& registry_;
    Host host_;
    std::list<std::pair<Physics, std::unique_ptr<ForceModel>>> models_;
};

} // namespace corpuscle
