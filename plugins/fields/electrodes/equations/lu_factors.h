#pragma once

#include "core/base/vectors.h"

namespace corpuscle::bem {

/// A square matrix that becomes its own LU factors, with rows exchanged. Unlike Eigen's, this uses the
/// processor's widest vectors and all threads, and can be cancelled.
class LuFactors {
public:
    explicit LuFactors(std::size_t size);

    /// To be filled before factorise().
    double* column(std::size_t index) { return &values_[index * stride_]; }
    void factorise();
    std::vector<double> solve(std::span<const double> sides) const;

private:
    std::size_t size_, stride_;
    AlignedDoubles values_;
    /// The row that each was exchanged with.
    std::vector<std::size_t> pivots_;
};

} // namespace corpuscle::bem
