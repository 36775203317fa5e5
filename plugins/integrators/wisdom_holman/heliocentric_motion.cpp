#include "plugins/integrators/wisdom_holman/heliocentric_motion.h"

#include <numeric>

namespace corpuscle {

using enum Orbits::Column;

HeliocentricMotion::HeliocentricMotion(const Orbits& orbits, std::span<const std::size_t> tracers)
    : orbits_(orbits),
      lanes_(orbits.planets),
      stride_(padded(orbits.planets + tracers.size())),
      variables_(7 * stride_ + simdBlock),
      ones_(stride_, 1) {
    std::iota(lanes_.begin(), lanes_.end(), 0);
    lanes_.insert(lanes_.end(), tracers.begin(), tracers.end());
    std::vector<Vec3> origins;
    for (const Orbits::Column column : {Position, Velocity}) {
        orbits.findOrigins(orbits.vectors(column), origins);
        for (std::size_t i = 0; i < lanes_.size(); ++i)
            setVectorAt(vectorsOf(variables_, column), i,
                        vectorAt(orbits.vectors(column), lanes_[i]) + origins[orbits.levelOf(lanes_[i])]);
    }
}

void HeliocentricMotion::derivative(AlignedDoubles& slope) {
    setToZeros(slope, variables_.size());
    const Vectors position = vectorsOf(variables_, Position), velocity = vectorsOf(variables_, Velocity);
    std::copy_n(velocity[0].data(), 3 * stride_, slope.begin());
    slope[6 * stride_] = 1;
    const auto overCube = [](const Vec3& apart) {
        const double squared = squaredLength(apart);
        return apart * (1 / (squared * std::sqrt(squared)));
    };
    Vec3 ofCentral;
    for (std::size_t j = 0; j < orbits_.planets && !orbits_.pinned; ++j)
        ofCentral += overCube(vectorAt(position, j)) * orbits_[Gm][j];
    for (std::size_t i = 0; i < lanes_.size(); ++i) {
        const Vec3 x = vectorAt(position, i), v = vectorAt(velocity, i);
        Vec3 acceleration = -ofCentral;
        for (std::size_t j = 0; j < orbits_.planets; ++j)
            if (j != i)
                acceleration += overCube(vectorAt(position, j) - x) * orbits_[Gm][j];
        const double inverse = 1 / std::sqrt(squaredLength(x)), depth = orbits_.centralGm * inverse;
        const Vec3 terms =
            (x * (4 * depth - squaredLength(v)) + v * (4 * dot(x, v))) * orbits_.perLightSquared;
        setVectorAt(vectorsOf(slope, Velocity), i, acceleration + (terms - x) * (depth * inverse * inverse));
        properTimesOf(slope)[i] = 1 - (squaredLength(v) / 2 + depth) * orbits_.perLightSquared;
    }
}

void HeliocentricMotion::storeTracers(Orbits& orbits) {
    for (const Orbits::Column column : {Position, Velocity}) {
        const Vectors own = vectorsOf(variables_, column);
        std::vector<Vec3> origins(orbits.planets + 1);
        for (std::size_t j = 0; j < orbits.planets; ++j)
            origins[j + 1] = origins[j] + (vectorAt(own, j) - origins[j]) * orbits[Share][j];
        for (std::size_t i = orbits.planets; i < lanes_.size(); ++i)
            setVectorAt(orbits.vectors(column), lanes_[i],
                        vectorAt(own, i) - origins[orbits.levelOf(lanes_[i])]);
    }
    for (std::size_t i = orbits.planets; i < lanes_.size(); ++i)
        orbits[ProperTime][lanes_[i]] += properTimesOf(variables_)[i];
}

} // namespace corpuscle
