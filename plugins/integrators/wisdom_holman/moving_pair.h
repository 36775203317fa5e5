#pragma once

#include "plugins/integrators/wisdom_holman/precessing_orbit.h"

namespace corpuscle {

/// A PrecessingOrbit whose barycentre moves. Its own numbers keep their digits however far that goes.
struct MovingPair {
    struct Point {
        Vec3 position, velocity;
    };
    /// The body and the central one.
    using Points = std::array<Point, 2>;

    static MovingPair of(const Points& points, double share, const PrecessingOrbit::Law& law);
    Points points() const;

    struct Losses {
        /// How far the clock of each has fallen behind.
        std::array<double, 2> lags{};
        /// For each unit of the reduced mass.
        double radiated = 0;
    };
    Losses advance(double duration);

    /// The body's share of both masses, as far as the central one recoils.
    double share = 0;
    PrecessingOrbit::Law law;
    /// The Newtonian barycentre, and in its frame the true one and the orbit.
    Point frame, centre;
    PrecessingOrbit::State relative;
};

} // namespace corpuscle
