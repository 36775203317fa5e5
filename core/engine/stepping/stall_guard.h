#pragma once

#include "core/api/bodies.h"
#include "core/base/kinematics.h"

#include <map>

namespace corpuscle {

/// Stops an adaptive run that cannot go on, and says why. All that it notes throws RunError if need be.
class StallGuard {
public:
    /// A new stretch of the run begins.
    void reset() { *this = {}; }

    /// A step has been taken, of the `planned` length or less, on the way through a time as long as `span`.
    void noteStep(double duration, double planned, double span);
    /// Whether a step was so short against its span that rounding may have spoilt the energy.
    bool sawDeepEncounter() const { return deep_; }
    /// The particle in this row has crossed an edge.
    void noteEdge(const Particles& particles, std::size_t row);
    /// Its edge has cut a step down to next to nothing. That may recur only so often before some edge is
    /// crossed.
    void noteApproach(const Particles& particles, std::size_t row);
    void noteHop() { approaches_ = 0; }

    static QString headOnAdvice();

    /// For a step that the integrator has cut short. `energy` is the scale of the scene's.
    static void checkResolution(const Particles& particles, const Phase& from, const Phase& to,
                                double duration, double energy, const Kinematics& kinematics);

private:
    std::size_t steps_ = 0;
    double covered_ = 0;
    bool deep_ = false;
    std::map<ParticleId, std::size_t> edges_;
    std::size_t approaches_ = 0;
};

} // namespace corpuscle
