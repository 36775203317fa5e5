#pragma once

#include "core/api/field.h"
#include "core/api/registry.h"
#include "core/engine/applied_force.h"
#include "core/engine/source_sum.h"
#include "core/model/scene.h"

namespace corpuscle {

/// The field that the scene's own forces and solver give. Forces that are limited to a group are left out.
class FieldSampler final : public Field {
public:
    /// Throws Error. After a request to `stop`, at() may throw Cancelled.
    FieldSampler(const Settings& settings, const State& state, const Registry& registry,
                 const std::stop_token& stop = {});

    const Outline& outline() const override { return outline_; }
    std::vector<Value> at(std::span<const Vec3> points) override;

    /// Whether it may differ at another time, even with the same sources.
    bool changesWithTime() const;

private:
    bool isShown(const AppliedForce& force) const;
    void addExternal(const ConstVectors& points, const Fields& fields) const;

    World world_;
    double time_;
    std::stop_token stop_;
    SourceSum sum_;
    VectorBuffer position_;
    std::vector<AppliedForce> external_;
    /// Of the forces among `external_` that act between the particles.
    std::vector<std::pair<QString, Force::FieldSource>> ofPairs_;
    Outline outline_;
};

} // namespace corpuscle
