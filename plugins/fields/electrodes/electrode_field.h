#pragma once

#include "core/api/force.h"
#include "core/api/laws/conductors.h"
#include "core/api/piecewise.h"
#include "plugins/fields/electrodes/solutions.h"

namespace corpuscle::bem {

/// The field of all of a scene's electrodes and dielectrics, as it is without the particles.
class ElectrodeField : public FieldSource, public Piecewise, public Conductors {
public:
    ElectrodeField(Apparatus apparatus, const Context& context);

    FieldTraits fieldTraits() const override;
    void addFields(const ConstVectors& points, double time, const Fields& fields) const override;

    Features features() const override;
    Survey survey(const Point& low, const Point& high) const override;
    std::uint64_t pieceAt(const Point& point) const override;
    Jump jumpBetween(const Point& before, const Point& after) const override;

    std::vector<ElectrodeReading> readings(const Bodies& bodies) const override;
    Field::Apparatus apparatus(const Bodies& bodies) const override;
    std::vector<Field::ChargedFacet> surfaceCharge(const Bodies& bodies) const override;

protected:
    /// How the bodies answer something that a solution of their own is needed for. It is empty if they do
    /// not.
    struct Response {
        std::shared_ptr<const Solution> solution;
        Circuit::State state;
    };
    virtual Response responseTo(const Bodies& /*bodies*/) const { return {}; }
    FieldValue valueAt(const Vec3& point, double time) const;

    Apparatus apparatus_;
    mutable Solutions solutions_;
    /// The inverse of Coulomb's constant, or 0.
    double perCoulombConstant_;
    bool hurried_;

private:
    Response responseToVaryingFields(double time) const;
    Circuit::State stateAt(double time, const Solution& solution) const;

    /// A hurried host gets no field that would be slow to find.
    bool omitted_;
};

} // namespace corpuscle::bem
