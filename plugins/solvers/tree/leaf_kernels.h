#pragma once

#include "plugins/solvers/tree/expansion.h"
#include "plugins/solvers/tree/sum_job.h"

// Between the particles of a leaf and its series.

namespace corpuscle::tree {

void makeMultipole(const Sources& sources, std::size_t channel, const Cell& leaf, std::size_t order,
                   double* multipole);

/// Adds to the job's result. To `doubt` it adds the square of the force that comes from the highest degree,
/// which shows where the series is at its worst.
void applyLocal(const SumJob& job, std::size_t channel, const Cell& leaf, std::size_t order,
                const Expansion& local, double* doubt);

} // namespace corpuscle::tree
