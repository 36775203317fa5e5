#pragma once

#include <cstddef>

// Loops over padded columns that lie end to end, `stride` doubles apart.

namespace corpuscle {

/// target[axis][i] += scale · weight[i] · source[axis][i], for the first `axes` columns.
void addWeighted(double* target, const double* source, const double* weight, double scale, std::size_t stride,
                 std::size_t axes);

/// result[i] = 1 / √(m² + p²/c²), which is 1/(γm).
void inverseInertias(double* result, const double* mass, const double* momentum, double inverseLightSpeed,
                     std::size_t stride);

/// `count` is a whole number of blocks.
bool allFinite(const double* values, std::size_t count);

} // namespace corpuscle
