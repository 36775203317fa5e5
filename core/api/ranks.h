#pragma once

#include <optional>
#include <string>

namespace corpuscle {

/// The processes that mpirun or srun has started together. One thread at a time may call it.
class Ranks {
public:
    struct Message {
        int from = 0;
        std::string bytes;
    };

    Ranks() = default;
    Ranks(const Ranks&) = delete;
    Ranks& operator=(const Ranks&) = delete;
    /// Waits for the others.
    virtual ~Ranks() = default;

    virtual void send(int to, const std::string& bytes) = 0;
    /// If one has come.
    virtual std::optional<Message> receive() = 0;
    /// Ends them all.
    virtual void abort(int status) = 0;

    int rank = 0, size = 1, onThisMachine = 1;
};

} // namespace corpuscle
