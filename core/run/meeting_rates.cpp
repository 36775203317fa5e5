#include "core/run/meeting_rates.h"

#include <numbers>
#include <queue>

namespace corpuscle {

namespace {

/// The rms distance to so many nearest neighbours is about the spacing.
constexpr std::size_t neighbours = 8;
constexpr std::size_t samples = 7;

MeetingRates ratesAround(const Particles& particles, std::size_t row, const World& world) {
    const ConstVectors position = read(particles.position);
    const Vec3 centre = vectorAt(position, row);
    std::priority_queue<std::pair<double, std::size_t>> nearest;
    for (std::size_t i = 0; i < position[0].size(); ++i)
        if (const double squared = squaredLength(vectorAt(position, i) - centre);
            squared > 0 && (nearest.size() < neighbours || squared < nearest.top().first)) {
            nearest.emplace(squared, i);
            if (nearest.size() > neighbours)
                nearest.pop();
        }
    if (nearest.empty())
        return {};

    const auto velocityOf = [&](std::size_t i) {
        return world.kinematics.velocity(particles.mass[i], vectorAt(particles.momentum, i));
    };
    double distances = 0, speeds = 0, reaches = 0;
    for (; !nearest.empty(); nearest.pop()) {
        const auto [squared, i] = nearest.top();
        distances += squared;
        speeds += squaredLength(velocityOf(i) - velocityOf(row));
        reaches += std::pow(particles.radius[i] + particles.radius[row], 2);
    }
    // n·σ·v, with the cross-section of a sphere or a disc.
    const double passing = std::sqrt(speeds / distances), filled = reaches / distances;
    const double hits = world.dimensions == 3 ? std::numbers::pi * filled : 2 * std::sqrt(filled);
    return {passing, passing * std::min(1.0, hits)};
}

} // namespace

MeetingRates meetingRates(const Particles& particles, const World& world) {
    std::array<double, samples> passing{}, hitting{};
    for (std::size_t k = 0; k < samples && particles.size() > 0; ++k) {
        const MeetingRates rates =
            ratesAround(particles, (2 * k + 1) * particles.size() / (2 * samples), world);
        passing[k] = rates.passing;
        hitting[k] = rates.hitting;
    }
    std::ranges::sort(passing);
    std::ranges::sort(hitting);
    return {passing[samples / 2], hitting[samples / 2]};
}

} // namespace corpuscle
