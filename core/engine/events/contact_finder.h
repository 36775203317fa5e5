#pragma once

#include "core/engine/events/process_list.h"
#include "core/engine/events/tracks.h"
#include "core/numerics/box_grid.h"

#include <cmath>

namespace corpuscle {

/// Predicts when tracks meet each other or a wall. It tests whole sweeps, so nothing tunnels.
class ContactFinder {
public:
    using Index = Tracks::Index;

    struct Contact {
        /// At one instant they are taken in this order.
        enum class Kind { Transform, Wall, Bounce };

        double time = 0;
        Kind kind = Kind::Wall;
        Index first = 0;
        /// For a wall, its axis.
        Index second = 0;
        std::array<std::uint32_t, 2> versions{};
        ProcessList::Ruling ruling;
        /// For a wall: the particle leaves through it.
        bool escapes = false;
    };

    /// Contacts closer in time than this share of a step count as simultaneous.
    static constexpr double instant = 1e-10;

    ContactFinder(const World& world, const ProcessList& processes, const Tracks& tracks);

    /// Predicts for all tracks.
    void begin();
    /// Predicts anew for one that has changed at `now`, or is new.
    void update(Index i, double now);

    /// The predictions so far, in no order.
    const std::vector<Contact>& pending() const { return queue_; }
    /// When the earliest prediction is due; infinite if there is none.
    double nextTime() const { return queue_.empty() ? HUGE_VAL : queue_.front().time; }
    /// Takes the earliest prediction, which may be out of date.
    Contact next();

    bool isCurrent(const Contact& contact) const;

    /// Whether something overlapped another particle or a wall when it was looked at.
    bool sawOverlap() const { return sawOverlap_; }
    /// Those of pairs that overlapped, and were left to slip out of each other. Sorted.
    std::vector<ParticleId> embedded() const;

private:
    Box sweptBox(Index i, double now) const;
    void assignBoxes(double now);
    bool mayTouch(Index i, Index j) const;
    void predictWalls(Index i, double now);
    void predictPair(Index i, Index j, double now);
    std::optional<double> timeToTouch(const Vec3& apart, const Vec3& velocity, double reach, bool transforms,
                                      double noise);
    void enqueue(const Contact& contact);
    auto later() const;

    const World& world_;
    const ProcessList& processes_;
    const Tracks& tracks_;
    BoxGrid grid_;
    /// Boxes are taken in a frame that moves with this, so that those of a fast beam stay small.
    Vec3 wind_ = Vec3{};
    /// How many tracks the grid was made for.
    std::size_t boxed_ = 0;
    /// A heap.
    std::vector<Contact> queue_;
    std::vector<bool> embedded_;
    bool sawOverlap_ = false;
};

} // namespace corpuscle
