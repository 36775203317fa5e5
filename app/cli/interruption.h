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

/// From now on, the signals that ask a program to end are only noted. A second Ctrl+C ends it at once.
void noteInterruptions();

/// From now on the work goes on though nobody reads its messages, as after the end of an ssh session.
void outliveReaders();

/// The signal that has come, or 0.
int interruption();
/// 0 if none has come. Any thread may ask.
double secondsSinceInterruption();

} // namespace corpuscle
