#include "core/engine/forces/gravitational_waves.h"

#include "core/base/periodic.h"
#include "core/numerics/fade.h"

namespace corpuscle {

/// With c = 1, φ = GM/r and the reduced mass μ, the 2.5PN term of Damour and Deruelle is
///     F = (8/5) (μ²/M) (φ²/r) [(3v² + 17φ/3) ṙ n − (v² + 3φ) v].
/// It holds for slow pairs, so it fades out above the speed of any orbit in a weak field.
Amount addWaveReaction(const LawSetting& setting, double lengthPerMass, const Particles& particles,
                       const Phase& phase, std::array<std::size_t, 2> rows, double share,
                       const Vectors& force) {
    constexpr double slowSpeedSquared = 0.05;
    const World& world = setting.world;
    auto [i, j] = rows;
    if (particles.fixed[i] != 0)
        std::swap(i, j);
    // A pinned mass stands for one that is far too heavy to move.
    const bool pinned = particles.fixed[j] != 0;
    const double mass = particles.mass[j] + (pinned ? 0 : particles.mass[i]);
    const Vec3 apart = separation(vectorAt(phase.position, i), vectorAt(phase.position, j), world.period());
    const double r = std::sqrt(squaredLength(apart) + setting.squaredSoftening(particles, i, j));
    const double potential = lengthPerMass * mass / r;
    if (potential <= leastRadiatingPotential || particles.fixed[i] != 0 || particles.tracer[i] != 0 ||
        particles.tracer[j] != 0 || familyOf(particles, i) == familyOf(particles, j))
        return {};

    const auto velocityOf = [&](std::size_t row) {
        return Pace::of(particles.mass[row], vectorAt(phase.momentum, row), world.kinematics).velocity;
    };
    const Vec3 v = velocityOf(i) - velocityOf(j), n = apart / r;
    const double speedSquared = squaredLength(v), reduced = particles.mass[i] * particles.mass[j] / mass;
    share *= fadeIn(potential, leastRadiatingPotential, 4 * leastRadiatingPotential) *
             (1 - fadeIn(speedSquared, slowSpeedSquared, 4 * slowSpeedSquared));
    for (std::size_t axis = 0; axis < 3 && world.period()[axis] != 0; ++axis)
        share *= 1 - fadeIn(std::abs(apart[axis]) / world.period()[axis], imageFadeBegin, imageFadeEnd);
    const Vec3 reaction =
        (n * ((3 * speedSquared + 17 * potential / 3) * dot(v, n)) - v * (speedSquared + 3 * potential)) *
        (share * 1.6 * reduced * reduced / mass * potential * potential / r * world.lightSpeed *
         world.lightSpeed);
    addVectorAt(force, i, reaction);
    addVectorAt(force, j, -reaction);
    return {dot(reaction, v) * world.lightSpeed, pinned ? reaction : Vec3()};
}

} // namespace corpuscle
