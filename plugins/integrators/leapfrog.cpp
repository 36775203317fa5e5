#include "core/api/integrator.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

/// Kick, drift, kick. The next step reuses the last kick's forces, so a step sums them once.
class Leapfrog : public Integrator {
public:
    static Description describe() {
        return {.name = "leapfrog",
                .label = Text::tr("Leapfrog"),
                .help = Text::tr("Second order, one force sum a step. Its energy error stays bounded."),
                .byDefault = true,
                .order = 2};
    }

    Traits traits() const override { return {.order = 2, .manySteps = true}; }

    double step(Dynamics& system, double dt) override {
        system.kick(dt / 2);
        system.drift(dt);
        system.kick(dt / 2);
        return dt;
    }
};

const Offer<Leapfrog> offer;

} // namespace
} // namespace corpuscle
