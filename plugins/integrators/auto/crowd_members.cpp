#include "plugins/integrators/auto/crowd_members.h"

#include <bit>
#include <bitset>

namespace corpuscle {

namespace {

/// A kind of more members has statistics of its own.
constexpr std::size_t rare = 64;
constexpr std::size_t mostLoners = 64, mostOutliers = 4;
/// Times the mean. One in 10⁸ of a Maxwellian gas is so fast.
constexpr double fast = 4;
/// Times the mean answer.
constexpr double outlying = 5;

/// Numbers the runs of values that no empty factor of four divides, and adds that to each key as a digit.
void divideByGaps(std::span<const double> values, std::vector<std::uint32_t>& keys) {
    const auto binOf = [](double value) { return std::bit_cast<std::uint64_t>(std::abs(value)) >> 53U; };
    constexpr std::size_t bins = 1024;
    std::bitset<bins> occupied;
    std::size_t lowest = bins, highest = 0, runs = 0;
    for (const double value : values) {
        occupied[binOf(value)] = true;
        lowest = std::min(lowest, binOf(value));
        highest = std::max(highest, binOf(value));
    }
    std::array<std::uint16_t, bins> runOf{};
    for (std::size_t bin = lowest; bin < highest; ++bin)
        runOf[bin + 1] = static_cast<std::uint16_t>(runs += occupied[bin] && !occupied[bin + 1] ? 1 : 0);
    for (std::size_t i = 0; i < keys.size() && runs > 0; ++i)
        keys[i] = keys[i] * (runOf[highest] + 1U) + runOf[binOf(values[i])];
}

struct Sums {
    std::size_t count = 0;
    double mass = 0, distance = 0, answer = 0, squaredAngle = 0;

    double mean(double Sums::*sum) const { return this->*sum / static_cast<double>(count); }
};

} // namespace

Minorities findMinorities(const Bodies& bodies, const MemberSteps& steps) {
    std::vector<std::uint32_t> kindOf(bodies.size());
    std::ranges::transform(bodies.tracer, kindOf.begin(), [](auto tracer) { return tracer != 0 ? 1U : 0U; });
    for (const std::span<const double> values : {bodies.mass, bodies.charge})
        if (std::ranges::adjacent_find(values, std::not_equal_to()) != values.end())
            divideByGaps(values, kindOf);

    std::vector<Sums> kinds(std::ranges::max(kindOf) + 1);
    const auto forEachFree = [&](const auto& visit) {
        for (std::uint32_t i = 0; i < bodies.size(); ++i)
            if (bodies.fixed[i] == 0)
                visit(i, kinds[kindOf[i]]);
    };
    Sums all;
    forEachFree([&](std::uint32_t i, Sums& kind) {
        for (Sums* sums : {&kind, &all}) {
            ++sums->count;
            sums->mass += bodies.mass[i];
            sums->distance += steps.distance[i];
            sums->answer += steps.answer[i];
        }
    });
    const Sums& commonest = *std::ranges::max_element(kinds, {}, &Sums::count);

    Minorities found;
    forEachFree([&](std::uint32_t i, Sums& kind) {
        const Sums& peers = kind.count > rare ? kind : all;
        const bool minor = &kind != &commonest && (bodies.tracer[i] != 0 ||
                                                   kind.mean(&Sums::mass) < 2 * commonest.mean(&Sums::mass));
        // One that is passed while at rest has no way of its own to measure by.
        if (minor && steps.answer[i] > 0)
            kind.squaredAngle +=
                std::min(1.0, steps.answer[i] / (steps.distance[i] + peers.mean(&Sums::distance) / 10));
        if ((minor && kind.count <= rare) || steps.distance[i] > fast * peers.mean(&Sums::distance))
            found.loners.push_back(i);
        else if (steps.answer[i] > outlying * peers.mean(&Sums::answer))
            found.outliers.push_back(i);
    });
    for (const Sums& kind : kinds)
        if (kind.count > 0)
            found.squaredAngle = std::max(found.squaredAngle, kind.mean(&Sums::squaredAngle) / 2);

    // Many loners are a stream or a tail, for which a few can stand.
    if (const std::size_t count = found.loners.size(); count > mostLoners) {
        for (std::size_t k = 0; k < mostOutliers; ++k)
            found.loners[k] = found.loners[k * count / mostOutliers];
        found.loners.resize(mostOutliers);
    }
    const std::size_t kept = std::min(found.outliers.size(),
                                      mostOutliers + static_cast<std::size_t>(2 * std::sqrt(bodies.size())));
    std::ranges::partial_sort(found.outliers, found.outliers.begin() + static_cast<std::ptrdiff_t>(kept), {},
                              [&](std::uint32_t i) { return std::pair(-steps.answer[i], i); });
    found.outliers.resize(kept);
    if (kept > mostOutliers) {
        found.suspects = found.outliers;
        found.outliers.resize(mostOutliers);
    }
    return found;
}

} // namespace corpuscle
