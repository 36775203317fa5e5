#pragma once

#include <array>
#include <cstddef>

// Loops over padded columns that lie end to end, `stride` doubles apart.

namespace corpuscle {

/// target[axis][i] += scale · weight[i] · source[axis][i], for the first `axes` columns.
void addWeighted(double* target, const double* source, const double* weight, double scale, std::size_t stride,
                 std::size_t axes);

/// result[i] = 1 / √(m² + p²/c²), which is 1/(γm), and 0 in the padding.
void inverseInertias(double* result, const double* mass, const double* momentum, double inverseLightSpeed,
                     std::size_t count);

constexpr std::size_t mixWidth = 8;

/// Eight vectors, and how to make eight others from them.
struct Mixture {
    std::array<const double*, mixWidth> inputs{};
    const double* weights = nullptr;
    /// Column by column.
    const double* matrix = nullptr;
    /// Both may be null. The small part is added before the large, so that it is not lost.
    const double* small = nullptr;
    const double* large = nullptr;
};

/// outputs[i] = large + (small + Σⱼ matrix(i, j) · weights[j] · inputs[j]), from `begin` to `end`, in whole
/// blocks. The outputs may be the inputs.
void mix(const std::array<double*, mixWidth>& outputs, const Mixture& mixture, std::size_t begin,
         std::size_t end);

/// `count` is a whole number of blocks.
bool allFinite(const double* values, std::size_t count);

} // namespace corpuscle
