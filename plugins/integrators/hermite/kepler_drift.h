#pragma once

#include "core/base/vec3.h"

namespace corpuscle::hermite {

/// The relative motion of two bodies under the acceleration −strength·r/r³, with a strength above 0.
struct Conic {
    double strength = 0;
    Vec3 apart, velocity;

    /// For each unit of the reduced mass.
    double energy() const { return squaredLength(velocity) / 2 - strength / length(apart); }
    /// It points to the pericentre.
    Vec3 eccentricity() const {
        return cross(velocity, cross(apart, velocity)) / strength - normalized(apart);
    }
    double pericentre() const {
        return squaredLength(cross(apart, velocity)) / (strength * (1 + length(eccentricity())));
    }
    /// These are infinite unless it is bound.
    double axis() const { return energy() < 0 ? -strength / (2 * energy()) : HUGE_VAL; }
    double apocentre() const { return 2 * axis() - pericentre(); }
    double period() const;

    /// Exact for any conic and any time, even through a collision.
    void drift(double time);
    /// Makes the orbit larger by this factor, and keeps its shape and its phase.
    void enlarge(double factor);
    /// Multiplies the eccentricity of a bound orbit, and keeps its axis and its eccentric anomaly.
    void scaleEccentricity(double factor);
};

} // namespace corpuscle::hermite
