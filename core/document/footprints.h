#pragma once

#include "core/api/bodies.h"
#include "core/api/view/visualization.h"

namespace corpuscle {

/// Where particles have been, for trails and plots. Memory is bounded: a crowd is sampled, and the old past
/// is thinned.
class Footprints {
public:
    /// These are followed even in a crowd. `ids` is sorted.
    void watch(std::span<const ParticleId> ids);
    void record(const Particles& properties, const Phase& phase);
    /// Notes where particles appear and end, for the next print.
    void record(const Event& event);
    /// Forgets what came after `time`.
    void rewindTo(double time);
    /// The same run goes on from `time`. What it has been through before is not recorded again.
    void resumeAt(double time);
    /// The run has come this far, whether or not there is a print.
    void reach(double time) { reached_ = std::max(reached_, time); }

    const std::vector<Footprint>& all() const { return prints_; }

private:
    void thin();
    void choose(const Particles& properties);

    std::vector<Footprint> prints_;
    std::vector<ParticleId> watched_;
    Particles chosenFrom_;
    std::shared_ptr<const Particles> followed_;
    std::vector<std::size_t> rows_;
    /// In a crowd, only ids that are multiples of this are followed.
    ParticleId every_ = 1;
    QList<Vertex> vertices_;
    double reached_ = -std::numeric_limits<double>::infinity();
};

} // namespace corpuscle
