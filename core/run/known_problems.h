#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// In each, the first particle follows a path that is known in closed form.
enum class KnownProblem { UniformField, Kepler, Cyclotron };

/// That path, from the particle's state and the force on it at the scene's start. A Kepler orbit is about the
/// origin, and starts at one end of its long axis.
class Theory {
public:
    Theory(KnownProblem problem, const Scene& scene, const Registry& registry);

    Vec3 positionAt(double time) const;
    /// There and back for the parabola, and two turns for the others.
    double duration() const { return lap() * (problem_ == KnownProblem::UniformField ? 1 : 2); }
    double lap() const;
    /// How far the path reaches from where it starts.
    double size() const;

private:
    double angularRate() const;

    KnownProblem problem_;
    Vec3 position_, velocity_, acceleration_;
};

struct Verdict {
    /// The greatest distance from theory, as a share of the path's size.
    double positionError = 0;
    double energyDrift = 0;
    std::int64_t steps = 0;
};

/// Runs the whole problem with the scene's own integrator. Throws Error.
Verdict judge(KnownProblem problem, const Scene& scene, const Registry& registry);

} // namespace corpuscle
