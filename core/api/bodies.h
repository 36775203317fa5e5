#pragma once

#include "core/model/particles/particles.h"

#include <stop_token>

namespace corpuscle {

/// Where some particles are and how they move, in padded columns.
struct Phase {
    double time = 0;
    ConstVectors position;
    ConstVectors momentum;
    std::span<const double> properTime;
    /// Phases of one run with the same number other than 0 have the same positions.
    std::uint64_t revision = 0;
};

/// The particles that a plugin works on, in SI: all of them, or its group. Every column has an entry for
/// each, and the rows are in rising order of id.
class Bodies {
public:
    /// The arguments must outlive it. Only the properties of `particles` are used.
    Bodies(const Particles& particles, const Phase& phase, std::stop_token token = {})
        : time(phase.time),
          position(phase.position),
          momentum(phase.momentum),
          id(particles.id.read()),
          mass(particles.mass.read()),
          charge(particles.charge.read()),
          radius(particles.radius.read()),
          fixed(particles.fixed.read()),
          tracer(particles.tracer.read()),
          species(particles.species.read()),
          brood(particles.brood.read()),
          stop(std::move(token)),
          particles_(&particles) {}

    std::size_t size() const { return mass.size(); }
    const QString& group(std::size_t row) const { return particles_->group[row]; }
    /// A column that a plugin has added. Throws RunError if there is none.
    std::span<const double> column(const QString& key) const { return particles_->column(key).read(); }

    /// The row of a particle that a link names, or of what it has merged into. None if it is gone, or outside
    /// the group.
    std::optional<std::size_t> rowOf(ParticleId linked) const { return particles_->indexOfHeir(linked); }
    /// Whether a force between the two exists. It does not between two tracers, nor between sisters.
    bool interact(std::size_t i, std::size_t j) const {
        return i != j && (tracer[i] == 0 || tracer[j] == 0) && (brood[i] == 0 || brood[i] != brood[j]);
    }

    double time;
    ConstVectors position;
    ConstVectors momentum;
    std::span<const ParticleId> id;
    std::span<const double> mass;
    std::span<const double> charge;
    std::span<const double> radius;
    /// Not 0 for a pinned particle.
    std::span<const std::uint8_t> fixed;
    /// Not 0 for a particle that must exert no force on others.
    std::span<const std::uint8_t> tracer;
    /// Particle Data Group codes, for the world's catalogue.
    std::span<const std::int32_t> species;
    /// Sisters share a number other than 0: they were born at one point, and have not yet parted.
    std::span<const std::int64_t> brood;
    /// After a request, a long sum may return at once; its results are then thrown away.
    std::stop_token stop;

private:
    const Particles* particles_;
};

/// What one particle is, for questions that are asked before it is known where it will be.
class Properties {
public:
    Properties(const Particles& particles, std::size_t row) : particles_(particles), row_(row) {}

    ParticleId id() const { return particles_.id[row_]; }
    std::int32_t species() const { return particles_.species[row_]; }
    double mass() const { return particles_.mass[row_]; }
    double charge() const { return particles_.charge[row_]; }
    double radius() const { return particles_.radius[row_]; }
    bool tracer() const { return particles_.tracer[row_] != 0; }
    const QString& group() const { return particles_.group[row_]; }
    /// Throws RunError if no plugin has added it.
    double column(const QString& key) const { return particles_.column(key)[row_]; }

private:
    const Particles& particles_;
    std::size_t row_;
};

} // namespace corpuscle
