#pragma once

#include "core/base/index_range.h"
#include "plugins/solvers/ewald/splitting.h"
#include "plugins/solvers/tree/sum_job.h"

// Between particles and the mesh, by B-splines.

namespace corpuscle::ewald {

/// Each row along z goes on past the box by the spline's order, so that no kernel need wrap within it. A
/// plane's mesh has one point along y, and its rows run along the particles' y.
struct MeshView {
    MeshSize size{};
    Vec3 box{};
    double* values = nullptr;

    bool flat() const { return size[1] == 1; }
    std::size_t rowLength() const { return size[2] + splineOrder; }
    double* row(std::size_t x, std::size_t y) const { return values + (x * size[1] + y) * rowLength(); }
};

/// Adds the strengths of all sources, but only to some planes across x.
void spread(const Sources& sources, std::size_t channel, const MeshView& mesh, IndexRange planes);

/// Adds what some targets feel of the potential on the mesh to the job's result.
void interpolate(const tree::SumJob& job, std::size_t channel, const MeshView& mesh, IndexRange rows);

} // namespace corpuscle::ewald
