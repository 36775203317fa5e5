#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/base/constants.h"
#include "core/base/display_units.h"

namespace corpuscle {
namespace {

class Thermostat : public BathProcess {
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

    Thermostat(const Values& values, const World& /*world*/)
        : energy_(si::boltzmannConstant * values.number("temperature") + values.number("kT")),
          rate_(values.number("rate")),
          group_(values.text("group")) {}

    double thermalEnergy() const override { return energy_; }
    double rate(const Properties& particle) const override {
        return group_.isEmpty() || particle.group() == group_ ? rate_ : 0;
    }

private:
    static void adaptDefaults(Values& values, const Surroundings& around) {
        values.set("rate", roundAbove(1 / around.pace, dimension::frequency, UnitSystem::Si));
        values.set("kT", roundAbove(around.typical.mass * std::pow(around.size / 10 / around.pace, 2),
                                    dimension::energy, UnitSystem::Si));
    }

    double energy_, rate_;
    QString group_;
};

const Offer<Thermostat> offer;

} // namespace
} // namespace corpuscle
