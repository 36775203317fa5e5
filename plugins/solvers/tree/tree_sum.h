#pragma once

#include "plugins/solvers/tree/multipole_pass.h"
#include "plugins/solvers/tree/sorted_sum.h"

namespace corpuscle::tree {

/// The fast multipole method, on all threads. It checks its forces against exact ones, and works them out
/// again more finely if they miss the tolerance. It remembers nothing that changes a result.
class TreeSum {
public:
    /// Below this, rounding leaves little room.
    static constexpr double leastTolerance = 1e-8;

    /// Returns the error of the forces, as measured on a sample.
    double add(const Request& request);

    /// Roughly the work for each source and target, counted in exact pairs.
    static double costPerParticle(double tolerance);

private:
    SortedSum sum_;
    MultipolePass pass_;
};

} // namespace corpuscle::tree
