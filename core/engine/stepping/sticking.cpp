#include "core/engine/stepping/sticking.h"

#include "core/api/guard.h"

namespace corpuscle {

namespace {

/// Of what a step adds to a velocity. A hop across an edge goes less far.
constexpr double nearEdge = 1e-8;
/// Its square is still a number.
constexpr double leastSpeed = 1e-100;

} // namespace

Sticking::Sticking(Motion& motion, const EdgeFinder& edges, const World& world)
    : motion_(motion), world_(world) {
    for (const EdgeFinder::Term& term : edges.terms())
        if (term.features.edges && !term.features.pairs && forceTraitsOf(*term.law).dependsOn.velocity)
            terms_.push_back(&term);
}

Sticking::Sides Sticking::sidesOf(std::size_t row, std::size_t axis, double width) const {
    const Bodies bodies = motion_.bodies();
    const Piecewise::Point here{vectorAt(bodies.position, row),
                                world_.kinematics.velocity(bodies.mass[row], vectorAt(bodies.momentum, row)),
                                bodies.time, bodies.mass[row], bodies.charge[row]};
    Piecewise::Point below = here, above = here;
    below.velocity[axis] -= width;
    above.velocity[axis] += width;
    Sides sides;
    for (const EdgeFinder::Term* term : terms_)
        guarded(term->name, [&] {
            if ((!term->group.isEmpty() && term->group != bodies.group(row)) ||
                term->law->pieceAt(below) == term->law->pieceAt(above))
                return;
            const Vec3 before = term->law->jumpBetween(here, below).force,
                       after = term->law->jumpBetween(here, above).force;
            // A jump that is askew to the axis cannot hold this component alone.
            if (std::abs(after[axis] - before[axis]) < (1 - 1e-9) * length(after - before))
                return;
            sides.below += before[axis];
            sides.above += after[axis];
            sides.term = sides.term != nullptr ? sides.term : term;
        });
    return sides;
}

double Sticking::slackOf(const Sides& sides, double force) {
    const double range = sides.below - sides.above;
    return range > 0 ? 2 * std::min(force + sides.below, -force - sides.above) / range : -1;
}

bool Sticking::grip(double step) {
    holds_.clear();
    widths_.clear();
    const Bodies bodies = motion_.bodies();
    const ConstVectors force = motion_.totalForce();
    bool stopped = false;
    for (std::size_t row = 0; row < bodies.size(); ++row)
        for (std::size_t axis = 0; axis < world_.dimensions && bodies.fixed[row] == 0; ++axis) {
            const double inertia =
                             world_.kinematics.inertia(bodies.mass[row], vectorAt(bodies.momentum, row)),
                         momentum = bodies.momentum[axis][row];
            const double width =
                (nearEdge * std::abs(force[axis][row]) * step + 1e-12 * std::abs(momentum)) / inertia +
                leastSpeed;
            const Sides sides = sidesOf(row, axis, width);
            if (slackOf(sides, force[axis][row]) < 0)
                continue;
            // A kink, as of v·|v|, is no jump.
            if (const Sides wider = sidesOf(row, axis, 2 * width);
                wider.below - wider.above > 1.5 * (sides.below - sides.above))
                continue;
            const std::size_t cause = flow::FirstTerm + sides.term->index;
            holds_.push_back({row, axis, cause});
            widths_.push_back(2 * width);
            if (momentum != 0 && std::abs(momentum) < width * inertia) {
                motion_.editMomenta()[axis][row] = 0;
                motion_.book(cause, {momentum * momentum / (2 * inertia), unitVector(axis) * momentum});
                stopped = true;
            }
        }
    return stopped;
}

double Sticking::slack() {
    const ConstVectors force = motion_.totalForce();
    double least = 1;
    for (std::size_t k = 0; const auto& [row, axis, cause] : holds_)
        least = std::min(least, slackOf(sidesOf(row, axis, widths_[k++]), force[axis][row]));
    return least;
}

} // namespace corpuscle
