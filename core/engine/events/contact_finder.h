#pragma once

#include "core/engine/events/families.h"
#include "core/engine/events/process_list.h"
#include "core/engine/events/vicinity.h"
#include "core/numerics/neighbours/near_spheres.h"

#include <cmath>
#include <map>

namespace corpuscle {

class Clumps;

/// Predicts when tracks meet each other or a wall. It tests whole sweeps, so nothing tunnels. What it does
/// where very many overlap is in contact_finder_clumps.cpp, and after an event in
/// contact_finder_neighbours.cpp.
class ContactFinder {
public:
    using Index = Tracks::Index;

    struct Contact {
        /// At one instant they are taken in this order. A review is no contact: the vicinity of a track runs
        /// out.
        enum class Kind { Transform, Wall, Bounce, Review };

        double time = 0;
        Kind kind = Kind::Wall;
        Index first = 0;
        /// For a wall, its axis.
        Index second = 0;
        std::array<std::uint32_t, 2> versions{};
        ProcessList::Ruling ruling;
        /// For a wall: the particle leaves through it.
        bool escapes = false;
        /// For a pair that transforms within a clump.
        bool crowded = false;
    };

    /// Contacts closer in time than this share of a step count as simultaneous.
    static constexpr double instant = 1e-10;

    ContactFinder(const World& world, const ProcessList& processes, const Tracks& tracks);

    /// Predicts for all tracks.
    void begin();
    /// Predicts anew for one that has changed at `now`, or is new.
    void update(Index i, double now);
    /// The same, but only in a later catchUp(), once all that transform at this instant have done so. Most of
    /// what a clump turns into on the way never needs a prediction.
    void updateLater(Index i, double now) { waiting_.emplace_back(i, now); }
    /// Call it after each event.
    void catchUp();
    /// After the last event, when the outcome needs the memory.
    void end() { grid_.release(); }
    /// For a contact of that kind.
    void review(const Contact& contact);
    /// A track has merged into another.
    void bequeath(Index parent, Index heir);

    /// The predictions so far, in no order.
    const std::vector<Contact>& pending() const { return queue_; }
    /// When the earliest prediction is due; infinite if there is none.
    double nextTime() const { return queue_.empty() ? HUGE_VAL : queue_.front().time; }
    /// Takes the earliest prediction, which may be out of date.
    Contact next();

    bool isCurrent(const Contact& contact) const;

    /// Whether something overlapped another particle or a wall when it was looked at.
    bool sawOverlap() const { return sawOverlap_; }
    /// Whether there is a heap, whose particles pass through each other in this segment.
    bool sawHeap() const { return !heaped_.empty(); }
    /// That of all the products of crowded pairs, which are born inside each other.
    ParticleId broodOfClumps() const { return tracks_.segment().particles->nextId; }
    /// Those of pairs that overlapped, and were left to slip out of each other. Sorted.
    std::vector<ParticleId> embedded() const;

private:
    Box sweptBox(Index i, double now) const;
    Box sweptSphere(Index i) const;
    void assignBoxes(double now);
    BoxGrid::Family familyOf(Index i) const;
    bool looksDense() const;
    void predictClumps(Clumps& clumps);
    void predictPairs();
    bool mayTouch(Index i, Index j) const;
    void predictWalls(Index i, double now);
    void predictPair(Index i, Index j, double now, double until);
    void predictNeighbours(Index i, double now);
    void predictWithin(const Vicinity& vicinity, Index i, double now);
    void announce(Index i, Index j, double now);
    Vicinity* vicinityOf(Index i);
    std::optional<double> timeToTouch(const Vec3& apart, const Vec3& velocity, double reach, bool transforms,
                                      double noise);
    void enqueue(const Contact& contact);
    auto later() const;

    const World& world_;
    const ProcessList& processes_;
    const Tracks& tracks_;
    /// The grid follows the tracks from event to event. The first pairs of a segment come from a list if they
    /// can.
    BoxGrid grid_;
    NearSpheres spheres_;
    /// Boxes are taken in a frame that moves with this, so that those of a fast beam stay small.
    Vec3 wind_ = Vec3{};
    /// How many tracks the grid was made for.
    std::size_t boxed_ = 0;
    /// A heap.
    std::vector<Contact> queue_;
    std::vector<bool> embedded_;
    bool sawOverlap_ = false;
    std::vector<std::pair<Index, double>> waiting_;
    std::map<Index, Vicinity> vicinities_;
    /// Kept for its memory.
    std::vector<Index> neighbours_;

    /// Pairs that were found deep in each other, and, since the grid was made, pairs that cannot touch.
    std::size_t deepPairs_ = 0, idlePairs_ = 0;
    /// Families pay only where pairs that cannot touch are many.
    bool usesFamilies_ = false;
    Families families_;
    /// These are empty without clumps. The `doomed` transform at once, so the grid leaves them out.
    std::vector<bool> doomed_, heaped_;
    bool anyClump_ = false;
};

} // namespace corpuscle
