#pragma once

#include "core/base/cancellation.h"
#include "core/base/error.h"
#include "plugins/integrators/gauss_method.h"
#include "plugins/integrators/wisdom_holman/orbit_steps.h"

namespace corpuscle {

/// Covers a step of the map in as many of Gauss's as it takes. Throws RunError where those are too many.
template <class System>
void coverByGauss(GaussMethod& gauss, System& system, double step) {
    constexpr double shortestShare = 1e-10, mostSteps = 1e6;
    double steps = 0;
    for (double left = step; left > 0;) {
        throwIfCancelled();
        // Even parts leave no sliver at the end.
        const double parts = gauss.proposal() > 0 ? std::ceil(left / gauss.proposal()) : 1;
        left -= gauss.step(system, left / parts);
        if (gauss.proposal() < shortestShare * step || ++steps > mostSteps)
            throw RunError(
                Text::tr("two bodies meet head-on, or circle each other far too quickly for the time "
                         "step; shorten that, or set a softening length"));
    }
}

/// For a corrector, which must leave held tracers as they are.
void leapAllButHeld(Orbits& orbits, std::span<const Leap> leaps);

/// One step of the map, in which Gauss's method takes the tracers that are `near` a planet or their
/// pericentre. It holds them until they are clear of that, and the others are not slowed.
void stepWithHeldTracers(Orbits& orbits, std::span<const std::size_t> near, double step, double negligible);

} // namespace corpuscle
