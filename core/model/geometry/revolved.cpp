#include "core/model/geometry/revolved.h"

#include "core/base/error.h"
#include "core/model/geometry/outline.h"
#include "core/model/geometry/pieces.h"
#include "core/model/geometry/predicates.h"
#include "core/model/geometry/round_shapes.h"

namespace corpuscle {
namespace {

bool isOnAxis(const Vec3& point) {
    return point[1] == 0;
}

Vec3 leftOf(const Vec3& edge) {
    return normalized({-edge[1], edge[0], 0});
}

bool enclosesSolid(const Polyline& line) {
    return line.front() == line.back() || (isOnAxis(line.front()) && isOnAxis(line.back()));
}

/// Without the pieces that lie along the axis, and clockwise if it bounds a solid. Throws InputError.
Polyline tidied(Polyline points) {
    double widest = 0;
    for (const Vec3& point : points)
        widest = std::max(widest, point[1]);
    for (Vec3& point : points) {
        // A computed half circle ends at sin π, which is not quite 0.
        if (std::abs(point[1]) < 1e-12 * widest)
            point[1] = 0;
        if (point[1] < 0)
            throw InputError(Text::tr("a radius must not be negative"));
    }
    Polyline line = withoutRepeats(std::move(points));
    if (line.size() < 2)
        throw InputError(Text::tr("it needs at least %1 different points").arg(2));
    if (std::ranges::all_of(line, isOnAxis))
        throw InputError(Text::tr("it needs a point that is not on the axis"));
    if (const auto onAxis = std::ranges::find_if(line, isOnAxis);
        onAxis != line.end() && line.front() == line.back()) {
        std::rotate(line.begin(), onAxis, line.end() - 1);
        line.back() = line.front();
    }
    while (isOnAxis(line[0]) && isOnAxis(line[1]))
        line.erase(line.begin());
    while (isOnAxis(line.back()) && isOnAxis(line[line.size() - 2]))
        line.pop_back();
    if (std::any_of(line.begin() + 1, line.end() - 1, isOnAxis))
        throw InputError(Text::tr("it may meet the axis only at its ends"));
    requireSimple(line);
    if (enclosesSolid(line) && signedArea(line) > 0)
        std::ranges::reverse(line);
    return line;
}

/// Those of a·t² + 2b·t + c, in the form in which nothing cancels. If there are none, the first is where it
/// comes nearest to 0. Either may be infinite or not a number.
std::array<double, 2> rootsOf(double a, double b, double c) {
    const double q = -(b + std::copysign(std::sqrt(std::max(0.0, b * b - a * c)), b));
    return {q / a, c / q};
}

} // namespace

Revolved::Revolved(const Vec3& centre, const Vec3& axis, const Polyline& points)
    : Shape(centre),
      axis_(normalized(axis)),
      points_(points),
      line_(within("profile", [&] { return tidied(points); })) {
    if (axis == Vec3{})
        throw InputError(Text::tr("its axis must have a direction"));
    for (const Vec3& point : line_)
        bounds_.add(point);
}

bool Revolved::isSheet() const {
    return !enclosesSolid(line_);
}

Vec3 Revolved::toLocal(const Vec3& point) const {
    const Vec3 offset = point - centre();
    const double along = dot(offset, axis_);
    return {along, length(offset - axis_ * along), 0};
}

/// Counts the edges on the way straight out from the axis.
bool Revolved::holds(const Vec3& local) const {
    if (isSheet() || local[1] >= bounds_.high[1])
        return false;
    bool inside = false;
    for (std::size_t k = 1; k < line_.size(); ++k)
        if ((line_[k - 1][0] <= local[0]) != (line_[k][0] <= local[0]))
            inside ^= passesThrough(local, {local[0], 2 * bounds_.high[1], 0}, line_[k - 1], line_[k]);
    return inside;
}

std::pair<double, std::size_t> Revolved::nearestEdge(const Vec3& local) const {
    std::pair<double, std::size_t> least{HUGE_VAL, 1};
    for (std::size_t k = 1; k < line_.size(); ++k)
        least = std::min(least, {distanceToEdge(local, line_[k - 1], line_[k]), k});
    return least;
}

Vec3 Revolved::normalAt(const Vec3& point, std::size_t edge) const {
    const Vec3 left = leftOf(line_[edge] - line_[edge - 1]);
    const Vec3 outwards = normalized(cross(cross(axis_, point - centre()), axis_));
    return normalized(axis_ * left[0] + outwards * left[1]);
}

double Revolved::distance(const Vec3& point) const {
    const Vec3 local = toLocal(point);
    return nearestEdge(local).first * (holds(local) ? -1 : 1);
}

/// Short stretches, apart and in order, around each place where the way may meet the cone of an edge.
Stretches Revolved::stretchesNearSurface(const Vec3& from, const Vec3& to) const {
    const Vec3 start = from - centre(), way = to - from;
    const double size = length(way), first = dot(start, axis_), rise = dot(way, axis_);
    const double rounding = 1e-14 * (length(from) + length(to) + length(centre()));
    const Vec3 sideways = way - axis_ * rise;
    Stretches found;
    for (std::size_t k = 1; k < line_.size(); ++k) {
        const Vec3 &a = line_[k - 1], &b = line_[k], edge = b - a;
        // A double root is known to only half the digits.
        const double margin = 1e-6 * (length(edge) + a[1]) + rounding;
        if (std::max(first, first + rise) < std::min(a[0], b[0]) - margin ||
            std::min(first, first + rise) > std::max(a[0], b[0]) + margin)
            continue;
        // Measured from the closest approach, nothing cancels for a way that is far longer than the edge.
        const double closest = -dot(start - axis_ * a[0], way) / (size * size);
        const Vec3 offset = start - axis_ * a[0] + way * closest;
        const Vec3 radial = offset - axis_ * dot(offset, axis_);
        // On the cone, radius · Δalong = u + v·t.
        const double u = a[1] * edge[0] + edge[1] * dot(offset, axis_), v = edge[1] * rise,
                     w = edge[0] * edge[0];
        for (const double root :
             rootsOf(w * squaredLength(sideways) - v * v, w * dot(radial, sideways) - u * v,
                     w * squaredLength(radial) - u * u))
            if (const double begin = closest + root - margin / size, end = closest + root + margin / size;
                begin < 1 && end > 0 && distanceToEdge(toLocal(from + way * (closest + root)), a, b) < margin)
                found.append({std::max(begin, 0.0), std::min(end, 1.0)});
    }
    std::ranges::sort(found);
    Stretches merged;
    for (const auto& stretch : found)
        if (merged.isEmpty() || stretch.first > merged.back().second)
            merged.append(stretch);
        else
            merged.back().second = std::max(merged.back().second, stretch.second);
    return merged;
}

/// In the profile's plane the way is a hyperbola. A short stretch of it is as good as straight, and exact
/// tests then say which edges it passes through.
Crossings Revolved::crossings(const Vec3& from, const Vec3& to) const {
    if (from == to)
        return {};
    const auto pointAt = [&](double share) { return share == 1 ? to : from + (to - from) * share; };
    Crossings found;
    for (const auto& [begin, end] : stretchesNearSurface(from, to)) {
        const Vec3 before = toLocal(pointAt(begin)), after = toLocal(pointAt(end));
        for (std::size_t k = 1; k < line_.size(); ++k) {
            if (!passesThrough(before, after, line_[k - 1], line_[k]))
                continue;
            const Vec3 left = leftOf(line_[k] - line_[k - 1]);
            // Newton's method, with the slope of the chord.
            double share = begin;
            if (const double change = dot(after - before, left); change != 0)
                for (int pass = 0; pass < 3; ++pass)
                    share = std::clamp(share - dot(toLocal(pointAt(share)) - line_[k], left) * (end - begin) /
                                                   change,
                                       begin, end);
            found.append({share, normalAt(pointAt(share), k)});
        }
    }
    // A way that lies in the surface changes sides wherever rounding has it, so that place is searched for.
    const bool startsInside = contains(from);
    const auto isAccountedFor = [&](double share) {
        const auto passed =
            std::ranges::count_if(found, [&](const Crossing& at) { return at.share <= share; });
        return (passed % 2 == 1) == (contains(pointAt(share)) != startsInside);
    };
    if (!isSheet() && !isAccountedFor(1)) {
        double low = 0, high = 1;
        while (high - low > 1e-15)
            (isAccountedFor((low + high) / 2) ? low : high) = (low + high) / 2;
        found.append({high, normalAt(pointAt(high), nearestEdge(toLocal(pointAt(high))).second)});
    }
    putInOrder(found, *this, from, to);
    return found;
}

std::optional<Profile> Revolved::profile() const {
    Profile profile{axis_};
    for (std::size_t k = 1; k < line_.size(); ++k)
        profile.arcs.push_back({{line_[k - 1][0], line_[k - 1][1]}, {line_[k][0], line_[k][1]}});
    return profile;
}

std::vector<Triangle> Revolved::surfaceMesh(int sides) const {
    return sweptMesh(centre(), profile().value_or(Profile()), sides);
}

std::vector<Polyline> Revolved::wireframe() const {
    constexpr int meridians = 8;
    constexpr std::size_t mostRings = 40;
    std::vector<Polyline> lines(meridians);
    for (std::size_t k = 0; k < line_.size(); ++k) {
        const Vec3 middle = centre() + axis_ * line_[k][0];
        const Polyline around = circle(middle, axis_, line_[k][1], meridians);
        for (std::size_t m = 0; m < meridians; ++m)
            lines[m].push_back(around[m]);
        if (!isOnAxis(line_[k]) && (k % (line_.size() / mostRings + 1) == 0 || k + 1 == line_.size()))
            lines.push_back(circle(middle, axis_, line_[k][1], drawnSides));
    }
    return lines;
}

std::vector<Shape::Handle> Revolved::handles() const {
    const Vec3 outwards = perpendicularsOf(axis_)[0];
    std::vector<Handle> all;
    for (std::size_t k = 0; k < points_.size(); ++k)
        if (k == 0 || points_[k] != points_[0])
            all.push_back({"profile", centre() + axis_ * points_[k][0] + outwards * points_[k][1],
                           [this, k, outwards](const Vec3& point) {
                               // A point on the axis stays there, or a solid would open.
                               Vec3 local = toLocal(point);
                               if (isOnAxis(points_[k]) || dot(point - centre(), outwards) < 0)
                                   local[1] = 0;
                               return withPointMoved(points_, k, local, tidied);
                           }});
    return all;
}

} // namespace corpuscle
