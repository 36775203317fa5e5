#pragma once

#include "plugins/solvers/tree/sorted_sum.h"

namespace corpuscle::tree {

/// Estimates the rms relative error of the job's forces, by summing some of them exactly. It prefers the
/// targets whose `doubt`, the square of a rough error, is large beside their force, and overwrites it.
/// A force counts as at least `leastShare` of what a neighbour exerts. Infinite if a force is not finite.
double spotCheck(const SumJob& job, const CellTree& sources, double* doubt, double leastShare,
                 const std::stop_token& stop);

} // namespace corpuscle::tree
