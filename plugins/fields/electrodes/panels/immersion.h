#pragma once

#include "plugins/fields/electrodes/panels/layout.h"
#include "plugins/fields/electrodes/panels/quadrature.h"

namespace corpuscle::bem {

/// For a panel that the surface of a dielectric may pass through: the mean permittivity around the charge of
/// each node. None if the panel lies in one medium.
std::optional<Piece::Column> meanPermittivities(const Panel& panel, const Layout& layout);

} // namespace corpuscle::bem
