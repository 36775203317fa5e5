#pragma once

#include "core/api/part.h"
#include "core/numerics/vectors.h"

namespace corpuscle {

/// The equations of motion, in the two forms that integrators use. Forces are summed again only after a move.
class Dynamics {
public:
    Dynamics() = default;
    Dynamics(const Dynamics&) = delete;
    Dynamics& operator=(const Dynamics&) = delete;
    virtual ~Dynamics() = default;

    /// p += F·dt, with positions held.
    virtual void kick(double dt) = 0;
    /// x += v·dt, turning about any magnetic field on the way. The clock moves with it.
    virtual void drift(double dt) = 0;

    /// Everything that changes, as one vector y: positions, momenta, the clock and the ledger's sums.
    virtual std::span<const double> variables() const = 0;
    virtual void setVariables(std::span<const double> y) = 0;
    /// Makes `slope` dy/dt at the present y.
    virtual void derivative(AlignedDoubles& slope) = 0;

    /// Position `axis` of particle i is y[axis·stride + i], and its momentum y[(3 + axis)·stride + i].
    /// The clock, the sums and the proper times, which act on nothing, follow from y[6·stride] on.
    struct Layout {
        std::size_t particles = 0;
        std::size_t dimensions = 3;
        std::size_t stride = 0;
        /// Some force adds to dx/dt.
        bool curved = false;
        /// Some force has sharp edges.
        bool sharp = false;
        /// 1/(γm) of each particle, as of the last derivative().
        std::span<const double> inverseInertia;
    };
    virtual Layout layout() const = 0;
};

class Integrator : public Part {
public:
    static constexpr Family family = Family::Integrator;

    struct Traits {
        /// Halving the step divides the error by 2 to this power.
        int order = 1;
        /// It uses derivative() only, so it can follow any equation.
        bool general = false;
        /// It chooses its own steps; `dt` is only the longest.
        bool adaptive = false;
    };

    virtual Traits traits() const = 0;

    /// Advances by at most `dt`, and returns by how much.
    virtual double step(Dynamics& system, double dt) = 0;

    /// The variables have jumped, as at an event: whatever was learnt from earlier steps is void.
    virtual void forget() {}
};

} // namespace corpuscle
