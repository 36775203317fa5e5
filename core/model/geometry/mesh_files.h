#pragma once

#include "core/model/geometry/shape.h"

namespace corpuscle {

constexpr std::size_t mostTriangles = 500'000;

/// Those of a binary STL, an ASCII STL or an OBJ file, which are told apart by their content. Throws
/// InputError.
std::vector<Triangle> readTriangles(const QByteArray& content);

} // namespace corpuscle
