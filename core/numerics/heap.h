#pragma once

namespace corpuscle {

/// Hands the memory that has been freed back to the system, which the C library is slow to do.
void trimHeap();

} // namespace corpuscle
