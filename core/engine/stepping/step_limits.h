#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/events/lifespans.h"
#include "core/engine/stepping/edge_finder.h"

namespace corpuscle {

/// How long a step an adaptive integrator may take, for the sake of what it cannot see.
class StepLimits {
public:
    /// All must outlive it.
    StepLimits(Motion& motion, const ForceModel& forces, const ProcessList& processes, const World& world);

    /// Over all particles. A `statistical` step does not look at single pairs.
    double longest(double planned, bool statistical) const;
    /// A segment that holds very many bounces is slow to go through.
    double forEvents() const;
    /// Whether the particle could come near a wall, a detector or a sink within this time.
    bool nearsSurface(std::size_t i, const Vec3& force, double duration) const;
    /// How soon any could get there, up to `most`. It gives up once that is less than `least`.
    double untilSurface(double least, double most) const;
    /// Whether none of these paths can have touched one.
    bool keptClear(const EdgeFinder::PathOf& pathOf) const;

private:
    double forChords(double planned, bool statistical) const;
    double forChordOf(std::size_t i, const Vec3& force, double size) const;
    double forEncounters(double planned, bool statistical) const;
    double forHops() const;
    double forSliding() const;
    double clearanceOf(std::size_t i) const;
    double clearanceAt(const Vec3& position, double radius) const;
    double gapToOthers(std::size_t i) const;
    double meanSpacing() const;
    Vec3 velocityOf(std::size_t i) const;

    Motion& motion_;
    const ForceModel& forces_;
    const ProcessList& processes_;
    const World& world_;
    /// The length against which a path must be straight near a wall or a shape.
    double room_ = HUGE_VAL;
    /// Whether there is a force between pairs that may not show from afar, and the shortest range among
    /// those.
    bool anyShortForce_ = false;
    std::optional<double> range_;
};

/// The newborn fly straight to the end of their first step, so it should end just after the next birth.
double timeToNextBirth(const Phase& phase, const Particles& particles, const ProcessList& processes,
                       const Lifespans& lifespans, const Kinematics& kinematics);

} // namespace corpuscle
