#include "core/model/geometry/outline.h"

#include "core/base/error.h"
#include "core/model/geometry/predicates.h"

#include <QJsonArray>

#include <map>
#include <numbers>
#include <numeric>

namespace corpuscle {
namespace {

/// For each side of a triangle, taken anticlockwise, the corner that lies opposite.
using Opposites = std::map<std::pair<std::size_t, std::size_t>, std::size_t>;

void addTriangle(Opposites& opposite, std::size_t a, std::size_t b, std::size_t c) {
    opposite[{a, b}] = c;
    opposite[{b, c}] = a;
    opposite[{c, a}] = b;
}

bool meet(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    for (std::size_t axis = 0; axis < 2; ++axis)
        if (std::max(a[axis], b[axis]) < std::min(c[axis], d[axis]) ||
            std::max(c[axis], d[axis]) < std::min(a[axis], b[axis]))
            return false;
    return turnOf(a, b, c) * turnOf(a, b, d) <= 0 && turnOf(c, d, a) * turnOf(c, d, b) <= 0;
}

bool doublesBack(const Vec3& a, const Vec3& b, const Vec3& c) {
    return turnOf(a, b, c) == 0 && dot(b - a, c - b) < 0;
}

Opposites clipEars(const Polyline& closed) {
    std::vector<std::size_t> left(closed.size() - 1);
    std::iota(left.begin(), left.end(), 0);
    Opposites opposite;
    // Going on past each ear, and not round the same corner again, leaves few flips to be made.
    for (std::size_t at = 0, tries = 0; left.size() > 2; ++at, ++tries) {
        if (tries > left.size())
            throw InputError(Text::tr("it encloses no area"));
        at %= left.size();
        const std::size_t a = left[(at + left.size() - 1) % left.size()], b = left[at],
                          c = left[(at + 1) % left.size()];
        const auto isInTheWay = [&](std::size_t k) {
            return k != a && k != b && k != c && turnOf(closed[c], closed[a], closed[k]) >= 0 &&
                   turnOf(closed[a], closed[b], closed[k]) >= 0 &&
                   turnOf(closed[b], closed[c], closed[k]) >= 0;
        };
        if (turnOf(closed[a], closed[b], closed[c]) > 0 && std::ranges::none_of(left, isInTheWay)) {
            addTriangle(opposite, a, b, c);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(at));
            tries = 0;
        }
    }
    return opposite;
}

/// Lawson's flips: a diagonal gives way to the other one if the angles that face it add up to more than π.
void flipToDelaunay(Opposites& opposite, const Polyline& points) {
    const auto angleAt = [&](std::size_t corner, std::size_t a, std::size_t b) {
        const Vec3 u = points[a] - points[corner], v = points[b] - points[corner];
        return std::atan2(std::abs(cross(u, v)[2]), dot(u, v));
    };
    std::vector<Opposites::key_type> doubtful;
    for (const auto& entry : opposite)
        doubtful.push_back(entry.first);
    while (!doubtful.empty()) {
        const auto [a, b] = doubtful.back();
        doubtful.pop_back();
        if (!opposite.contains({a, b}) || !opposite.contains({b, a}))
            continue;
        const std::size_t c = opposite[{a, b}], d = opposite[{b, a}];
        // The margin keeps four points of one circle from being flipped for ever.
        if (angleAt(c, a, b) + angleAt(d, a, b) < std::numbers::pi + 1e-9)
            continue;
        opposite.erase({a, b});
        opposite.erase({b, a});
        addTriangle(opposite, c, a, d);
        addTriangle(opposite, d, b, c);
        doubtful.insert(doubtful.end(), {{c, a}, {a, d}, {d, b}, {b, c}});
    }
}

} // namespace

Polyline outlineFrom(const QJsonValue& points) {
    const QJsonArray list = points.toArray();
    if (static_cast<std::size_t>(list.size()) > mostOutlinePoints)
        throw InputError(Text::tr("there may be at most %1").arg(mostOutlinePoints));
    Polyline outline;
    for (const QJsonValue point : list) {
        outline.push_back(toVec3(point));
        if (outline.back()[2] != 0)
            throw InputError(Text::tr("each point has two numbers, and a third must be 0"));
    }
    return outline;
}

Polyline withoutRepeats(Polyline points) {
    Bounds all;
    for (const Vec3& point : points)
        all.add(point);
    const auto same = [gap = 1e-12 * all.diagonal()](const Vec3& a, const Vec3& b) {
        return length(a - b) <= gap;
    };
    points.erase(std::unique(points.begin(), points.end(), same), points.end());
    if (!points.empty() && same(points.front(), points.back()))
        points.back() = points.front();
    return points;
}

void requireSimple(const Polyline& points) {
    const auto refuse = [&](std::size_t edge) {
        throw InputError(Text::tr("it crosses or touches itself after the point (%1, %2)")
                             .arg(points[edge][0])
                             .arg(points[edge][1]));
    };
    for (std::size_t second = 1; second + 1 < points.size(); ++second) {
        const Vec3 &c = points[second], &d = points[second + 1];
        if (doublesBack(points[second - 1], c, d))
            refuse(second);
        const bool closes = second + 2 == points.size() && d == points[0];
        if (closes && doublesBack(c, d, points[1]))
            refuse(second);
        for (std::size_t first = closes ? 1 : 0; first + 1 < second; ++first)
            if (meet(points[first], points[first + 1], c, d))
                refuse(second);
    }
}

double signedArea(const Polyline& points) {
    double area = 0;
    for (std::size_t k = 2; k < points.size(); ++k)
        area += cross(points[k - 1] - points[0], points[k] - points[0])[2] / 2;
    return area;
}

std::vector<Triangle> triangulated(const Polyline& closed) {
    Opposites opposite = clipEars(closed);
    flipToDelaunay(opposite, closed);
    std::vector<Triangle> triangles;
    for (const auto& [side, corner] : opposite)
        if (corner < side.first && corner < side.second)
            triangles.push_back({closed[corner], closed[side.first], closed[side.second]});
    return triangles;
}

QJsonValue withPointMoved(const Polyline& points, std::size_t index, const Vec3& to,
                          const std::function<void(const Polyline&)>& check) {
    Polyline moved = points;
    std::ranges::replace(moved, points[index], to);
    try {
        check(moved);
    } catch (const InputError&) {
        moved = points;
    }
    QJsonArray list;
    for (const Vec3& point : moved)
        list << toJson(point);
    return list;
}

} // namespace corpuscle
