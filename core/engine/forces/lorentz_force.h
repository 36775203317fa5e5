#pragma once

#include "core/api/force.h"
#include "core/engine/forces/group_view.h"

namespace corpuscle {

// Lorentz's force, F = q·(E + v×B), for any field source. Its two parts are kept apart, because a drift turns
// the momentum about B exactly.

/// F = q·E, with the energy q·φ unless the field is nonconservative.
class ElectricForce final : public Force {
public:
    ElectricForce(std::shared_ptr<const FieldSource> source, const FieldSource::FieldTraits& traits)
        : source_(std::move(source)), field_(traits) {}

    Traits traits() const override;
    void addRates(const Bodies& bodies, Rates& rates) const override;
    double potentialEnergy(const Bodies& bodies) const override;

private:
    std::shared_ptr<const FieldSource> source_;
    FieldSource::FieldTraits field_;
};

/// The B of a source, at the particles of its group.
class MagneticField {
public:
    MagneticField(std::shared_ptr<const FieldSource> source, std::size_t term, QString name, GroupView view)
        : source_(std::move(source)), term_(term), name_(std::move(name)), view_(std::move(view)) {}

    void bind(const Particles& particles) { view_.bind(particles); }
    /// The field that each particle would feel at `position`.
    void add(const ConstVectors& position, double time, const Vectors& field);
    std::size_t term() const { return term_; }

private:
    std::shared_ptr<const FieldSource> source_;
    std::size_t term_;
    QString name_;
    GroupView view_;
    VectorBuffer ofMembers_;
};

} // namespace corpuscle
