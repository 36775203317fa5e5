#pragma once

#include "core/api/part.h"
#include "core/base/parallel.h"
#include "core/base/vectors.h"

#include <optional>

namespace corpuscle {

/// The electromagnetic field at one point and time, in SI.
struct FieldValue {
    /// All of E, whether it comes from φ or is induced.
    Vec3 electric;
    Vec3 magnetic;
    /// φ, and ∂φ/∂t for a source that changes with time.
    double potential = 0;
    double potentialRate = 0;
    /// A, of which B is the curl. A source that knows none leaves it 0.
    Vec3 vectorPotential;
};

/// The same at many points. A member that is empty is not wanted.
struct Fields {
    Vectors electric;
    Vectors magnetic;
    std::span<double> potential;
    std::span<double> potentialRate;
    Vectors vectorPotential;
    /// They are for a picture, so an error of about a percent will do.
    bool rough = false;

    /// Adds what is wanted of `value`.
    void add(std::size_t point, const FieldValue& value) const {
        if (!electric[0].empty())
            addVectorAt(electric, point, value.electric);
        if (!magnetic[0].empty())
            addVectorAt(magnetic, point, value.magnetic);
        if (!potential.empty())
            potential[point] += value.potential;
        if (!potentialRate.empty())
            potentialRate[point] += value.potentialRate;
        if (!vectorPotential[0].empty())
            addVectorAt(vectorPotential, point, value.vectorPotential);
    }
};

/// An applied electric or magnetic field. It only says what the field is: the engine applies Lorentz's force,
/// keeps the ledger, and shows the same field in pictures and probes.
class FieldSource : public virtual Interaction {
public:
    struct FieldTraits {
        bool electric = false;
        bool magnetic = false;
        bool timeDependent = false;
        /// E is not −∇φ everywhere, as when it is induced or cut off. Its work is booked, and q·φ is no
        /// energy.
        bool nonconservative = false;
        /// If it has sharp edges, the least distance between two. An adaptive step must not jump over them.
        std::optional<double> edgesApart;
        /// For a field that is worked out numerically: an integrator gains nothing by a tolerance below this,
        /// and would take the field's small jumps for a reason to shorten its step.
        double noise = 0;
    };

    virtual FieldTraits fieldTraits() const = 0;
    virtual void addFields(const ConstVectors& points, double time, const Fields& fields) const = 0;
};

/// A field that is written for one point at a time.
class PointwiseField : public FieldSource {
public:
    /// Several threads call it at once.
    virtual FieldValue at(const Vec3& point, double time) const = 0;

    void addFields(const ConstVectors& points, double time, const Fields& fields) const final {
        parallelRanges(points[0].size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                fields.add(i, at(vectorAt(points, i), time));
        });
    }
};

} // namespace corpuscle
