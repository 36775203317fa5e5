#include "plugins/fields/electrodes/panels/meshing.h"

#include "core/model/geometry/round_shapes.h"

#include <map>
#include <numbers>

namespace corpuscle::bem {
namespace {

using std::numbers::pi;

/// The power that grades towards the free edge of a sheet.
constexpr int freeEdge = 2;
/// A side that is shorter than this share of its body, in a mesh of many faces, begins with two nodes.
constexpr double shortSide = 0.25;
constexpr std::size_t manyFaces = 24;

/// For an edge at which the surface turns by an angle.
int powerFor(double turn) {
    return turn < pi / 6.5 ? 1 : turn < pi / 3.5 || turn > 0.8 * pi ? 2 : 3;
}

/// The spans of one side of a patch, whose ends are graded by these powers, in at least so many `parts`.
std::vector<Span> spansFor(const std::array<int, 2>& powers, int parts, std::size_t order) {
    parts = std::max(parts, powers[0] > 1 && powers[1] > 1 ? 2 : 1);
    std::vector<Span> spans;
    for (int part = 0; part < parts; ++part) {
        const double from = 1.0 * part / parts, to = (part + 1.0) / parts;
        spans.push_back(
            part == parts - 1 && powers[1] > 1
                ? Span{.edge = to, .other = from, .power = powers[1], .order = order}
                : Span{.edge = from, .other = to, .power = part == 0 ? powers[0] : 1, .order = order});
    }
    return spans;
}

/// Along a rod or a tube, a field dies away within a few diameters, which one graded span would resolve too
/// coarsely for the weak field further in. So that span is about a diameter long, and those after it grow.
std::vector<Span> lengthwise(const std::vector<Span>& spans, double slenderness) {
    constexpr double growth = 2.5, shortest = 1.0 / 16;
    std::vector<Span> finer;
    for (const Span& span : spans) {
        const double reach = span.other - span.edge;
        Span part = span;
        for (double share = std::max(shortest, 1 / slenderness) / std::abs(reach);
             span.power > 1 && share < 0.7; share *= growth) {
            part.other = span.edge + reach * share;
            finer.push_back(part);
            part = {.edge = part.other, .other = span.other, .order = span.order};
        }
        finer.push_back(part);
    }
    return finer;
}

void addPanels(const Patch& patch, std::array<std::vector<Span>, 2> spans, std::vector<Panel>& panels) {
    const auto isTip = [&](std::size_t side, double at) {
        if (patch.arc)
            return side == 0 &&
                   ((at == 0 && patch.arc->from.radius == 0) || (at == 1 && patch.arc->to.radius == 0));
        return side == 1 && at == 1 && patch.frame[2] == patch.frame[3];
    };
    for (std::size_t side = 0; side < 2; ++side)
        for (Span& span : spans[side])
            if (isTip(side, span.edge) || isTip(side, span.other))
                span.tip = isTip(side, span.edge) ? 0 : 1;
    for (const Span& first : spans[0])
        for (const Span& second : spans[1])
            panels.push_back({patch, {first, second}});
}

/// In the half-plane, from the axis towards the radius.
double headingOf(const Profile::Arc& arc, bool atEnd) {
    return std::atan2(arc.to.radius - arc.from.radius, arc.to.along - arc.from.along) +
           (atEnd ? -arc.turn : arc.turn) / 2;
}

int powerAtEnd(const std::vector<Profile::Arc>& arcs, std::size_t index, bool atEnd) {
    const Profile::Arc &arc = arcs[index],
                       &next = arcs[(index + (atEnd ? 1 : arcs.size() - 1)) % arcs.size()];
    const Profile::Point& point = atEnd ? arc.to : arc.from;
    const double heading = headingOf(arc, atEnd);
    // On the axis, it meets its own mirror image.
    if (point.radius == 0)
        return powerFor(2 * std::abs(std::abs(heading) - pi / 2));
    if (point != (atEnd ? next.from : next.to))
        return freeEdge;
    return powerFor(std::abs(std::remainder(headingOf(next, !atEnd) - heading, 2 * pi)));
}

void addRound(const Vec3& centre, const Profile& profile, bool rings, double size,
              std::vector<Panel>& panels) {
    const auto [across, up] = perpendicularsOf(profile.axis);
    const std::vector<Span> around = spansFor({1, 1}, rings ? 1 : 4, rings ? 1 : GaussRule::most);
    for (std::size_t k = 0; k < profile.arcs.size(); ++k) {
        const Profile::Arc& arc = profile.arcs[k];
        const double chord = std::hypot(arc.to.along - arc.from.along, arc.to.radius - arc.from.radius);
        const bool isShort = profile.arcs.size() > manyFaces / 2 && chord < shortSide * size;
        const int quarters = static_cast<int>(std::ceil(std::abs(arc.turn) / (pi / 2) - 1e-9));
        const std::vector<Span> along =
            spansFor({powerAtEnd(profile.arcs, k, false), powerAtEnd(profile.arcs, k, true)}, quarters,
                     isShort ? 2 : GaussRule::most);
        const double diameter = 2 * std::max(arc.from.radius, arc.to.radius);
        addPanels({{centre, profile.axis, across, up}, arc}, {lengthwise(along, chord / diameter), around},
                  panels);
    }
}

/// Makes patches of a mesh of triangles. Two that lie in one plane and form a convex quadrilateral become
/// one.
class Faces {
public:
    explicit Faces(std::vector<Triangle> mesh) : mesh_(std::move(mesh)), taken_(mesh_.size()) {
        for (std::size_t face = 0; face < mesh_.size(); ++face)
            for (std::size_t k = 0; k < 3; ++k)
                owners_[{corner(face, k), corner(face, k + 1)}] = {face, k};
    }

