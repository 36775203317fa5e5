#pragma once

#include "core/numerics/pair_law.h"
#include "core/numerics/point_kernels.h"

#include <functional>

namespace corpuscle::tree {

/// So many cells are worked on side by side, one in each lane.
constexpr std::size_t groupWidth = 16;
constexpr std::size_t largestLeaf = 96;

/// Some particles that lie next to each other, in space and in the tree's order.
struct Cell {
    Vec3 centre{};
    /// Of a sphere, and the half sides of a box, about the centre that hold them all.
    double radius = 0;
    Vec3 half{};
    /// The range of the particles' own radii, if the law depends on them.
    double smallest = 0, largest = 0;
    std::uint32_t begin = 0, end = 0;
    /// The first of two; 0 in a leaf.
    std::uint32_t child = 0;
    /// A cell's group is its `width` nearest descendants of a lower rank. Leaves have rank 0.
    std::uint16_t rank = 0, width = 1;

    std::size_t count() const { return end - begin; }
};

/// Halves the particles again and again across their longest side. Building it anew reuses its memory.
class CellTree {
public:
    /// There is at least one particle. Leaves get about `leaf` of them. False if a position is not finite.
    bool build(const PairLaw& law, const Sources& particles, std::size_t leaf);

    /// The root comes first.
    const std::vector<Cell>& cells() const { return cells_; }
    /// In the tree's order. A block may be read from any row.
    const Sources& particles() const { return sorted_; }
    const PointColumns& points() const { return points_; }
    std::size_t originalRow(std::size_t row) const { return static_cast<std::size_t>(points_[3][row]); }

    /// Four columns with room for every particle, which lie end to end. build() overwrites them.
    const PointColumns& spare() { return scratch_; }

    /// Visits each cell after its children, on all threads.
    void upwards(const std::function<void(std::size_t)>& visit) const;
    /// The leaf in which a point lies, or one near it.
    const Cell& leafAt(const Vec3& point) const;

private:
    struct Branch {
        std::size_t root, begin, end;
    };

    std::size_t split(Cell& cell, bool further);
    void grow(std::vector<Cell>& cells, std::size_t index, std::size_t leaves);
    void growBranches(const std::vector<std::size_t>& roots);
    void complete(Cell& cell, const PairLaw& law, const Sources& original);

    AlignedDoubles storage_;
    PointColumns points_{}, scratch_{};
    double* radius_ = nullptr;
    std::array<double*, maxChannels> strength_{};
    Sources sorted_;
    std::size_t leaf_ = 0;

    /// The trunk, then the cells of each branch but its root.
    std::vector<Cell> cells_;
    std::vector<Branch> branches_;
};

} // namespace corpuscle::tree
