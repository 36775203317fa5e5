#include "core/engine/periodic_virial.h"

namespace corpuscle {
namespace {

/// In place, and with their motion.
Particles membersOf(const Subset& subset, Particles particles, const Phase& phase) {
    particles.position = copyOf(phase.position);
    particles.momentum = copyOf(phase.momentum);
    particles.keep(std::vector<std::size_t>(subset.members().begin(), subset.members().end()));
    return particles;
}

} // namespace

PeriodicVirial::PeriodicVirial(const Physics& physics, const ForceModel& forces, const Registry& registry,
                               Host host)
    : inverseSquares_(physics), others_(physics), registry_(registry), host_(std::move(host)) {
    // Its forces and its box are not those that the other ranks know.
    host_.ranks = nullptr;
    inverseSquares_.forces.clear();
    others_.forces.clear();
    const QList<Component> terms = enabledAmong(physics.forces);
    for (qsizetype term = 0; term < terms.size(); ++term) {
        const auto& part = dynamic_cast<const Interaction&>(forces.part(static_cast<std::size_t>(term)));
        const Force::Traits traits = forceTraitsOf(part);
        if (traits.inverseSquare || traits.mutual)
            (traits.inverseSquare ? inverseSquares_ : others_).forces << terms[term];
    }
}

MutualVirial PeriodicVirial::at(const Particles& properties, const Phase& phase) {
    const auto ofPairs = [&, this](const Subset& among, bool nearest) {
        const Particles members = membersOf(among, properties, phase);
        return ofInverseSquares(members, phase.time, nearest) + ofOthers(members, phase.time);
    };
    const auto forces = [&, this] {
        Physics both = inverseSquares_;
        both.forces += others_.forces;
        ForceModel& model = modelFor(both, properties);
        SteadyForces steady{.flows = Flows(static_cast<std::size_t>(model.causes().size()))};
        model.all().evaluateSteady({phase.time, phase.position, phase.momentum}, steady);
        return std::move(steady.force);
    };
    return {ofPairs, forces};
}

/// U(λr, λε) = U/λ, so −dU/dλ = U + 2ε²·∂U/∂ε². Leaving the positions as they are keeps the solver's error
/// out of the difference.
double PeriodicVirial::ofInverseSquares(const Particles& particles, double time, bool nearest) {
    constexpr double step = 0.01;
    const auto energyWith = [&](double squaredScale) {
        Physics physics = inverseSquares_;
        if (nearest)
            physics.world.set("images", "nearest");
        for (const char* key : {"length", "contact_fraction"})
            physics.softening.set(key, physics.softening.number(key) * std::sqrt(squaredScale));
        return energyOf(physics, particles, time);
    };
    if (const World world = worldOf(inverseSquares_);
        world.softeningLength == 0 && world.contactFraction == 0)
        return energyWith(1);
    return energyWith(1) + (energyWith(1 + step) - energyWith(1 - step)) / step;
}

/// By a central difference. Rounding leaves about 1e-9, and a longer step would often carry a pair over a
/// cutoff.
double PeriodicVirial::ofOthers(const Particles& particles, double time) {
    constexpr double step = 1e-7;
    const auto energyAt = [&](double scale) {
        Physics physics = others_;
        physics.world.set("size", toJson(physics.world.vector("size") * scale));
        Particles stretched = particles;
        for (const std::span<double> axis : edit(stretched.position))
            for (double& x : axis)
                x *= scale;
        return energyOf(physics, stretched, time);
    };
    return (energyAt(1 - step) - energyAt(1 + step)) / (2 * step);
}

double PeriodicVirial::energyOf(const Physics& physics, const Particles& particles, double time) {
    if (physics.forces.isEmpty())
        return 0;
    VectorBuffer position = paddedCopyOf(read(particles.position)),
                 momentum = paddedCopyOf(read(particles.momentum));
    return modelFor(physics, particles)
        .potentialEnergy({time, readOnly(position.columns()), readOnly(momentum.columns())});
}

ForceModel& PeriodicVirial::modelFor(const Physics& physics, const Particles& particles) {
    auto known = std::ranges::find_if(models_, [&](const auto& model) { return model.first == physics; });
    if (known == models_.end())
        known = models_.emplace(known, physics, std::make_unique<ForceModel>(physics, registry_, host_));
    known->second->bind(particles);
    return *known->second;
}

} // namespace corpuscle
