#pragma once

#include <atomic>
#include <optional>
#include <span>
#include <string>

namespace corpuscle {

/// The processes that mpirun or srun has started together. One thread at a time may call it.
class Ranks {
public:
    struct Message {
        int from = 0;
        std::string bytes;
    };

    /// Bytes that one rank has, and their place on each of the others.
    struct Piece {
        int owner = 0;
        std::span<std::byte> bytes;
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

    // All ranks must call these three together.

    /// Gives rank 0's bytes to the others.
    virtual void broadcast(std::span<std::byte> bytes) = 0;
    /// Gives each piece to the ranks that do not own it.
    virtual void exchange(std::span<const Piece> pieces) = 0;
    /// Whether all say yes.
    virtual bool agree(bool yes) = 0;

    int rank = 0, size = 1, onThisMachine = 1;
    /// Set on rank 0 while the others are in a sum. It stays set if rank 0 leaves that sum to them.
    std::atomic_flag engaged;
};

} // namespace corpuscle
