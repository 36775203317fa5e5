#pragma once

#include "core/api/part.h"
#include "core/api/surface.h"
#include "core/numerics/vectors.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>

namespace corpuscle {

/// The particles that a force acts on, in SI: all of them, or its group.
struct Bodies {
    double time = 0;
    ConstVectors position;
    ConstVectors momentum;
    std::span<const double> mass;
    std::span<const double> charge;
    std::span<const double> radius;
    /// Not 0 for a particle that must exert no force on others.
    std::span<const std::uint8_t> tracer;
    /// Particle Data Group codes, for the world's catalogue.
    std::span<const std::int32_t> species;
    /// Particles that share a number other than 0 must exert no force on each other.
    std::span<const std::int64_t> brood;
    /// For a varying force only: the sum of all the forces that do not vary, magnetism included.
    ConstVectors force;
    /// After a request, a long sum may return at once; its results are then thrown away.
    std::stop_token stop;

    std::size_t size() const { return mass.size(); }
};

/// Zero when a force receives it.
struct Rates {
    /// dp/dt.
    Vectors force;
    /// Added to dx/dt, by a varying force that curves space.
    Vectors velocity;
    /// Added to dτ/dt, by the same.
    std::span<double> clock;
    /// For a varying force: the rate at which it changes the sum of kinetic and potential energy.
    double power = 0;
};

/// What is asked for at some points. A member that is empty is not wanted.
struct Fields {
    Vectors electric;
    Vectors magnetic;
    std::span<double> potential;
};

/// U = coupling · s₁ · s₂ / r between all pairs. The engine sums all such forces in one pass of the solver.
struct InverseSquare {
    enum class Source { Charge, Mass };

    Source source = Source::Charge;
    double coupling = 0;
};

class Force : public Part {
public:
    static constexpr Family family = Family::Force;

    struct Traits {
        /// If set, this is the whole force.
        std::optional<InverseSquare> inverseSquare;
        /// It acts between the particles. Otherwise it comes from outside, and its impulse is booked.
        bool mutual = false;
        /// It depends on velocity, time or other forces. It runs after those that depend on position alone.
        bool varying = false;
        /// Its fields change with time. It must be `varying` too.
        bool timeDependent = false;
        /// addFields() supplies an E and its potential, for pictures and probes. addRates() includes q·E.
        bool electric = false;
        /// The same for a field that acts on mass. The pictures show it where there is no electric one.
        bool gravitational = false;
        /// addFields() supplies a B, which the integrator rotates by. addRates() leaves q·v×B out.
        bool magnetic = false;
        /// It adds to dx/dt, which only an integrator of general equations can follow.
        bool curvesSpace = false;
        /// If it has sharp edges, the least distance between two. An adaptive step must not jump over them.
        std::optional<double> edgesApart;
        /// It swallows particles.
        std::optional<Sink> sink;
    };

    virtual Traits traits() const { return {}; }
    virtual void addRates(const Bodies& /*bodies*/, Rates& /*rates*/) const {}
    virtual double potentialEnergy(const Bodies& /*bodies*/) const { return 0; }
    virtual void addFields(const ConstVectors& /*points*/, double /*time*/, const Fields& /*fields*/) const {}

    /// The same for a `mutual` force, whose field comes from its particles. The result keeps what it needs of
    /// them.
    using FieldSource = std::function<void(const ConstVectors& points, const Fields& fields)>;
    virtual FieldSource fieldOf(const Bodies& /*bodies*/) const { return {}; }
};

} // namespace corpuscle
