#pragma once

#include <cstddef>

namespace corpuscle {

/// U = strength · exp(−s/range) / s, with s² = r² + ε².
struct ScreenedLaw {
    double strength = 0;
    double range = 1;

    /// Beyond this, the exponential is below rounding.
    double reach() const { return 37 * range; }

    /// Sets U, and the force over r, for each s². The columns are padded.
    void evaluate(const double* squared, std::size_t count, double* energy, double* push) const;
};

} // namespace corpuscle
