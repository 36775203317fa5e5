#include "plugins/integrators/auto/crowd_choice.h"

#include "core/numerics/spacing.h"

#include <numeric>

namespace corpuscle {

namespace {

/// A softening or a size below this share of the spacing leaves a particle a point.
constexpr double pointLike = 0.01;
/// Up to so many, block steps are worth their cost in any case. Above the second, a single one is too slow.
constexpr std::size_t alwaysIndividual = 5000, mostIndividual = 50'000;
constexpr std::size_t mostInPeriodicBox = 2000;
/// The block steps of one `dt` cost as much as a leap with the tree for every so many particles.
constexpr double particlesPerLeap = 300;

bool oneOutweighsAll(std::span<const double> strengths, std::span<const std::uint8_t> tracer) {
    double sum = 0, largest = 0;
    for (std::size_t i = 0; i < strengths.size(); ++i)
        if (tracer[i] == 0) {
            sum += std::abs(strengths[i]);
            largest = std::max(largest, std::abs(strengths[i]));
        }
    return 2 * largest > sum;
}

} // namespace

CrowdKind kindOfCrowd(Dynamics& system, const Dynamics::Character& scene, const World& world) {
    const Bodies bodies = system.bodies();
    const double radius =
        std::accumulate(bodies.radius.begin(), bodies.radius.end(), 0.0) / static_cast<double>(bodies.size());
    const double point = pointLike * meanSpacing(bodies.position, world.dimensions);
    CrowdKind kind{.soft = std::hypot(world.softeningLength, 2 * world.contactFraction * radius) > point};
    bool anySum = false, anyOther = false, attracts = false;
    for (const Dynamics::Term& term : system.terms()) {
        (term.inverseSquare ? anySum : anyOther) = true;
        if (!term.inverseSquare)
            continue;
        const auto strengths =
            term.inverseSquare->source == InverseSquare::Source::Mass ? bodies.mass : bodies.charge;
        const auto [least, most] = std::ranges::minmax(strengths);
        kind.dominated |= oneOutweighsAll(strengths, bodies.tracer);
        attracts |= term.inverseSquare->coupling < 0 || (least < 0 && most > 0);
    }
    // Block steps are dearer in a periodic box, and what only repels has no close encounters.
    const bool pays =
        world.boundary != Boundary::Periodic || (attracts && bodies.size() <= mostInPeriodicBox);
    kind.ofPoints = anySum && pays && !kind.soft && !(scene.contacts && radius > point) &&
                    !scene.collisional && !scene.magnetic &&
                    !(anyOther && scene.velocityDependent && system.faintShare() == 0);
    return kind;
}

bool blockStepsPay(std::size_t count, double leaps) {
    return count <= alwaysIndividual ||
           (count <= mostIndividual && leaps > static_cast<double>(count) / particlesPerLeap);
}

} // namespace corpuscle
