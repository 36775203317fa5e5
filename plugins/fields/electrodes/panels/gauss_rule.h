#pragma once

#include <array>
#include <cstddef>

namespace corpuscle::bem {

/// Gauss and Legendre's rule on 0 … 1, with 1, 2 or 4 nodes.
struct GaussRule {
    static constexpr std::size_t most = 4;
    using Values = std::array<double, most>;

    std::size_t order = 0;
    Values nodes{}, weights{};
    /// For each node, the powers of s − ½ in its Lagrange polynomial divided by its weight. That is the
    /// density of a unit charge on this node.
    std::array<Values, most> densities{};

    constexpr double densityAt(std::size_t node, double s) const {
        const Values& c = densities[node];
        const double x = s - 0.5;
        return c[0] + x * (c[1] + x * (c[2] + x * c[3]));
    }

    constexpr GaussRule(std::size_t count, const Values& at, const Values& by)
        : order(count), nodes(at), weights(by) {
        for (std::size_t node = 0; node < order; ++node) {
            Values& c = densities[node];
            c[0] = 1 / weights[node];
            for (std::size_t other = 0; other < order; ++other)
                for (std::size_t power = most; other != node && power-- > 0;)
                    c[power] = ((power > 0 ? c[power - 1] : 0) - c[power] * (nodes[other] - 0.5)) /
                               (nodes[node] - nodes[other]);
        }
    }
};

inline const GaussRule& gaussRule(std::size_t order) {
    static constexpr std::array rules{
        GaussRule(1, {0.5}, {1}), GaussRule(2, {0.21132486540518713, 0.7886751345948129}, {0.5, 0.5}),
        GaussRule(4, {0.06943184420297371, 0.33000947820757187, 0.6699905217924281, 0.9305681557970262},
                  {0.17392742256872692, 0.3260725774312731, 0.3260725774312731, 0.17392742256872692})};
    return rules[order / 2];
}

} // namespace corpuscle::bem
