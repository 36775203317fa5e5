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
    } else if (signal == SIGINT && now - notedAt.load() > std::chrono::milliseconds(500)) {
        // Only a person's second Ctrl+C: `timeout`, shells and schedulers repeat their signals.
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
}

} // namespace

void noteInterruptions() {
    for (const int signal : {SIGINT, SIGTERM, SIGXCPU})
        std::signal(signal, note);
    // Under nohup, a terminal that closes is to change nothing.
    if (std::signal(SIGHUP, note) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
}

void outliveReaders() {
    std::signal(SIGPIPE, SIG_IGN);
}

int interruption() {
    return noted;
}

double secondsSinceInterruption() {
    return noted == 0
               ? 0
               : std::chrono::duration<double>(std::chrono::steady_clock::now() - notedAt.load()).count();
}

} // namespace corpuscle
