#pragma once

#include "plugins/fields/electrodes/electrode_field.h"

namespace corpuscle::bem {

/// The same field, and the force of the charge that the particles induce. It is for scenes in which Coulomb's
/// force acts. The energy is ½ Σ q·φ over the particles that induce.
class FieldWithImages final : public ElectrodeField, public Force {
public:
    /// `coulombGroups` has the group of each Coulomb force in the scene.
    FieldWithImages(Apparatus apparatus, const Context& context, QStringList coulombGroups);

    Traits traits() const override { return {.electric = true, .booksTracersWork = true}; }
    void addRates(const Bodies& bodies, Rates& rates) const override;
    double potentialEnergy(const Bodies& bodies) const override;
    FieldPicture fieldOf(const Bodies& bodies) const override;

private:
    struct Images {
        std::vector<PointCharge> sources;
        Response response;
        /// A particle within a dielectric has a bound charge around it, which screens it.
        std::vector<PointCharge> screens;

        /// At a point from the layout's origin.
        PointField screeningAt(const Vec3& point) const;
    };

    Response responseTo(const Bodies& bodies) const override { return imagesOf(bodies).response; }
    bool feelsCoulomb(const Bodies& bodies, std::size_t row) const;
    Vec3 placeOf(const Bodies& bodies, std::size_t row) const;
    /// They last until the next call.
    const Images& imagesOf(const Bodies& bodies) const;
    /// Calls `visit` on any thread, for each particle that feels them.
    void forEachField(const Bodies& bodies, bool tracers,
                      const std::function<void(std::size_t, const PointField&)>& visit) const;

    QStringList coulombGroups_;
    double coulombConstant_, softening_;
    mutable Images latest_;
};

} // namespace corpuscle::bem
