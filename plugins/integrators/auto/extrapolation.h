#pragma once

#include "core/api/integrator.h"

#include <Eigen/Core>

namespace corpuscle {

/// Takes a step in more and more parts, and extrapolates the results to parts of no length (Hairer, Nørsett
/// and Wanner, Solving Ordinary Differential Equations I, II.9, and II, IV.9). Its order is as low as the
/// tolerance allows, so short steps are cheap.
class Extrapolation {
public:
    enum class Base {
        /// The cheapest, and the only one that keeps constraints.
        Leapfrog,
        /// Gragg's midpoint rule, for any equations.
        Midpoint,
        /// Euler's, linearly implicit in each particle's own momentum, for stiff drag.
        Implicit
    };

    struct Outcome {
        /// If not, the system is as it was.
        bool taken = false;
        /// By about how much the step could have been longer.
        double factor = 0;
    };

    /// With at most so many `columns`, up to 6.
    Outcome attempt(Dynamics& system, Base base, double h, double tolerance, int columns);

    /// Whether attemptBetweenFaintKicks() meets this tolerance now, with at most four columns.
    static bool mayKickApart(Dynamics& system, double tolerance);
    /// Strang's splitting: half a kick by the faint terms, the step without them on the leapfrog base, and
    /// the other half.
    Outcome attemptBetweenFaintKicks(Dynamics& system, double h, double tolerance, int columns);

    /// Finds ∂F/∂p of each particle, which the implicit base needs before each step. Returns the largest rate
    /// of damping.
    double measureDamping(Dynamics& system, double h);

    /// There is a magnetic field and no damping, so a velocity matters even if it moves nothing.
    bool onlyTurns = false;
    /// As in GaussMethod.
    bool noisyField = false;

private:
    static constexpr std::size_t mostColumns = 6;

    void begin(Dynamics& system);
    void cross(Dynamics& system, Base base, double h, int parts);
    void crossByMidpoints(Dynamics& system, double h, int parts);
    void crossImplicitly(Dynamics& system, double h, int parts);
    double errorOf(int column, Base base, double h, double tolerance);

    Dynamics::Layout layout_;
    AlignedDoubles start_, unkicked_, firstSlope_, slope_, mobility_, renewed_;
    /// The change of the variables over the step, as `cross()` found it, and over all but its last part.
    /// Leaps leave their result in the system instead.
    AlignedDoubles gain_, earlierGain_, trial_;
    /// The latest row of Neville's tableau.
    std::array<AlignedDoubles, mostColumns> row_;
    std::vector<Eigen::Matrix3d> jacobians_;
};

} // namespace corpuscle
