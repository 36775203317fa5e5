#pragma once

#include "core/api/ranks.h"

#include <memory>

namespace corpuscle {

/// Null unless this process is one of several. Only then is MPI loaded. Throws Error.
std::unique_ptr<Ranks> joinRanks();

} // namespace corpuscle
