#include "ui/viewport/framing.h"

#include "core/run/edits/part_edits.h"

namespace corpuscle {
namespace {

/// What a sketch draws in pixels, such as a gun's barrel, is to count as a point.
constexpr double metresPerPixel = 1e-30;

Bounds boundsOfApparatus(const Settings& settings, const World& world, const Registry& registry) {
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
    Bounds crowd;
    for (std::size_t i = 0; i < particles.size(); ++i)
        crowd.add(vectorAt(particles.position, i));
    all.add(crowd);
    if (all.empty())
        return {-half, half};
    const double largest = largestComponent(all.high - all.low);
    const auto widened = [&](const Bounds& box, double room) {
        return Bounds{box.low - world.flattened({room, room, room}),
                      box.high + world.flattened({room, room, room})};
    };
    if (largest < 1e5 * metresPerPixel)
        return {all.low - half, all.high + half};
    // Particles will move, and so need more room than apparatus.
    all = widened(all, 0.04 * largest);
    if (!crowd.empty())
        all.add(widened(crowd, 0.15 * largest + std::ranges::max(particles.radius.read())));
    return all;
}

} // namespace corpuscle
