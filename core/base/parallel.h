#pragma once

// Keeps TBB's headers, which are slow to parse, in one source file.

#include <cstddef>
#include <functional>
#include <memory>

namespace corpuscle {

/// Calls `work` once for each index below `count`, in any order and on any thread.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work);

/// Shares out light work on many rows: `work(begin, end)`, with ends that follow from `count` alone.
void parallelRanges(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work);

/// How many threads parallelFor() may use.
std::size_t threadCount();

/// The whole process uses at most `count` threads while the result lives.
[[nodiscard]] std::shared_ptr<void> limitThreads(std::size_t count);

} // namespace corpuscle
