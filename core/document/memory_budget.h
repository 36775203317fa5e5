#pragma once

#include <cstddef>

namespace corpuscle {

/// How many bytes the window may spend on the past of a scene.
struct MemoryBudget {
    std::size_t history = 0, timeline = 0;

    /// Together they take a tenth of `memory`, and at most 1.75 GiB.
    static MemoryBudget within(std::size_t memory);
    /// For the memory of this machine, or of the container in which the program runs.
    static MemoryBudget ofMachine();
};

} // namespace corpuscle
