#pragma once

#include "core/api/bodies.h"
#include "core/api/field_source.h"

#include <functional>
#include <optional>

namespace corpuscle {

/// What a force adds to. All is zero when it receives it.
struct Rates {
    /// dp/dt.
    Vectors force;
    /// For a mutual force: what tracers would exert on the other particles, were they not tracers. The engine
    /// books the work that they get for nothing. It is empty when that is not needed.
    Vectors withheld;
    /// Added to dx/dt, by a force that curves space.
    Vectors velocity;
    /// Added to dτ/dt, by the same.
    std::span<double> clock;
    /// For a force that depends on more than position: the rate at which it changes the sum of kinetic and
    /// potential energy, counting withheld forces as if they acted.
    double power = 0;
    /// To be read by a force that depends on forces: the sum of those that depend on position alone, and
    /// magnetism.
    ConstVectors otherForces;
    /// For the same: sets `sum` to all forces but friction and those that depend on forces, as they are a
    /// short time `ahead` along the present motion. Each call costs a whole sum, and the first must be for 0.
    std::function<void(double ahead, const Vectors& sum)> forcesAhead;
    /// For the same: whether any of those depends on time, and whether Coulomb's force acts among its
    /// particles.
    bool forcesDependOnTime = false;
    bool chargesInteract = false;
    /// To be set where the law cannot be followed to 1%: why not, and the way out. The run stops with this
    /// message, unless the state was only an integrator's trial.
    QString breakdown;

    /// Adds `onFirst` to particle i and its opposite to j, and heeds tracers.
    void addPair(const Bodies& bodies, std::size_t i, std::size_t j, const Vec3& onFirst) const {
        const auto push = [&](std::size_t target, std::size_t source, const Vec3& amount) {
            if (const Vectors& sum = bodies.tracer[source] != 0 ? withheld : force; !sum[0].empty())
                addVectorAt(sum, target, amount);
        };
        push(i, j, onFirst);
        push(j, i, -onFirst);
    }
};

/// U = coupling · s₁ · s₂ / r between all pairs. The engine sums all such forces in one pass of the solver.
struct InverseSquare {
    enum class Source { Charge, Mass };

    Source source = Source::Charge;
    double coupling = 0;
    /// With relativity on, the engine completes it: charges have the fields of uniform motion, and masses
    /// follow general relativity in a weak field.
    bool relativistic = false;
};

/// A sphere that swallows whatever is in it and not on its way out, and whatever is in its core.
struct Sink {
    Vec3 centre{};
    double radius = 0;
    double coreRadius = 0;
};

/// A law that gives the force on each particle. An electric or magnetic field is a FieldSource instead.
class Force : public virtual Interaction {
public:
    /// What its rates depend on besides position. It is asked again only when one of these has changed.
    struct Dependence {
        bool time = false;
        bool velocity = false;
        /// It reads `Rates::otherForces`.
        bool forces = false;
    };

    struct Traits {
        /// If set, this is the whole force.
        std::optional<InverseSquare> inverseSquare;
        /// It acts between the particles. Otherwise it comes from outside, and its impulse is booked.
        bool mutual = false;
        Dependence dependsOn;
        /// It has no potential energy. The engine books its work, so it need not report any `power`.
        bool nonconservative = false;
        /// The pictures show fieldOf() as an electric field.
        bool electric = false;
        /// They show it as a field that acts on mass, where there is no electric one.
        bool gravitational = false;
        /// It adds to dx/dt, which only an integrator of general equations can follow.
        bool curvesSpace = false;
        /// If it has sharp edges, the least distance between two. An adaptive step must not jump over them.
        std::optional<double> edgesApart;
        /// It swallows particles.
        std::optional<Sink> sink;
        /// If set, the force is −friction · p on all that has mass. Drifts then apply it exactly.
        std::optional<double> friction;
        /// For a mutual force that ends or fades: the distance within which it matters. A step must not carry
        /// two particles through it unseen.
        std::optional<double> range;
        /// For a force from outside that answers to the particles, as an electrode's induced charge does: the
        /// potential energy leaves tracers out, and the engine books the work that is done on them.
        bool booksTracersWork = false;

        /// Whether it can change the sum of kinetic and potential energy.
        bool varying() const {
            return dependsOn.time || dependsOn.velocity || dependsOn.forces || nonconservative ||
                   booksTracersWork;
        }
    };

    virtual Traits traits() const { return {}; }
    virtual void addRates(const Bodies& /*bodies*/, Rates& /*rates*/) const {}
    virtual double potentialEnergy(const Bodies& /*bodies*/) const { return 0; }

    /// For pictures and probes: adds the force on a unit of charge or mass to `electric`, and its energy to
    /// `potential`. It keeps what it needs of the bodies.
    using FieldPicture = std::function<void(const ConstVectors& points, const Fields& fields)>;
    virtual FieldPicture fieldOf(const Bodies& /*bodies*/) const { return {}; }
};

/// Those of a plain force, if it is only a field or a constraint.
inline Force::Traits forceTraitsOf(const Interaction& interaction) {
    const auto* force = dynamic_cast<const Force*>(&interaction);
    return force != nullptr ? force->traits() : Force::Traits();
}

} // namespace corpuscle
