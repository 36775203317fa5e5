#include "core/engine/stepping/job_guard.h"

#include "core/base/display_units.h"
#include "core/base/periodic.h"
#include "core/numerics/spacing.h"

namespace corpuscle {

namespace {

/// In steps of a few particles, of which this many take about a day. A start that is plainly a mistake is
/// worth far less.
constexpr double mostWork = 1e10, mostWorkAfterOverlap = 3e6;
/// So many particles cost as much as all else in a step.
constexpr double particlesPerWork = 200;
/// An encounter takes some hundreds of steps, however close it is, so a verdict needs several such samples.
constexpr double workInSample = 1 << 14, leastSample = 256, samplesInVerdict = 3;
/// With fewer of its own steps in each `dt`, the clock is seen to move.
constexpr double leastDivision = 16;

} // namespace

void JobGuard::noteStep(double duration, double time, double dt, std::size_t particles) {
    ++steps_;
    covered_ += duration;
    const double work = 1 + static_cast<double>(particles) / particlesPerWork;
    const double sample = std::max(leastSample, workInSample / work);
    if (++sampled_ < sample)
        return;
    const double count = std::exchange(sampled_, 0), mean = std::exchange(covered_, 0) / count;
    const double needed = (job_.end - time) / mean;
    const double hotWork =
        job_.overlapping.isEmpty() ? 0 : (std::min(job_.end, job_.cooled) - time) / mean * work;
    const bool overlap = hotWork > mostWorkAfterOverlap;
    if (!(overlap || needed * work > mostWork) || mean * leastDivision > dt) {
        hopeless_ = 0;
        return;
    }
    // Steps that grow may yet get there, and a run that has gone well so far may do so again.
    if (hopeless_ == 0 || mean > 2 * firstMean_) {
        hopeless_ = 0;
        firstMean_ = mean;
    }
    hopeless_ += count;
    // After the first burst, those of an overlap grow by little more than tenfold.
    if (hotWork < 20 * mostWorkAfterOverlap &&
        hopeless_ < std::max(samplesInVerdict * sample, static_cast<double>(steps_) / 2))
        return;

    const QString forecast =
        Text::tr("the motion needs steps of %1, about %2 of them, so the run would never end")
            .arg(formatQuantity(mean, dimension::time), QString::number(needed, 'g', 1));
    throw RunError(
        overlap
            ? Text::tr("%1; %2 began deep inside the repulsive core of another, which has thrown them "
                       "apart; give the particles a radius, which a gas keeps clear, or start from a lattice")
                  .arg(forecast, job_.overlapping)
            : Text::tr("%1; run for a shorter time, or, if particles have fallen into a tight orbit, set a "
                       "softening length")
                  .arg(forecast));
}

QString JobGuard::findOverlap(const Particles& particles, const ConstVectors& position,
                              const ConstVectors& force, const World& world) {
    constexpr std::size_t leastCrowd = 8;
    constexpr double dwarfing = 1e4;
    if (particles.size() < leastCrowd)
        return {};
    std::vector<double> sizes(particles.size());
    for (std::size_t i = 0; i < sizes.size(); ++i)
        sizes[i] = length(vectorAt(force, i));
    const auto row = static_cast<std::size_t>(std::ranges::max_element(sizes) - sizes.begin());
    const double largest = sizes[row], near = meanSpacing(position, world.dimensions) / 2;
    const auto median = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, median);
    for (std::size_t i = 0; i < sizes.size() && largest > dwarfing * *median; ++i)
        if (const Vec3 away = separation(vectorAt(position, row), vectorAt(position, i), world.period());
            length(away) < near && dot(away, vectorAt(force, row)) > 0.9 * length(away) * largest)
            return describeParticle(particles, row);
    return {};
}

} // namespace corpuscle
