#include "core/api/force.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

/// F = −rate · p.
class Drag : public Force {
public:
    static Description describe() {
        return {"drag",
                Text::tr("Drag"),
                Text::tr("Slows every particle, as a thick liquid would."),
                {parameter::withSlider(parameter::number(
                    {"rate", Text::tr("Rate"), Text::tr("Momentum falls to 37% in the time 1 ÷ rate.")},
                    dimension::frequency, 1, notNegative))}};
    }

    Drag(const Values& values, const World& world)
        : rate_(values.number("rate")), kinematics_(world.kinematics) {}

    Traits traits() const override { return {.dependsOn = {.velocity = true}, .friction = rate_}; }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        for (std::size_t i = 0; i < bodies.size(); ++i) {
            // Light and neutrinos cannot be slowed.
            if (bodies.mass[i] == 0 || bodies.fixed[i] != 0)
                continue;
            const Vec3 p = vectorAt(bodies.momentum, i);
            setVectorAt(rates.force, i, -rate_ * p);
            rates.power -= rate_ * squaredLength(p) / kinematics_.inertia(bodies.mass[i], p);
        }
    }

private:
    double rate_;
    Kinematics kinematics_;
};

const Offer<Drag> offer;

} // namespace
} // namespace corpuscle
