#pragma once

#include "core/base/vectors.h"

namespace corpuscle {

/// Random numbers that follow from what they are for, and not from what was drawn before for anything else.
class RandomStream {
public:
    enum class Purpose : std::uint64_t { Arrangement, Properties, Lifespan, Event, Plugin, Bath };

    /// `owner` keeps the streams of different plugins, and of two uses of one, apart.
    RandomStream(std::uint64_t seed, std::int64_t particle, Purpose purpose, std::uint64_t event = 0,
                 std::uint64_t owner = 0)
        : key_{seed, static_cast<std::uint64_t>(purpose)},
          counter_{static_cast<std::uint64_t>(particle), event, owner, 0} {}

    /// Strictly between 0 and 1.
    double uniform();
    double uniform(double low, double high) { return low + (high - low) * uniform(); }
    double normal();
    /// With a mean of 1.
    double exponential();
    /// With a mean of 1 and a standard deviation of `spread`.
    double logNormal(double spread);
    /// In the plane, for two dimensions.
    Vec3 normalVector(std::size_t dimensions);
    Vec3 direction(std::size_t dimensions);

private:
    std::array<std::uint64_t, 2> key_;
    std::array<std::uint64_t, 4> counter_;
    std::array<std::uint64_t, 4> block_{};
    std::size_t left_ = 0;
};

} // namespace corpuscle
