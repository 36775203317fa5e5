#pragma once

#include "core/engine/dynamics/motion.h"
#include "core/engine/stepping/edge_finder.h"

namespace corpuscle {

/// Static friction. Where a force jumps at some value of a velocity component, and the whole force on either
/// side drives the particle back to that value, the particle keeps it: this is Filippov's sliding motion.
class Sticking {
public:
    /// All must outlive it.
    Sticking(Motion& motion, const EdgeFinder& edges, const World& world);

    /// Whether any force has edges and depends on velocity.
    bool possible() const { return !terms_.empty(); }
    /// Finds the particles that stick now, among those that are at an edge to a tiny share of this step.
    /// Those that have all but stopped are stopped. Returns whether that has changed any.
    bool grip(double step);
    const std::vector<Motion::Hold>& holds() const { return holds_; }
    /// The least share of its friction that a held particle has to spare. Below 0, it slips.
    double slack();

private:
    /// What is added to the force just below and just above a particle's velocity along an axis.
    struct Sides {
        double below = 0, above = 0;
        /// The first that has an edge in between.
        const EdgeFinder::Term* term = nullptr;
    };

    Sides sidesOf(std::size_t row, std::size_t axis, double width) const;
    static double slackOf(const Sides& sides, double force);

    Motion& motion_;
    const World& world_;
    std::vector<const EdgeFinder::Term*> terms_;
    std::vector<Motion::Hold> holds_;
    /// For each hold, within what speed its edge lies.
    std::vector<double> widths_;
};

} // namespace corpuscle
