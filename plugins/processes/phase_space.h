#pragma once

#include "core/base/random_stream.h"
#include "core/numerics/four_momentum.h"

namespace corpuscle {

/// Gives two or more bodies, whose masses are set, momenta that sum to 0 and kinetic energies that sum to
/// `free`, evenly over Lorentz-invariant phase space. In two dimensions they lie in the plane; up to three
/// bodies then still have the energies that they would have in space.
void drawPhaseSpace(std::span<FourMomentum> bodies, double free, std::size_t dimensions,
                    RandomStream& random);

/// The same sums, but as in a collision of hadrons: transverse momenta are Gaussian, with `spread` to either
/// side of the unit `axis`, and rapidities along it are even, with the first two bodies at the ends. Returns
/// false if the energy is too low for that to differ much from even phase space.
bool drawAlongAxis(std::span<FourMomentum> bodies, double free, const Vec3& axis, double spread,
                   std::size_t dimensions, RandomStream& random);

} // namespace corpuscle
