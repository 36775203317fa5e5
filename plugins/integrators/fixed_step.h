#pragma once

#include "core/api/integrator.h"

namespace corpuscle {

/// An integrator with a fixed step. Where the post-Newtonian terms are faint and the step is far shorter than
/// any orbit, it leaves them out of a stretch of steps, and kicks with them at both ends of that instead.
class FixedStep : public Integrator {
public:
    double step(Dynamics& system, double dt) final;
    void steps(Dynamics& system, double dt, std::int64_t count) final;

    void forget() final;

    QByteArray save() const final;
    void restore(const QByteArray& saved) final;

private:
    /// One step of the method itself.
    virtual void advance(Dynamics& system, double dt) = 0;

    bool mayKickApart(Dynamics& system);
    void endStretch(Dynamics& system, double dt);
    double largestChangeOfForce(Dynamics& system);

    /// To be saved.
    struct Stretch {
        /// The steps for which the terms have been faint, and those that are left of this stretch.
        double age = 0, left = 0;
        /// Whether it leaves the terms out.
        bool apart = false;
        /// The time for which they have not yet acted. It is negative in the first half of a stretch.
        double owed = 0;
        /// An event may have changed the particles since the last step.
        bool jumped = false;
    };
    Stretch stretch_;

    /// As it was before the last step, which has been taken back if the clock is short of its middle.
    Stretch earlier_;
    double middle_ = -HUGE_VAL;
    /// Whether the engine may take some steps in batches, which leaves no trace here.
    std::optional<bool> batched_;
    VectorBuffer before_;
};

} // namespace corpuscle
