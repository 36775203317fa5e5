#include "core/api/force.h"
#include "core/api/offer.h"

namespace corpuscle {
namespace {

/// F = q·(E + v×B) and U = −q·E·x. The engine adds the magnetic part.
class UniformField : public Force {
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

    Traits traits() const override {
        return {.electric = electric_ != Vec3{}, .magnetic = magnetic_ != Vec3{}};
    }

    void addRates(const Bodies& bodies, Rates& rates) const override {
        for (std::size_t axis = 0; axis < 3; ++axis)
            for (std::size_t i = 0; i < bodies.size(); ++i)
                rates.force[axis][i] += bodies.charge[i] * electric_[axis];
    }

    double potentialEnergy(const Bodies& bodies) const override {
        double energy = 0;
        for (std::size_t i = 0; i < bodies.size(); ++i)
            energy += bodies.charge[i] * potentialAt(vectorAt(bodies.position, i));
        return energy;
    }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (double& field : fields.electric[axis])
                field += electric_[axis];
            for (double& field : fields.magnetic[axis])
                field += magnetic_[axis];
        }
        for (std::size_t i = 0; i < fields.potential.size(); ++i)
            fields.potential[i] += potentialAt(vectorAt(points, i));
    }

private:
    double potentialAt(const Vec3& x) const {
        return -(electric_[0] * x[0] + electric_[1] * x[1] + electric_[2] * x[2]);
    }

    Vec3 electric_;
    Vec3 magnetic_;
};

const Offer<UniformField> offer;

} // namespace
} // namespace corpuscle
