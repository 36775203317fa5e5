#include "ui/viewport/surface.h"

namespace corpuscle {
namespace {

/// The cosine of the sharpest bend that is smoothed, 32°.
constexpr double gentle = 0.85;
/// The middle of a fan has too many neighbours to ask them all.
constexpr std::size_t mostNeighbours = 128;

/// The same for corners that differ only by rounding.
std::uint64_t cellOf(const Vec3& point, const Bounds& bounds, double cellsPerMetre) {
    std::uint64_t cell = 0;
    for (std::size_t axis = 0; axis < 3; ++axis)
        cell =
            cell << 21U | static_cast<std::uint64_t>((point[axis] - bounds.low[axis]) * cellsPerMetre + 0.37);
    return cell;
}

Surface::Normal packed(const Vec3& normal) {
    const auto byte = [&](std::size_t axis) { return static_cast<std::int8_t>(127 * normal[axis]); };
    return {byte(0), byte(1), byte(2)};
}

} // namespace

Surface::Surface(std::vector<Triangle> mesh) : triangles(std::move(mesh)), normals(3 * triangles.size()) {
    std::vector<Vec3> facing;
    for (const Triangle& corners : triangles) {
        facing.push_back(normalized(vectorAreaOf(corners)));
        area += length(vectorAreaOf(corners));
        for (const Vec3& corner : corners)
            bounds.add(corner);
    }
    if (!(area > 0 && std::isfinite(area)))
        return;
    const double cellsPerMetre = 1e6 / bounds.diagonal();
    std::vector<std::pair<std::uint64_t, std::size_t>> corners;
    for (std::size_t k = 0; k < normals.size(); ++k)
        corners.emplace_back(cellOf(triangles[k / 3][k % 3], bounds, cellsPerMetre), k);
    std::ranges::sort(corners);

    for (std::size_t first = 0, end = 0; first < corners.size(); first = end) {
        while (end < corners.size() && corners[end].first == corners[first].first)
            ++end;
        const auto meeting = std::span(corners).subspan(first, end - first);
        for (const auto& [cell, corner] : meeting) {
            const Vec3& own = facing[corner / 3];
            Vec3 sum = own * 1e-3;
            for (std::size_t k = 0; k < meeting.size() && meeting.size() <= mostNeighbours; ++k) {
                const std::size_t other = meeting[k].second;
                if (dot(facing[other / 3], own) <= gentle)
                    continue;
                // Weighted by its angle here, it does not matter how a face was split into triangles.
                const Triangle& points = triangles[other / 3];
                const Vec3 a = points[(other + 1) % 3] - points[other % 3],
                           b = points[(other + 2) % 3] - points[other % 3];
                sum += facing[other / 3] * (1 - dot(a, b) / std::sqrt(dot(a, a) * dot(b, b)));
            }
            normals[corner] = packed(normalized(sum));
        }
    }
}

} // namespace corpuscle
