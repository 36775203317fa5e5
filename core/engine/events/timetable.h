#pragma once

#include "core/engine/events/lifespans.h"
#include "core/engine/events/tracks.h"

#include <cmath>

namespace corpuscle {

/// Predicts what happens to tracks on their own: decays, shots, and the crossing of detectors and sinks.
class Timetable {
public:
    using Index = Tracks::Index;

    struct Appointment {
        enum class Kind : std::uint8_t { Shot, Hit, Capture, Decay };

        double time = 0;
        /// Not for a shot.
        Index track = 0;
        std::uint32_t version = 0;
        /// Its gun among the processes, or its surface.
        std::uint32_t source = 0;
        Kind kind = Kind::Decay;
    };

    Timetable(const World& world, const Rules& rules, const Lifespans& lifespans, const Tracks& tracks)
        : world_(world), rules_(rules), lifespans_(lifespans), tracks_(tracks) {}

    void begin();
    /// Predicts anew for a track that has changed, or is new.
    void update(Index i);

    /// When the earliest prediction is due; infinite if there is none.
    double nextTime() const { return queue_.empty() ? HUGE_VAL : queue_.front().time; }
    /// Takes it. Nothing if it is out of date.
    std::optional<Appointment> next();

private:
    void predictDecay(Index i);
    void predictCrossings(Index i);
    void predictCrossings(Index i, const Vec3& from, const Vec3& to);
    void predictShot(std::uint32_t gun, double notBefore);
    void enqueue(const Appointment& appointment);

    const World& world_;
    const Rules& rules_;
    const Lifespans& lifespans_;
    const Tracks& tracks_;
    /// A heap.
    std::vector<Appointment> queue_;
    /// Each process's next shot, by the scene's clock.
    std::vector<double> shots_;
};

} // namespace corpuscle
