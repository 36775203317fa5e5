#pragma once

#include "core/api/visualization.h"

namespace corpuscle {

/// Where particles have been, for trails. Memory is bounded: a crowd is sampled, and the old past is thinned.
class Footprints {
public:
    void record(double time, const Column<ParticleId>& ids, const ConstVectors& position);
    /// Forgets what came after `time`.
    void rewindTo(double time);

    const std::vector<Footprint>& all() const { return prints_; }

private:
    void choose(const Column<ParticleId>& ids);

    std::vector<Footprint> prints_;
    Column<ParticleId> population_;
    Column<ParticleId> followed_;
    std::vector<std::size_t> rows_;
};

} // namespace corpuscle
