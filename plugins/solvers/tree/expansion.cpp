#include "plugins/solvers/tree/expansion.h"

namespace corpuscle::tree {

Shifter::Shifter(std::size_t order) : order_(order) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        for (std::size_t power = 1; power <= order; ++power)
            for (std::size_t low = 0; low < termsBelow(order + 1 - power); ++low) {
                std::size_t high = low;
                for (std::size_t step = 0; step < power; ++step)
                    high = terms[high].higher[axis];
                links_[axis].push_back({static_cast<std::uint8_t>(high), static_cast<std::uint8_t>(low),
                                        static_cast<std::uint8_t>(power)});
            }
}

/// One axis at a time, which takes far fewer products than all at once.
template <bool Upwards>
void Shifter::shift(Expansion& values, const Vec3& from, const Vec3& to, double scale) const {
    Expansion before;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double offset = (to[axis] - from[axis]) * scale;
        if (offset == 0)
            continue;
        std::array<double, highestOrder + 1> factor{1};
#pragma GCC unroll 8
        for (std::size_t power = 1; power <= highestOrder; ++power)
            factor[power] = factor[power - 1] * (offset * (1.0 / static_cast<double>(power)));
        std::copy_n(values.begin(), termsBelow(order_ + 1), before.begin());
        for (const Link& link : links_[axis])
            values[Upwards ? link.high : link.low] +=
                before[Upwards ? link.low : link.high] * factor[link.power];
    }
}

void Shifter::addMultipole(const Cell& inner, Expansion& multipole, const Cell& outer, Expansion& sum) const {
    const double scale = inverseRadiusOf(outer);
    double factor = 1;
    for (std::size_t degree = 0, n = 0; degree <= order_; ++degree, factor *= inner.radius * scale)
        for (; n < termsBelow(degree + 1); ++n)
            multipole[n] *= factor;
    shift<true>(multipole, inner.centre, outer.centre, scale);
    for (std::size_t n = 0; n < termsBelow(order_ + 1); ++n)
        sum[n] += multipole[n];
}

void Shifter::moveLocal(const Cell& outer, const Expansion& local, const Cell& inner,
                        Expansion& moved) const {
    const double scale = inverseRadiusOf(outer);
    std::copy_n(local.begin(), termsBelow(order_ + 1), moved.begin());
    moved[0] = 0;
    shift<false>(moved, outer.centre, inner.centre, scale);
    moved[0] = local[0] + outer.radius * moved[0];
    double factor = 1;
    for (std::size_t degree = 1, n = 1; degree <= order_; ++degree, factor *= inner.radius * scale)
        for (; n < termsBelow(degree + 1); ++n)
            moved[n] *= factor;
}

} // namespace corpuscle::tree
