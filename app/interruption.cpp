#include "app/interruption.h"

#include <atomic>
#include <csignal>

namespace corpuscle {
namespace {

std::atomic<int> noted = 0;

extern "C" void note(int signal) {
    noted = signal;
    std::signal(signal, SIG_DFL);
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
