#include "core/run/sweep/worker_pool.h"

#include "core/base/parallel.h"

namespace corpuscle {

WorkerPool::WorkerPool(const Sweep& sweep, std::size_t runs, std::size_t threads, const Exchange& exchange) {
    const std::size_t count = std::clamp<std::size_t>(runs, 1, threads);
    limit_ = limitThreads(threads - count + 1);
    for (std::size_t k = 0; k < count; ++k)
        workers_.push_back(std::async(std::launch::async, [&sweep, exchange, stop = stop_.get_token()] {
            for (auto run = exchange(std::nullopt); run;)
                run = exchange(sweep.run(*run, stop));
        }));
}

bool WorkerPool::waitFor(std::chrono::milliseconds time) {
    if (!workers_.empty())
        workers_.front().wait_for(time);
    for (auto worker = workers_.begin(); worker != workers_.end();) {
        if (worker->wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
            ++worker;
            continue;
        }
        std::future<void> ended = std::move(*worker);
        worker = workers_.erase(worker);
        ended.get();
    }
    return workers_.empty();
}

void WorkerPool::stopWithin(std::chrono::milliseconds time) {
    stop_.request_stop();
    const auto deadline = std::chrono::steady_clock::now() + time;
    for (const std::future<void>& worker : workers_)
        worker.wait_until(deadline);
}

} // namespace corpuscle
