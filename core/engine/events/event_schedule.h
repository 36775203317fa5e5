#pragma once

#include "core/engine/events/lifespans.h"
#include "core/engine/events/tracks.h"

#include <cmath>

namespace corpuscle {

/// Predicts what happens to tracks on their own: decays, emissions, and the crossing of boundaries and sinks.
class EventSchedule {
public:
    using Index = Tracks::Index;

    struct Prediction {
        enum class Kind : std::uint8_t { Emission, Crossing, Capture, Decay };

        double time = 0;
        /// Not for an emission.
        Index track = 0;
        std::uint32_t version = 0;
        /// Its place among the sources, or the boundaries.
        std::uint32_t source = 0;
        Kind kind = Kind::Decay;
        /// For a crossing: where its normal is in `normals_`.
        std::uint32_t normal = 0;
    };

    EventSchedule(const World& world, const ProcessList& processes, const Lifespans& lifespans,
                  const Tracks& tracks)
        : world_(world), processes_(processes), lifespans_(lifespans), tracks_(tracks) {}

    void begin();
    /// Predicts anew for a track that has changed, or is new.
    void update(Index i);

    /// When the earliest prediction is due; infinite if there is none.
    double nextTime() const { return queue_.empty() ? HUGE_VAL : queue_.front().time; }
    bool birthIsNext() const {
        return !queue_.empty() && (queue_.front().kind == Prediction::Kind::Emission ||
                                   queue_.front().kind == Prediction::Kind::Decay);
    }
    /// Takes it. Nothing if it is out of date.
    std::optional<Prediction> next();
    Vec3 normalOf(const Prediction& crossing) const { return normals_[crossing.normal]; }

private:
    void predictDecay(Index i);
    bool anySurfaces() const { return !processes_.boundaries().empty() || !processes_.sinks().empty(); }
    void predictCrossings(Index i);
    void predictCrossings(Index i, const Vec3& from, const Vec3& to);
    void predictEmission(std::uint32_t source, double notBefore);
    void enqueue(const Prediction& prediction);

    const World& world_;
    const ProcessList& processes_;
    const Lifespans& lifespans_;
    const Tracks& tracks_;
    /// A heap.
    std::vector<Prediction> queue_;
    std::vector<Vec3> normals_;
    /// Each source's next emission, by the scene's clock.
    std::vector<double> emissions_;
};

} // namespace corpuscle
