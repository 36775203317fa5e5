#pragma once

#include "core/numerics/pair_law.h"

#include <functional>

namespace corpuscle::testing {

/// Sources of two channels in padded columns.
struct Cloud {
    explicit Cloud(std::size_t count)
        : position(count), radius(padded(count)), charge(padded(count)), mass(padded(count)) {}
    /// Normally distributed, with random radii and strengths.
    Cloud(std::size_t count, double size, unsigned seed);

    Sources sources() { return {readOnly(position.columns()), radius.data(), {charge.data(), mass.data()}}; }
    void place(const std::function<Vec3(std::size_t row, Vec3 former)>& where);

    VectorBuffer position;
    AlignedDoubles radius, charge, mass;
};

/// The rms of the error over the exact size.
double relativeError(VectorBuffer& ours, VectorBuffer& exact);

} // namespace corpuscle::testing
