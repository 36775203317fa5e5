#include "core/api/laws/gas.h"
#include "core/api/offer.h"
#include "core/base/cancellation.h"
#include "core/base/constants.h"
#include "core/base/display_units.h"
#include "plugins/processes/bounce.h"
#include "plugins/processes/disc.h"
#include "plugins/processes/regions.h"

#include <numbers>

namespace corpuscle {
namespace {

/// Hard spheres with Maxwell's velocities. An atom of velocity u strikes a particle of velocity v at the rate
/// nσ|v − u|. Trials come at the higher rate nσ(|v| + |u|), whose mean is simple, and the surplus ones are
/// let pass: Skullerud's method of null collisions.
class BufferGas : public GasProcess {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "buffer-gas",
            .label = Text::tr("Buffer gas"),
            .help = Text::tr("A gas of hard spheres, whose atoms cool, scatter and slow the particles."),
            .parameters =
                {withSlider(
                     number({"pressure", Text::tr("Pressure")}, dimension::pressure, 0.1, notNegative)),
                 number({"temperature", Text::tr("Temperature")}, dimension::temperature, 300, positive),
                 number({"mass", Text::tr("Mass of an atom"), Text::tr("Helium has 4 u, and nitrogen 28 u.")},
                        dimension::mass, 4.002602 * si::atomicMass, positive),
                 number({"cross_section", Text::tr("Cross-section"),
                         Text::tr("π times the square of the sum of the radii of a particle and an atom.")},
                        dimension::length.power(2), 3e-19, positive),
                 line({"group", Text::tr("Only group")}),
                 list({"regions", Text::tr("Regions"),
                       Text::tr("The gas fills these shapes, or all of space if there are none.")},
                      parameter::shape({"", Text::tr("Shape")}))},
            .sketch = sketch,
            .adaptDefaults = adaptDefaults,
            .columns = {summedInMerges(
                number({"gas_collisions", Text::tr("Collisions with gas")}, dimension::none, 0))}};
    }

    BufferGas(const Values& values, const Context& context)
        : context_(context),
          kinematics_(context.world().kinematics),
          dimensions_(context.world().dimensions),
          regions_(solidsOf(values, context.world())),
          group_(values.text("group")),
          mass_(values.number("mass")),
          path_(thermalEnergyOf(values) / (values.number("pressure") * values.number("cross_section"))),
          spread_(std::sqrt(thermalEnergyOf(values) / mass_)),
          meanSpeed_(spread_ * std::sqrt(dimensions_ == 3 ? 8 / std::numbers::pi : std::numbers::pi / 2)) {
        if (!(meanSpeed_ > 0 && path_ > 0))
            throw InputError(Text::tr("the gas is too cold or too dense"));
    }

    const Shape& shape() const override { return regions_; }
    bool notices(const Properties& particle) const override {
        return path_ < never && particle.mass() > 0 && (group_.isEmpty() || particle.group() == group_);
    }
    double meanFreePath() const override { return path_; }
    double meanSpeed() const override { return meanSpeed_; }

    double nextTrial(const Properties& particle, const Flight& flight) const override {
        const double mass = particle.mass();
        const auto reachAt = [&](double time) {
            return meanSpeed_ +
                   length(kinematics_.velocity(mass, flight.momentum + flight.force * (time - flight.from)));
        };
        const double gaining = std::sqrt(path_ * mass / length(flight.force));
        // In stretches of about one trial, on each of which the speed is highest at an end.
        for (double begin = flight.from; begin < flight.to;) {
            throwIfCancelled();
            const double first = reachAt(begin),
                         end = std::min(flight.to, begin + std::min(path_ / first, gaining));
            if (const double time = firstPoint(particle.id(), {flight.origin, begin, end},
                                               std::max(first, reachAt(end)), reachAt);
                time < never)
                return time;
            begin = std::max(end, std::nextafter(begin, never));
        }
        return never;
    }

