#pragma once

// Eigen is slow to parse: include this from source files only.

#include "core/numerics/vectors.h"

#include <Eigen/Core>
#include <Eigen/Geometry>

namespace corpuscle {

using Eigen::Vector3d;

inline Vector3d toEigen(const Vec3& vector) {
    return {vector[0], vector[1], vector[2]};
}

inline Vec3 toVec3(const Vector3d& vector) {
    return {vector.x(), vector.y(), vector.z()};
}

template <class Columns>
Vector3d eigenAt(const Columns& columns, std::size_t index) {
    return toEigen(vectorAt(columns, index));
}

} // namespace corpuscle
