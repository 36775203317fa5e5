#pragma once

#include <cstdint>

namespace corpuscle {

/// A bit for each that this processor has. Kernels round alike only where these are the same.
std::int64_t instructionSets();

} // namespace corpuscle
