#pragma once

#include "core/engine/events/process_list.h"
#include "core/engine/events/tracks.h"

#include <queue>

namespace corpuscle {

/// Predicts when tracks that pass through media must next be handed to them.
class Passages {
public:
    using Index = Tracks::Index;

    struct Passage {
        double time = 0;
        Index track = 0;
        std::uint32_t version = 0;

        auto operator<=>(const Passage&) const = default;
    };

    Passages(const World& world, const ProcessList& processes, const Tracks& tracks)
        : world_(world), processes_(processes), tracks_(tracks) {}

    void begin();
    /// Predicts anew for a track that has changed, or is new.
    void update(Index i);

    /// When the earliest prediction is due; infinite if there is none.
    double nextTime() const { return queue_.empty() ? HUGE_VAL : queue_.top().time; }
    /// Takes it. It may be out of date.
    Passage next();

    /// How far a track has gone inside a medium, from its last change until `time`.
    double lengthInside(const Active<AlongStepProcess>& medium, Index i, double time) const;

private:
    /// The times of entering and leaving, for the rest of the way.
    Stretches timesInside(const Active<AlongStepProcess>& medium, Index i) const;

    const World& world_;
    const ProcessList& processes_;
    const Tracks& tracks_;
    std::priority_queue<Passage, std::vector<Passage>, std::greater<>> queue_;
};

} // namespace corpuscle
