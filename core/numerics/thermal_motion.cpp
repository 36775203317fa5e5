#include "core/numerics/thermal_motion.h"

#include <numbers>
#include <numeric>

namespace corpuscle {

namespace {

/// From the gamma distribution whose shape is half of `halves`.
double drawGamma(std::size_t halves, RandomStream& random) {
    double sum = halves % 2 == 1 ? std::pow(random.normal(), 2) / 2 : 0;
    for (std::size_t k = 0; k < halves / 2; ++k)
        sum += random.exponential();
    return sum;
}

/// x = K/kT, for a rest energy of μ·kT. In the plane its density is (μ + x)·exp(−x), a mixture of two gamma
/// distributions. In space it is √(x(x + 2μ))·(μ + x)·exp(−x), and √(2μx) + x in place of the root gives a
/// mixture of four that lies above it by a factor of at most √2.
double drawKineticEnergy(double mu, std::size_t dimensions, RandomStream& random) {
    if (dimensions == 2)
        return drawGamma(random.uniform() * (mu + 1) < mu ? 2 : 4, random);
    // Of the shapes 3/2, 2, 5/2 and 3, each with its Γ.
    const double root = std::sqrt(2 * std::numbers::pi * mu);
    const std::array weights{root * mu / 2, mu, 0.75 * root, 2.0};
    for (;;) {
        std::size_t chosen = 0;
        for (double left = random.uniform() * std::reduce(weights.begin(), weights.end());
             chosen < 3 && left >= weights[chosen]; ++chosen)
            left -= weights[chosen];
        const double x = drawGamma(3 + chosen, random);
        if (random.uniform() * (std::sqrt(2 * mu) + std::sqrt(x)) <= std::sqrt(x + 2 * mu))
            return x;
    }
}

} // namespace

Vec3 drawThermalMomentum(double mass, double kT, std::size_t dimensions, const Kinematics& kinematics,
                         RandomStream& random) {
    if (kT == 0)
        return {};
    // Far below this the gas is Maxwell's to the last digit, and above it the weights would overflow.
    const double mu = std::min(mass / (kT * std::pow(kinematics.inverseLightSpeed, 2)), 1e100);
    const double size = kinematics.momentumFor(mass, kT * drawKineticEnergy(mu, dimensions, random));
    return random.direction(dimensions) * size;
}

/// At one time of the scene, those that run with the flow are more frequent by 1 + u·v/c². Turning some round
/// gives that weight (Zenitani, Phys. Plasmas 22, 042116, 2015).
Vec3 drawThermalMomentum(double mass, double kT, const Vec3& flow, std::size_t dimensions,
                         const Kinematics& kinematics, RandomStream& random) {
    const Vec3 own = drawThermalMomentum(mass, kT, dimensions, kinematics, random);
    const double against =
        -dot(flow, kinematics.velocity(mass, own)) * std::pow(kinematics.inverseLightSpeed, 2);
    return boosted(mass, random.uniform() < against ? -own : own, flow, kinematics);
}

/// p + γ·v·(E/c² + γ/(γ + 1) · v·p/c²).
Vec3 boosted(double mass, const Vec3& momentum, const Vec3& velocity, const Kinematics& kinematics) {
    const Vec3 beta = velocity * kinematics.inverseLightSpeed;
    const double gamma = 1 / std::sqrt((1 - length(beta)) * (1 + length(beta)));
    return momentum +
           velocity * (gamma * (kinematics.inertia(mass, momentum) +
                                gamma / (gamma + 1) * dot(beta, momentum) * kinematics.inverseLightSpeed));
}

} // namespace corpuscle
