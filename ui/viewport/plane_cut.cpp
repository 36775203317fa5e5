#include "ui/viewport/plane_cut.h"

#include "core/model/geometry/pieces.h"

#include <numeric>

namespace corpuscle {

std::optional<PlaneCut::Edge> PlaneCut::edgeOf(const Triangle& corners) const {
    const Polyline cut = cutThrough(corners, axis, level);
    return cut.empty() ? std::nullopt : std::optional(Edge{cut[0], cut[1]});
}

std::vector<PlaneCut::Edge> PlaneCut::edgesOf(std::span<const Triangle> surface) const {
    std::vector<Edge> edges;
    for (const Triangle& corners : surface)
        if (const auto edge = edgeOf(corners))
            edges.push_back(*edge);
    return edges;
}

/// No edge ends within the band between two neighbouring heights, so there the inside is a row of trapezoids.
std::vector<Triangle> PlaneCut::filled(std::vector<Edge> edges) const {
    const std::size_t across = (axis + 1) % 3, up = (axis + 2) % 3;
    std::vector<double> heights;
    for (Edge& edge : edges) {
        if (edge[0][up] > edge[1][up])
            std::swap(edge[0], edge[1]);
        heights.insert(heights.end(), {edge[0][up], edge[1][up]});
    }
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    std::ranges::sort(edges, {}, [up](const Edge& edge) { return edge[0][up]; });
    const auto at = [up](const Edge& edge, double height) {
        return edge[0] + (edge[1] - edge[0]) * ((height - edge[0][up]) / (edge[1][up] - edge[0][up]));
    };

    std::vector<Triangle> triangles;
    std::vector<Edge> active;
    auto next = edges.begin();
    for (std::size_t band = 1; band < heights.size(); ++band) {
        const double low = heights[band - 1], high = heights[band];
        for (; next != edges.end() && (*next)[0][up] <= low; ++next)
            active.push_back(*next);
        std::erase_if(active, [&](const Edge& edge) { return edge[1][up] <= low; });
        std::ranges::sort(active, {},
                          [&](const Edge& edge) { return at(edge, std::midpoint(low, high))[across]; });
        for (std::size_t k = 1; k < active.size(); k += 2) {
            const Edge &left = active[k - 1], &right = active[k];
            triangles.push_back({at(left, low), at(right, low), at(right, high)});
            triangles.push_back({at(left, low), at(right, high), at(left, high)});
        }
    }
    return triangles;
}

} // namespace corpuscle
