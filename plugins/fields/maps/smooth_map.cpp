#include "plugins/fields/maps/smooth_map.h"

namespace corpuscle::maps {

SmoothMap::SmoothMap(FieldTable table) : grid_(table.grid) {
    const bool givesPotential = !table.potential.empty();
    potential_ = {table.grid, std::move(table.potential), Spline::Parity::Even};
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto parity = axis == 2 ? Spline::Parity::Even : Spline::Parity::Odd;
        magnetic_.at(axis) = {table.grid, std::move(table.magnetic.at(axis)), parity};
        if (!givesPotential)
            electric_.at(axis) = {table.grid, std::move(table.electric.at(axis)), parity};
    }
    if (!reachesAxis(grid_))
        return;
    Ticks& r = grid_.ticks[0];
    r = r.low < r.spacing() / 4 ? Ticks{0, r.high, r.count} : Ticks{-r.low, r.high, r.count + 1};
}

bool SmoothMap::hasElectric() const {
    return hasPotential() || !std::ranges::all_of(electric_, &Spline::empty);
}

bool SmoothMap::hasMagnetic() const {
    return !std::ranges::all_of(magnetic_, &Spline::empty);
}

Vec3 SmoothMap::coordinatesOf(const Vec3& point) const {
    return grid_.round ? Vec3{length({point[0], point[1]}), 0, point[2]} : point;
}

bool SmoothMap::contains(const Vec3& point) const {
    return isFinite(point) && std::ranges::equal(grid_.ticks, coordinatesOf(point), &Ticks::holds);
}

FieldValue SmoothMap::at(const Vec3& point, const Fields& wanted) const {
    const Vec3 place = coordinatesOf(point);
    const Stencil stencil{Basis(grid_.ticks[0], place[0]), Basis(grid_.ticks[1], place[1]),
                          Basis(grid_.ticks[2], place[2])};
    const auto vectorOf = [&](const std::array<Spline, 3>& parts) {
        return Vec3{parts[0].value(stencil), parts[1].value(stencil), parts[2].value(stencil)};
    };
    FieldValue value;
    if (!wanted.electric[0].empty())
        value.electric = hasPotential() ? -potential_.gradient(stencil) : vectorOf(electric_);
    if (!wanted.magnetic[0].empty())
        value.magnetic = vectorOf(magnetic_);
    if (!wanted.potential.empty())
        value.potential = potential_.value(stencil);
    if (grid_.round) {
        const Vec3 out = normalized({point[0], point[1]}), around{-out[1], out[0]};
        for (Vec3* vector : {&value.electric, &value.magnetic})
            *vector = out * (*vector)[0] + around * (*vector)[1] + Vec3{0, 0, (*vector)[2]};
    }
    return value;
}

} // namespace corpuscle::maps
