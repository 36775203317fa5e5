#pragma once

#include <functional>

namespace corpuscle {

/// While it lives, the work of this thread is called off once a condition holds, and so is what the thread
/// shares out with parallelFor(). It hides any earlier scope.
class CancellationScope {
public:
    /// Any thread may ask it, and very often.
    using Condition = std::function<bool()>;

    /// The condition must outlive it. With null, nothing calls the work off.
    explicit CancellationScope(const Condition* condition);
    ~CancellationScope();
    CancellationScope(const CancellationScope&) = delete;
    CancellationScope& operator=(const CancellationScope&) = delete;

    /// That of this thread; null if there is none.
    static const Condition* current();

private:
    const Condition* outer_;
};

/// Throws Cancelled if the work of this thread is called off. parallelFor() does so before each index, so
/// only a long loop on one thread needs it.
void throwIfCancelled();

} // namespace corpuscle
