#pragma once

#include "plugins/integrators/gauss_method.h"
#include "plugins/integrators/wisdom_holman/orbits.h"

namespace corpuscle {

/// The planets and a few tracers as seen from the central body, under the forces of leapOrbits(). Velocities
/// stand in for momenta.
class HeliocentricMotion final : public GaussMethod::Equations {
public:
    /// `orbits` must outlive it, and hold the true coordinates of the planets and of these lanes.
    HeliocentricMotion(const Orbits& orbits, std::span<const std::size_t> tracers);

    std::span<const double> variables() const override { return variables_; }
    void setVariables(std::span<const double> y) override { std::ranges::copy(y, variables_.begin()); }
    void derivative(AlignedDoubles& slope) override;
    Dynamics::Layout layout() const override {
        return {.particles = lanes_.size(), .stride = stride_, .inverseInertia = ones_};
    }

    void storeTracers(Orbits& orbits);

private:
    Vectors vectorsOf(AlignedDoubles& y, Orbits::Column first) const {
        return columnsAt(&y[first * stride_], lanes_.size());
    }
    double* properTimesOf(AlignedDoubles& y) const { return &y[y.size() - stride_]; }

    const Orbits& orbits_;
    std::vector<std::size_t> lanes_;
    std::size_t stride_;
    AlignedDoubles variables_, ones_;
};

} // namespace corpuscle
