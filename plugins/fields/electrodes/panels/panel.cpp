#include "plugins/fields/electrodes/panels/panel.h"

#include "core/model/geometry/round_shapes.h"

#include <numbers>

namespace corpuscle::bem {

Patch::Line Patch::lineAt(double u) const {
    if (arc) {
        const Profile::Point point = pointAlong(*arc, u);
        return {frame[0] + frame[1] * point.along, frame[2] * point.radius, frame[3] * point.radius};
    }
    const Vec3 near = frame[0] + (frame[1] - frame[0]) * u, far = frame[3] + (frame[2] - frame[3]) * u;
    return {near, far - near, {}};
}

std::array<double, 2> Patch::weightsAt(double v) const {
    if (!arc)
        return {v, 0};
    const double angle = 2 * std::numbers::pi * v;
    return {std::cos(angle), -std::sin(angle)};
}

Vec3 Patch::areaElement(double u, double v) const {
    constexpr double step = 1e-5;
    const Vec3 alongU = lineAt(u + step).at(weightsAt(v)) - lineAt(u - step).at(weightsAt(v));
    const Vec3 alongV = lineAt(u).at(weightsAt(v + step)) - lineAt(u).at(weightsAt(v - step));
    return cross(alongU, alongV) / (4 * step * step);
}

double Span::stretchAt(double s) const {
    return std::abs(other - edge) * (end - begin) * power * std::pow(begin + (end - begin) * s, power - 1);
}

std::array<double, 2> Panel::sharesOf(std::size_t node) const {
    return {gaussRule(spans[0].order).nodes[node / spans[1].order],
            gaussRule(spans[1].order).nodes[node % spans[1].order]};
}

double Panel::weightOf(std::size_t node) const {
    return gaussRule(spans[0].order).weights[node / spans[1].order] *
           gaussRule(spans[1].order).weights[node % spans[1].order];
}

Vec3 Panel::pointAt(const std::array<double, 2>& shares) const {
    return patch.lineAt(spans[0].parameterAt(shares[0])).at(patch.weightsAt(spans[1].parameterAt(shares[1])));
}

Vec3 Panel::areaElement(const std::array<double, 2>& shares) const {
    return patch.areaElement(spans[0].parameterAt(shares[0]), spans[1].parameterAt(shares[1])) *
           (spans[0].stretchAt(shares[0]) * spans[1].stretchAt(shares[1]));
}

double Panel::chargeAt(const std::array<double, 2>& shares, const double* charges) const {
    double sum = 0;
    for (std::size_t node = 0; node < nodes(); ++node)
        sum += charges[node] * spans[0].densityAt(node / spans[1].order, shares[0]) *
               spans[1].densityAt(node % spans[1].order, shares[1]);
    return sum;
}

Extent Panel::extentOf(const Window& window) const {
    std::array<std::array<Vec3, 3>, 3> grid;
    const auto sharesAlong = [&](std::size_t side) {
        return std::array{window.begin[side], window.middle(side), window.end[side]};
    };
    std::array<std::array<double, 2>, 3> weights{};
    for (std::size_t k = 0; k < 3; ++k)
        weights[k] = patch.weightsAt(spans[1].parameterAt(sharesAlong(1)[k]));
    for (std::size_t i = 0; i < 3; ++i) {
        const Patch::Line line = patch.lineAt(spans[0].parameterAt(sharesAlong(0)[i]));
        for (std::size_t k = 0; k < 3; ++k)
            grid[i][k] = line.at(weights[k]);
    }

    const auto lengthThrough = [](const Vec3& a, const Vec3& middle, const Vec3& b) {
        return std::sqrt(squaredLength(b - a)) + 2 * std::sqrt(squaredLength(a + b - middle * 2));
    };
    Extent extent{grid[1][1]};
    for (const std::size_t k : {0, 2}) {
        extent.lengths[0] = std::max(extent.lengths[0], lengthThrough(grid[0][k], grid[1][k], grid[2][k]));
        extent.lengths[1] = std::max(extent.lengths[1], lengthThrough(grid[k][0], grid[k][1], grid[k][2]));
    }
    double squared = (extent.lengths[0] * extent.lengths[0] + extent.lengths[1] * extent.lengths[1]) / 4;
    for (const Vec3& corner : {grid[0][0], grid[0][2], grid[2][0], grid[2][2]})
        squared = std::max(squared, squaredLength(corner - extent.centre));
    extent.radius = std::sqrt(squared);
    return extent;
}

void Panel::refine(const std::array<bool, 2>& sides, std::vector<Panel>& finer) const {
    if (!sides[0] && !sides[1])
        return finer.push_back(*this);
    const std::size_t side = sides[0] ? 0 : 1;
    const std::array rest{false, sides[0] && sides[1]};
    Panel first = *this, second = *this;
    if (spans[side].order < GaussRule::most) {
        first.spans[side].order = GaussRule::most;
        return first.refine(rest, finer);
    }
    first.spans[side].end = second.spans[side].begin = (spans[side].begin + spans[side].end) / 2;
    (spans[side].tip == 0.0 ? second : first).spans[side].tip.reset();
    first.refine(rest, finer);
    second.refine(rest, finer);
}

} // namespace corpuscle::bem
