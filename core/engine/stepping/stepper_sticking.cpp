// How a segment is taken while friction holds some particles.

#include "core/engine/stepping/stepper.h"

namespace corpuscle {

namespace {

/// The integrator does not see the load on a held particle, so that is looked at so often in a radian or two.
constexpr double looks = 16;
/// Nor may it change by more than this share of the friction between two looks.
constexpr double mostChange = 0.1;
/// Of a step. A particle that is let go too late is off by the square of this.
constexpr double latestRelease = 1e-5;

} // namespace

Sticking::Holding Stepper::holdResting() {
    return traits_.adaptive ? sticking_.holdResting() : Sticking::Holding(nullptr);
}

/// As travel(). The segment ends where a held particle slips.
double Stepper::travelOrStick(Leg& leg, double most) {
    ++leg.segments;
    if (!sticking_.possible() || !traits_.adaptive || leg.plan.statistical)
        return travel(leg, most);
    const double step = leg.plan.step;
    if (sticking_.grip(step, std::max(step, std::min(dt_, std::abs(motion_.phase().time))))) {
        integrator_->forget();
        keepAsGood();
    }
    if (!sticking_.holdsAny())
        return travel(leg, most);

    const Sticking::Holding holding = sticking_.hold();
    if (forces_.timeDependent() || motion_.kineticEnergy() > 0) {
        most = std::min(most, std::max(step, leg.plan.reach) / 2);
        if (edges_.anySteep() && (forces_.timeDependent() || sticking_.holdsAnyThatMove()))
            most = std::min(
                most,
                edges_.sight(state_.particles, foresee(most), most, {false, 1 / looks, 1e-18 * step}).gentle);
    }
    const double before = std::max(0.0, sticking_.slack()),
                 margin = std::max(latestRelease * std::min(most, step), 1e-14 * std::abs(leg.end));
    for (;; undo()) {
        const double taken = travel(leg, most), after = sticking_.slack();
        if ((after >= 0 && std::abs(after - before) <= mostChange) || taken <= margin)
            return taken;
        // The secant rule, aimed a little short.
        most = std::max(margin, 0.9 * taken * std::min(after < 0 ? before : 1, mostChange) /
                                    std::abs(before - after));
    }
}

} // namespace corpuscle
