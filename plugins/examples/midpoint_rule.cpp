#include "core/api/integrator.h"
#include "core/api/offer.h"

using namespace corpuscle;

/// y + dt·f(y + dt/2·f(y)). The engine's y holds positions, momenta and its own sums, so nothing here need
/// know which is which.
class MidpointRule : public Integrator {
public:
    static Description describe() {
        return {"midpoint-rule", Text::tr("Midpoint rule"), Text::tr("Second order, two force sums a step.")};
    }

    Traits traits() const override { return {.order = 2, .general = true}; }

    double step(Dynamics& system, double dt) override {
        start_.assign(system.variables().begin(), system.variables().end());
        for (const double way : {dt / 2, dt}) {
            system.derivative(next_);
            for (std::size_t i = 0; i < next_.size(); ++i)
                next_[i] = start_[i] + way * next_[i];
            system.setVariables(next_);
        }
        return dt;
    }

private:
    AlignedDoubles start_, next_;
};

const Offer<MidpointRule> offer;
