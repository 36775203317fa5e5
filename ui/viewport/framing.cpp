#include "ui/viewport/framing.h"

#include "core/run/edits/part_edits.h"

namespace corpuscle {
namespace {

Bounds boundsOfApparatus(const Settings& settings, const World& world, const Registry& registry) {
    // What a sketch draws in pixels, such as a gun's barrel, is to count as a point.
    constexpr double metresPerPixel = 1e-30;
    Primitives sketches;
    for (const Apparatus& part : apparatusIn(settings, registry))
        sketchPart(*part.extension, part.in(settings).values, {world, 0, metresPerPixel}, sketches);
    Bounds all = boundsOfSolids(settings, registry);
    for (const LinePoint& point : sketches.lines)
        all.add(point.position);
    for (const Sprite& sprite : sketches.sprites)
        all.add(sprite.position);
    for (const Arrow& arrow : sketches.arrows)
        all.add(arrow.from);
    return all.empty() ? all : Bounds{world.flattened(all.low), world.flattened(all.high)};
}

} // namespace

Bounds boundsOf(const Particles& particles, const Settings& settings, const Registry& registry) {
    const World world = worldOf(settings);
    const Vec3 half = world.flattened(world.size / 2);
    Bounds all = boundsOfApparatus(settings, world, registry);
    if (world.boundary != Boundary::Open) {
        all.add(Bounds{-half, half});
        return all;
    }
    for (std::size_t i = 0; i < particles.size(); ++i)
        all.add(vectorAt(particles.position, i));
    if (all.empty())
        return {-half, half};
    const double largest = largestComponent(all.high - all.low),
                 radius = particles.size() > 0 ? std::ranges::max(particles.radius.read()) : 0;
    const Vec3 room = largest > 1e-25 ? world.flattened(Vec3{1, 1, 1} * (0.15 * largest + radius)) : half;
    return {all.low - room, all.high + room};
}

} // namespace corpuscle
