#pragma once

#include "plugins/forces/formula/formula_law.h"

namespace corpuscle {

/// Tells the engine of the edges and the steep places of a formula force.
class FormulaEdges : public Piecewise {
public:
    /// The law must outlive it.
    explicit FormulaEdges(const FormulaLaw& law) : law_(law) {}

    Features features() const final { return law_.features; }
    Survey survey(const Point& low, const Point& high) const final;
    std::uint64_t pieceAt(const Point& point) const final;
    Jump jumpBetween(const Point& before, const Point& after) const final;

private:
    const FormulaLaw& law_;
};

} // namespace corpuscle
