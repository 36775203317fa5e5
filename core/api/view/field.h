#pragma once

#include "core/base/dimension.h"
#include "core/base/vectors.h"

namespace corpuscle {

/// The electric field of a scene at one moment or, where there is none, its gravitational field.
class Field {
public:
    /// Not finite exactly on an unsoftened source.
    struct Value {
        Vec3 vector{};
        double potential = 0;
        Vec3 magnetic{};
        Vec3 vectorPotential{};
    };

    /// Field lines leave a source of positive strength.
    struct Source {
        Vec3 position{};
        double strength = 0;
        double radius = 0;

        bool operator==(const Source&) const = default;
    };

    struct Outline {
        bool electric = true;
        /// Some of it comes from outside, not from the sources.
        bool external = false;
        std::vector<Source> sources;

        Dimension potentialDimension() const {
            return electric ? dimension::voltage : dimension::energy / dimension::mass;
        }
        Dimension vectorDimension() const { return potentialDimension() / dimension::length; }
        bool operator==(const Outline&) const = default;
    };

    Field() = default;
    Field(const Field&) = delete;
    Field& operator=(const Field&) = delete;
    virtual ~Field() = default;

    virtual const Outline& outline() const = 0;
    /// Ask for many points at once: the scene's solver sums them together.
    virtual std::vector<Value> at(std::span<const Vec3> points) = 0;
};

} // namespace corpuscle
