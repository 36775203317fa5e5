#include "core/api/offer.h"
#include "plugins/integrators/auto/crowd_leapfrog.h"
#include "plugins/integrators/gauss_method.h"
#include "plugins/integrators/saved_numbers.h"

namespace corpuscle {

namespace {

class Adaptive : public Integrator {
public:
    static Description describe() {
        return {.name = "adaptive",
                .label = Text::tr("Adaptive"),
                .help = Text::tr("Exact to rounding, even through close encounters. The time step is only "
                                 "the longest that it may take."),
                .order = 5};
    }

    Adaptive(const Values& /*values*/, const World& world) : leapfrog_(world) { method_.configure(0, false); }

    Traits traits() const override {
        return {.order = GaussMethod::order, .general = true, .adaptive = true};
    }

    Plan plan(Dynamics& system, double dt) override {
        return {.step = method_.proposal() > 0 ? std::min(dt, method_.proposal()) : dt,
                .statistical = inBath(system)};
    }

    double step(Dynamics& system, double dt) override {
        if (!inBath(system))
            return method_.step(system, dt);
        // No polynomial follows a strong bath's noise.
        leapfrog_.longest = method_.proposal();
        const double taken = leapfrog_.step(system, dt, 1e-4, {.bath = true});
        method_.propose(leapfrog_.longest);
        return taken;
    }

    void forget() override { method_.forget(); }

    QByteArray save() const override { return method_.save({}); }
    void restore(const QByteArray& saved) override { method_.restore(numbersIn(saved)); }

private:
    static bool inBath(Dynamics& system) { return system.damped() && system.character().bath; }

    GaussMethod method_;
    CrowdLeapfrog leapfrog_;
};

const Offer<Adaptive> offer;

} // namespace

} // namespace corpuscle
