#include "core/model/geometry/mesh_repair.h"

#include "core/base/error.h"
#include "core/model/geometry/pieces.h"

#include <QHash>
#include <QSet>

namespace corpuscle {
namespace {

using Index = std::uint32_t;
using Face = std::array<Index, 3>;
constexpr Index none = std::numeric_limits<Index>::max();

/// Triangles that share their corners.
struct Welded {
    std::vector<Vec3> vertices;
    std::vector<Face> faces;
    /// For side k of face f, at 3f + k: the side of another face that it is joined to.
    std::vector<Index> twins;
    /// A point on an edge that has more than two faces.
    std::optional<Vec3> fork;

    Triangle cornersOf(const Face& face) const {
        return {vertices[face[0]], vertices[face[1]], vertices[face[2]]};
    }
    Index beginOf(Index side) const { return faces[side / 3][side % 3]; }
    Index endOf(Index side) const { return faces[side / 3][(side + 1) % 3]; }
    bool closed() const { return !faces.empty() && std::ranges::find(twins, none) == twins.end(); }
};

QString shown(const Vec3& point) {
    return QString("(%1, %2, %3)").arg(point[0]).arg(point[1]).arg(point[2]);
}

/// Corners that lie within `gap` of each other become one vertex, and each face is kept once.
Welded welded(const std::vector<Triangle>& loose, const Vec3& origin, double gap) {
    Welded mesh;
    QMultiHash<std::size_t, Index> inCell;
    const auto cellOf = [&](const Vec3& point) {
        const Vec3 place = (point - origin) / (64 * gap);
        return qHashMulti(0, std::llround(place[0]), std::llround(place[1]), std::llround(place[2]));
    };
    const auto vertexAt = [&](const Vec3& point) {
        // Its own cell, and then those that the corners of a box around it reach.
        const std::size_t own = cellOf(point);
        for (unsigned signs = 0; signs <= 8; ++signs) {
            const auto aside = [&](unsigned bit) { return (signs & bit) != 0 ? gap : -gap; };
            const std::size_t cell = signs == 0 ? own : cellOf(point + Vec3{aside(1), aside(2), aside(4)});
            if (signs == 0 || cell != own)
                for (auto [other, end] = std::as_const(inCell).equal_range(cell); other != end; ++other)
                    if (largestComponent(mesh.vertices[*other] - point) <= gap)
                        return *other;
        }
        mesh.vertices.push_back(point);
        return *inCell.insert(own, static_cast<Index>(mesh.vertices.size() - 1));
    };
    QSet<std::pair<quint64, Index>> seen;
    for (const auto& [a, b, c] : loose) {
        const Face face{vertexAt(a), vertexAt(b), vertexAt(c)};
        Face sorted = face;
        std::ranges::sort(sorted);
        const std::pair key{quint64{sorted[0]} << 32U | sorted[1], sorted[2]};
        if (sorted[0] != sorted[1] && sorted[1] != sorted[2] && !seen.contains(key)) {
            seen.insert(key);
            mesh.faces.push_back(face);
        }
    }
    return mesh;
}

void findTwins(Welded& mesh) {
    std::vector<std::pair<quint64, Index>> sides;
    for (Index side = 0; side < 3 * mesh.faces.size(); ++side) {
        const Index begin = mesh.beginOf(side), end = mesh.endOf(side);
        sides.emplace_back(quint64{std::min(begin, end)} << 32U | std::max(begin, end), side);
    }
    std::ranges::sort(sides);
    mesh.twins.assign(sides.size(), none);
    for (std::size_t first = 0, end = 0; first < sides.size(); first = end) {
        while (end < sides.size() && sides[end].first == sides[first].first)
            ++end;
        const Index side = sides[first].second;
        if (end - first == 2) {
            mesh.twins[side] = sides[first + 1].second;
            mesh.twins[sides[first + 1].second] = side;
        } else if (end - first > 2) {
            mesh.fork = (mesh.vertices[mesh.beginOf(side)] + mesh.vertices[mesh.endOf(side)]) / 2;
        }
    }
}

/// The least change that closes the surface, or else the least change.
Welded joined(const std::vector<Triangle>& loose) {
    Bounds all;
    for (const Triangle& corners : loose)
        for (const Vec3& corner : corners)
            all.add(corner);
    if (all.diagonal() < std::numeric_limits<float>::min())
        return {};
    std::optional<Welded> open;
    // The rounding of doubles, and that of floats or of seven digits.
    for (const double share : {1e-12, 1e-6}) {
        Welded whole = welded(loose, all.low, share * all.diagonal()), mesh = whole;
        std::erase_if(mesh.faces, [&](const Face& face) { return hasNoArea(mesh.cornersOf(face)); });
        findTwins(mesh);
        if (mesh.closed() || mesh.faces.empty())
            return mesh.closed() || !open ? mesh : *open;
        // A triangle without area may be what joins one long edge to two short ones.
        if (whole.faces.size() > mesh.faces.size()) {
            findTwins(whole);
            if (whole.closed())
                return whole;
        }
        if (!open)
            open = std::move(mesh);
    }
    return *open;
}

/// The connected parts of a surface.
struct Shells {
    /// Those of one shell all face the same way.
    std::vector<Triangle> triangles;
    std::vector<Index> shellOf;
    /// The first triangle of each.
    std::vector<Index> seeds;
};

Shells shellsOf(const Welded& mesh, bool closed) {
    Shells shells{std::vector<Triangle>(mesh.faces.size()), std::vector<Index>(mesh.faces.size(), none)};
    std::vector<bool> flipped(mesh.faces.size());
    for (Index seed = 0; seed < mesh.faces.size(); ++seed) {
        if (shells.shellOf[seed] != none)
            continue;
        shells.shellOf[seed] = static_cast<Index>(shells.seeds.size());
        shells.seeds.push_back(seed);
        for (std::vector<Index> waiting{seed}; !waiting.empty();) {
            const Index face = waiting.back();
            waiting.pop_back();
            shells.triangles[face] = mesh.cornersOf(mesh.faces[face]);
            if (flipped[face])
                std::swap(shells.triangles[face][1], shells.triangles[face][2]);
            for (Index side = 3 * face; side < 3 * face + 3; ++side) {
                const Index twin = mesh.twins[side], other = twin / 3;
                if (twin == none)
                    continue;
                // Two faces that agree run along their edge in opposite directions.
                const bool flip = flipped[face] != (mesh.beginOf(side) == mesh.beginOf(twin));
                if (shells.shellOf[other] == none) {
                    shells.shellOf[other] = shells.shellOf[face];
                    flipped[other] = flip;
                    waiting.push_back(other);
                } else if (closed && flipped[other] != flip) {
                    throw InputError(Text::tr("its surface has no inside and outside"));
                }
            }
        }
    }
    return shells;
}

/// Which shells lie inside an odd number of others. Throws InputError if two of them cut each other.
std::vector<bool> cavitiesAmong(const Shells& shells) {
    if (shells.seeds.size() == 1)
        return {false};
    const TriangleTree tree(shells.triangles);
    const auto ofOthers = [&](const TriangleTree::Indices& crossed, std::size_t face) {
        return std::ranges::count_if(
            crossed, [&](std::size_t other) { return shells.shellOf[other] != shells.shellOf[face]; });
    };
    for (std::size_t face = 0; face < shells.triangles.size(); ++face)
        for (std::size_t k = 0; k < 3; ++k)
            if (const Vec3 &a = shells.triangles[face][k], &b = shells.triangles[face][(k + 1) % 3];
                a < b && ofOthers(tree.crossedBy(a, b), face) > 0)
                throw InputError(Text::tr("two of its bodies touch or overlap near %1; unite them, or save "
                                          "each in a file of its own")
                                     .arg(shown(a)));
    std::vector<bool> cavities;
    cavities.reserve(shells.seeds.size());
    for (const Index seed : shells.seeds)
        cavities.push_back(ofOthers(tree.crossedOnLeaving(shells.triangles[seed][0]), seed) % 2 == 1);
    return cavities;
}

void turnOutwards(Shells& shells) {
    std::vector<double> volumes(shells.seeds.size());
    for (std::size_t face = 0; face < shells.triangles.size(); ++face) {
        const Index shell = shells.shellOf[face];
        const Triangle& corners = shells.triangles[face];
        volumes[shell] += dot(corners[0] - shells.triangles[shells.seeds[shell]][0], areaNormal(corners)) / 6;
    }
    if (std::ranges::find(volumes, 0) != volumes.end())
        throw InputError(Text::tr("its surface has no inside and outside"));
    const std::vector<bool> cavities = cavitiesAmong(shells);
    for (std::size_t face = 0; face < shells.triangles.size(); ++face)
        if (const Index shell = shells.shellOf[face]; (volumes[shell] < 0) != cavities[shell])
            std::swap(shells.triangles[face][1], shells.triangles[face][2]);
}

/// Its rims and creases, and where the three planes through its middle cut it, which shows a smooth body too.
std::vector<Polyline> linesOf(const Welded& mesh, const TriangleTree& tree) {
    constexpr double cosineOfCrease = 0.85;
    constexpr std::size_t mostLines = 20'000;
    const auto normalAt = [&](Index side) { return normalized(areaNormal(tree.triangles()[side / 3])); };
    std::vector<Polyline> lines;
    for (Index side = 0; side < mesh.twins.size(); ++side)
        if (const Index twin = mesh.twins[side];
            twin == none || (side < twin && dot(normalAt(side), normalAt(twin)) < cosineOfCrease))
            lines.push_back({mesh.vertices[mesh.beginOf(side)], mesh.vertices[mesh.endOf(side)]});
    if (lines.size() > mostLines)
        lines.clear();
    for (const Triangle& corners : tree.triangles())
        for (std::size_t axis = 0; axis < 3 && lines.size() < 2 * mostLines; ++axis)
            if (Polyline cut = cutThrough(corners, axis, tree.bounds().middle()[axis]); !cut.empty())
                lines.push_back(std::move(cut));
    return lines;
}

} // namespace

Faces repaired(const std::vector<Triangle>& loose) {
    const Welded mesh = joined(loose);
    if (mesh.faces.empty())
        throw InputError(Text::tr("it holds no triangles that have an area; expected an STL or OBJ file"));
    if (mesh.fork)
        throw InputError(Text::tr("more than two faces share the edge at %1").arg(shown(*mesh.fork)));
    const bool closed = mesh.closed();
    Shells shells = shellsOf(mesh, closed);
    if (closed)
        turnOutwards(shells);
    Faces faces{TriangleTree(std::move(shells.triangles)), closed};
    faces.lines = linesOf(mesh, faces.tree);
    return faces;
}

} // namespace corpuscle
