#include "core/base/random_stream.h"

#include <Random123/philox.h>
#include <Random123/uniform.hpp>

#include <cmath>
#include <numbers>

namespace corpuscle {

double RandomStream::uniform() {
    if (left_ == 0) {
        const auto drawn = r123::Philox4x64()({{counter_[0], counter_[1], counter_[2], counter_[3]++}},
                                              {{key_[0], key_[1]}});
        std::copy(drawn.begin(), drawn.end(), block_.begin());
        left_ = block_.size();
    }
    return r123::u01fixedpt<double>(block_[--left_]);
}

/// Box and Muller's method; the standard library's differs from one system to the next.
double RandomStream::normal() {
    const double radius = std::sqrt(-2 * std::log(uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

Vec3 RandomStream::normalVector(std::size_t dimensions) {
    return {normal(), normal(), dimensions == 3 ? normal() : 0};
}

double RandomStream::exponential() {
    return -std::log(uniform());
}

double RandomStream::logNormal(double spread) {
    const double variance = std::log1p(spread * spread);
    return std::exp(std::sqrt(variance) * normal() - variance / 2);
}

/// Marsaglia's method: a point in the unit disc, mapped onto the sphere.
Vec3 RandomStream::direction(std::size_t dimensions) {
    for (;;) {
        const double x = uniform(-1, 1), y = uniform(-1, 1), square = x * x + y * y;
        if (square >= 1)
            continue;
        const double scale = dimensions == 3 ? 2 * std::sqrt(1 - square) : 1 / std::sqrt(square);
        return {x * scale, y * scale, dimensions == 3 ? 1 - 2 * square : 0};
    }
}

} // namespace corpuscle
