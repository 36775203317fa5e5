#include "core/engine/stepping/stall_guard.h"

#include "core/base/display_units.h"
#include "core/base/error.h"

namespace corpuscle {

QString StallGuard::headOnAdvice() {
    return Text::tr(
        "particles meet so nearly head-on that their positions have too few digits to follow them; set a "
        "softening length, give them radii and add Collisions, or let them meet nearer the origin");
}

void StallGuard::noteStep(double duration, double planned, double span) {
    if (planned < 1e-45 * span)
        throw RunError(headOnAdvice());
    deep_ |= planned < 1e-9 * span;
    // An encounter takes some hundreds of steps, however close it is.
    constexpr std::size_t stepsBetweenChecks = 1 << 14;
    constexpr double mostSteps = 1e9;
    covered_ += duration;
    if (++steps_ < stepsBetweenChecks)
        return;
    const double mean = std::exchange(covered_, 0) / static_cast<double>(std::exchange(steps_, 0));
    if (span > mostSteps * mean)
        throw RunError(
            Text::tr(
                "the motion needs steps of %1, so the run would never end; if particles have "
                "fallen into a tight orbit, set a softening length; if friction has stopped "
                "one, write it as -f*sign(vx) or -f*vx/sqrt(vx^2+vy^2); and otherwise run for a shorter time")
                .arg(formatQuantity(mean, dimension::time)));
}

void StallGuard::noteEdge(const Particles& particles, std::size_t row) {
    constexpr std::size_t mostEdges = 2000;
    if (++edges_[particles.id[row]] > mostEdges)
        throw RunError(
            Text::tr("%1 is caught on a kink or an edge of a force, which it has crossed %2 times within one "
                     "step; round the edge off, as with tanh(x/w) for sign(x), or set a shorter time step")
                .arg(describeParticle(particles, row))
                .arg(mostEdges));
}

void StallGuard::noteApproach(const Particles& particles, std::size_t row) {
    constexpr std::size_t mostApproaches = 2000;
    if (++approaches_ > mostApproaches)
        throw RunError(
            Text::tr("%1 stays so close to an edge of a force that rounding hides on which side it is; "
                     "start it off the edge, or round the edge off, as with tanh(x/w) for sign(x)")
                .arg(describeParticle(particles, row)));
}

/// Rounding a position changes the energy by the force times the rounding.
void StallGuard::checkResolution(const Particles& particles, const Phase& from, const Phase& to,
                                 double duration, double energy, const Kinematics& kinematics) {
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Vec3 position = vectorAt(to.position, i), momentum = vectorAt(to.momentum, i);
        if (squaredLength(position - vectorAt(from.position, i)) >= 1e-12 * squaredLength(position))
            continue;
        const double impulse = length(momentum - vectorAt(from.momentum, i));
        const double noise = std::numeric_limits<double>::epsilon() * length(position) * impulse / duration;
        if (impulse > 1e-4 * length(momentum) && length(momentum) > 2 * impulse &&
            noise > 1e-4 * std::max(energy, 1e-6 * kinematics.kineticEnergy(particles.mass[i], momentum)))
            throw RunError(Text::tr("%1: %2").arg(describeParticle(particles, i), headOnAdvice()));
    }
}

} // namespace corpuscle
