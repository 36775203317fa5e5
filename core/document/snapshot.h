#pragma once

#include "core/api/view/visualization.h"
#include "core/model/scene/scene.h"

#include <memory>

namespace corpuscle {

/// What the runner knows at the end of a frame. It never changes once published.
struct Snapshot {
    /// Whether the members up to `solver` could be worked out. If not, `error` says why.
    bool measured = false;
    State state;
    Series series;
    EventHistory events;
    Sample totals;
    double relativeDrift = 0;
    VectorColumn force;
    std::vector<Footprint> past;
    QString solver;
    /// As last measured. None while the forces are exact.
    std::optional<double> solverError;

    /// The particles and clocks of the moments on the way that the frame was asked to keep.
    std::vector<State> samples;

    /// The steps that this frame took, and the seconds that it spent.
    std::int64_t steps = 0;
    double seconds = 0;
    /// Why the run cannot go on.
    QString error;
};

using SnapshotPointer = std::shared_ptr<const Snapshot>;

} // namespace corpuscle
