#pragma once

#include "core/base/index_range.h"
#include "core/numerics/cell_tree.h"

#include <atomic>
#include <stop_token>

namespace corpuscle {

/// For some centres, the points that may be within reach of each. A centre's entries are in rising order of
/// row, so the pairs that are within reach come in the same order whenever the lists were made.
struct Neighbourhoods {
    /// A point is x, y, z, and the bits of a tag: its row times 2³², plus its kind.
    static constexpr std::size_t pointSize = 4;

    /// Centres and entries are offsets from here.
    const double* points = nullptr;
    std::span<const std::uint32_t> centres;
    /// Where the entries of each centre begin, and where the last ones end.
    const std::uint32_t* starts = nullptr;
    /// Any list may be read for the length of the longest, and for one block more.
    const std::uint32_t* entries = nullptr;
    double reach = 0;
    /// Each pair is to be taken to its nearest image in this box.
    Vec3 period;
};

/// Verlet's lists (Phys. Rev. 159, 98, 1967). They include a skin beyond the reach, and serve until a point
/// has moved by half of it. They are only a cache: no result depends on what was asked before.
class NeighbourList {
public:
    /// In a periodic box, the neighbours are `allImages` within a finite reach, a point's own too, or else
    /// the nearest ones. `period` is 0 along open axes.
    NeighbourList(double reach, const Vec3& period, bool allImages = true)
        : reach_(reach), box_(period), allImages_(allImages) {}

    struct Request {
        ConstVectors position;
        /// Empty if all are of kind 0.
        std::span<const std::uint8_t> kinds;
        /// After a request, the rest is left out.
        std::stop_token stop;
        /// Only the points in these rows are centres.
        IndexRange centres{0, SIZE_MAX};
    };
    using Visit = std::function<void(const Neighbourhoods&)>;

    /// Visits each centre once, on all threads. It visits none if a position is not finite, which
    /// is for the engine to report. Points are wrapped into the box first. Any thread may call it.
    void forEach(const Request& request, const Visit& visit);

    /// How often it has searched.
    std::size_t searches() const { return searches_; }

    /// The lists of some centres, as Neighbourhoods shows them.
    struct Lists {
        std::vector<std::uint32_t> centres, starts, entries;
    };

private:
    void serve(const Request& request, const Visit& visit);
    double placePoints(const ConstVectors& position, const Request& request);
    void chooseSkin(double moved, double mostEntries);
    void search(double mostEntries, const std::stop_token& stop, const Visit& visit);
    Neighbourhoods viewOf(const Lists& lists);

    double reach_;
    Vec3 box_;
    bool allImages_;
    /// Of as many copies of the box as the reach calls for.
    Vec3 period_;
    /// Its points are where the particles were at the last search, and its spare room has the present ones.
    tree::CellTree tree_;
    /// Of the tree's points, or 0 if it is not to be used.
    std::size_t count_ = 0;
    IndexRange centres_;
    /// For each region of the tree. Empty if they were not kept.
    std::vector<Lists> kept_;
    double skin_ = 0;
    /// How far the fastest point moves from call to call.
    double pace_ = HUGE_VAL;
    std::size_t callsSinceSearch_ = 0, searches_ = 0;
    /// How many entries the last search found.
    std::size_t entries_ = 0;
    std::atomic_flag busy_;
};

} // namespace corpuscle
