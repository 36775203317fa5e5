#include "core/api/force.h"
#include "core/api/laws/static_metric.h"
#include "core/api/offer.h"
#include "core/base/constants.h"
#include "core/base/error.h"
#include "core/base/parallel.h"

namespace corpuscle {
namespace {

/// In isotropic coordinates and units of GM/c². Nothing ever reaches the horizon in them, so what falls in is
/// taken a little above it, deep inside the photon sphere.
constexpr double horizon = 0.5;
constexpr double captureRadius = 0.75;

/// Schwarzschild's geodesics. With u = GM/(2c²r), ψ = 1 + u and the lapse α = (1 − u)/(1 + u), they follow
/// from H = α √(m²c⁴ + P²c²/ψ⁴). The particles' momentum is p = P/ψ², the one that an observer at rest beside
/// them measures, so that bounces and decays obey the laws of flat space.
class BlackHole : public Force, public StaticMetric {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "black-hole",
                .label = Text::tr("Black hole"),
                .help = Text::tr("Bends the paths of matter and light as general relativity says, slows "
                                 "clocks, and swallows what comes too close."),
                .parameters = {withSlider(number({"mass", Text::tr("Mass")}, dimension::mass, si::solarMass,
                                                 notNegative)),
                               withHandle(vector({"position", Text::tr("Position")}, dimension::length))},
                .shortcut = "H",
                .sketch = sketch,
                .adaptDefaults = adaptDefaults};
    }

    BlackHole(const Values& values, const World& world)
        : centre_(world.flattened(values.vector("position"))),
          scale_(scaleOf(values, world)),
          lightSquared_(world.lightSpeed * world.lightSpeed),
          kinematics_(world.kinematics) {
        if (!kinematics_.relativistic())
            throw InputError(Text::tr("it needs relativity"));
    }

    Traits traits() const override {
        return {.dependsOn = {.velocity = true, .forces = true},
                .curvesSpace = true,
                .sink = scale_ > 0 ? std::optional(Sink{centre_, captureRadius * scale_, horizon * scale_})
                                   : std::nullopt};
    }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        parallelRanges(scale_ > 0 ? bodies.size() : 0,
                       [&](std::size_t begin, std::size_t end) { addRates(bodies, rates, begin, end); });
        // Another force gives the energy α²F·v, while its potential falls by αF·v/ψ².
        for (std::size_t i = 0; i < bodies.size() && scale_ > 0; ++i)
            if (const Vec3 other = vectorAt(rates.otherForces, i); other != Vec3{}) {
                const double u = potentialAt(
                                 std::sqrt(squaredLength(vectorAt(bodies.position, i) - centre_))),
                             psi = 1 + u;
                rates.power -= u * u * (1 - u) / (psi * psi * psi) *
                               dot(other, kinematics_.velocity(bodies.mass[i], vectorAt(bodies.momentum, i)));
            }
    }

    Scales scalesAt(const Vec3& position) const override {
        const double r = std::max(std::sqrt(squaredLength(position - centre_)), horizon * scale_);
        if (scale_ == 0)
            return {.extent = r};
        const double u = potentialAt(r), psi = 1 + u;
        return {-2 * u / psi, u * (2 + u), 2 * u * lightSquared_ / (r * psi * psi * psi * psi), r};
    }

    /// (α − 1)·E.
    double potentialEnergy(const Bodies& bodies) const override {
        double energy = 0;
        for (std::size_t i = 0; i < bodies.size() && scale_ > 0; ++i) {
            const double u = potentialAt(length(vectorAt(bodies.position, i) - centre_));
            energy -= 2 * u / (1 + u) * kinematics_.inertia(bodies.mass[i], vectorAt(bodies.momentum, i)) *
                      lightSquared_;
        }
        return energy;
    }

private:
    void addRates(const Bodies& bodies, Rates& rates, std::size_t begin, std::size_t end) const {
        for (std::size_t i = begin; i < end; ++i) {
            const Vec3 x = vectorAt(bodies.position, i) - centre_, p = vectorAt(bodies.momentum, i);
            const double r = std::sqrt(squaredLength(x)), u = potentialAt(r), psi = 1 + u;
            const double inertia = kinematics_.inertia(bodies.mass[i], p);
            const Vec3 velocity = p * (1 / inertia);
            // α/ψ² − 1, and the others below, are written so that nothing cancels far from the hole.
            setVectorAt(rates.velocity, i, velocity * (-u * (4 + u * (3 + u)) / (psi * psi * psi)));
            rates.clock[i] = -2 * u / psi * bodies.mass[i] / inertia;
            Vec3 force = vectorAt(rates.otherForces, i) * (-2 * u / psi);
            if (u < 1) {
                const double pull = 2 * u / (r * r * (psi * psi) * (psi * psi));
                force = force - x * (pull * (inertia * lightSquared_ + (1 - u) * dot(p, velocity)));
                force = force + p * (pull * (1 - u) * dot(x, velocity));
            }
            setVectorAt(rates.force, i, force);
        }
    }

    static double scaleOf(const Values& values, const World& world) {
        return world.gravitationalConstant * values.number("mass") / (world.lightSpeed * world.lightSpeed);
    }

    /// u. Whatever a step has carried past the horizon stands still, as on it, until it is taken.
    double potentialAt(double r) const { return std::min(1.0, horizon * scale_ / r); }

    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        const Vec3 centre = canvas.world.flattened(values.vector("position"));
        const double scale = scaleOf(values, canvas.world);
        out.sky.hole = {centre, scale};
        out.sprites.push_back({centre, captureRadius * scale, 5, 0, withOpacity(canvas.ink, 0.35)});
    }

    /// As large as suits the view, unless an orbit in the view would then be too quick to watch.
    static void adaptDefaults(Values& values, const Surroundings& around) {
        const double orbit = around.size / 4, turning = 2 * std::numbers::pi / (4 * around.pace);
        const double pull = std::min(std::pow(around.world.lightSpeed, 2) * around.size / 60,
                                     turning * turning * std::pow(orbit, 3));
        values.set("position", toJson(around.centre));
        if (around.world.gravitationalConstant > 0)
            values.set("mass", pull / around.world.gravitationalConstant);
    }

    Vec3 centre_;
    /// GM/c².
    double scale_;
    double lightSquared_;
    Kinematics kinematics_;
};

const Offer<BlackHole> offer;

} // namespace
} // namespace corpuscle
