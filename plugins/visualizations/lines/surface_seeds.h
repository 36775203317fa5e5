#pragma once

#include "plugins/visualizations/slice.h"

namespace corpuscle {

/// Where lines of E begin on conductors: in proportion to their charge or, in a flat world, to that along the
/// lines where the plane cuts them.
class SurfaceSeeds {
public:
    struct Seed {
        Vec3 position;
        /// 1 along the field, −1 against it.
        double sense = 1;
    };

    SurfaceSeeds(Field& field, const Region& range, const World& world);

    /// Of all the charge of either sign, as a Field::Source measures it.
    double strength() const { return strength_; }
    /// About `count` of them, each `clearance` from its surface.
    std::vector<Seed> seeds(double count, double clearance) const;

private:
    /// A triangle or, with its last two corners alike, a cut through one.
    struct Patch {
        Triangle corners;
        Vec3 normal;
        double charge = 0;

        Vec3 middle() const { return (corners[0] + corners[1] + corners[2]) / 3; }
    };

    static void chain(std::vector<Patch>& cuts);
    static void sortInSpace(std::span<Patch> patches);
    /// Evenly spread over the charge, on the true surface. Each has a point and a normal.
    std::vector<std::array<Vec3, 2>> sites(double count) const;

    Field& field_;
    /// Neighbours in space are mostly neighbours here, so that every n-th part of the charge is even too.
    std::vector<Patch> patches_;
    double charge_ = 0, strength_ = 0;
};

} // namespace corpuscle
