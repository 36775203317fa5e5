#include "plugins/fields/electrodes/quadrature.h"

namespace corpuscle::bem {
namespace {

using Visit = std::function<void(const Piece&)>;

/// In turns. A Gauss rule errs on a longer arc, however far away.
constexpr double longestArc = 1.0 / 8 + 1e-9;
/// Pieces around a point on the surface end at this share of the panel's shorter side.
constexpr double smallestShare = 2e-3;

struct Cutter {
    const Panel& panel;
    const Target& target;
    const Visit& visit;
    /// A piece that is no larger than this is taken, however near.
    double smallest = 0;

    void cut(const Window& window, int depth = 0) const {
        constexpr int deepest = 80;
        std::size_t side = 1;
        if (!panel.isRing() || window.end[1] - window.begin[1] < longestArc) {
            const Extent extent = panel.extentOf(window);
            const double reach = target.separation * extent.radius + target.radius;
            if (squaredLength(extent.centre - target.centre) > reach * reach || extent.radius <= smallest ||
                depth == deepest)
                return visit(Piece(panel, window));
            side = extent.longerSide();
        }
        for (const Window& half : window.cut(side, window.middle(side)))
            cut(half, depth + 1);
    }
};

double shorterSideOf(const Panel& panel) {
    return std::ranges::min(panel.extentOf({{0.45, 0.45}, {0.55, 0.55}}).lengths) * 10;
}

} // namespace

Piece::Piece(const Panel& panel, const Window& window) : orders{panel.spans[0].order, panel.spans[1].order} {
    const GaussRule& rule = gaussRule(side);
    std::array<GaussRule::Values, 2> parameters{};
    for (std::size_t along = 0; along < 2; ++along) {
        const GaussRule& own = gaussRule(orders[along]);
        const double width = window.end[along] - window.begin[along];
        for (std::size_t k = 0; k < side; ++k) {
            const double s = window.begin[along] + width * rule.nodes[k];
            parameters[along][k] = panel.spans[along].parameterAt(s);
            for (std::size_t node = 0; node < side; ++node)
                shares[along][node][k] = own.densityAt(node, s) * width * rule.weights[k];
        }
    }
    std::array<std::array<double, 2>, side> weights{};
    for (std::size_t k = 0; k < side; ++k)
        weights[k] = panel.patch.weightsAt(parameters[1][k]);
    for (std::size_t i = 0; i < side; ++i) {
        const Patch::Line line = panel.patch.lineAt(parameters[0][i]);
        for (std::size_t axis = 0; axis < 3; ++axis)
            for (std::size_t k = 0; k < side; ++k)
                position[axis][i * side + k] =
                    line.origin[axis] + line.first[axis] * weights[k][0] + line.second[axis] * weights[k][1];
    }
}

Piece::Column Piece::chargesFrom(const double* charges) const {
    Column result{};
    for (std::size_t a = 0; a < orders[0]; ++a) {
        GaussRule::Values line{};
        for (std::size_t b = 0; b < orders[1]; ++b)
            for (std::size_t k = 0; k < side; ++k)
                line[k] += charges[a * orders[1] + b] * shares[1][b][k];
        for (std::size_t i = 0; i < side; ++i)
            for (std::size_t k = 0; k < side; ++k)
                result[i * side + k] += shares[0][a][i] * line[k];
    }
    return result;
}

void Piece::addToNodes(const Column& values, double* sums) const {
    for (std::size_t a = 0; a < orders[0]; ++a) {
        GaussRule::Values line{};
        for (std::size_t i = 0; i < side; ++i)
            for (std::size_t k = 0; k < side; ++k)
                line[k] += shares[0][a][i] * values[i * side + k];
        for (std::size_t b = 0; b < orders[1]; ++b) {
            const GaussRule::Values& by = shares[1][b];
            sums[a * orders[1] + b] +=
                (line[0] * by[0] + line[1] * by[1]) + (line[2] * by[2] + line[3] * by[3]);
        }
    }
}

double separationFor(double tolerance) {
    return std::max(1.5, 1.8 * std::pow(1e-3 / tolerance, 1.0 / 8));
}

void forEachPiece(const Panel& panel, const Target& target, const Visit& visit) {
    // The field just off a surface needs pieces as small as the gap.
    constexpr double least = 1e-7;
    Cutter{panel, target, visit, least * panel.feature}.cut({});
}

Influence influenceOf(const Panel& panel, const Target& target, const Vec3& direction,
                      std::optional<std::size_t> own) {
    Influence sum;
    const Visit add = [&, wantsField = direction != Vec3{}](const Piece& piece) {
        Piece::Column potential, field;
        for (std::size_t k = 0; k < Piece::points; ++k) {
            const Vec3 apart = target.centre - vectorAt(piece.position, k);
            // The least number keeps a point that rounding has put on the target from counting as infinite.
            potential[k] = 1 / std::sqrt(squaredLength(apart) + 1e-24 * panel.feature * panel.feature);
            field[k] = dot(apart, direction) * potential[k] * potential[k] * potential[k];
        }
        piece.addToNodes(potential, sum.potential.data());
        if (wantsField)
            piece.addToNodes(field, sum.field.data());
    };
    if (!own) {
        forEachPiece(panel, target, add);
        return sum;
    }
    // With the singularity at their corners, the last pieces err by only a percent or so.
    const std::array at = panel.sharesOf(*own);
    const double stretch = std::min(1.0, panel.spans[0].stretchAt(at[0]) / panel.spans[0].stretchAt(0.5));
    const Cutter cutter{panel, target, add,
                        shorterSideOf(panel) * stretch * smallestShare *
                            std::pow(1.8 / target.separation, 8)};
    for (const Window& half : Window().cut(0, at[0]))
        for (const Window& quarter : half.cut(1, at[1]))
            cutter.cut(quarter);
    return sum;
}

} // namespace corpuscle::bem
