#pragma once

#include "core/base/progress.h"
#include "core/engine/simulation.h"

#include <unordered_map>

namespace corpuscle {

/// How far two runs of a scene differ, for the particle where that is most.
struct Discrepancy {
    /// In metres, and as a share of how far that particle has ranged or of the distance to its partner.
    double position = 0, relativePosition = 0;
    /// As a share of its momentum or, if that is less, of how much that has changed.
    double relativeMomentum = 0;
    /// The other run has missed nearly all of a change of momentum.
    bool undeflected = false;

    double worst() const { return std::max(relativePosition, relativeMomentum); }
};

/// A run that notes how far each particle ranges and where it is last seen, so that another run can be judged
/// by each particle's own motion, and by those that have ended too.
class Journeys {
public:
    /// Throws Error.
    Journeys(const Physics& physics, const State& start, const Registry& registry);
    Journeys(const Journeys&) = delete;
    Journeys& operator=(const Journeys&) = delete;

    /// As Simulation::advance(). It looks at the particles afterwards, and at each event.
    void advance(std::int64_t steps, double until);
    /// The whole way, with some tens of looks.
    void follow(double until, const Progress& progress);

    Discrepancy discrepancyOf(const Journeys& other);
    /// Of those that are left at the end of another run.
    Discrepancy discrepancyOf(const Particles& others);
    /// The rounding of a position, as the same kind of share. Two runs may agree, and yet be no better.
    double rounding();

    Simulation& simulation() { return simulation_; }

private:
    struct Journey {
        double born = 0, inertia = 0;
        std::int64_t luck = 0;
        Vec3 firstPosition{}, firstMomentum{};
        /// As last seen.
        Vec3 position{}, momentum{};
        /// The most that was seen of each: the distance from its first position, the change from its first
        /// momentum, and that momentum itself.
        double way = 0, gain = 0, largestMomentum = 0;
    };
    using Table = std::unordered_map<ParticleId, Journey>;

    void note(Table& table, const Particle& particle) const;
    void note(Table& table, const Particles& particles) const;
    Discrepancy compare(const Table& others);
    /// Calls `visit` with each particle and its nearest source, unless they are too many to look through.
    void forEachPartnership(const std::function<void(ParticleId, ParticleId)>& visit);
    double leastWay() const;
    double distance(const Vec3& a, const Vec3& b) const;

    World world_;
    double dt_;
    Table journeys_;
    Simulation simulation_;
};

} // namespace corpuscle
