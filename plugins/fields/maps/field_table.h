#pragma once

#include "core/base/vec3.h"

#include <QByteArray>

#include <vector>

namespace corpuscle::maps {

/// Evenly spaced places along one coordinate. With only one, the field does not depend on that coordinate.
struct Ticks {
    double low = 0, high = 0;
    std::size_t count = 1;

    double spacing() const { return (high - low) / static_cast<double>(count - 1); }
    bool holds(double place) const { return count == 1 || (place >= low && place <= high); }
};

/// The coordinates are x, y and z or, for a round map, r, φ and z. The first counts fastest.
struct Grid {
    std::array<Ticks, 3> ticks;
    bool round = false;

    std::size_t size() const { return ticks[0].count * ticks[1].count * ticks[2].count; }
};

/// Values at the nodes of a grid, in SI. A quantity that the table lacks is empty.
struct FieldTable {
    Grid grid;
    std::array<std::vector<double>, 3> electric, magnetic;
    std::vector<double> potential;
};

/// Reads delimited text whose rows may be in any order. Throws InputError.
FieldTable readFieldTable(const QByteArray& content);

/// The grid that some points fill exactly once, and the node of each.
struct Arrangement {
    Grid grid;
    std::vector<std::size_t> nodes;
};

/// A column of `coordinates` may be empty. Throws InputError.
Arrangement arrange(const std::array<std::vector<double>, 3>& coordinates, bool round);

} // namespace corpuscle::maps
