#include "core/api/offer.h"
#include "plugins/integrators/fixed_step.h"
#include "plugins/integrators/leap.h"

namespace corpuscle {
namespace {

constexpr std::array oneLeap{1.0};

class Leapfrog : public FixedStep {
public:
    static Description describe() {
        return {.name = "leapfrog",
                .label = Text::tr("Leapfrog"),
                .help = Text::tr("Second order, one force sum a step. Its energy error stays bounded."),

                .order = 2};
    }

    Traits traits() const override { return {.order = 2, .manySteps = true, .leapShares = oneLeap}; }

private:
    void advance(Dynamics& system, double dt) override { leap(system, dt); }
};

const Offer<Leapfrog> offer;

} // namespace
} // namespace corpuscle
