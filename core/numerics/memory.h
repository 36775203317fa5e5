#pragma once

#include <cstddef>

namespace corpuscle {

/// Says that a new allocation is about to be filled. Large pages make that several times as fast.
void willFill(void* memory, std::size_t bytes);

} // namespace corpuscle
