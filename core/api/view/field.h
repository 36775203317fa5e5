#pragma once

#include "core/base/dimension.h"
#include "core/base/vectors.h"
#include "core/model/geometry/shape.h"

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
        /// Something in the scene gives a magnetic field.
        bool magnetic = false;

        Dimension potentialDimension() const {
            return electric ? dimension::voltage : dimension::energy / dimension::mass;
        }
        Dimension vectorDimension() const { return potentialDimension() / dimension::length; }
        bool operator==(const Outline&) const = default;
    };

    /// A piece of the surface of an electrode or a dielectric.
    struct ChargedFacet {
        Triangle corners;
        /// In C/m².
        double density = 0;
        bool conducts = true;
    };

    /// What pictures must know of the scene's electrodes.
    struct Apparatus {
        /// Lines of E end on these.
        std::vector<std::shared_ptr<const Shape>> conductors;
        /// A rough field that is weaker than this may be nothing but error.
        double faintest = 0;
    };

    Field() = default;
    Field(const Field&) = delete;
    Field& operator=(const Field&) = delete;
    virtual ~Field() = default;

    virtual const Outline& outline() const = 0;
    /// Ask for many points at once: the scene's solver sums them together.
    virtual std::vector<Value> at(std::span<const Vec3> points) = 0;
    /// The same to about a percent, which is enough for a picture and may be far quicker.
    virtual std::vector<Value> roughlyAt(std::span<const Vec3> points) { return at(points); }

    virtual Apparatus apparatus() { return {}; }
    /// As rough as roughlyAt().
    virtual std::vector<ChargedFacet> surfaceCharge() { return {}; }
};

} // namespace corpuscle
