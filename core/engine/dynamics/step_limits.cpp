#include "core/engine/dynamics/step_limits.h"

namespace corpuscle {
namespace {

/// How far a path may stray from its chord, as a share of the particle's radius.
constexpr double chordTolerance = 0.01;
/// In radians. A medium is shown the momentum along the chord, which a turn shortens.
constexpr double mostTurn = 0.01;
/// A step aims this share past a birth, so that rounding or a changing speed does not leave it just short.
constexpr double overshoot = 1e-4;

} // namespace

double longestStraightStep(Motion& motion, const Particles& particles, const ForceModel& forces,
                           const ProcessList& processes, const World& world) {
    constexpr double never = Process::never;
    double room = world.hasWalls() ? std::min(world.size[0], world.size[1]) / 100 : never;
    for (const auto& boundary : processes.boundaries())
        room = std::min(room, boundary.shape->scale() / 50);
    for (const auto& medium : processes.media())
        room = std::min(room, medium.shape->scale() / 50);
    const double stride = forces.edgesApart().value_or(never) / 2;
    if (room == never && stride == never && !processes.anyContacts())
        return never;

    const ConstVectors force = motion.totalForce();
    const ConstVectors field = processes.media().empty() ? ConstVectors() : motion.magneticField();
    const Phase phase = motion.phase();
    double leastSquare = never;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const double size =
            particles.radius[i] > 0 && processes.anyContacts() ? std::min(particles.radius[i], room) : room;
        const double inertia = world.kinematics.inertia(particles.mass[i], vectorAt(phase.momentum, i));
        if (!field[0].empty() && particles.fixed[i] == 0)
            leastSquare = std::min(
                leastSquare,
                std::pow(mostTurn * inertia / (particles.charge[i] * length(vectorAt(field, i))), 2));
        if (particles.fixed[i] == 0)
            leastSquare =
                std::min({leastSquare,
                          std::min(8 * chordTolerance * size, stride) * inertia / length(vectorAt(force, i)),
                          std::pow(stride * inertia / length(vectorAt(phase.momentum, i)), 2)});
    }
    return std::sqrt(leastSquare);
}

double timeToNextBirth(const Phase& phase, const Particles& particles, const ProcessList& processes,
                       const Lifespans& lifespans, const Kinematics& kinematics) {
    double wait = processes.nextEmission(phase.time) - phase.time;
    for (const std::uint32_t i : lifespans.mortal()) {
        const double gamma =
            kinematics.inertia(particles.mass[i], vectorAt(phase.momentum, i)) / particles.mass[i];
        wait = std::min(
            wait, gamma * std::max(lifespans.due(i) - phase.properTime[i], 1e-12 * phase.properTime[i]));
    }
    return std::max(wait * (1 + overshoot), 1e-12 * std::abs(phase.time));
}

} // namespace corpuscle
