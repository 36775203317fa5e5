#pragma once

#include "core/model/scene/scene.h"

namespace corpuscle {

/// At most about 2,000 of its particles. Each one that is kept stands for those that are not, so the common
/// field stays as it is.
State thinned(State state);

} // namespace corpuscle
