#pragma once

#include "core/api/registry.h"
#include "core/api/view/field.h"

#include "core/engine/forces/source_sum.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// The field that the scene's own forces and solver give. Forces that are limited to a group are left out.
class FieldSampler final : public Field {
public:
    /// Throws Error. After a request to `stop`, at() may throw Cancelled.
    FieldSampler(const Physics& physics, const State& state, const Registry& registry,
                 const std::stop_token& stop = {});
    ~FieldSampler() override;

    const Outline& outline() const override { return outline_; }
    std::vector<Value> at(std::span<const Vec3> points) override { return sample(points, false); }
    std::vector<Value> roughlyAt(std::span<const Vec3> points) override { return sample(points, true); }
    Apparatus apparatus() override;
    std::vector<ChargedFacet> surfaceCharge() override;

    /// Whether it may differ at another time, even with the same sources.
    bool changesWithTime() const { return changesWithTime_; }

private:
    struct Movement;

    std::vector<Value> sample(std::span<const Vec3> points, bool rough);
    void addMovement(Particles particles, const Physics& physics);
    /// Whether the pictures show an electric field, or else gravity.
    bool showsElectric(const Particles& particles) const;
    void addPicture(const QString& name, const Interaction& part, const Bodies& bodies);

    Context context_;
    double time_;
    SourceSum sum_;
    Particles particles_;
    VectorBuffer position_;
    std::vector<Registry::Use<Interaction>> uses_;
    /// All but the inverse-square forces, with their names.
    std::vector<std::pair<QString, Force::FieldPicture>> pictures_;
    InverseSquare law_;
    /// None unless the charges are so fast that the forces heed their motion.
    std::unique_ptr<Movement> movement_;
    bool anyOtherMutual_ = false;
    bool changesWithTime_ = false;
    Outline outline_;
};

} // namespace corpuscle
