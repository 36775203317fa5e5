#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/base/constants.h"
#include "core/base/display_units.h"
#include "core/base/parallel.h"
#include "core/numerics/thermal_motion.h"

namespace corpuscle {
namespace {

/// dp = −rate · p · dt + √(2 · rate · m · kT) · dW, solved exactly over each step, so that no rate is too
/// high for it. With relativity, the bath is Maxwell and Jüttner's.
class Thermostat : public PostStepProcess {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "thermostat",
            .label = Text::tr("Thermostat"),
            .help = Text::tr("Langevin's heat bath: friction and random kicks that bring particles to a "
                             "temperature."),
            .parameters =
                {withSlider(number({"temperature", Text::tr("Temperature")}, dimension::temperature, 0,
                                   notNegative)),
                 withSlider(number(
                     {"kT", Text::tr("kT"),
                      Text::tr("Adds to the temperature, as an energy. It suits bodies larger than atoms.")},
                     dimension::energy, 0, notNegative)),
                 withSlider(number({"rate", Text::tr("Rate"),
                                    Text::tr("A particle forgets its momentum in the time 1 ÷ rate.")},
                                   dimension::frequency, 1, notNegative)),
                 line({"group", Text::tr("Only group")})},
            .adaptDefaults = adaptDefaults};
    }

    Thermostat(const Values& values, const Context& context)
        : energy_(si::boltzmannConstant * values.number("temperature") + values.number("kT")),
          rate_(values.number("rate")),
          group_(values.text("group")),
          context_(context) {}

    void postStep(const Bodies& bodies, const Vectors& momentum, double dt,
                  std::int64_t step) const override {
        const Relaxation whole = relaxationOver(rate_ * dt);

        parallelRanges(bodies.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                if (bodies.fixed[i] == 0 && bodies.mass[i] > 0 &&
                    (group_.isEmpty() || bodies.group(i) == group_)) {
                    RandomStream random = context_.random(bodies.id[i], static_cast<std::uint64_t>(step));
                    const Vec3 p = vectorAt(momentum, i);
                    setVectorAt(momentum, i,
                                context_.world().kinematics.relativistic()
                                    ? relaxRelativistically(p, bodies.mass[i], whole, random)
                                    : relax(p, bodies.mass[i], whole, random));
                }
        });
    }

private:
    /// Over a time of `lives` ÷ rate.
    struct Relaxation {
        double lives = 0, kept = 1, variance = 0;
    };

    Relaxation relaxationOver(double lives) const {
        return {lives, std::exp(-lives), -std::expm1(-2 * lives) * energy_};
    }

    Vec3 relax(const Vec3& p, double mass, const Relaxation& by, RandomStream& random) const {
        return p * by.kept + random.normalVector(context_.world().dimensions) * std::sqrt(mass * by.variance);
    }

    /// Relaxes u, the momentum that Newton would give the same kinetic energy, and keeps the result by
    /// Metropolis's rule on the density of states in u. That leaves Maxwell–Jüttner exactly as it is,
    /// whatever the step.
    Vec3 relaxRelativistically(Vec3 p, double mass, const Relaxation& whole, RandomStream& random) const {
        const World& world = context_.world();
        const Kinematics& kinematics = world.kinematics;
        const double rest = mass * world.lightSpeed * world.lightSpeed;
        double kinetic = kinematics.kineticEnergy(mass, p);
        // A long stride from a high energy would hardly ever be kept, and after thirty lives nothing is
        // remembered.
        const bool hot = std::max(kinetic, energy_) > 0.01 * rest;
        if (hot && whole.lives > 30)
            return drawThermalMomentum(mass, energy_, world.dimensions, kinematics, random);
        const int strides = hot ? 1 + static_cast<int>(whole.lives / 0.05) : 1;
        const Relaxation each = strides > 1 ? relaxationOver(whole.lives / strides) : whole;

        // |p| ÷ |u|, and the density of states.
        const auto stretch = [rest](double energy) { return std::sqrt(1 + energy / (2 * rest)); };
        const auto states = [&](double energy) {
            return (1 + energy / rest) * (world.dimensions == 3 ? stretch(energy) : 1);
        };
        for (int stride = 0; stride < strides; ++stride) {
            const Vec3 u = relax(p / stretch(kinetic), mass, each, random);
            if (const double proposed = squaredLength(u) / (2 * mass);
                random.uniform() * states(kinetic) <= states(proposed)) {
                kinetic = proposed;
                p = u * stretch(kinetic);
            }
        }
        return p;
    }

    static void adaptDefaults(Values& values, const Surroundings& around) {
        values.set("rate", roundAbove(1 / around.pace, dimension::frequency, UnitSystem::Si));
        values.set("kT", roundAbove(around.typical.mass * std::pow(around.size / 10 / around.pace, 2),
                                    dimension::energy, UnitSystem::Si));
    }

    double energy_, rate_;
    QString group_;
    Context context_;
};

const Offer<Thermostat> offer;

} // namespace
} // namespace corpuscle
