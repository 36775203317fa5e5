#include "app/cli/interruption.h"

#include <atomic>
#include <chrono>
#include <csignal>

namespace corpuscle {
namespace {

std::atomic<int> noted = 0;

std::atomic<std::chrono::steady_clock::time_point> notedAt;

extern "C" void note(int signal) {
    const auto now = std::chrono::steady_clock::now();
    if (noted == 0) {
        notedAt = now;
        noted = signal;
    } else if (now - notedAt.load() > std::chrono::milliseconds(500)) {
        // Not any sooner, since `timeout` sends each signal twice.
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

} // namespace

void noteInterruptions() {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, note);
}

int interruption() {
    return noted;
}

} // namespace corpuscle
