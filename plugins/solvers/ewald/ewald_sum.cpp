#include "plugins/solvers/ewald/ewald_sum.h"

#include "core/base/parallel.h"
#include "core/numerics/neighbours/near_cells.h"
#include "plugins/solvers/tree/near_field.h"

#include <cmath>
#include <numeric>

namespace corpuscle::ewald {
namespace {

using tree::Cell;
using tree::SumJob;

constexpr std::size_t leafSize = 32;
constexpr double finest = EwaldSum::leastTolerance / 100;

/// To three binary digits, so that a birth seldom calls for a new mesh.
double roughly(std::size_t count) {
    const double unit = std::exp2(std::floor(std::log2(static_cast<double>(count))) - 2);
    return std::ceil(static_cast<double>(count) / unit) * unit;
}

/// The cutoff may span the box many times.
std::vector<tree::Patch> patchesNear(const Cell& leaf, const std::vector<Cell>& sources, const Vec3& box,
                                     double cutoff) {
    std::array<int, 3> low{}, high{};
    for (std::size_t axis = 0; axis < 3 && box[axis] != 0; ++axis) {
        const double offset = leaf.centre[axis] - sources[0].centre[axis],
                     reach = leaf.half[axis] + sources[0].half[axis] + cutoff;
        low[axis] = static_cast<int>(std::ceil((offset - reach) / box[axis]));
        high[axis] = static_cast<int>(std::floor((offset + reach) / box[axis]));
    }
    std::vector<tree::Patch> patches;
    for (int x = low[0]; x <= high[0]; ++x)
        for (int y = low[1]; y <= high[1]; ++y)
            for (int z = low[2]; z <= high[2]; ++z) {
                const Vec3 shift{x * box[0], y * box[1], z * box[2]};
                const NearCells near{sources, leaf.centre - shift, leaf.half, cutoff, {}};
                near.forEach([&](const Cell& cell) { tree::addPatch(patches, cell, shift); });
            }
    return patches;
}

void addUniformPotentials(const SumJob& job, const Splitting& splitting) {
    for (std::size_t channel = 0; channel < job.law.channels; ++channel) {
        const double net = std::accumulate(job.sources.strength[channel],
                                           job.sources.strength[channel] + job.sources.size(), 0.0);
        const double background = net * splitting.nearMean(), own = job.mutual ? splitting.ownPotential() : 0;
        for (std::size_t row = 0; row < job.targets.size(); ++row) {
            const double strength = job.targets.strength[channel][row];
            job.result[0][row] -= job.law.coupling[channel] * strength * (background + own * strength);
        }
    }
}

/// For each channel, the force on a unit target from a typical source at the mean spacing.
std::array<double, maxChannels> typicalFields(const SumJob& job, double spacing) {
    std::array<double, maxChannels> fields{};
    for (std::size_t channel = 0; channel < job.law.channels; ++channel) {
        const std::span strengths(job.sources.strength[channel], job.sources.size());
        const double squares = std::inner_product(strengths.begin(), strengths.end(), strengths.begin(), 0.0);
        fields[channel] = job.law.coupling[channel] *
                          std::sqrt(squares / static_cast<double>(strengths.size())) / (spacing * spacing);
    }
    return fields;
}

/// The rms over the targets of `errorOf(row, typical force)` over the force.
template <class Error>
double relativeError(const SumJob& job, double spacing, const Error& errorOf) {
    const auto fields = typicalFields(job, spacing);
    double sum = 0;
    for (std::size_t row = 0; row < job.targets.size(); ++row) {
        double typical = 0, squared = 0;
        for (std::size_t channel = 0; channel < job.law.channels; ++channel)
            typical += std::abs(fields[channel] * job.targets.strength[channel][row]);
        for (const double* column : job.result)
            squared += column[row] * column[row];
        if (const double size = std::max(squared, std::pow(tree::leastForceShare * typical, 2)); size > 0)
            sum += std::pow(errorOf(row, typical), 2) / size;
    }
    return std::sqrt(sum / static_cast<double>(job.targets.size()));
}

} // namespace

const EwaldSum::Method& EwaldSum::methodFor(const Problem& problem) {
    constexpr std::size_t mostKept = 6;
    if (const auto known = std::ranges::find(methods_, problem, &Method::problem); known != methods_.end())
        methods_.splice(methods_.begin(), methods_, known);
    else
        methods_.emplace_front(problem);
    if (methods_.size() > mostKept)
        methods_.pop_back();
    return methods_.front();
}

Problem EwaldSum::problemOf(double tolerance) {
    const SumJob& job = sum_.job();
    const Cell &sources = sum_.sources().cells()[0], &targets = sum_.targets().cells()[0];
    const double least = std::pow(job.law.contactFraction * (sources.smallest + targets.smallest), 2);
    const double most = std::pow(job.law.contactFraction * (sources.largest + targets.largest), 2);
    return {job.law.period,           roughly(sources.count()),
            roughly(targets.count()), std::hypot(job.law.softeningLength, std::sqrt((least + most) / 2)),
            (most - least) / 2,       std::max(tolerance, finest)};
}

void EwaldSum::sum(const Problem& problem, const std::stop_token& stop) {
    const Method& method = methodFor(problem);
    const double cutoff = method.splitting.cutoff();
    SumJob job = sum_.job();
    job.law.period = {};
    tree::choosePrecision(job, cutoff, problem.tolerance);
    for (double* column : job.result)
        std::fill_n(column, job.targets.size(), 0.0);
    const bool force = job.quantity == tree::Quantity::Force;
    const std::vector<Cell>& targets = sum_.targets().cells();
    const Deal deal = job.deal();
    parallelFor(targets.size(), [&](std::size_t index) {
        if (const Cell& leaf = targets[index];
            leaf.child == 0 && deal.ownsAnyOf({leaf.begin, leaf.end}) && !stop.stop_requested())
            tree::addNearField(job, leaf, patchesNear(leaf, sum_.sources().cells(), problem.box, cutoff),
                               force ? method.splitting.smoothForce() : method.splitting.smoothPotential());
    });
    if (stop.stop_requested())
        return;
    method.mesh.add(job, meshStorage_);
    deal.gather(job.results());
    if (!force)
        addUniformPotentials(job, method.splitting);
}

/// The splitting's error is about the same everywhere, so it matters more where forces cancel, as in a
/// crystal. Returns the tolerance of the splitting that it took.
double EwaldSum::sumWithin(const tree::Request& request) {
    const bool force = request.quantity == tree::Quantity::Force;
    // The errors of a crystal's energies all have one sign.
    Problem problem = problemOf(force ? request.tolerance : request.tolerance / 4);
    sum(problem, request.stop);
    const auto expected = [&] {
        return relativeError(sum_.job(), problem.spacing(), [&](std::size_t /*row*/, double typical) {
            return problem.tolerance * typical;
        });
    };
    if (const double excess = force ? expected() / (0.75 * request.tolerance) : 0; excess > 1) {
        problem = problemOf(request.tolerance / std::exp2(std::ceil(std::log2(excess))));
        sum(problem, request.stop);
    }
    return problem.tolerance;
}

void EwaldSum::add(const tree::Request& request) {
    if (!sum_.begin(request, leafSize))
        return;
    sumWithin(request);
    sum_.deliver(request);
}

double EwaldSum::measureError(const tree::Request& request) {
    if (!sum_.begin(request, leafSize))
        return 0;
    const Problem finer = problemOf(sumWithin(request) / 30);
    sum_.deliver(request);
    sum(finer, request.stop);
    const SumJob& job = sum_.job();
    return relativeError(job, finer.spacing(), [&](std::size_t row, double /*typical*/) {
        const Vec3 coarse = vectorAt(request.result, sum_.targets().originalRow(row)),
                   fine = vectorAt(job.result, row);
        return std::hypot(coarse[0] - fine[0], coarse[1] - fine[1], coarse[2] - fine[2]);
    });
}

} // namespace corpuscle::ewald
