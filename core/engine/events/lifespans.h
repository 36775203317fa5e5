#pragma once

#include "core/engine/events/process_list.h"

#include <cmath>

namespace corpuscle {

/// When particles decay, by their own clocks, and into what.
class Lifespans {
public:
    Lifespans(const ProcessList& processes, std::uint64_t seed)
        : seed_(seed), deciders_(processes.decays()) {}

    /// Call it again whenever particles come or go.
    void bind(const Particles& particles);
    /// For a particle that has been appended since.
    void append(const Particle& particle);

    /// The rows that will decay some time, of those that were bound.
    const std::vector<std::uint32_t>& mortal() const { return mortal_; }
    double due(std::size_t row) const { return deciders_.empty() ? HUGE_VAL : due_[row]; }

    // Any thread may call these two.

    double due(const Particle& particle) const {
        return due(particle.species, particle.randomKey(), particle.properTime);
    }
    /// Fills in the products of `event.in[0]`, whose clock shows the time at which it is due.
    void decay(Event& event) const;

private:
    double due(SpeciesCode species, std::int64_t key, double properTime) const;

    std::uint64_t seed_;
    std::span<const Active<DecayProcess>> deciders_;
    std::vector<double> due_;
    std::vector<std::uint32_t> mortal_;
};

} // namespace corpuscle
