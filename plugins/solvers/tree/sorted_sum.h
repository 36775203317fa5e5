#pragma once

#include "core/numerics/cell_tree.h"
#include "plugins/solvers/tree/sum_job.h"

#include <stop_token>

namespace corpuscle::tree {

struct Request {
    const PairLaw& law;
    const Sources& sources;
    /// None if the sources act on each other.
    const Sources* targets = nullptr;
    Quantity quantity = Quantity::Force;
    /// Is added to. Potential energies take the first column.
    Vectors result;
    /// The rms over the targets of the force's error over its size.
    double tolerance = 0;
    const std::stop_token& stop;
    /// Only rank 0 gets the result.
    Share share;
};

/// A force counts as at least this share of what a neighbour exerts. Where symmetry cancels it, no method
/// could meet a relative tolerance.
constexpr double leastForceShare = 0.01;

/// Puts a request into the order of trees, and its results back.
class SortedSum {
public:
    /// False if there is nothing more to do: there are no pairs, or a position is not finite and so no result
    /// is.
    bool begin(const Request& request, std::size_t leaf);
    void deliver(const Request& request);

    SumJob& job() { return job_; }
    const CellTree& sources() const { return sources_; }
    const CellTree& targets() const { return job_.mutual ? sources_ : targets_; }
    /// Room for a number for each target.
    double* spare() const { return spare_; }

private:
    CellTree sources_, targets_;
    SumJob job_;
    double* spare_ = nullptr;
};

} // namespace corpuscle::tree
