#pragma once

#include <cstddef>

namespace corpuscle {

/// Says that a new allocation is about to be filled. Large pages make that several times as fast.
void willFill(void* memory, std::size_t bytes);

/// Hands the memory that has been freed back to the system, which the C library is slow to do.
void trimHeap();

} // namespace corpuscle
