#pragma once

#include "core/numerics/pair_law.h"

// The fields of a charge q in uniform motion (Heaviside's), at r from where it is now:
//     E = k q γ r / ρ³,  B = β×E / c,  ρ² = r² + ε² + γ²(β·r)².
// Velocities are in units of c.

namespace corpuscle {

struct MovingCharge {
    Vec3 position;
    Vec3 velocity;
    double gamma = 1;
    double inverseGammaSquared = 1;
    /// k·q.
    double strength = 0;
    double radius = 0;
    /// It does not act on a target with the same number: itself, or a sister.
    double family = 0;
    double inverseEnergy = 0;
};

/// Aligned and padded columns.
struct ChargeTargets {
    ConstVectors position;
    ConstVectors velocity;
    const double* inverseGammaSquared = nullptr;
    const double* radius = nullptr;
    const double* family = nullptr;
    const double* inverseEnergy = nullptr;
};

/// Relativity changes the force by about β_source² + β_source·β_target. This is smooth, and about the square
/// of that. Its arguments are the two β².
inline double squaredEffectOfMotion(double source, double target) {
    return source * (source + target) / 2;
}

/// The terms of motion fade in from where that is tolerance², up to this many times as much.
constexpr double motionFadeRange = 16;

/// Adds (E + v×B) − Coulomb's field to `field`, for the targets from `begin` to `end` in whole blocks.
/// `coupling` becomes the largest k·|q| / (ρ · the greater energy of the two) for each. Only the softening
/// and the period of `law` are used.
void addFieldsOfMotion(std::span<const MovingCharge> sources, const ChargeTargets& targets,
                       const PairLaw& law, double tolerance, std::size_t begin, std::size_t end,
                       const Vectors& field, double* coupling);

} // namespace corpuscle
