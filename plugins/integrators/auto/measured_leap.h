#pragma once

#include "core/api/integrator.h"
#include "plugins/integrators/auto/crowd_members.h"

namespace corpuscle {

/// A leapfrog step that also shows how quickly the forces change, and that can be taken back.
class MeasuredLeap {
public:
    /// All are (ω·h)², with ω² = |ΔF| ÷ (m·|Δx|), unless it says otherwise.
    struct Means {
        /// The largest of that of the flow, the means by energy and by number, and the mean among those that
        /// collide.
        double squaredAngle = 0;
        double byNumber = 0;
        /// The mean of |ΔF| ÷ (|F| + |F′|). Near 1, the steps sample the forces at random.
        double grain = 0;
        /// The rms way against the flow.
        double distance = 0;
    };

    /// Notes where to go back to.
    void begin(const Dynamics& system) {
        start_.assign(system.variables().begin(), system.variables().end());
    }
    void takeBack(Dynamics& system) const { system.setVariables(start_); }
    Means take(Dynamics& system, double h);

    ConstVectors from(const Dynamics& system) {
        return readOnly(columnsAt(start_.data(), system.layout().particles));
    }
    const MemberSteps& members() const { return members_; }

    /// Takes a plain leap instead, if the last call of trustFor() allows it and the forces stay much as they
    /// were. Otherwise it leaves the system as begin() found it, and returns false.
    bool takeOnTrust(Dynamics& system, double h);
    /// The next leaps need no measuring for so long.
    void trustFor(Dynamics& system, double time, const Dynamics::Character& scene);

    /// To be saved.
    struct Trust {
        double time = 0;
        /// Σ (F/m)², and the id of the youngest particle, when it was given.
        double accelerations = 0, youngest = 0;
    };
    Trust trust;

private:
    void leapAndCompare(Dynamics& system, double h);

    AlignedDoubles start_;
    /// Of each particle's force over the last leap.
    VectorBuffer change_;
    MemberSteps members_;
};

} // namespace corpuscle
