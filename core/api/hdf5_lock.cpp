#include "core/api/hdf5_lock.h"

#include <condition_variable>
#include <cstdint>
#include <mutex>

namespace corpuscle::hdf5 {
namespace {

/// A ticket lock. A plain mutex may go straight back to the thread that has just released it.
struct Queue {
    std::mutex mutex;
    std::condition_variable moved;
    std::uint64_t issued = 0, served = 0;
};

/// Never destroyed, since a static object may still close its file at exit.
Queue& queue() {
    static auto* const only = new Queue;
    return *only;
}

thread_local int depth = 0;

} // namespace

Lock::Lock() {
    if (depth++ > 0)
        return;
    std::unique_lock guard(queue().mutex);
    queue().moved.wait(guard, [ticket = queue().issued++] { return queue().served == ticket; });
}

Lock::~Lock() {
    if (--depth > 0)
        return;
    const std::lock_guard guard(queue().mutex);
    ++queue().served;
    queue().moved.notify_all();
}

bool Lock::held() {
    return depth > 0;
}

} // namespace corpuscle::hdf5
