#include "plugins/fields/electrodes/panels/immersion.h"

namespace corpuscle::bem {
namespace {

/// Halvings towards a junction: along one side, and along both, as for one that runs aslant.
constexpr int mostAlongOne = 20, mostAlongBoth = 7;

struct Immersion {
    const Panel& panel;
    const Layout& layout;
    Piece::Column sums{};
    double least = HUGE_VAL, most = 0;

    /// The side along which the distance changes most from a dielectric whose surface may pass through the
    /// window.
    std::optional<std::size_t> sideToCut(const Window& window) const {
        for (std::size_t body = 0; body < layout.bodies().size(); ++body) {
            if (!layout.bodies()[body].permittivity || body == panel.body)
                continue;
            std::array<std::array<double, 3>, 3> distance{};
            for (std::size_t i = 0; i < 3; ++i)
                for (std::size_t k = 0; k < 3; ++k)
                    distance[i][k] = layout.distance(
                        body, panel.pointAt(
                                  {std::lerp(window.begin[0], window.end[0], 0.5 * static_cast<double>(i)),
                                   std::lerp(window.begin[1], window.end[1], 0.5 * static_cast<double>(k))}));
            std::array<double, 2> changes{};
            for (std::size_t i = 0; i < 3; ++i)
                for (const std::size_t end : {0, 2}) {
                    changes[0] = std::max(changes[0], std::abs(distance[end][i] - distance[1][i]));
                    changes[1] = std::max(changes[1], std::abs(distance[i][end] - distance[i][1]));
                }
            if (const double change = changes[0] + changes[1];
                1.5 * change > std::abs(distance[1][1]) && change > 1e-9 * layout.size())
                return changes[1] > changes[0] ? 1 : 0;
        }
        return std::nullopt;
    }

    void add(const Window& window, std::array<int, 2> cuts) {
        const bool mayCut = std::ranges::max(cuts) < mostAlongOne && std::ranges::min(cuts) < mostAlongBoth;
        if (const auto side = mayCut ? sideToCut(window) : std::nullopt) {
            ++cuts[*side];
            for (const Window& half : window.cut(*side, window.middle(*side)))
                add(half, cuts);
            return;
        }
        const Piece piece(panel, window);
        Piece::Column permittivity;
        for (std::size_t k = 0; k < Piece::points; ++k)
            permittivity[k] = layout.permittivityAt(vectorAt(piece.position, k));
        least = std::min(least, std::ranges::min(permittivity));
        most = std::max(most, std::ranges::max(permittivity));
        piece.addToNodes(permittivity, sums.data());
    }
};

} // namespace

std::optional<Piece::Column> meanPermittivities(const Panel& panel, const Layout& layout) {
    Immersion immersion{panel, layout};
    if (immersion.sideToCut({}))
        immersion.add({}, {});
    return immersion.least < immersion.most ? std::optional(immersion.sums) : std::nullopt;
}

} // namespace corpuscle::bem
