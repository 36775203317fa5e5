#pragma once

#include "core/api/laws/conductors.h"
#include "core/api/registry.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// Of all the scene's electrodes that are switched on, in their order. It may have to solve for them first.
/// Throws Error.
std::vector<ElectrodeReading> readElectrodes(const Physics& physics, const State& state,
                                             const Registry& registry, const Host& host = {});

} // namespace corpuscle
