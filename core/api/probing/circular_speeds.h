#pragma once

#include "core/api/generator.h"
#include "core/api/probing/force_probe.h"

namespace corpuscle {

/// Some rows of particles that lie in a plane through their centre.
struct RotatingDisc {
    std::size_t first = 0, count = 0;
    Vec3 centre{};
    Generator::Rotation rotation;

    /// The direction of the orbit through a point; 0 at the centre.
    Vec3 forwardAt(const Vec3& position) const;
};

/// For each particle of the disc, the speed at which the mean inward force round its circle holds it there; 0
/// where there is none. Taking the mean leaves out the pull of a far body on the whole disc, and that of a
/// chance neighbour. Throws Error.
std::vector<double> circularSpeeds(const Particles& particles, const RotatingDisc& disc,
                                   const ForceProbe& probe);

} // namespace corpuscle
