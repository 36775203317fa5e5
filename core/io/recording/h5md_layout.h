#pragma once

#include "core/model/particles/particle_columns.h"

// What the writer of recordings and their reader agree on. The layout is described in docs/formats.md.

namespace corpuscle::h5md {

/// MDAnalysis looks for this name.
constexpr const char* trajectory = "/particles/trajectory";
constexpr const char* ours = "/parameters/corpuscle";

/// Version 2 may have added columns and files.
constexpr std::int64_t newestVersion = 2;

/// The other columns change only at events and edits, and have a row for each change.
inline bool isInEveryFrame(const ParticleColumn& column) {
    return column.role == ColumnRole::Motion || column.role == ColumnRole::Added ||
           column.member == ParticleColumn::Member(&Particle::id);
}

} // namespace corpuscle::h5md
