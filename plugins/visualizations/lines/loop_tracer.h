#pragma once

#include "plugins/visualizations/slice.h"

namespace corpuscle {

/// Follows lines of B both ways from their seeds, until they close or leave a range. In a flat world they
/// follow the part of B that lies in the plane.
class LoopTracer {
public:
    LoopTracer(Field& field, const World& world, const Region& range, double pixel)
        : field_(field), world_(world), range_(range), pixel_(pixel) {}

    /// One for each seed, along the field. A closed line ends with its first point.
    std::vector<Polyline> linesThrough(const std::vector<Vec3>& seeds) const;
    /// A unit vector, or zero where there is no line to follow.
    Vec3 headingOf(const Field::Value& value) const;

private:
    struct Tip {
        Polyline points;
        double sense = 1;
        /// At the last point, and at the first.
        Vec3 heading, firstHeading;
        double step = 0;
        /// How many of the shortest steps it has taken in a row.
        int stalls = 0;
        bool growing = true, closed = false;
    };

    void advance(const std::vector<Tip*>& tips) const;
    void extend(Tip& tip, const Vec3& next, const Vec3& heading, double error) const;

    Field& field_;
    const World& world_;
    Region range_;
    double pixel_;
};

} // namespace corpuscle
