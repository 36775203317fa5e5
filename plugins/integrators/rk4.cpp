#include "core/api/offer.h"
#include "plugins/integrators/fixed_step.h"

namespace corpuscle {
namespace {

/// The classical Runge–Kutta method: y += dt·(k₁ + 2k₂ + 2k₃ + k₄)/6.
class RungeKutta4 : public FixedStep {
public:
    static Description describe() {
        return {.name = "rk4",
                .label = Text::tr("Runge–Kutta 4"),
                .help = Text::tr("Fourth order, four force sums a step. Its energy error grows slowly."),
                .order = 3};
    }

    Traits traits() const override { return {.order = 4, .general = true}; }

    void advance(Dynamics& system, double dt) override {
        start_.assign(system.variables().begin(), system.variables().end());
        system.derivative(k1_);
        moveAlong(system, k1_, dt / 2);
        system.derivative(k2_);
        moveAlong(system, k2_, dt / 2);
        system.derivative(k3_);
        moveAlong(system, k3_, dt);
        system.derivative(k4_);
        for (std::size_t i = 0; i < start_.size(); ++i)
            k1_[i] += 2 * (k2_[i] + k3_[i]) + k4_[i];
        moveAlong(system, k1_, dt / 6);
    }

private:
    void moveAlong(Dynamics& system, const AlignedDoubles& slope, double dt) {
        trial_.resize(start_.size());
        for (std::size_t i = 0; i < start_.size(); ++i)
            trial_[i] = start_[i] + dt * slope[i];
        system.setVariables(trial_);
    }

    AlignedDoubles start_, trial_, k1_, k2_, k3_, k4_;
};

const Offer<RungeKutta4> offer;

} // namespace
} // namespace corpuscle
