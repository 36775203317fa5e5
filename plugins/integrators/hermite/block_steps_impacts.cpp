// How a stretch comes to end just short of the first contact or wall. No body has moved past the present
// tick, so the end can always be brought forward to it.

#include "plugins/integrators/hermite/block_steps.h"

namespace corpuscle::hermite {

namespace {

/// It stops this share of the way short, which is far more than the error of a prediction.
constexpr double margin = 1e-4;
/// The leap across an impact, as shares of the shortest time that any body must be followed in.
constexpr double longestHop = 1e-2, shortestHop = 1e-4;

struct Gap {
    double width = 0, growth = 0;
    /// A bound on how quickly the growth changes.
    double bend = 0;
};

} // namespace

/// The position, the velocity and the acceleration, a time after the present tick.
std::array<Vec3, 3> BlockSteps::foresee(std::size_t i, double time) const {
    const double h = seconds(tick_ - bodies_[i].tick) + time;
    std::array<Vec3, 3> state;
    for (std::size_t n = derivatives; n-- > 0;) {
        const Vec3 derivative = derivativeOf(series_, i, n);
        for (std::size_t order = 0; order <= std::min<std::size_t>(n, 2); ++order)
            state[order] = state[order] * (h / static_cast<double>(n - order + 1)) + derivative;
    }
    return state;
}

/// From the wall on this side, which is ±1.
double BlockSteps::clearanceOf(const Vec3& position, std::size_t axis, double side, double radius) const {
    return world_.size[axis] / 2 - side * position[axis] -
           (world_.boundary == Boundary::Reflect ? radius : 0);
}

/// Goes forward by times in which the gap cannot close, which shrink quickly as an impact nears.
template <class GapOf>
void BlockSteps::stopBefore(double horizon, const GapOf& gapOf) {
    double time = 0;
    for (int round = 0; round < 100; ++round) {
        const auto [width, growth, bend] = gapOf(time);
        const double room = std::max(width, 0.0), root = std::sqrt(growth * growth + 2 * bend * room);
        const double safe = growth < 0 ? 2 * room / (root - growth) : (growth + root) / bend;
        // One that has just bounced may be a rounding inside.
        if (width < -1e-6 * std::abs(growth) * horizon && round == 0)
            break;
        time += safe;
        if (!(time < horizon))
            return;
        if (safe <= margin / 100 * time)
            break;
    }
    const Tick stop = tick_ + std::max<Tick>(static_cast<Tick>(time * (1 - margin) / secondsPerTick_), 1);
    if (stop <= end_) {
        end_ = stop;
        untilImpact_ = time * margin;
    }
}

void BlockSteps::lookAhead(std::size_t i) {
    const Body& body = bodies_[i];
    const auto horizonOf = [this](const Body& one) {
        return seconds((one.as.pinned ? end_ : std::min(one.due, end_)) - tick_) * (1 + 2 * margin);
    };
    const double horizon = horizonOf(body);
    const auto bendOf = [&](std::size_t k, double time) {
        return (length(derivativeOf(series_, k, 3)) + length(derivativeOf(series_, k, 4)) * time) * time;
    };
    const auto pair = pairs_.find(i);
    // A pair parts before it is that near a wall, or else when the stretch has ended there.
    const double extent = pair == pairs_.end() ? 0
                                               : 2 * pair->second.motion.reach + members_[i].radius +
                                                     members_[pair->second.second].radius;
    const double slack = task_.walls ? bendOf(i, horizon) : 0;
    for (std::size_t axis = 0; axis < world_.dimensions && task_.walls; ++axis)
        for (const double side : {-1.0, 1.0})
            if (clearanceOf(body.position, axis, side, body.as.radius) - extent <=
                2 *
                    (std::abs(body.momentum[axis]) +
                     (std::abs(body.pull.derivative[0][axis]) + slack) * horizon) *
                    horizon)
                stopBefore(horizon, [&](double time) {
                    const auto [position, velocity, acceleration] = foresee(i, time);
                    return Gap{clearanceOf(position, axis, side, body.as.radius) - extent,
                               -side * velocity[axis], std::abs(acceleration[axis]) + slack};
                });

    if (!task_.contacts || body.as.tracer || pair != pairs_.end())
        return;
    findNear(targetOf(i), sources(), horizon, near_);
    for (const std::size_t j : near_) {
        const Body& other = bodies_[j];
        if (other.as.tracer || other.absent || pairs_.contains(j))
            continue;
        // Whichever moves next looks again.
        const double both = std::min(horizon, horizonOf(other)), spare = bendOf(i, both) + bendOf(j, both);
        stopBefore(both, [&](double time) {
            const std::array a = foresee(i, time), b = foresee(j, time);
            return Gap{length(a[0] - b[0]) - body.as.radius - other.as.radius,
                       dot(normalized(a[0] - b[0]), a[1] - b[1]), length(a[2] - b[2]) + spare};
        });
    }
}

/// It is 0 where so short a leap would not get there. The next stretch then comes nearer.
double BlockSteps::hopLength() const {
    double shortest = task_.duration;
    for (const std::size_t i : active_)
        shortest = std::min(shortest, bodies_[i].wanted);
    for (const auto& [i, pair] : pairs_) {
        const Conic& conic = pair.motion.conic;
        const double distance = length(conic.apart);
        shortest = std::min(shortest,
                            0.1 * distance / (length(conic.velocity) + std::sqrt(conic.strength / distance)));
    }
    const double hop = std::max(3 * untilImpact_.value_or(0), shortestHop * shortest);
    return hop <= longestHop * shortest ? hop : 0;
}

} // namespace corpuscle::hermite
