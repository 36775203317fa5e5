#include "plugins/fields/electrodes/panels/quadrature.h"

#include "plugins/fields/electrodes/panels/point_sums.h"

namespace corpuscle::bem {
namespace {

using Visit = std::function<void(const Piece&)>;

/// In turns. A Gauss rule errs on a longer arc, however far away.
constexpr double longestArc = 1.0 / 8 + 1e-9;
/// Pieces around a point on the surface end at this share of the panel's shorter side.
constexpr double smallestShare = 2e-3;

double shorterSideOf(const Panel& panel) {
    return std::ranges::min(panel.extentOf({{0.45, 0.45}, {0.55, 0.55}}).lengths) * 10;
}

} // namespace

struct Pieces::Cutter {
    const Panel& panel;
    const Target& target;
    const Visit& visit;
    /// A piece that is no larger than this is taken, however near.
    double smallest = 0;
    int depthKept = 0;

    void cut(const Window& window, const Lazy<Kept>* slot = nullptr, int depth = 0) const {
        constexpr int deepest = 80;
        const Kept* kept = slot == nullptr || depth >= depthKept ? nullptr : &slot->get([&] {
            auto made = std::make_unique<Kept>();
            made->extent = panel.extentOf(window);
            return made;
        });
        std::size_t side = 1;
        if (!panel.isRing() || window.end[1] - window.begin[1] < longestArc) {
            const Extent extent = kept != nullptr ? kept->extent : panel.extentOf(window);
            const double reach = target.separation * extent.radius + target.radius;
            if (squaredLength(extent.centre - target.centre) > reach * reach || extent.radius <= smallest ||
                depth == deepest)
                return kept != nullptr
                           ? visit(kept->piece.get([&] { return std::make_unique<Piece>(panel, window); }))
                           : visit(Piece(panel, window));
            side = extent.longerSide();
        }
        const std::array halves = window.cut(side, window.middle(side));
        for (std::size_t k = 0; k < 2; ++k)
            cut(halves[k], kept != nullptr ? &kept->halves[k] : nullptr, depth + 1);
    }
};

Piece::Piece(const Panel& panel, const Window& window) : orders{panel.spans[0].order, panel.spans[1].order} {
    const GaussRule& rule = gaussRule(side);
    std::array<GaussRule::Values, 2> parameters{};
    for (std::size_t along = 0; along < 2; ++along) {
        const double width = window.end[along] - window.begin[along];
        for (std::size_t k = 0; k < side; ++k) {
            const double s = window.begin[along] + width * rule.nodes[k];
            parameters[along][k] = panel.spans[along].parameterAt(s);
            for (std::size_t node = 0; node < orders[along]; ++node)
                shares[along][node][k] = panel.spans[along].densityAt(node, s) * width * rule.weights[k];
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

void Pieces::forEach(const Target& target, const Visit& visit) const {
    // The field just off a surface needs pieces as small as the gap.
    constexpr double least = 1e-7;
    Cutter{*panel_, target, visit, least * std::ranges::min(panel_->feature), depthKept_}.cut({}, &whole_);
}

Influence Pieces::influenceAt(const Target& target, const Vec3& direction,
                              std::optional<std::size_t> own) const {
    const Panel& panel = *panel_;
    Influence sum;
    const Visit add = [&, wantsField = direction != Vec3{}](const Piece& piece) {
        Piece::Column potential, field;
        inverseDistances(piece.position[0].data(), target.centre.data(), panel.leastSquare(),
                         potential.data(), wantsField ? direction.data() : nullptr, field.data());
        piece.addToNodes(potential, sum.potential.data());
        if (wantsField)
            piece.addToNodes(field, sum.field.data());
    };
    if (!own) {
        forEach(target, add);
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
