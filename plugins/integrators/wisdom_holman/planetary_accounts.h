#pragma once

#include "core/api/integrator.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// Under gravity alone, what the ledger books follows from the state: the momentum that a pin has taken, what
/// tracers have gained from bodies that move, and the post-Newtonian energy of the field. This adds `sign`
/// times those amounts, up to a constant, to the accounts in `y`, which is laid out as the system's
/// variables.
void addPlanetaryAccounts(const Dynamics& system, const World& world, std::size_t central, std::size_t term,
                          double sign, std::span<double> y);

} // namespace corpuscle
