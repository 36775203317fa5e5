#pragma once

#include "core/api/integrator.h"

namespace corpuscle {

/// Leapfrog with one step for a whole crowd, which keeps the error of the energy, about (ω·h)²/12, within the
/// tolerance. The step changes seldom, since only a steady one keeps that error from adding up.
class CrowdLeapfrog {
public:
    /// Its next step, of which a whole number makes `dt`.
    double plan(Dynamics& system, double dt, double tolerance);
    /// Advances by at most `dt`, and returns by how much.
    double step(Dynamics& system, double dt, double tolerance, const Dynamics::Character& scene);

    /// The longest step that it would take; 0 if it knows none.
    double longest = 0;
    /// The largest (ω·h)² ÷ h² of late.
    double peak = 0;

private:
    void leapAndCompare(Dynamics& system, double h);
    double squaredAngle(Dynamics& system, double h);

    AlignedDoubles start_;
    /// Of each particle's force over the last leap.
    VectorBuffer change_;
};

} // namespace corpuscle