    void addTo(std::vector<Panel>& panels, const Vec3& origin, double size) {
        for (std::size_t face = 0; face < mesh_.size(); ++face) {
            if (taken_[face])
                continue;
            taken_[face] = true;
            const std::array<Vec3, 4> c = cornersFrom(face);
            const auto along = [&](std::size_t first, std::size_t last, double span) {
                return spansFor({powerOf(c[first], c[(first + 1) % 4]), powerOf(c[last], c[(last + 1) % 4])},
                                1, mesh_.size() > manyFaces && span < shortSide * size ? 2 : GaussRule::most);
            };
            addPanels({{c[0] - origin, c[1] - origin, c[2] - origin, c[3] - origin}},
                      {along(3, 1, std::max(length(c[1] - c[0]), length(c[2] - c[3]))),
                       along(0, 2, std::max(length(c[3] - c[0]), length(c[2] - c[1])))},
                      panels);
        }
    }

private:
    struct Side {
        std::size_t face = 0, index = 0;
    };

    const Vec3& corner(std::size_t face, std::size_t k) const { return mesh_[face][k % 3]; }
    Vec3 normalOf(std::size_t face) const {
        return normalized(cross(corner(face, 1) - corner(face, 0), corner(face, 2) - corner(face, 0)));
    }

    /// For the edge of a face from a to b.
    int powerOf(const Vec3& a, const Vec3& b) const {
        if (a == b)
            return 1;
        const auto beyond = owners_.find({b, a});
        if (beyond == owners_.end())
            return freeEdge;
        const double cosine = dot(normalOf(owners_.at({a, b}).face), normalOf(beyond->second.face));
        return powerFor(std::acos(std::clamp(cosine, -1.0, 1.0)));
    }

    /// A lone triangle begins with its shortest side, so that its sharpest corner is the double one.
    std::array<Vec3, 4> cornersFrom(std::size_t face) {
        std::array<std::size_t, 3> sides{0, 1, 2};
        std::ranges::sort(sides, std::greater(),
                          [&](std::size_t k) { return length(corner(face, k + 1) - corner(face, k)); });
        const Vec3 normal = normalOf(face);
        const std::size_t k = sides[0];
        if (const auto beyond = owners_.find({corner(face, k + 1), corner(face, k)});
            beyond != owners_.end() && !taken_[beyond->second.face]) {
            const std::array c{corner(face, k), corner(beyond->second.face, beyond->second.index + 2),
                               corner(face, k + 1), corner(face, k + 2)};
            const auto turnsLeftAt = [&](std::size_t at) {
                return dot(cross(normalized(c[at] - c[(at + 3) % 4]), normalized(c[at + 1] - c[at])),
                           normal) > 0.2;
            };
            // A file's floats bend a flat face by this much.
            if (length(normalOf(beyond->second.face) - normal) < 1e-5 && turnsLeftAt(0) && turnsLeftAt(2)) {
                taken_[beyond->second.face] = true;
                return c;
            }
        }
        const std::size_t base = sides[2];
        return {corner(face, base), corner(face, base + 1), corner(face, base + 2), corner(face, base + 2)};
    }

    std::vector<Triangle> mesh_;
    std::vector<bool> taken_;
    std::map<std::pair<Vec3, Vec3>, Side> owners_;
};

} // namespace

std::vector<Panel> firstPanels(const Layout& layout, bool rings) {
    std::vector<Panel> panels;
    for (std::size_t body = 0; body < layout.bodies().size(); ++body) {
        const Shape& shape = *layout.bodies()[body].shape;
        const std::size_t first = panels.size();
        if (std::optional<Profile> profile = shape.profile()) {
            if (profile->axis == Vec3{})
                profile->axis = layout.axis().value_or(unitVector(2));
            addRound(shape.centre() - layout.origin(), *profile, rings, layout.sizeOf(body), panels);
        } else {
            Faces(shape.surfaceMesh(Shape::drawnSides)).addTo(panels, layout.origin(), layout.sizeOf(body));
        }
        for (Panel& panel : std::span(panels).subspan(first)) {
            panel.body = body;
            panel.feature = panel.extentOf().lengths;
        }
    }
    return panels;
}

} // namespace corpuscle::bem
