#pragma once

// Keeps TBB's headers, which are slow to parse, in one source file.

#include <cstddef>
#include <functional>
#include <memory>

namespace corpuscle {

/// Calls `work` once for each index below `count`, in any order and on any thread.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

/// The whole process uses at most `count` threads while the result lives.
[[nodiscard]] std::shared_ptr<void> limitThreads(std::size_t count);

} // namespace corpuscle
