#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/base/constants.h"
#include "core/base/display_units.h"
#include "core/base/parallel.h"

namespace corpuscle {
namespace {

/// dp = −rate · p · dt + √(2 · rate · m · kT) · dW, solved exactly over each step, so that no rate is too
/// high for it.
class Thermostat : public PostStepProcess {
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
            .adaptDefaults = adaptDefaults};
    }

    Thermostat(const Values& values, const Context& context)
        : energy_(si::boltzmannConstant * values.number("temperature") + values.number("kT")),
          rate_(values.number("rate")),
          group_(values.text("group")),
          context_(context) {}

    void postStep(const Bodies& bodies, const Vectors& momentum, double dt,
                  std::int64_t step) const override {
        const double kept = std::exp(-rate_ * dt), variance = -std::expm1(-2 * rate_ * dt) * energy_;

        parallelRanges(bodies.size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                if (bodies.fixed[i] == 0 && bodies.mass[i] > 0 &&
                    (group_.isEmpty() || bodies.group(i) == group_)) {
                    RandomStream random = context_.random(bodies.id[i], static_cast<std::uint64_t>(step));
                    setVectorAt(momentum, i,
                                vectorAt(momentum, i) * kept +
                                    random.normalVector(context_.world().dimensions) *
                                        std::sqrt(bodies.mass[i] * variance));
                }
        });
    }

private:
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
