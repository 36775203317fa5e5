#pragma once

#include "core/api/force.h"
#include "core/api/registry.h"
#include "core/model/particles/particles.h"

namespace corpuscle {

/// Pairs of particles as if each pair were alone with the scene's inverse-square forces, by Newton's laws.
class TwoBodyLaws {
public:
    struct Orbit {
        /// Negative where the two are not bound.
        double semiMajorAxis = 0;
        double eccentricity = 0;
        /// Against the plane z = 0, in radians.
        double inclination = 0;
        /// Infinite where they are not bound.
        double period = 0;
        double closestApproach = 0;
        /// The angle a second at which they swing round, or fall, when closest.
        double fastestRate = 0;
    };

    /// Throws Error if a force cannot be made.
    TwoBodyLaws(const Physics& physics, Particles particles, const Registry& registry);

    /// The particle that accelerates i the most, or, with `attracting`, that pulls it the most.
    std::optional<std::size_t> strongestPartner(std::size_t i, bool attracting) const;
    /// Nothing if no such force acts between them.
    std::optional<Orbit> orbit(std::size_t i, std::size_t j) const;
    /// The velocity at which i circles j, keeping its plane and sense where it has them.
    Vec3 circlingVelocity(std::size_t i, std::size_t j) const;

private:
    /// U·r for the pair.
    double coupling(std::size_t i, std::size_t j) const;
    /// Their relative acceleration is −μ/r².
    double mu(std::size_t i, std::size_t j) const;
    double softening(std::size_t i, std::size_t j) const;
    Vec3 apart(std::size_t i, std::size_t j) const;
    Vec3 velocityOf(std::size_t i) const;

    World world_;
    Particles particles_;
    std::vector<std::pair<InverseSquare, QString>> terms_;
    bool touch_;
};

} // namespace corpuscle
