#pragma once

#include "core/engine/dynamics/given_fields.h"

#include <mutex>

namespace corpuscle {

/// Each round of an implicit midpoint step gains a power of dt; most stop after two, when nothing changes.
constexpr int midpointRounds = 12;

/// Leapfrog for particles that do not act on each other. Each block of them goes through all the steps while
/// it is in the cache. The bits do not depend on the threads, nor on how many steps are taken in one call.
class BlockLeaps {
public:
    /// Padded columns.
    struct Columns {
        std::size_t count = 0;
        /// Three of each, end to end.
        double *position = nullptr, *momentum = nullptr;
        double* properTime = nullptr;
        const double *mass = nullptr, *mobility = nullptr;
    };

    struct Steps {
        /// Of the leaps that make a step.
        std::span<const double> lengths;
        double start = 0;
        /// What the clock shows after each step.
        std::span<const double> ends;
    };

    /// The model must outlive it.
    BlockLeaps(ForceModel& model, const World& world) : model_(model), fields_(model, world) {}

    const GivenFields& fields() const { return fields_; }
    /// The model has been bound to other particles.
    void forgetParticles() { bound_ = false; }

    /// Calls `book` with what has left in each step, in order. Throws Error.
    void take(const Columns& columns, const Steps& steps, const std::function<void(const Flows&)>& book);

private:
    using Workspace = GivenFields::Workspace;

    /// What the blocks of one share of the particles give.
    struct Share {
        /// For each step, that of magnetism and then that of each force.
        std::vector<Amount> taken;
        QString breakdown;
        std::exception_ptr error;
    };

    void takeShare(const Columns& columns, const Steps& steps, std::size_t begin, std::size_t end,
                   Workspace& space, Share& share) const;
    void takeBlock(Workspace& space, const Steps& steps, Amount* taken) const;
    const Block::Triple* prepareKicks(Workspace& space, double time, const Kicks& kicks, Amount* closed,
                                      Amount* opened) const;
    void kickImplicitly(Workspace& space, double time, double duration, Amount* taken) const;
    void book(const Workspace& space, const Block::Triple& total, const Kicks& kicks, Amount* closed,
              Amount* opened) const;
    Vec3 turn(Workspace& space, double time, double leap, double next) const;

    ForceModel& model_;
    GivenFields fields_;
    bool bound_ = false;
    std::vector<Share> shares_;
    Flows flows_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Workspace>> idle_;
};

} // namespace corpuscle
