#include "core/engine/events/heaps.h"

#include "core/base/cancellation.h"
#include "core/engine/events/clumps.h"
#include "core/engine/events/newborn.h"

#include <numeric>

namespace corpuscle {
namespace {

using Members = std::span<Clumps::Member>;

/// The box around some spheres, and their inertia.
struct Reach {
    Vec3 low, high;
    double inertia = 0;
};

void shift(Members members, Reach& bounds, std::size_t axis, double by) {
    for (Clumps::Member& member : members)
        member.position[axis] += by;
    bounds.low[axis] += by;
    bounds.high[axis] += by;
}

/// Halves them across one axis after another, spreads each half, and pushes the halves clear of each other.
Reach spread(Members members, std::size_t axis, const Particles& particles, const World& world) {
    throwIfCancelled();
    if (members.size() == 1) {
        const auto [row, position] = members[0];
        const Vec3 half = Vec3{1, 1, 1} * particles.radius[row];
        return {position - half, position + half,
                world.kinematics.inertia(particles.mass[row], vectorAt(particles.momentum, row))};
    }
    const Members lower = members.first(members.size() / 2), upper = members.subspan(lower.size());
    std::ranges::nth_element(members, upper.begin(), {}, [axis](const Clumps::Member& member) {
        return std::pair(member.position[axis], member.row);
    });
    const std::size_t next = (axis + 1) % world.dimensions;
    Reach a = spread(lower, next, particles, world), b = spread(upper, next, particles, world);
    const double depth = std::max(0.0, a.high[axis] - b.low[axis]), inertia = a.inertia + b.inertia;
    shift(lower, a, axis, -depth * (b.inertia / inertia));
    shift(upper, b, axis, depth * (a.inertia / inertia));
    for (std::size_t along = 0; along < 3; ++along) {
        a.low[along] = std::min(a.low[along], b.low[along]);
        a.high[along] = std::max(a.high[along], b.high[along]);
    }
    return {a.low, a.high, inertia};
}

/// Squeezes a heap that is wider than a closed box, and moves it off the walls.
void fitIntoBox(Members members, const Reach& bounds, const World& world) {
    for (std::size_t axis = 0; axis < world.dimensions; ++axis) {
        const double width = bounds.high[axis] - bounds.low[axis],
                     middle = std::midpoint(bounds.low[axis], bounds.high[axis]),
                     play = std::max(0.0, world.size[axis] - width) / 2;
        const double scale = std::min(1.0, world.size[axis] / width),
                     centre = world.boundary == Boundary::Reflect ? std::clamp(middle, -play, play) : middle;
        for (Clumps::Member& member : members)
            member.position[axis] = centre + (member.position[axis] - middle) * scale;
    }
}

} // namespace

bool spreadHeaps(Particles& particles, const World& world, const ProcessList& processes) {
    std::vector<Clumps::Heap> heaps =
        Clumps(particles, read(particles.position), world, processes).takeHeaps();
    for (Clumps::Heap& heap : heaps) {
        std::erase_if(heap, [&](const Clumps::Member& member) { return particles.fixed[member.row] != 0; });
        const Reach bounds = spread(heap, 0, particles, world);
        if (world.boundary == Boundary::Reflect || world.boundary == Boundary::Periodic)
            fitIntoBox(heap, bounds, world);
        const Vectors position = edit(particles.position);
        for (const Clumps::Member& member : heap)
            setVectorAt(position, member.row, member.position);
    }
    if (!heaps.empty())
        checkRoomFor(particles, world);
    return !heaps.empty();
}

} // namespace corpuscle
