#include "core/api/force.h"
#include "core/api/offer.h"

using namespace corpuscle;

namespace {

/// U = ½·k·|x − centre|², so a particle swings with ω = √(k/m).
class HarmonicTrap : public Force {
public:
    static Description describe() {
        return {
            "harmonic-trap",
            Text::tr("Harmonic trap"),
            Text::tr("A spring ties each particle to one point."),
            {parameter::withSlider(parameter::number({"stiffness", Text::tr("Stiffness")},
                                                     dimension::force / dimension::length, 0.1, notNegative)),
             parameter::withHandle(parameter::vector({"centre", Text::tr("Centre")}, dimension::length))}};
    }

    HarmonicTrap(const Values& values, const World& /*world*/)
        : stiffness_(values.number("stiffness")), centre_(values.vector("centre")) {}

    void addRates(const Bodies& bodies, Rates& rates) const override {
        for (std::size_t axis = 0; axis < 3; ++axis)
            for (std::size_t i = 0; i < bodies.size(); ++i)
                rates.force[axis][i] -= stiffness_ * (bodies.position[axis][i] - centre_[axis]);
    }

    double potentialEnergy(const Bodies& bodies) const override {
        double energy = 0;
        for (std::size_t axis = 0; axis < 3; ++axis)
            for (const double x : bodies.position[axis])
                energy += stiffness_ / 2 * (x - centre_[axis]) * (x - centre_[axis]);
        return energy;
    }

private:
    double stiffness_;
    Vec3 centre_;
};

const Offer<HarmonicTrap> offer;

} // namespace
