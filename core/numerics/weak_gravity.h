#pragma once

#include "core/numerics/pair_law.h"

// What general relativity adds to Newton's gravity in a weak field, in harmonic coordinates. With c = 1, let
// r lead from a source M to a target m of energy E, and
//     u = γ_s β_s,  ρ² = r² + ε² + (u·r)²,  R = r + (u·r)u,  w = γ_s (1 − β·β_s),  Γ = γw.
// To first order in G, and at any speed, the geodesic equation gives
//     F = −(GM E/ρ³) [w²(2 − Γ⁻²) R + (β − β_s)·R (2w(1 + Γ⁻⁴) u − (1 + 2Γ⁻²) β)].
// The terms in Γ⁻⁴ and 2Γ⁻² are a total derivative, and change no deflection. They die away for fast bodies,
// so that the momentum becomes the one measured on the spot, and no speed passes c. To second order, with the
// potentials φ = Σ GM/r and Newton's acceleration a_s of the source, slow bodies also feel
//     F = (GMm/r³)(4φ + φ_s + ½ r·a_s) r + (7/2) GMm a_s/r.
// Together these are the equations of Einstein, Infeld and Hoffmann (Ann. Math. 39, 65, 1938). What that
// total derivative no longer does to the speed of a fast body is added to its motion, which is Shapiro's
// delay:
//     dx/dt = β − (2GM/ρ)(1 − Γ⁻⁴) γ_s w (β − β_s).

namespace corpuscle::gravity {

/// A source's terms fade in from this GM/(rc²), at which an orbit turns by 5e-11 a lap, to four times it.
constexpr double leastPotential = 2.5e-12;
/// However weak the field, they also fade in from this β² of either body.
constexpr double swiftSpeedSquared = 1e-4;
/// At this GM/(rc²), the next order changes the force by about 0.1%, and a precession or a deflection by a
/// few per cent.
constexpr double mostPotential = 0.01;

struct Source {
    std::size_t row = 0;
    /// GM/c².
    double length = 0;
    double radius = 0;
    /// It does not act on a target with the same number: itself, or a sister.
    double family = 0;
    Vec3 position;

    /// For addForces(), in units of c. Its swiftness is how far its speed has faded its terms in.
    Vec3 velocity;
    double gamma = 1;
    double swiftness = 0;
    double potential = 0;
    Vec3 acceleration;
};

/// Padded columns.
struct Targets {
    ConstVectors position;
    ConstVectors momentum;
    const double* mass = nullptr;
    const double* radius = nullptr;
    const double* family = nullptr;
    /// 1 for those that the force acts on, else 0.
    const double* member = nullptr;
    /// 0 for a pinned one, else 1.
    const double* mobility = nullptr;
    /// φ, and Newton's acceleration over c², as far as they have faded in.
    double* potential = nullptr;
    Vectors acceleration;
    /// If it is not empty, addForces() sets it to what dx/dt gains, in SI.
    Vectors shift;
};

struct Survey {
    /// A bit for each source whose potential matters to some target.
    std::uint64_t active = 0;
    /// Whether a free target feels more than `mostPotential` from one source.
    bool tooStrong = false;
    /// The largest potential.
    double deepest = 0;
};

/// Sets the potentials and accelerations of the targets from `begin` to `end`, in whole blocks. Only the
/// softening and the period of `law` are used.
Survey findPotentials(std::span<const Source> sources, const Targets& targets, const PairLaw& law,
                      std::size_t begin, std::size_t end);

struct Work {
    double power = 0;
    /// On the free targets.
    Vec3 impulse;
};

/// Adds all but Newton's force, in SI, and sets `clock` to what dτ/dt = (1 − φ)/γ gains.
Work addForces(std::span<const Source> sources, const Targets& targets, const PairLaw& law, double lightSpeed,
               std::size_t begin, std::size_t end, const Vectors& force, double* clock);

} // namespace corpuscle::gravity
