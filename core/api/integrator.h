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
};

class Integrator : public Part {
public:
    static constexpr Family family = Family::Integrator;

    struct Traits {
        /// Halving the step divides the error by 2 to this power.
        int order = 1;
        /// It uses derivative() only, so it can follow any equation.
        bool general = false;
    };

    virtual Traits traits() const = 0;

    /// Advances by at most `dt`, and returns by how much.
    virtual double step(Dynamics& system, double dt) = 0;
};

} // namespace corpuscle
