#pragma once

#include "plugins/solvers/ewald/splitting.h"
#include "plugins/solvers/tree/sum_job.h"

#include <memory>

struct fftw_plan_s;

namespace corpuscle::ewald {

/// Sums the smooth part of a splitting over all images, by smooth particle-mesh Ewald.
class ParticleMesh {
public:
    ParticleMesh(const Splitting& splitting, const Vec3& box);

    /// Adds to this rank's rows of the job's result. `storage` is only for its memory.
    void add(const tree::SumJob& job, AlignedDoubles& storage) const;

private:
    using Plan = std::shared_ptr<fftw_plan_s>;

    void makeInfluence(const Splitting& splitting);
    void makePlans();

    MeshSize size_;
    Vec3 box_;
    /// For the wave numbers that are not negative, since it is even in each.
    std::vector<double> influence_;
    /// Of one plane across x, and along x for one y. Splitting them so lets our own threads share the work.
    Plan planeForward_, planeBackward_, linesForward_, linesBackward_;
};

} // namespace corpuscle::ewald
