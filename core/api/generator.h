#pragma once

#include "core/api/part.h"
#include "core/base/random_stream.h"
#include "core/model/particles/particles.h"

#include <optional>

namespace corpuscle {

/// Says where a set of new particles goes. The engine gives them their masses and charges first, and adds the
/// centre, the bulk velocity and the thermal motion afterwards.
class Generator : public Part {
public:
    static constexpr Family family = Family::Generator;

    struct Place {
        Vec3 position{};
        Vec3 velocity{};
    };

    /// A place for each particle, around the origin. May throw InputError.
    virtual std::vector<Place> arrange(std::span<const double> masses, RandomStream& random) const = 0;

    struct Rotation {
        /// A unit vector through the origin, about which they turn anticlockwise.
        Vec3 axis{};
        /// They go at least as fast as this mass at the origin requires, whether or not the scene has it.
        double centralMass = 0;
    };

    /// If the places lie in a plane and are to circle the origin. Their velocities then give way to those
    /// that the scene's forces require, if it has any.
    virtual std::optional<Rotation> rotation() const { return std::nullopt; }
};

} // namespace corpuscle
