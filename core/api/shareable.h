#pragma once

#include "core/base/ranks/share.h"

#include <string>

namespace corpuscle {

/// A solver or a force whose sums the ranks of one run can share. Rank 0 runs the scene, and for each large
/// sum it calls on the same plugin on the other ranks. The bits must be those of a sum that is done alone.
class Shareable {
public:
    /// On another rank: takes part in one sum. It must broadcast and gather just as the work of lead() does.
    virtual void assist(const Share& share) = 0;

    /// For the engine. The others know the plugin by its `address`.
    void shareAmong(Ranks* ranks, std::string address) {
        ranks_ = ranks;
        address_ = std::move(address);
    }
    /// That of a force is its place among those that are switched on.
    static constexpr const char* solverAddress = "solver";

protected:
    ~Shareable() = default;

    bool hasAssistants() const { return ranks_ != nullptr; }
    /// Has assist() called on all other ranks meanwhile, unless the share is that of a process alone.
    void lead(const std::function<void(const Share&)>& work) const { Share::lead(ranks_, address_, work); }

private:
    Ranks* ranks_ = nullptr;
    std::string address_;
};

} // namespace corpuscle
