#include "plugins/solvers/tree/spot_check.h"

#include "core/base/kinematics.h"
#include "plugins/solvers/direct/direct_sum.h"

#include <cmath>
#include <limits>
#include <queue>

namespace corpuscle::tree {
namespace {

constexpr std::size_t sampleSize = 128, weakestOnLines = 24;

struct Pick {
    std::size_t row = 0;
    /// The share of all targets that it stands for.
    double share = 0;
};

/// The square of a force, and its row to settle ties.
using Rank = std::pair<double, std::size_t>;

/// The highest rank among so many of the weakest forces. Those that are 0 for lack of a charge do not count.
Rank lastOfWeakest(const SumJob& job, std::size_t count) {
    std::priority_queue<Rank> weakest;
    for (std::size_t row = 0; row < job.targets.size() && count > 0; ++row)
        if (const Rank rank{squaredLength(vectorAt(job.result, row)), row};
            rank.first > 0 && (weakest.size() < count || rank < weakest.top())) {
            weakest.push(rank);
            if (weakest.size() > count)
                weakest.pop();
        }
    return weakest.empty() ? Rank() : weakest.top();
}

/// Half of the picks go evenly along the tree's order, and half by doubt. So many of the `weakest` forces are
/// picked besides. None if a force is not finite.
std::vector<Pick> pick(const SumJob& job, double* doubt, std::size_t weakest) {
    const std::size_t count = job.targets.size();
    const Rank last = lastOfWeakest(job, weakest);
    double doubts = std::numeric_limits<double>::min(), poison = 0;
    for (std::size_t row = 0; row < count; ++row) {
        const Vec3 force = vectorAt(job.result, row);
        doubt[row] = doubt[row] < squaredLength(force) ? doubt[row] / squaredLength(force)
                     : doubt[row] > 0                  ? 1
                                                       : 0;
        doubts += doubt[row];
        poison += 0 * (force[0] + force[1] + force[2]);
    }
    std::vector<Pick> picks;
    const double even = sampleSize / 2.0 / static_cast<double>(count),
                 perDoubt = sampleSize / 2.0 / std::max(doubts, 1e-100);
    double due = 0.5;
    for (std::size_t row = 0; row < count && poison == 0; ++row) {
        const Rank rank{weakest > 0 ? squaredLength(vectorAt(job.result, row)) : 0, row};
        const double chance =
            rank.first > 0 && rank <= last ? 1 : std::min(1.0, even + perDoubt * doubt[row]);
        if (due += chance; due >= 1) {
            due -= 1;
            picks.push_back({row, 1 / (chance * static_cast<double>(count))});
        }
    }
    return picks;
}

VectorBuffer exactForces(const SumJob& job, std::span<const Pick> picks, const std::stop_token& stop) {
    VectorBuffer position(picks.size()), force(picks.size());
    AlignedDoubles radius(padded(picks.size()));
    std::array strength{radius, radius};
    for (std::size_t k = 0; k < picks.size(); ++k) {
        setVectorAt(position.columns(), k, vectorAt(job.targets.position, picks[k].row));
        radius[k] = job.targets.radius != nullptr ? job.targets.radius[picks[k].row] : 0;
        for (std::size_t channel = 0; channel < job.law.channels; ++channel)
            strength[channel][k] = job.targets.strength[channel][picks[k].row];
    }
    const Sources sample{
        readOnly(position.columns()), radius.data(), {strength[0].data(), strength[1].data()}};
    if (!job.mutual) {
        direct::addForcesOn(job.law, job.sources, sample, force.columns(), stop, job.share);
        return force;
    }
    // The sample's own pairs are summed apart, so that none acts on itself.
    direct::addForces(job.law, sample, force.columns(), stop);
    for (std::size_t k = 0, begin = 0; k <= picks.size(); ++k) {
        const std::size_t end = k < picks.size() ? picks[k].row : job.sources.size();
        direct::addForcesOn(job.law, job.sources.part(begin, end), sample, force.columns(), stop, job.share);
        begin = end + 1;
    }
    return force;
}

double strongestNeighbour(const SumJob& job, const CellTree& sources, std::size_t row) {
    const Vec3 at = vectorAt(job.targets.position, row);
    const Cell& leaf = sources.leafAt(at);
    double strongest = 0;
    for (std::size_t j = leaf.begin; j < leaf.end; ++j) {
        const double squared = squaredLength(at - vectorAt(job.sources.position, j));
        const double contact =
            job.law.contactFraction != 0
                ? job.law.contactFraction * (job.targets.radius[row] + job.sources.radius[j])
                : 0;
        const double softened = squared + squaredLength({job.law.softeningLength, contact, 0});
        for (std::size_t channel = 0; channel < job.law.channels && squared > 0; ++channel)
            strongest =
                std::max(strongest, std::abs(job.law.coupling[channel] * job.targets.strength[channel][row] *
                                             job.sources.strength[channel][j]) *
                                        std::sqrt(squared / softened) / softened);
    }
    return strongest;
}

} // namespace

double spotCheck(const SumJob& job, const CellTree& sources, double* doubt, double leastShare,
                 const std::stop_token& stop) {
    // Where forces may cancel without a floor, a few of them hold most of the error, and the doubt, which
    // knows only of the local series, can miss those.
    const std::vector<Pick> picks = pick(job, doubt, leastShare < leastForceShare ? weakestOnLines : 0);
    if (picks.empty())
        return std::numeric_limits<double>::infinity();
    VectorBuffer exact = exactForces(job, picks, stop);
    double sum = 0;
    for (std::size_t k = 0; k < picks.size(); ++k) {
        const Vec3 right = vectorAt(exact.columns(), k), ours = vectorAt(job.result, picks[k].row);
        const double error = std::hypot(ours[0] - right[0], ours[1] - right[1], ours[2] - right[2]);
        const double size = std::max(std::hypot(right[0], right[1], right[2]),
                                     leastShare * strongestNeighbour(job, sources, picks[k].row));
        sum += size > 0 ? picks[k].share * (error / size) * (error / size) : 0;
    }
    return std::sqrt(sum);
}

} // namespace corpuscle::tree
