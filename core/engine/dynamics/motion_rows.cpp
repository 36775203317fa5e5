// Forces and their rates of change on a few particles, for block time steps.

#include "core/engine/dynamics/motion.h"
#include "core/numerics/column_kernels.h"

namespace corpuscle {

/// None while their relativistic terms matter, since those need a whole sum.
TermSet Motion::inverseSquareTerms() {
    TermSet set(std::ssize(terms()));
    all_.sum.prepare(phase());
    if (all_.sum.relativistic())
        return set;
    for (qsizetype index = 0; const Term& term : terms())
        set.setBit(index++, term.inverseSquare.has_value());
    return set;
}

void Motion::book(const Losses& losses) {
    book(flow::Pinned, {0, losses.momentumToPins});
    book(flow::Tracers, {losses.energyOfTracers, losses.momentumOfTracers});
    const auto gravity = std::ranges::find_if(terms(), [](const Term& term) {
        return term.inverseSquare && term.inverseSquare->source == InverseSquare::Source::Mass;
    });
    if (gravity != terms().end())
        book(flow::FirstTerm + static_cast<std::size_t>(gravity - terms().begin()),
             {losses.energyToField, losses.momentumToField});
}

void Motion::forcesOn(std::span<const std::uint32_t> rows, const TermSet& terms, const Vectors& force) {
    for (const std::span<double> axis : force)
        std::fill_n(axis.begin(), rows.size(), 0.0);
    const TermSet summed = terms & inverseSquareTerms();
    forces_.select(summed).sources().addForcesOnRows(rows, phase().position, force);
    if (summed != terms) {
        Selection& others = select(terms & ~summed);
        update(others);
        evaluateTotal(others, With::MagnetismAndDrag);
        for (std::size_t k = 0; k < rows.size(); ++k)
            addVectorAt(force, k, vectorAt(total_.columns(), rows[k]));
    }
    if (dimensions_ == 2)
        std::fill_n(force[2].begin(), rows.size(), 0.0);
}

void Motion::jerksOn(std::span<const std::uint32_t> rows, const TermSet& terms, double lookAhead,
                     const Vectors& jerk) {
    for (const std::span<double> axis : jerk)
        std::fill_n(axis.begin(), rows.size(), 0.0);
    const TermSet exact = allImages_ ? TermSet(terms.size()) : terms & inverseSquareTerms();
    VectorBuffer velocity(count_);
    updateInertias();
    addWeighted(velocity.flat().data(), momenta(), inverseInertia_.data(), 1, stride_, dimensions_);
    forces_.select(exact).sources().addJerksOnRows(rows, phase().position, readOnly(velocity.columns()),
                                                   jerk);
    if (exact == terms)
        return;

    // A central difference along the motion.
    const AlignedDoubles now = variables_;
    AlignedDoubles slope, shifted = now;
    derivative(slope);
    VectorBuffer force(rows.size());
    for (const double offset : {lookAhead, -lookAhead}) {
        for (std::size_t at = 0; at < now.size(); ++at)
            shifted[at] = now[at] + offset * slope[at];
        setVariables(shifted);
        forcesOn(rows, terms & ~exact, force.columns());
        for (std::size_t k = 0; k < rows.size(); ++k)
            addVectorAt(jerk, k, vectorAt(force.columns(), k) / (2 * offset));
    }
    setVariables(now);
}

} // namespace corpuscle
