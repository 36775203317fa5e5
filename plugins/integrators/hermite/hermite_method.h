#pragma once

#include "plugins/integrators/hermite/block_steps.h"

namespace corpuscle {

/// Block steps under the inverse-square forces, between two kicks by all the others. In a periodic box the
/// kicks are by the far part of those forces, which is in hermite_method_periodic.cpp.
class HermiteMethod {
public:
    explicit HermiteMethod(const World& world)
        : period_(world.period()),
          allImages_(world.allImages),
          walled_(world.hasWalls()),
          kinematics_(world.kinematics),
          steps_(world) {}

    /// Whether it can follow the system as it is now.
    bool suits(Dynamics& system, const Dynamics::Character& scene) const;
    /// Whether it finds the scene's events by itself, or there are none.
    bool needsNoHelp(const Dynamics& system, const Dynamics::Character& scene) const;

    Integrator::Plan plan(Dynamics& system, double dt, double tolerance, const Dynamics::Character& scene);
    /// Advances by at most `dt`, and returns by how much. Throws RunError.
    double step(Dynamics& system, double dt, double tolerance, const Dynamics::Character& scene);

    /// The longest time between two kicks by the other forces.
    double betweenKicks() const { return kept_.betweenKicks > 0 ? kept_.betweenKicks : HUGE_VAL; }
    /// Drops what it knows of each particle.
    void forget() { memory_.clear(); }

    /// It is empty until it has taken a step.
    std::vector<double> save() const;
    void restore(std::span<const double> numbers);

private:
    bool periodic() const { return period_[0] != 0; }
    bool kicks(const Dynamics& system) const;
    double longestInBox(const Dynamics& system) const;
    void findFarForces(Dynamics& system, const Vectors& force);
    double stepInBox(Dynamics& system, double dt, double tolerance);
    double stepBetweenKicks(Dynamics& system, double dt, double tolerance, const Dynamics::Character& scene);
    double excessOfKicks(Dynamics& system, const ConstVectors& from, const ConstVectors& before,
                         const ConstVectors& after, double h) const;

    Vec3 period_;
    bool allImages_, walled_;
    Kinematics kinematics_;
    hermite::BlockSteps steps_;

    struct Kept {
        double betweenKicks = 0;
        /// If it is not 0, the next step is a leap of this length across an impact.
        double hop = 0;
        /// By how many the impacts have outrun what it can afford.
        double backlog = 0;
        /// Of the variables that the memory goes with.
        double fingerprint = 0;
        /// In usual steps.
        double age = 0;
    };
    Kept kept_;
    std::vector<double> memory_;
};

} // namespace corpuscle
