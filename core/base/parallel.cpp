#include "core/base/parallel.h"

#include "core/base/cancellation.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

namespace corpuscle {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& work) {
    if (count == 1) {
        throwIfCancelled();
        return work(0);
    }
    const CancellationScope::Condition* condition = CancellationScope::current();
    const auto workUnlessCancelled = [&](std::size_t index) {
        const CancellationScope scope(condition);
        throwIfCancelled();
        work(index);
    };
    // Or an exception in an outer loop would make this one return in silence, with its work half done.
    tbb::task_group_context isolated(tbb::task_group_context::isolated);
    // A thread that holds a lock must not take up outer work while it waits, since that may want the same
    // lock.
    tbb::this_task_arena::isolate([&] {
        tbb::parallel_for(std::size_t{0}, count, workUnlessCancelled, tbb::simple_partitioner(), isolated);
    });
}

void parallelRanges(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
    constexpr std::size_t share = 4096;
    if (count <= share)
        return work(0, count);
    parallelFor((count + share - 1) / share,
                [&](std::size_t part) { work(part * share, std::min(count, (part + 1) * share)); });
}

std::size_t threadCount() {
    return tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
}

std::shared_ptr<void> limitThreads(std::size_t count) {
    return std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism, count);
}

} // namespace corpuscle
