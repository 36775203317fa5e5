#pragma once

#include "core/api/format.h"

#include <mutex>

namespace corpuscle {

/// The cell of a frame as its file gives it, in metres.
struct Cell {
    std::array<Vec3, 3> vectors{};
    std::array<bool, 3> periodic{true, true, true};
    /// The corner from which the vectors start.
    std::optional<Vec3> origin;
    /// Our name for the boundary, if the cell is a box with walls.
    QString walls;
};

struct AtomFrame : ArchiveEntry {
    std::optional<Cell> cell;
    /// The positions as the file has them, if whole cells have been added to those of the particles.
    std::optional<VectorColumn> wrapped;
};

/// Frames that may have a cell. An orthogonal one becomes the world's box. Any other leaves the world with a
/// boundary that cannot be run.
class AtomArchive : public Archive {
public:
    Kind kind() const final { return Kind::Frames; }
    ArchiveEntry read(std::size_t index) const final;

protected:
    /// Throws InputError.
    virtual AtomFrame readFrame(std::size_t index) const = 0;

private:
    bool cellsAreCentred(const AtomFrame& frame, std::size_t index) const;

    mutable std::once_flag judged_;
    mutable bool centred_ = false;
};

} // namespace corpuscle
