#pragma once

#include "core/api/part.h"
#include "core/base/random_stream.h"
#include "core/model/particles/particles.h"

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
};

} // namespace corpuscle
