#include "core/api/field_source.h"
#include "core/api/offer.h"

using namespace corpuscle;

/// A = (μ₀/4π)·m×r/r³, and its curl, B = (μ₀/4π)·(3(m·r)r/r² − m)/r³. That is all that it need say: the
/// engine turns the particles, and shows the field in probes.
class MagneticDipole : public PointwiseField {
public:
    static Description describe() {
        using namespace parameter;
        constexpr Dimension ampereSquareMetre =
            dimension::charge / dimension::time * dimension::length.power(2);
        return {"magnetic-dipole",
                Text::tr("Magnetic dipole"),
                Text::tr("The field of a small magnet."),
                {withSlider(axialVector({"moment", Text::tr("Moment")}, ampereSquareMetre, {0, 0, 1})),
                 withHandle(vector({"position", Text::tr("Position")}, dimension::length))}};
    }

    /// μ₀/4π is k/c².
    MagneticDipole(const Values& values, const World& world)
        : moment_(values.vector("moment") * (world.coulombConstant / (world.lightSpeed * world.lightSpeed))),
          centre_(world.flattened(values.vector("position"))) {}

    FieldTraits fieldTraits() const override { return {.magnetic = true}; }

    FieldValue at(const Vec3& point, double /*time*/) const override {
        const Vec3 r = point - centre_;
        const double square = squaredLength(r), cube = square * std::sqrt(square);
        return {.magnetic = (r * (3 * dot(moment_, r) / square) - moment_) / cube,
                .vectorPotential = cross(moment_, r) / cube};
    }

private:
    Vec3 moment_, centre_;
};

const Offer<MagneticDipole> offer;
