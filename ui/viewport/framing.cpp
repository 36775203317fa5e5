#include "ui/viewport/framing.h"

namespace corpuscle {

std::pair<Vec3, Vec3> boundsOf(const Particles& particles, const World& world) {
    if (world.boundary != Boundary::Open) {
        const Vec3 half{world.size[0] / 2, world.size[1] / 2, world.dimensions == 3 ? world.size[2] / 2 : 0};
        return {{-half[0], -half[1], -half[2]}, half};
    }
    Vec3 low{}, high{};
    double largest = 0;
    for (std::size_t axis = 0; axis < world.dimensions && particles.size() > 0; ++axis) {
        const auto [least, most] = std::ranges::minmax(particles.position[axis].read());
        low[axis] = least;
        high[axis] = most;
        largest = std::max(largest, most - least);
    }
    for (std::size_t axis = 0; axis < world.dimensions; ++axis) {
        const double room =
            largest > 0 ? 0.15 * largest + std::ranges::max(particles.radius.read()) : world.size[axis] / 2;
        low[axis] -= room;
        high[axis] += room;
    }
    return {low, high};
}

} // namespace corpuscle
