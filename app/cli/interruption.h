#pragma once

#include <stdexcept>

namespace corpuscle {

/// The run was told to stop by a signal, and has kept its state.
class Interrupted : public std::runtime_error {
public:
    Interrupted(const std::string& message, int signalNumber)
        : std::runtime_error(message), signal(signalNumber) {}

    int signal;
};

/// From now on, SIGINT and SIGTERM are only noted. Another one, a little later, ends the program at once.
void noteInterruptions();

/// The signal that has come, or 0.
int interruption();

} // namespace corpuscle
