#pragma once

#include "core/run/sweep/sweep.h"

#include <future>

namespace corpuscle {

/// Threads that each work on one run of a sweep after another. Destroying it abandons the runs under way.
class WorkerPool {
public:
    /// Takes a result, except at first, and gives the next run. Several threads call it at once.
    using Exchange = std::function<std::optional<std::size_t>(std::optional<RunResult>)>;

    /// If there are fewer `runs` than `threads`, the others help within the runs.
    WorkerPool(const Sweep& sweep, std::size_t runs, std::size_t threads, const Exchange& exchange);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool() { stop_.request_stop(); }

    /// Whether no run is left for any of them. Throws what one of them has thrown.
    bool waitFor(std::chrono::milliseconds time);
    /// Abandons the runs under way, and waits at most this long for them to end.
    void stopWithin(std::chrono::milliseconds time);

private:
    std::shared_ptr<void> limit_;
    std::stop_source stop_;
    std::vector<std::future<void>> workers_;
};

} // namespace corpuscle
