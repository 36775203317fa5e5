#pragma once

#include "core/numerics/cell_tree.h"

namespace corpuscle::tree {

/// One bit for each member of a group.
using Members = std::uint32_t;

/// Cells of targets, side by side.
struct Group {
    using Column = std::array<double, groupWidth>;

    alignas(64) std::array<Column, 3> centre{};
    Column radius{}, smallest{}, largest{};
    std::size_t size = 0;

    void add(const Cell& cell) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            centre[axis][size] = cell.centre[axis];
        radius[size] = cell.radius;
        smallest[size] = cell.smallest;
        largest[size++] = cell.largest;
    }

    Members everyone() const { return (Members{1} << size) - 1; }
};

/// A cell of sources, and the members that it concerns. Numbers past the last cell stand for single
/// particles.
struct Encounter {
    std::uint32_t source = 0;
    Members members = 0;
};

inline Cell cellOfOne(const Sources& particles, std::uint32_t row) {
    const double radius = particles.radius != nullptr ? particles.radius[row] : 0;
    return {.centre = vectorAt(particles.position, row),
            .smallest = radius,
            .largest = radius,
            .begin = row,
            .end = row + 1};
}

} // namespace corpuscle::tree
