#pragma once

#include "core/numerics/kinematics.h"

#include <cstdint>

namespace corpuscle {

/// The stage and its constants: what every plugin may rely on.
struct World {
    std::size_t dimensions = 3;
    Vec3 size{};
    double coulombConstant = 0;
    double gravitationalConstant = 0;
    double lightSpeed = 0;
    Kinematics kinematics;
    double softeningLength = 0;
    double contactFraction = 0;
    std::uint64_t seed = 1;
};

} // namespace corpuscle
