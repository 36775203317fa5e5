#pragma once

#include "core/api/piecewise.h"
#include "core/numerics/branches.h"
#include "core/numerics/program.h"

namespace corpuscle {

/// Tells the engine where the energy of a pair formula jumps, as that of a square well does.
class PairEdges : public Piecewise {
public:
    Features features() const final { return {.edges = jumps_, .pairs = true}; }
    Survey survey(const Point& low, const Point& high) const final;
    std::uint64_t pieceAt(const Point& point) const final;
    Jump jumpBetween(const Point& before, const Point& after) const final;

protected:
    /// The inputs of the expression are r, m1, m2, q1 and q2. A cutoff of 0 is none.
    void findEdges(const Expression& expression, Expression::Node energy, double cutoff);

private:
    std::array<Interval, 5> inputsAt(const Interval& r, const Point& pair) const;
    double energyAt(double r, const Point& pair) const;
    bool jumpsWithin(const Interval& r, const Point& pair, int& piecesLeft) const;

    Branches branches_;
    Program energy_;
    double cutoff_ = HUGE_VAL;
    bool jumps_ = false;
};

} // namespace corpuscle
