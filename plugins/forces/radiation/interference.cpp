#include "plugins/forces/radiation/interference.h"

#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "core/numerics/fade.h"

namespace corpuscle::radiation {
namespace {

/// A charge ceases to be part of a dipole between this β² and four times it.
constexpr double slowSpeedSquared = 0.02;
/// Two charges cease to be one dipole between these (ωr/c)². Averaged over directions, their interference
/// goes as sin(x)/x, which is a half near x² = 3.6.
constexpr double nearPhaseSquared = 0.01, farPhaseSquared = 7;

/// A sum over the pairs of more would take many seconds.
constexpr std::size_t mostDipoles = 40'000;

struct Dipole {
    std::size_t row = 0;
    Vec3 position;
    /// Faded by its speed.
    double charge = 0;
    Vec3 jerk;
    double waveNumberSquared = 0;
};

/// ω² = ȧ²/√((a⁴ + ȧ²v²)/2) is exact on a circle, and stays finite where a or v passes through 0.
double frequencySquared(const Vec3& velocity, const Vec3& acceleration, const Vec3& jerk) {
    const double scale = std::hypot(squaredLength(acceleration), length(jerk) * length(velocity));
    return scale > 0 ? std::numbers::sqrt2 * squaredLength(jerk) / scale : 0;
}

} // namespace

void addInterference(std::span<const Emitter> emitters, const Bodies& bodies, const World& world,
                     const Vectors& force) {
    const double inverseLightSquared = 1 / (world.lightSpeed * world.lightSpeed);
    std::vector<Dipole> dipoles;
    for (const Emitter& emitter : emitters) {
        const double speedSquared = squaredLength(emitter.velocity * world.kinematics.inverseLightSpeed);
        const double share = 1 - fadeIn(speedSquared, slowSpeedSquared, 4 * slowSpeedSquared);
        if (share == 0 || bodies.tracer[emitter.row] != 0)
            continue;
        const Vec3 jerk = emitter.forceRate / emitter.mass;
        dipoles.push_back(
            {emitter.row, vectorAt(bodies.position, emitter.row), share * emitter.charge, jerk,
             frequencySquared(emitter.velocity, emitter.force / emitter.mass, jerk) * inverseLightSquared});
    }

    if (dipoles.size() > mostDipoles)
        throw RunError(
            Text::tr("more than %1 charges are too many to sum how their radiation interferes; limit "
                     "Radiation to a group, use fewer particles, or switch it off")
                .arg(mostDipoles));

    const double coupling = 2 * world.coulombConstant * inverseLightSquared / (3 * world.lightSpeed);
    const Vec3 period = world.period();
    const auto addOn = [&](std::size_t index) {
        const Dipole& target = dipoles[index];
        Vec3 sum;
        for (const Dipole& source : dipoles) {
            const Vec3 apart = separation(target.position, source.position, period);
            double weight = 1 - fadeIn(squaredLength(apart) * source.waveNumberSquared, nearPhaseSquared,
                                       farPhaseSquared);
            if (weight == 0 || !bodies.interact(target.row, source.row))
                continue;
            for (std::size_t axis = 0; axis < 3 && period[axis] != 0; ++axis)
                weight *= 1 - fadeIn(std::abs(apart[axis]) / period[axis], imageFadeBegin, imageFadeEnd);
            sum += source.jerk * (weight * source.charge);
        }
        addVectorAt(force, target.row, sum * (coupling * target.charge));
    };
    constexpr std::size_t few = 128;
    if (dipoles.size() > few)
        return parallelFor(dipoles.size(), [&](std::size_t index) {
            if (!bodies.stop.stop_requested())
                addOn(index);
        });
    for (std::size_t index = 0; index < dipoles.size(); ++index)
        addOn(index);
}

} // namespace corpuscle::radiation