    bool alongStep(Event& event, double /*length*/, RandomStream& random) const override {
        Particle& particle = event.out[0];
        const Vec3 velocity = kinematics_.velocity(particle.mass, particle.momentum);
        const Vec3 atom = atomVelocity(length(velocity), random), approach = atom - velocity;
        if (random.uniform() * (length(velocity) + length(atom)) >= length(approach))
            return false;
        // The point of impact lies evenly over the cross-section.
        const Vec3 offset = pointInDisc(random, dimensions_), ahead = normalized(approach);
        const auto sides = perpendicularsOf(ahead);
        const Vec3 normal = normalized(ahead * std::sqrt(std::max(0.0, 1 - squaredLength(offset))) +
                                       sides[0] * offset[0] + sides[1] * offset[1]);
        particle.momentum += normal * bounceImpulse(particle, {.momentum = atom * mass_, .mass = mass_},
                                                    normal, 1, kinematics_);
        particle.added["gas_collisions"] += 1;
        return false;
    }

private:
    /// Each particle has a fixed Poisson scatter of points over time and speed, and a point is a trial if it
    /// lies below the particle's reach, |v| + ⟨|u|⟩. So nothing needs saving, and no step changes the trials.
    /// The points are drawn by cells that hold one on average, in rows that double in height.
    template <class Reach>
    double firstPoint(ParticleId id, const Flight& span, double highest, const Reach& reachAt) const {
        constexpr std::uint64_t mostRows = 64;
        constexpr double mostCells = 0x1p48;
        double first = never, low = 0, high = 2 * meanSpeed_;
        for (std::uint64_t row = 0; low < highest; ++row, low = high, high *= 2) {
            const double rate = (high - low) / path_, begin = (span.origin + span.from) * rate,
                         end = (span.origin + std::min(span.to, first)) * rate;
            if (row == mostRows || !(std::abs(end) < mostCells))
                throw RunError(
                    Text::tr("collisions with the gas come too fast for the clock to tell them apart"));
            for (auto cell = static_cast<std::int64_t>(std::floor(begin)); static_cast<double>(cell) <= end;
                 ++cell) {
                RandomStream random = context_.random(id, static_cast<std::uint64_t>(cell) * mostRows + row);
                for (double share = random.exponential(); share < 1; share += random.exponential()) {
                    const double time = (static_cast<double>(cell) + share) / rate - span.origin,
                                 speed = random.uniform(low, high);
                    if (time > span.from && time <= span.to && speed < reachAt(time))
                        first = std::min(first, time);
                }
            }
        }
        return first;
    }

    /// From Maxwell's distribution, weighted by `speed` + |u|. Weighted by |u| alone, a speed is distributed
    /// as it would be in one more dimension.
    Vec3 atomVelocity(double speed, RandomStream& random) const {
        const Vec3 plain = random.normalVector(dimensions_);
        if (random.uniform() * (speed + meanSpeed_) < speed)
            return plain * spread_;
        return normalized(plain) * (std::hypot(length(plain), random.normal()) * spread_);
    }

    static double thermalEnergyOf(const Values& values) {
        return si::boltzmannConstant * values.number("temperature");
    }

    static std::vector<std::shared_ptr<const Shape>> solidsOf(const Values& values, const World& world) {
        std::vector<std::shared_ptr<const Shape>> solids;
        for (const Values& region : values.records("regions"))
            within("regions", [&] {
                solids.push_back(shapeFrom(region, world.files));
                if (solids.back()->isSheet())
                    throw InputError(Text::tr("a sheet has no inside for the gas to fill"));
            });
        return solids;
    }

    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        for (const auto& solid : solidsOf(values, canvas.world))
            out.addShape(*solid, canvas.world.dimensions == 2, withOpacity(0x56b4e9, 0.6), 1);
    }

    /// A few collisions in each second of play. Helium would not move a body that is larger than a molecule.
    static void adaptDefaults(Values& values, const Surroundings& around) {
        const Particle& typical = around.typical;
        if (typical.mass > 1e7 * si::atomicMass) {
            values.set("mass", typical.mass / 10);
            values.set("temperature", roundAbove(typical.mass * std::pow(around.size / 30 / around.pace, 2) /
                                                     si::boltzmannConstant,
                                                 dimension::temperature, UnitSystem::Si));
        }
        const double speed =
            std::sqrt(thermalEnergyOf(values) / values.number("mass")) +
            (typical.mass > 0 ? length(around.world.kinematics.velocity(typical.mass, typical.momentum)) : 0);
        values.set("pressure", roundAbove(thermalEnergyOf(values) /
                                              (values.number("cross_section") * speed * around.pace),
                                          dimension::pressure, UnitSystem::Si));
    }

    Context context_;
    Kinematics kinematics_;
    std::size_t dimensions_;
    Regions regions_;
    QString group_;
    double mass_;
    /// 1/nσ
    double path_;
    /// Of each component of an atom's velocity.
    double spread_;
    double meanSpeed_;
};

const Offer<BufferGas> offer;

} // namespace
} // namespace corpuscle
