#pragma once

#include "core/api/integrator.h"

namespace corpuscle {

/// An integrator with a fixed step. Where the post-Newtonian terms are faint and the step is far shorter than
/// any orbit, it leaves them out of a stretch of steps, and kicks with them at both ends of that instead.
class FixedStep : public Integrator {
public:
    double step(Dynamics& system, double dt) final;
    void steps(Dynamics& system, double dt, std::int64_t count) final;

    QByteArray save() const final;
    void restore(const QByteArray& saved) final;

private:
    /// One step of the method itself.
    virtual void advance(Dynamics& system, double dt) = 0;

    bool mayKickApart(Dynamics& system);
    void endStretch(Dynamics& system, double dt);
    double largestChangeOfForce(Dynamics& system);

    /// Whether steps may end early or be taken again, which follows from the scene's settings.
    std::optional<bool> eventful_;
    VectorBuffer before_;

    // These are saved.
    /// The steps for which the terms have been faint, and those that are left of this stretch.
    double age_ = 0, left_ = 0;
    /// Whether this stretch leaves the terms out.
    bool apart_ = false;
    /// The time for which they have not yet acted. It is negative in the first half of a stretch.
    double owed_ = 0;
};

} // namespace corpuscle
