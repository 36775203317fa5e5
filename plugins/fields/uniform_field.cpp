#include "core/api/field_source.h"
#include "core/api/laws/closed_form.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

/// φ = −E·x and A = B×x / 2.
class UniformField : public FieldSource, public ClosedForm {
public:
    static Description describe() {
        return {"uniform-field",
                Text::tr("Uniform field"),
                Text::tr("An electric and a magnetic field, the same everywhere."),
                {parameter::withSlider(
                     parameter::vector({"E", Text::tr("Electric field")}, dimension::electricField)),
                 parameter::withSlider(
                     parameter::axialVector({"B", Text::tr("Magnetic field")}, dimension::magneticField))}};
    }

    UniformField(const Values& values, const World& /*world*/)
        : electric_(values.vector("E")), magnetic_(values.vector("B")) {}

    FieldTraits fieldTraits() const override {
        return {.electric = electric_ != Vec3{}, .magnetic = magnetic_ != Vec3{}};
    }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (double& field : fields.electric[axis])
                field += electric_[axis];
            for (double& field : fields.magnetic[axis])
                field += magnetic_[axis];
        }
        for (std::size_t i = 0; i < fields.potential.size(); ++i)
            fields.potential[i] -= dot(electric_, vectorAt(points, i));
        for (std::size_t i = 0; i < fields.vectorPotential[0].size(); ++i)
            addVectorAt(fields.vectorPotential, i, cross(magnetic_, vectorAt(points, i)) / 2);
    }

    Formulas formulas() const override {
        Formulas all;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            all.electric.at(axis) = all.expression.constant(electric_[axis]);
            all.magnetic.at(axis) = all.expression.constant(magnetic_[axis]);
        }
        return all;
    }

private:
    Vec3 electric_;
    Vec3 magnetic_;
};

const Offer<UniformField> offer;

} // namespace
} // namespace corpuscle
