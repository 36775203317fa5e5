#pragma once

#include "core/model/parameters/parameter.h"
#include "core/model/particles/particle_columns.h"
#include "core/model/scene/world.h"

// A particle as users describe it: in scene files, in tables and in the inspector.

namespace corpuscle {

/// Those of the built-in columns, and the velocity.
const Parameters& particleParameters();
/// The same with the added columns of these particles.
Parameters particleParameters(const Particles& particles);

/// Every parameter, with both velocity and momentum.
Values valuesOf(const Particle& particle, const Kinematics& kinematics);

/// New values for some of a particle's properties, read once for any number of particles.
struct ParticleChange {
    /// A component that is null stays as it is.
    using Components = std::optional<std::array<std::optional<double>, 3>>;

    /// Takes the checked values that are there, for any column that `among` has. Throws InputError.
    ParticleChange(const Values& values, const World& world, const Particles& among = {});

    /// Momentum wins over velocity, and a new mass keeps the velocity. A species supplies the mass and charge
    /// that are not given; a particle whose mass or charge alone is changed is no longer of any species.
    /// Throws InputError.
    void operator()(Particle& particle) const;

    // These bear on each other.
    std::optional<double> mass, charge;
    std::optional<SpeciesCode> species;
    Components position, momentum, velocity;
    /// The other columns that are given, and their values.
    QList<ParticleColumn> others;
    Particle model;
    Kinematics kinematics;
    Catalogue catalogue;
};

inline void applyValues(Particle& particle, const Values& values, const World& world,
                        const Particles& among = {}) {
    ParticleChange(values, world, among)(particle);
}

/// A particle at rest from settings that have every key, such as a gun's: a species overrules their mass and
/// charge. Throws InputError.
Particle particleFrom(const Values& settings, const World& world);

/// Makes it the antiparticle, or gives it the opposite charge if it is of no species.
void conjugate(Particle& particle, const Catalogue& catalogue);

/// Without mass, a particle is light. A neutral tracer that is meant to be slower gets a token mass from
/// this, since its momentum must carry its velocity. Any other particle stays as it is.
void makeTestBody(Particle& particle);

/// Throws InputError at or above the speed of light.
void setVelocity(Particle& particle, const Vec3& velocity, const Kinematics& kinematics);

/// Gives a particle the mass and the charge of its species, unless it has its own. A code that is not in the
/// catalogue needs both. Throws InputError.
void completeFromSpecies(Particle& particle, bool hasMass, bool hasCharge, const Catalogue& catalogue);

/// Moves a particle that someone is placing or dragging back to a reflecting wall that it has passed.
void keepWithinWalls(Particle& particle, const World& world);

/// Brings the particles of a periodic world into its box.
void wrapParticles(Particles& particles, const World& world);

/// Throws RunError if events may not bring a run to so many.
void checkParticleLimit(std::size_t count, const World& world);

/// Why it cannot exist in `world`; empty if it can.
QString faultOf(const Particle& particle, const World& world);

/// Throws InputError, naming the first particle that cannot exist in `world`.
void checkParticles(const Particles& particles, const World& world);

} // namespace corpuscle
