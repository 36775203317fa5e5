#pragma once

#include "core/api/force.h"
#include "core/model/scene/world.h"
#include "plugins/forces/radiation/emitter.h"

namespace corpuscle::radiation {

/// Slow charges within a wavelength of each other radiate as one dipole d = Σ q x, and each feels
/// F = (2/3) k q d⃛/c³ (Landau and Lifshitz, The Classical Theory of Fields, §75). This adds the others' part
/// of that. It fades with distance, and with speed.
void addInterference(std::span<const Emitter> emitters, const Bodies& bodies, const World& world,
                     const Vectors& force);

} // namespace corpuscle::radiation
