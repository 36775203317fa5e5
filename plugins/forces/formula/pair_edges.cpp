#include "plugins/forces/formula/pair_edges.h"

#include <QHashFunctions>

namespace corpuscle {

void PairEdges::findEdges(const Expression& expression, Expression::Node energy, double cutoff) {
    branches_ = Branches(expression, std::array{energy});
    energy_ = Program(expression, std::array{energy});
    cutoff_ = cutoff > 0 ? cutoff : HUGE_VAL;
    // Following edges is costly, and most formulas that switch, such as a core that ends at its minimum, have
    // no jump to speak of.
    if (branches_.switches().empty())
        return;
    // Each decade has its own share of pieces, so that endless switching in one does not hide the rest.
    for (int decade = -30; decade < 30 && std::pow(10.0, decade) < cutoff_; ++decade)
        for (const double charge : {1, -1}) {
            int piecesLeft = 1000;
            jumps_ =
                jumps_ ||
                jumpsWithin({std::pow(10.0, decade), std::min(std::pow(10.0, decade + 1), cutoff_)},
                            {.mass = 1, .charge = 1, .partnerMass = 1, .partnerCharge = charge}, piecesLeft);
        }
}

bool PairEdges::jumpsWithin(const Interval& r, const Point& pair, int& piecesLeft) const {
    if (--piecesLeft < 0 || !branches_.survey(inputsAt(r, pair)).switches)
        return false;
    if (r.width() < 1e-12 * r.low)
        return std::abs(energyAt(r.high, pair) - energyAt(r.low, pair)) >
               1e-3 * std::max(std::abs(energyAt(0.9 * r.low, pair)), std::abs(energyAt(1.1 * r.high, pair)));
    const double middle = std::sqrt(r.low * r.high);
    return jumpsWithin({r.low, middle}, pair, piecesLeft) || jumpsWithin({middle, r.high}, pair, piecesLeft);
}

/// Beyond the cutoff, the energy stays what it is there. A well may thus end just at the cutoff.
std::array<Interval, 5> PairEdges::inputsAt(const Interval& r, const Point& pair) const {
    return {{{std::min(r.low, cutoff_), std::min(r.high, cutoff_)},
             {pair.mass, pair.mass},
             {pair.partnerMass, pair.partnerMass},
             {pair.charge, pair.charge},
             {pair.partnerCharge, pair.partnerCharge}}};
}

double PairEdges::energyAt(double r, const Point& pair) const {
    double energy = 0;
    r = std::min(r, cutoff_);
    energy_.run(
        std::array<const double*, 5>{&r, &pair.mass, &pair.partnerMass, &pair.charge, &pair.partnerCharge},
        std::array{&energy}, 1);
    return energy;
}

Piecewise::Survey PairEdges::survey(const Point& low, const Point& high) const {
    Vec3 nearest, farthest;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Interval sizes = Interval{low.position[axis], high.position[axis]}.sizes();
        nearest[axis] = sizes.low;
        farthest[axis] = sizes.high;
    }
    const Interval r{length(nearest), length(farthest)};
    return {.edge = r.low < cutoff_ && branches_.survey(inputsAt(r, low)).switches};
}

std::uint64_t PairEdges::pieceAt(const Point& point) const {
    const double r = length(point.position);
    const std::span positions = branches_.positionsAt(inputsAt({r, r}, point));
    return qHashRange(positions.begin(), positions.end());
}

Piecewise::Jump PairEdges::jumpBetween(const Point& before, const Point& after) const {
    return {.energy = energyAt(length(after.position), after) - energyAt(length(before.position), before),
            .normal =
                normalized(after.position) * (length(after.position) > length(before.position) ? 1 : -1)};
}

} // namespace corpuscle
