#pragma once

#include "core/base/vectors.h"

#include <functional>

namespace corpuscle {

/// A cube around an item. One with a negative half-width is left out.
struct Box {
    Vec3 centre{};
    double half = -1;
};

/// Finds the boxes that overlap, in time proportional to their number. Boxes of each size have a hashed grid
/// of their own, so a few large ones do not make the cells coarse for all.
class BoxGrid {
public:
    using Item = std::uint32_t;
    /// Items that share either label, other than 0, are never paired, and cost nothing however many of them
    /// overlap.
    struct Family {
        static constexpr std::uint32_t groups = 16, kinds = 4;
        std::uint32_t group = 0, kind = 0;
    };

    /// `period` is 0 along open axes.
    BoxGrid(std::size_t dimensions, const Vec3& period) : dimensions_(dimensions), period_(period) {}

    /// Any thread may be asked for the box and the family of an item, and more than once. `familyOf` also
    /// serves place(), until the next call.
    void assign(std::size_t count, const std::function<Box(Item)>& boxOf,
                std::function<Family(Item)> familyOf = {});
    /// Just after that: a few items of each cell that is so full that its pairs would be slow to list.
    const std::vector<Item>& sampleOfFullCells() const { return sample_; }
    /// Gives back the memory of a large grid. It is empty until the next assign().
    void release();
    /// Adds an item, or gives it another box.
    void place(Item item, const Box& box);

    /// Searches on all threads, which may drop a pair unless it `matters`. The visits are on this thread, in
    /// a fixed order.
    void forEachPair(const std::function<void(Item, Item)>& visit,
                     const std::function<bool(Item, Item)>& matters = {}) const;
    void forEachNeighbour(Item item, const std::function<void(Item)>& visit) const;

private:
    static constexpr std::uint32_t none = 0xffffffff;
    using Cell = std::array<std::int64_t, 3>;

    struct Node {
        Box box;
        std::uint64_t key = 0;
        Item item = 0;
        std::uint32_t next = none, previous = none;
        std::uint32_t level = 0;
        /// Its place in that level's list.
        std::uint32_t rank = 0;
    };

    struct Level {
        Vec3 cellsPerMetre{};
        /// How many cells make one period; 0 along open axes.
        Cell wrap{};
        double largestHalf = 0;
        bool used = false;
        Family family;
        std::vector<std::uint32_t> nodes;
    };

    Node nodeFor(Item item, const Box& box);
    template <class Visit>
    void forEachPairFrom(std::size_t begin, std::size_t end, const Visit& visit) const;
    void link(std::uint32_t index);
    void unlink(std::uint32_t index);
    std::size_t bucketOf(std::uint64_t key) const { return key & (buckets_.size() - 1); }
    std::uint32_t levelFor(double half, Family family);
    bool mayPair(std::uint32_t level, std::uint32_t other) const {
        const Family &a = levels_[level].family, &b = levels_[other].family;
        return (a.group == 0 || a.group != b.group) && (a.kind == 0 || a.kind != b.kind);
    }
    std::uint64_t keyOf(std::uint32_t level, Cell cell) const;
    bool overlap(const Box& a, const Box& b) const;
    template <class Visit>
    void search(const Box& box, std::uint32_t level, const Visit& visit) const;

    std::size_t dimensions_;
    Vec3 period_;
    double smallestHalf_ = 1;
    std::function<Family(Item)> familyOf_;
    std::vector<Item> sample_;
    /// By size, and then by family.
    std::vector<Level> levels_;
    std::vector<std::uint32_t> usedLevels_;
    std::vector<Node, BlockAllocator<Node>> nodes_;
    std::vector<std::uint32_t> buckets_;
    /// Each item's node.
    std::vector<std::uint32_t> current_;
};

} // namespace corpuscle
