#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/model/constants.h"
#include "core/model/display_units.h"
#include "core/numerics/parallel.h"

namespace corpuscle {
namespace {

/// dp = −rate · p · dt + √(2 · rate · m · kT) · dW, solved exactly over each step, so that no rate is too
/// high for it.
class Thermostat : public Process {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "thermostat",
            .label = Text::tr("Thermostat"),
            .help = Text::tr("Langevin's heat bath: friction and random kicks that bring slow particles to a "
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
            .suit = suit};
    }

    Thermostat(const Values& values, const World& world)
        : energy_(si::boltzmannConstant * values.number("temperature") + values.number("kT")),
          rate_(values.number("rate")),
          group_(values.text("group")),
          seed_(world.seed),
          dimensions_(world.dimensions) {}

    Traits traits() const override { return {.stirs = true}; }

    void stir(const Particles& particles, const Vectors& momentum, double dt,
              std::int64_t step) const override {
        const double kept = std::exp(-rate_ * dt), variance = -std::expm1(-2 * rate_ * dt) * energy_;
        // Two baths on one particle must not give it the same kicks.
        const std::uint64_t seed =
            seed_ +
            (qChecksum(QByteArray::number(energy_, 'g', 17) + group_.toUtf8()) * std::uint64_t{1} << 48U);
        parallelRanges(particles.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                if (particles.fixed[i] == 0 && particles.mass[i] > 0 &&
                    (group_.isEmpty() || particles.group[i] == group_)) {
                    RandomStream random(seed, particles.id[i], RandomStream::Purpose::Stirring,
                                        static_cast<std::uint64_t>(step));
                    setVectorAt(momentum, i,
                                sum(scaled(vectorAt(momentum, i), kept), random.normalVector(dimensions_),
                                    std::sqrt(particles.mass[i] * variance)));
                }
        });
    }

private:
    static void suit(Values& values, const Surroundings& around) {
        values.set("rate", roundAbove(1 / around.pace, dimension::frequency, UnitSystem::Si));
        values.set("kT", roundAbove(around.typical.mass * std::pow(around.size / 10 / around.pace, 2),
                                    dimension::energy, UnitSystem::Si));
    }

    double energy_, rate_;
    QString group_;
    std::uint64_t seed_;
    std::size_t dimensions_;
};

const Offer<Thermostat> offer;

} // namespace
} // namespace corpuscle
