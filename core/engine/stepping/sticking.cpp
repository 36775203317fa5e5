#include "core/engine/stepping/sticking.h"

#include "core/api/guard.h"

namespace corpuscle {

namespace {

using Point = Piecewise::Point;

/// Of what a step adds to a velocity. A hop across an edge goes less far.
constexpr double nearEdge = 1e-8;
/// The same for a point, where it is also the error of passing through.
constexpr double nearPoint = 1e-10;
/// A point is probed from so many times as far, so that it does not matter where exactly it lies.
constexpr double afar = 1000;
/// Its square is still a number.
constexpr double leastSpeed = 1e-100;
constexpr std::size_t mostRemembered = 1 << 17;

Point faster(Point point, const Vec3& gain) {
    point.velocity += gain;
    return point;
}

} // namespace

Sticking::Holding::Holding(Sticking* sticking) : sticking_(sticking) {
    if (sticking == nullptr)
        return;
    sticking->holding_ = true;
    sticking->motion_.hold(sticking->holds_);
}

Sticking::Holding::~Holding() {
    if (sticking_ == nullptr)
        return;
    sticking_->holding_ = false;
    sticking_->motion_.hold({});
}

Vec3 Sticking::Sides::load(const Vec3& force) const {
    Vec3 shares;
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (terms.at(axis) != nullptr)
            shares[axis] = (2 * force[axis] + below[axis] + above[axis]) / (below[axis] - above[axis]);
    return shares;
}

double Sticking::Sides::slack(const Vec3& force, std::size_t axis) const {
    if (terms.at(axis) == nullptr)
        return -1;
    return point ? 1 - length(load(force))
                 : 2 * std::min(force[axis] + below[axis], -force[axis] - above[axis]) /
                       (below[axis] - above[axis]);
}

Sticking::Sticking(Motion& motion, const EdgeFinder& edges, const World& world)
    : motion_(motion), world_(world) {
    for (const EdgeFinder::Term& term : edges.terms())
        if (const Force::Dependence dependsOn = forceTraitsOf(*term.law).dependsOn;
            term.features.edges && !term.features.pairs && dependsOn.velocity) {
            terms_.push_back(&term);
            timeDependent_ |= dependsOn.time;
        }
}

Point Sticking::pointOf(const Bodies& bodies, std::size_t row) const {
    return {vectorAt(bodies.position, row),
            world_.kinematics.velocity(bodies.mass[row], vectorAt(bodies.momentum, row)), bodies.time,
            bodies.mass[row], bodies.charge[row]};
}

Sticking::Sides Sticking::probe(const Bodies& bodies, std::size_t row, const Widths& widths) const {
    const Point here = pointOf(bodies, row);
    const Vec3 around = world_.flattened({widths.around, widths.around, widths.around});
    Sides sides;
    const auto add = [&](const EdgeFinder::Term& term, std::size_t axis, double width, bool point) {
        const auto change = [&](double by) {
            return term.law->jumpBetween(here, faster(here, unitVector(axis) * by)).force;
        };
        const Vec3 below = change(-width), above = change(width);
        const double range = below[axis] - above[axis];
        // A jump that is askew to the axis cannot hold this component alone. A kink, as of v·|v|, is no jump.
        if (range == 0 || (!point && std::abs(range) < (1 - 1e-9) * length(below - above)) ||
            (change(-2 * width)[axis] - change(2 * width)[axis]) / range > 1.5)
            return;
        sides.below[axis] += below[axis];
        sides.above[axis] += above[axis];
        sides.point |= point;
        if (sides.terms.at(axis) == nullptr)
            sides.terms.at(axis) = &term;
    };
    for (const EdgeFinder::Term* term : terms_)
        guarded(term->name, [&] {
            const auto mayJump = [&](const Vec3& within) {
                return term->law->survey(faster(here, -within), faster(here, within)).edge;
            };
            if ((!term->group.isEmpty() && term->group != bodies.group(row)) ||
                !mayJump(widths.along + around))
                return;
            bool flat = false;
            for (std::size_t axis = 0; axis < world_.dimensions; ++axis)
                if (const Vec3 gain = unitVector(axis) * widths.along[axis];
                    term->law->pieceAt(faster(here, -gain)) != term->law->pieceAt(faster(here, gain))) {
                    flat = true;
                    add(*term, axis, widths.along[axis], false);
                }
            for (std::size_t axis = 0; axis < world_.dimensions && !flat && mayJump(around); ++axis)
                if (const Vec3 gain = unitVector(axis) * (afar * widths.around);
                    term->law->pieceAt(faster(here, -gain)) == term->law->pieceAt(faster(here, gain)))
                    add(*term, axis, afar * widths.around, true);
        });
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (!(sides.below[axis] > sides.above[axis]))
            sides.terms.at(axis) = nullptr;
    return sides;
}

Sticking::Sides Sticking::sidesOf(const Bodies& bodies, std::size_t row, const Widths& widths) {
    if (vectorAt(bodies.momentum, row) != Vec3{})
        return probe(bodies, row, widths);
    if (resting_.size() > mostRemembered + 2 * bodies.size())
        resting_.clear();
    const Point here = pointOf(bodies, row);
    const auto [entry, isNew] = resting_.try_emplace(bodies.id[row]);
    const Point& former = entry->second.point;
    if (isNew || former.position != here.position || former.mass != here.mass ||
        former.charge != here.charge || (timeDependent_ && former.time != here.time))
        entry->second = {here, probe(bodies, row, {{leastSpeed, leastSpeed, leastSpeed}, leastSpeed})};
    return entry->second.sides;
}

bool Sticking::holdIfItSticks(std::size_t row, std::size_t axis, const Sides& sides, const Vec3& force) {
    if (sides.slack(force, axis) < 0)
        return false;
    holds_.push_back({row, axis, flow::FirstTerm + sides.terms.at(axis)->index});
    return true;
}

void Sticking::setMomentum(std::size_t row, std::size_t axis, double momentum, const Sides& sides) {
    const Bodies bodies = motion_.bodies();
    const double inertia = world_.kinematics.inertia(bodies.mass[row], vectorAt(bodies.momentum, row));
    const double before = std::exchange(motion_.editMomenta()[axis][row], momentum), lost = before - momentum;
    motion_.book(flow::FirstTerm + sides.terms.at(axis)->index,
                 {lost * (before + momentum) / (2 * inertia), unitVector(axis) * lost});
}

bool Sticking::grip(double step, double horizon) {
    holds_.clear();
    widths_.clear();
    const Bodies bodies = motion_.bodies();
    const ConstVectors forces = motion_.totalForce();
    bool changed = false;
    for (std::size_t row = 0; row < bodies.size(); ++row) {
        if (bodies.fixed[row] != 0)
            continue;
        const Vec3 force = vectorAt(forces, row), momentum = vectorAt(bodies.momentum, row);
        const double inertia = world_.kinematics.inertia(bodies.mass[row], momentum);
        const auto widthOf = [&](double impulse, double own) {
            return (std::abs(impulse) + 1e-12 * std::abs(own)) / inertia + leastSpeed;
        };
        Widths widths{.around =
                          widthOf(nearPoint * horizon * largestComponent(force), largestComponent(momentum))};
        for (std::size_t axis = 0; axis < world_.dimensions; ++axis)
            widths.along[axis] = widthOf(nearEdge * step * force[axis], momentum[axis]);
        const Sides sides = sidesOf(bodies, row, widths);
        if (sides.terms == decltype(sides.terms){})
            continue;

        // One that a point cannot hold leaves it along its load, unless it is on that way already.
        const Vec3 way = sides.point ? normalized(sides.load(force)) : Vec3{};
        const bool leaving = dot(sides.load({}), way) > 0.5;
        for (std::size_t axis = 0; axis < world_.dimensions; ++axis) {
            const double width = (sides.point ? widths.around : widths.along[axis]) * inertia;
            double goal = std::abs(momentum[axis]) < width ? 0 : momentum[axis];
            if (holdIfItSticks(row, axis, sides, force))
                widths_.push_back({widths.along * 2, widths.around * 2});
            else if (sides.point && !leaving && sides.terms.at(axis) != nullptr)
                goal += 2 * width * way[axis];
            else
                continue;
            if (goal != momentum[axis]) {
                setMomentum(row, axis, goal, sides);
                changed = true;
            }
        }
    }
    return changed;
}

bool Sticking::holdsAnyThatMove() const {
    const ConstVectors momentum = motion_.phase().momentum;
    return std::ranges::any_of(
        holds_, [&](const Motion::Hold& hold) { return vectorAt(momentum, hold.row) != Vec3{}; });
}

Sticking::Holding Sticking::holdResting() {
    if (holding_ || !possible())
        return Holding(nullptr);
    holds_.clear();
    const Bodies bodies = motion_.bodies();
    ConstVectors forces;
    for (std::size_t row = 0; row < bodies.size(); ++row)
        if (bodies.fixed[row] == 0 && vectorAt(bodies.momentum, row) == Vec3{}) {
            if (forces[0].empty())
                forces = motion_.totalForce();
            const Sides sides = sidesOf(bodies, row, {});
            for (std::size_t axis = 0; axis < world_.dimensions; ++axis)
                holdIfItSticks(row, axis, sides, vectorAt(forces, row));
        }
    return hold();
}

double Sticking::slack() {
    const Bodies bodies = motion_.bodies();
    const ConstVectors forces = motion_.totalForce();
    double least = 1;
    for (std::size_t k = 0; const auto& [row, axis, cause] : holds_)
        least = std::min(least, sidesOf(bodies, row, widths_[k++]).slack(vectorAt(forces, row), axis));
    return least;
}

} // namespace corpuscle
