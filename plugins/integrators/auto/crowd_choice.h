#pragma once

#include "core/api/integrator.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// What decides how a crowd is best followed.
struct CrowdKind {
    /// The softening is so large against the spacing that there are no hard encounters.
    bool soft = false;
    /// Its members meet each other as points, under the inverse-square forces alone, and whatever else acts
    /// on them depends on their positions only.
    bool ofPoints = false;
    /// One source outweighs all others, which mostly orbit it.
    bool dominated = false;
};

CrowdKind kindOfCrowd(Dynamics& system, const Dynamics::Character& scene, const World& world);

/// Whether block steps, which sum all pairs, cost less than leaps with the tree, of which `dt` takes so many.
bool blockStepsPay(std::size_t count, double leaps);

} // namespace corpuscle
