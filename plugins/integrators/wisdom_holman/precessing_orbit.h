#pragma once

#include "core/base/vec3.h"
#include "plugins/integrators/inspiral.h"

namespace corpuscle {

/// The bound orbit of two bodies about their barycentre at rest, to first post-Newtonian order in harmonic
/// coordinates, in the closed form of Damour and Deruelle (Ann. Inst. H. Poincaré A 43, 107, 1985). It
/// shrinks by its gravitational waves.
class PrecessingOrbit {
public:
    struct Law {
        /// G times both masses.
        double gm = 0;
        /// The reduced mass over both masses.
        double nu = 0;
        double perLightSquared = 0;
        /// The same share for the waves. A pin does not recoil, but what circles it radiates.
        double radiating = 0;

        bool operator==(const Law&) const = default;
    };

    /// One body as the other sees it.
    struct State {
        Vec3 apart, velocity;
    };

    PrecessingOrbit(const Law& law, const State& start);

    /// These are not numbers unless it is bound.
    double axis() const { return axis_; }
    double pericentre() const { return axis_ * (1 - eccentricity_); }
    Inspiral inspiral() const;

    struct Passage {
        State end;
        /// The integrals over time of 1/r and of v², to Newtonian order.
        double ofNearness = 0, ofSquaredSpeed = 0;
        /// For each unit of the reduced mass.
        double radiated = 0;
    };
    /// Right to first order in the share by which the axis shrinks.
    Passage after(double time) const;

private:
    /// For each unit of the reduced mass.
    double energyOf(const State& state) const;
    /// The angular momentum over r × v.
    double spinFactor(double distance, double squaredSpeed) const;
    /// The angle from the pericentre, without the precession.
    double trueAnomaly(double anomaly, double eccentricity) const;

    Law law_;
    State start_;
    double energy_, axis_, meanMotion_;
    /// The eccentricity of the distance, that of Kepler's equation, and the eccentric anomaly at the start.
    double eccentricity_, timeEccentricity_, anomaly_;
};

} // namespace corpuscle
