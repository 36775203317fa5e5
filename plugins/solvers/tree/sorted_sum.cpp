#include "plugins/solvers/tree/sorted_sum.h"

#include "core/base/parallel.h"

#include <cmath>
#include <limits>
#include <utility>

namespace corpuscle::tree {
namespace {

/// The true forces add up to nothing. Taking what is left from each in proportion to its size keeps momentum,
/// and changes none by a larger share than the sum was in error.
void cancelNetForce(const SumJob& job) {
    const std::size_t count = job.targets.size();
    const auto sizeAt = [&job](std::size_t i) {
        return std::abs(job.result[0][i]) + std::abs(job.result[1][i]) + std::abs(job.result[2][i]);
    };
    Vec3 net{};
    double sizes = 0;
    for (std::size_t i = 0; i < count; ++i) {
        net = {net[0] + job.result[0][i], net[1] + job.result[1][i], net[2] + job.result[2][i]};
        sizes += sizeAt(i);
    }
    if (!std::isnormal(sizes))
        return;
    const Vec3 share{net[0] / sizes, net[1] / sizes, net[2] / sizes};
    parallelRanges(count, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i)
            for (const double size = sizeAt(i); const std::size_t axis : {0, 1, 2})
                job.result[axis][i] -= share[axis] * size;
    });
}

} // namespace

bool SortedSum::begin(const Request& request, std::size_t leaf) {
    const bool mutual = request.targets == nullptr;
    if (request.sources.size() == 0 || (!mutual && request.targets->size() == 0))
        return false;
    if (!sources_.build(request.law, request.sources, leaf) ||
        (!mutual && !targets_.build(request.law, *request.targets, leaf))) {
        std::ranges::fill(request.result[0], std::numeric_limits<double>::quiet_NaN());
        return false;
    }
    CellTree& targets = mutual ? sources_ : targets_;
    const PointColumns& columns = targets.spare();
    job_ = {request.law,         request.quantity, sources_.particles(),
            targets.particles(), mutual,           {columns[0], columns[1], columns[2]},
            request.share};
    spare_ = columns[3];
    if (const Cell &a = sources_.cells()[0], &b = targets.cells()[0];
        a.smallest == a.largest && b.smallest == b.largest)
        job_.law.softeningLength = std::hypot(
            job_.law.softeningLength, std::exchange(job_.law.contactFraction, 0) * (a.largest + b.largest));
    return true;
}

void SortedSum::deliver(const Request& request) {
    if (!request.share.leads())
        return;
    const bool force = request.quantity == Quantity::Force;
    if (force && job_.mutual)
        cancelNetForce(job_);
    const CellTree& order = targets();
    parallelFor(force ? 3 : 1, [&](std::size_t axis) {
        for (std::size_t row = 0; row < job_.targets.size(); ++row)
            request.result[axis][order.originalRow(row)] += job_.result[axis][row];
    });
}

} // namespace corpuscle::tree
