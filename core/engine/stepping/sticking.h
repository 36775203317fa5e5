#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/stepping/edge_finder.h"

#include <unordered_map>

namespace corpuscle {

/// Static friction. Where a force jumps at some velocity, and the whole force on every side drives the
/// particle back to it, the particle keeps it: this is Filippov's sliding motion. The jump lies at a value of
/// one component, as for sign(vx), or at a point, as for vx/√(vx² + vy²).
class Sticking {
public:
    /// While it lasts, the motion heeds the holds.
    class Holding {
    public:
        /// With null, it does nothing.
        explicit Holding(Sticking* sticking);
        ~Holding();
        Holding(const Holding&) = delete;
        Holding& operator=(const Holding&) = delete;

    private:
        Sticking* sticking_;
    };

    /// All must outlive it.
    Sticking(Motion& motion, const EdgeFinder& edges, const World& world);

    /// Whether any force has edges and depends on velocity.
    bool possible() const { return !terms_.empty(); }
    /// Finds the particles that stick now, among those that are at an edge to a tiny share of this step.
    /// Steps shrink on the way to a point, so there it is a share of the `horizon`. Those that have all but
    /// stopped are stopped, or sent on their way. Returns whether that has changed any.
    bool grip(double step, double horizon);
    bool holdsAny() const { return !holds_.empty(); }
    bool holdsAnyThatMove() const;
    /// Holds those that grip() has found.
    Holding hold() { return Holding(this); }
    /// For a look ahead: holds those that are at rest and stay so, unless it is holding already.
    Holding holdResting();
    /// The least share of its friction that a held particle has to spare. Below 0, it slips.
    double slack();

private:
    /// What is added to the force just below and just above a particle's velocity, along each axis.
    struct Sides {
        Vec3 below, above;
        /// The first that has an edge in between; null if the force does not jump along that axis.
        std::array<const EdgeFinder::Term*, 3> terms{};
        /// The edge is a point, so the axes share one friction.
        bool point = false;

        /// The other forces, in units of the friction along each axis.
        Vec3 load(const Vec3& force) const;
        double slack(const Vec3& force, std::size_t axis) const;
    };

    /// Within what speed an edge lies along each axis, and a point.
    struct Widths {
        Vec3 along;
        double around = 0;
    };

    struct Remembered {
        Piecewise::Point point;
        Sides sides;
    };

    Piecewise::Point pointOf(const Bodies& bodies, std::size_t row) const;
    Sides sidesOf(const Bodies& bodies, std::size_t row, const Widths& widths);
    Sides probe(const Bodies& bodies, std::size_t row, const Widths& widths) const;
    bool holdIfItSticks(std::size_t row, std::size_t axis, const Sides& sides, const Vec3& force);
    void setMomentum(std::size_t row, std::size_t axis, double momentum, const Sides& sides);

    Motion& motion_;
    const World& world_;
    std::vector<const EdgeFinder::Term*> terms_;
    bool timeDependent_ = false, holding_ = false;
    std::vector<Motion::Hold> holds_;
    /// For each hold.
    std::vector<Widths> widths_;
    /// The sides of particles at rest. It only saves time.
    std::unordered_map<ParticleId, Remembered> resting_;
};

} // namespace corpuscle
