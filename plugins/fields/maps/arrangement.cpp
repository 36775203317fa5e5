#include "core/base/display_units.h"
#include "core/base/error.h"
#include "plugins/fields/maps/field_table.h"

#include <numeric>

namespace corpuscle::maps {
namespace {

/// As a share of the spacing: how far a coordinate that was written with few digits may lie from its tick.
constexpr double mostMiss = 0.02;

QString nameOf(std::size_t axis, bool round) {
    return round && axis == 0 ? "r" : QString("xyz"[axis]);
}

QString lengthText(double length) {
    return formatQuantity(length, dimension::length);
}

/// Places that differ by no more than `noise` are one.
Ticks ticksOf(std::vector<double> places, double noise) {
    if (places.empty())
        return {};
    std::ranges::sort(places);
    Ticks ticks{places.front(), places.back()};
    std::adjacent_difference(places.begin(), places.end(), places.begin());
    places[0] = 0;
    const double least = std::max(noise, mostMiss * std::ranges::max(places));
    ticks.count +=
        static_cast<std::size_t>(std::ranges::count_if(places, [least](double gap) { return gap > least; }));
    return ticks;
}

QString placeOf(std::size_t node, const Grid& grid) {
    QStringList parts;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Ticks& ticks = grid.ticks[axis];
        if (ticks.count > 1) {
            const double place = ticks.low + ticks.spacing() * static_cast<double>(node % ticks.count);
            parts << nameOf(axis, grid.round) + " = " +
                         lengthText(std::abs(place) < 1e-9 * ticks.spacing() ? 0 : place);
        }
        node /= ticks.count;
    }
    return parts.join(", ");
}

void checkFilledOnce(std::vector<std::size_t> nodes, const Grid& grid) {
    std::ranges::sort(nodes);
    if (const auto twice = std::ranges::adjacent_find(nodes); twice != nodes.end())
        throw InputError(Text::tr("the grid has two rows for %1").arg(placeOf(*twice, grid)));
    std::size_t missing = 0;
    while (missing < nodes.size() && nodes[missing] == missing)
        ++missing;
    if (missing < grid.size())
        throw InputError(Text::tr("the grid has a gap: there is no row for %1").arg(placeOf(missing, grid)));
}

} // namespace

Arrangement arrange(const std::array<std::vector<double>, 3>& coordinates, bool round) {
    double extent = 0;
    std::size_t rows = 0;
    for (const std::vector<double>& places : coordinates)
        if (!places.empty()) {
            extent = std::max(extent, std::ranges::max(places) - std::ranges::min(places));
            rows = places.size();
        }
    if (!std::isnormal(extent * 1e-20))
        throw InputError(Text::tr("the grid needs rows for at least two places"));

    Arrangement found{{.round = round}, std::vector<std::size_t>(rows)};
    std::size_t stride = 1;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Ticks ticks = found.grid.ticks[axis] = ticksOf(coordinates[axis], 1e-12 * extent);
        if (static_cast<double>(stride) * static_cast<double>(ticks.count) > 1e18)
            throw InputError(Text::tr("its points do not lie on a regular grid"));
        for (std::size_t row = 0; row < rows && ticks.count > 1; ++row) {
            const double place = (coordinates[axis][row] - ticks.low) / ticks.spacing();
            if (std::abs(place - std::round(place)) > mostMiss)
                throw InputError(
                    Text::tr("the grid is uneven or has a gap: its %1 values of %2 from %3 to %4 "
                             "are not equally far apart")
                        .arg(ticks.count)
                        .arg(nameOf(axis, round), lengthText(ticks.low), lengthText(ticks.high)));
            found.nodes[row] += stride * static_cast<std::size_t>(std::round(place));
        }
        stride *= ticks.count;
    }
    if (const Ticks& r = found.grid.ticks[0]; round && (r.count == 1 || r.low < -mostMiss * r.spacing()))
        throw InputError(Text::tr("the grid needs at least two values of r, and none may be negative"));
    checkFilledOnce(found.nodes, found.grid);
    return found;
}

} // namespace corpuscle::maps
