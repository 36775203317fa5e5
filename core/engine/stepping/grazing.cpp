#include "core/engine/stepping/grazing.h"

namespace corpuscle {

namespace {

/// A dip that is shallower than 4 to the minus this, as a share of the path's bulge, goes unseen.
constexpr int deepest = 16;

/// `distance(point)` is to the surface, and `count(from, to)` how often a chord crosses it.
template <class Distance, class Count>
double searchDip(const Path& path, double duration, int depth, const Distance& distance, const Count& count) {
    const Vec3 &from = path.from.position, &to = path.to.position, third = (to - from) / 3;
    const double bulge = std::max(length(path.leaving - from - third), length(path.arriving - to + third));
    if (depth == deepest || bulge <= 1e-14 * (length(from) + length(to)))
        return HUGE_VAL;
    const auto [first, second] = path.halves();
    const Vec3& middle = first.to.position;
    const double clearance = distance(middle);
    if (clearance > 2 * (length(third) + bulge))
        return HUGE_VAL;
    if (count(from, middle) + count(middle, to) > count(from, to))
        return duration / 2;
    if (depth >= 2 && 4 * bulge < std::min({distance(from), clearance, distance(to)}))
        return HUGE_VAL;
    // A path that runs along the surface is near it at every depth.
    if (depth >= 2 && std::max({distance(from), clearance, distance(to)}) == 0)
        return HUGE_VAL;
    const double early = searchDip(first, duration / 2, depth + 1, distance, count);
    return early != HUGE_VAL ? early
                             : duration / 2 + searchDip(second, duration / 2, depth + 1, distance, count);
}

} // namespace

double firstHiddenDip(const Particles& particles, const EdgeFinder::PathOf& pathOf, double duration,
                      const ProcessList& processes, const World& world) {
    double first = HUGE_VAL;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (particles.fixed[i] != 0)
            continue;
        const Path path = pathOf(i);
        // No point of the path is farther from its start than a control point is.
        const Vec3& start = path.from.position;
        const double reach =
            std::sqrt(std::max({squaredLength(path.leaving - start), squaredLength(path.arriving - start),
                                squaredLength(path.to.position - start)}));
        for (const Active<BoundaryProcess>& boundary : processes.boundaries())
            if (std::abs(boundary.shape->distance(start)) <= 2 * reach)
                first = std::min(
                    first, searchDip(
                               path, duration, 0,
                               [&](const Vec3& point) { return std::abs(boundary.shape->distance(point)); },
                               [&](const Vec3& from, const Vec3& to) {
                                   return boundary.shape->crossings(from, to).size();
                               }));
        for (std::size_t axis = 0; axis < world.dimensions && world.hasWalls(); ++axis) {
            const double half =
                world.size[axis] / 2 - (world.boundary == Boundary::Reflect ? particles.radius[i] : 0);
            const auto isOut = [&](const Vec3& point) { return std::abs(point[axis]) > half * (1 + 1e-12); };
            // One that ends outside is seen anyway, and may be resting on the wall.
            if (!isOut(path.to.position) && !isOut(path.from.position))
                first = std::min(
                    first,
                    searchDip(
                        path, duration, 0,
                        [&](const Vec3& point) { return std::abs(half - std::abs(point[axis])); },
                        [&](const Vec3& from, const Vec3& to) { return isOut(from) != isOut(to) ? 1 : 0; }));
        }
    }
    return first;
}

} // namespace corpuscle
