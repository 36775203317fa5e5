#pragma once

#include "core/base/error.h"

#include <functional>
#include <stop_token>

namespace corpuscle {

/// Thrown out of work that was asked to stop.
class Cancelled : public Error {
public:
    Cancelled() : Error(Text::tr("cancelled")) {}
};

inline void throwIfStopped(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Cancelled();
}

/// Lets long work say how far it has come, and lets whoever waits for it call it off.
class Progress {
public:
    /// Nobody is watching.
    Progress() = default;
    /// `watcher` receives the share that is done, on the working thread, and returns whether to go on.
    explicit Progress(std::function<bool(double)> watcher) : watcher_(std::move(watcher)) {}

    /// Call it every few milliseconds. Throws Cancelled.
    void report(double share) const {
        if (watcher_ && !watcher_(share))
            throw Cancelled();
    }

private:
    std::function<bool(double)> watcher_;
};

} // namespace corpuscle
