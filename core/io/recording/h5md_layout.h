#pragma once

#include "core/io/checksum.h"
#include "core/model/particles/particle_columns.h"

// What the writer of recordings and their reader agree on. The layout is described in docs/formats.md.

namespace corpuscle::h5md {

/// MDAnalysis looks for this name.
constexpr const char* trajectory = "/particles/trajectory";
constexpr const char* ours = "/parameters/corpuscle";

/// Version 2 may have added columns and files.
constexpr std::int64_t newestVersion = 2;

/// MDAnalysis does not know the metre.
constexpr double nanometres = 1e9;

/// A row of the dataset `checks`, which tells whether a frame is as it was written.
struct FrameCheck {
    std::int64_t slots = 0;
    /// The sum of the Checksums of its rows.
    std::int64_t rows = 0;
    /// How long the notes were by then, and their Checksum, or 0 if there were none.
    std::int64_t noteBytes = 0, notes = 0;

    static constexpr std::size_t width = 4;
};

inline void addRow(std::int64_t& sum, const void* row, std::size_t bytes) {
    sum = static_cast<std::int64_t>(static_cast<std::uint64_t>(sum) +
                                    static_cast<std::uint64_t>(Checksum::of(row, bytes)));
}

/// Drops the slots whose id is negative or whose position is not a number, and sorts the others by id. Throws
/// InputError.
void keepTakenSlots(Particles& particles);

/// The other columns change only at events and edits, and have a row for each change.
inline bool isInEveryFrame(const ParticleColumn& column) {
    return column.role == ColumnRole::Motion || column.role == ColumnRole::Added ||
           column.member == ParticleColumn::Member(&Particle::id);
}

} // namespace corpuscle::h5md
