#include "core/api/offer.h"
#include "plugins/integrators/leap.h"

namespace corpuscle {
namespace {

/// Three leapfrog steps of w·dt, (1 − 2w)·dt and w·dt, whose third-order errors cancel (Yoshida, 1990).
class Yoshida4 : public Integrator {
public:
    static Description describe() {
        return {.name = "yoshida4",
                .label = Text::tr("Yoshida 4"),
                .help = Text::tr("Fourth order, three force sums a step. Its energy error stays bounded."),
                .order = 4};
    }

    Traits traits() const override { return {.order = 4, .manySteps = true}; }

    double step(Dynamics& system, double dt) override {
        constexpr double outer = 1.3512071919596578; // w = 1 / (2 − ∛2)
        for (const double share : {outer, 1 - 2 * outer, outer})
            leap(system, share * dt);
        return dt;
    }
};

const Offer<Yoshida4> offer;

} // namespace
} // namespace corpuscle
