#include "core/api/integrator.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

/// Semi-implicit Euler: the move uses the new momentum.
class Euler : public Integrator {
public:
    static Description describe() {
        return {.name = "euler",
                .label = Text::tr("Euler"),
                .help = Text::tr("Semi-implicit, first order. For seeing how errors grow."),
                .order = 1};
    }

    Traits traits() const override { return {.order = 1, .manySteps = true}; }

    double step(Dynamics& system, double dt) override {
        system.kick(dt);
        system.drift(dt);
        return dt;
    }
};

const Offer<Euler> offer;

} // namespace
} // namespace corpuscle
