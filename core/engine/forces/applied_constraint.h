#pragma once

#include "core/api/constraint.h"
#include "core/api/guard.h"
#include "core/engine/forces/group_view.h"

namespace corpuscle {

/// A constraint at work in a scene.
class AppliedConstraint {
public:
    AppliedConstraint(std::shared_ptr<const Constraint> constraint, std::size_t term, QString name,
                      GroupView view)
        : constraint_(std::move(constraint)), term_(term), name_(std::move(name)), view_(std::move(view)) {}

    void bind(const Particles& particles) { view_.bind(particles); }

    /// Adds to the impulses of all particles, and returns the sum of those on the ones that can move.
    Vec3 addImpulses(const Phase& phase, double dt, const Vectors& all) {
        const Vectors impulse = impulse_.cleared(view_.members().size());
        guarded(name_, [&] { constraint_->addImpulses(view_.bodies(phase), dt, impulse); });
        view_.checkFinite(readOnly(impulse), name_,
                          [] { return Text::tr("the force “%1” on %2 is not finite"); });
        view_.members().scatter(readOnly(impulse), all);
        return view_.sumOverFree(readOnly(impulse));
    }

    std::size_t term() const { return term_; }
    const QString& name() const { return name_; }

private:
    std::shared_ptr<const Constraint> constraint_;
    std::size_t term_;
    QString name_;
    GroupView view_;
    VectorBuffer impulse_;
};

} // namespace corpuscle
