#pragma once

#include "core/base/kinematics.h"
#include "core/model/scene/series.h"

namespace corpuscle {

/// A sample with the count, kinetic energy, momentum and angular momentum of some particles.
Sample totalsOfMotion(const ConstVectors& position, const ConstVectors& momentum,
                      std::span<const double> mass, const Kinematics& kinematics);

} // namespace corpuscle
