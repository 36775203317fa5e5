#pragma once

#include "core/api/integrator.h"
#include "core/model/scene/world.h"
#include "plugins/integrators/wisdom_holman/moving_pair.h"

namespace corpuscle {

/// With relativity on, moves two bodies, or tracers about a pin, in closed form. Gravity must be all that
/// acts.
class PrecessingPairs {
public:
    explicit PrecessingPairs(World world) : world_(std::move(world)) {}

    /// How much of `duration` it can cover at once, with an error below the share `allowed` of each lap. It
    /// is 0 unless all are bound.
    double reach(const Bodies& bodies, double duration, double allowed) const;
    /// `term` is that of gravity.
    void advance(Dynamics& system, std::size_t term, double duration);

    std::vector<double> save() const;
    void restore(std::span<const double> numbers);

private:
    MovingPair pairOf(const Bodies& bodies, std::size_t row, std::size_t central) const;
    void addAccounts(const Dynamics& system, std::size_t central, std::size_t term, double sign,
                     std::span<double> y) const;

    World world_;

    // These are saved.
    /// Two bodies, as it left them.
    std::optional<MovingPair> kept_;
    /// What has been rounded off each proper time.
    std::vector<double> carries_;
};

} // namespace corpuscle
