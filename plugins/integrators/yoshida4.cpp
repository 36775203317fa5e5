#include "core/api/offer.h"
#include "plugins/integrators/fixed_step.h"
#include "plugins/integrators/leap.h"

namespace corpuscle {
namespace {

/// w = 1 / (2 − ∛2).
constexpr double outer = 1.3512071919596578;
constexpr std::array shares{outer, 1 - 2 * outer, outer};

/// Three leapfrog steps of w·dt, (1 − 2w)·dt and w·dt, whose third-order errors cancel (Yoshida, 1990).
class Yoshida4 : public FixedStep {
public:
    static Description describe() {
        return {.name = "yoshida4",
                .label = Text::tr("Yoshida 4"),
                .help = Text::tr("Fourth order, three force sums a step. Its energy error stays bounded."),
                .order = 4};
    }

    Traits traits() const override {
        return {.order = 4, .manySteps = true, .overshoot = outer - 1, .leapShares = shares};
    }

    void advance(Dynamics& system, double dt) override {
        system.leaps(std::array{shares[0] * dt, shares[1] * dt, shares[2] * dt});
    }

    /// Richardson's extrapolation of one leap and of two half ones has the same order.
    double stepWithin(Dynamics& system, double dt) override {
        const AlignedDoubles start(system.variables().begin(), system.variables().end());
        leap(system, dt);
        AlignedDoubles end(system.variables().begin(), system.variables().end());
        system.setVariables(start);
        leap(system, dt / 2);
        leap(system, dt / 2);
        std::ranges::transform(system.variables(), end, end.begin(),
                               [](double fine, double coarse) { return fine + (fine - coarse) / 3; });
        system.setVariables(end);
        return dt;
    }
};

const Offer<Yoshida4> offer;

} // namespace
} // namespace corpuscle
