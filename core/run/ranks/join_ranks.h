#pragma once

#include "core/base/ranks/ranks.h"

#include <memory>

namespace corpuscle {

/// Null unless this process is one of several. Only then is MPI loaded. Throws Error.
std::unique_ptr<Ranks> joinRanks();

/// Ranks on one machine share its cores, unless the launcher has already given each its own.
std::size_t threadsFor(const Ranks& ranks);

/// Waits without keeping a core busy.
Ranks::Message awaitMessage(Ranks& ranks);

} // namespace corpuscle
