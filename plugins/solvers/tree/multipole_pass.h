#pragma once

#include "core/numerics/cell_tree.h"
#include "plugins/solvers/tree/sum_job.h"

#include <stop_token>

namespace corpuscle::tree {

struct Accuracy {
    std::size_t order = 0;
    /// The greatest ratio of two cells' radii together to their distance, at which a series stands for the
    /// lightest cells. Heavy cells are few and matter more, so it falls from there to `narrowest` for the
    /// whole.
    double widest = 0, narrowest = 0;
    double softeningSlack = 0;
};

/// One run of the fast multipole method. Every target's sum has an order that follows from the positions
/// alone.
class MultipolePass {
public:
    /// Sets the job's results, and `doubt` as applyLocal() does.
    void run(const SumJob& job, const CellTree& sources, const CellTree& targets, const Accuracy& accuracy,
             double* doubt, const std::stop_token& stop);

private:
    class Descent;
    template <class T>
    using Store = std::array<std::vector<T, BlockAllocator<T>>, maxChannels>;

    template <class T>
    void makeMultipoles(const SumJob& job, const CellTree& sources, std::size_t order, Store<T>& store);
    void chooseOpenings(const SumJob& job, const CellTree& sources, const Accuracy& accuracy);

    bool harmonic_ = false;
    /// The multipoles are in one of these.
    Store<float> floats_;
    Store<double> doubles_;
    /// For each cell: the sum of its strengths' sizes, in the job's units; and its opening.
    std::vector<double> weight_;
    std::vector<float> opening_;
};

} // namespace corpuscle::tree
