#pragma once

#include "core/base/vectors.h"

// Ewald's splitting of 1/s, with s² = r² + ε², into erfc(αs)/s, which is summed over near pairs, and
// erf(αs)/s, which is smooth enough for a mesh. In a periodic plane the law is the same, and only the
// integrals are over two dimensions.

namespace corpuscle::ewald {

using MeshSize = std::array<std::size_t, 3>;

/// Each particle reaches so many points of the mesh along each axis.
constexpr std::size_t splineOrder = 8;

struct Problem {
    /// A plane has no z, and all sources and targets lie in it.
    Vec3 box{};
    double sources = 0, targets = 0;
    /// The mesh has one ε for all; the pairs' own ε² differ from it by up to `softeningSpread`.
    double softening = 0, softeningSpread = 0;
    /// The rms error of the force, over that between typical sources at their mean spacing.
    double tolerance = 0;

    std::size_t dimensions() const { return box[2] != 0 ? 3 : 2; }
    double spacing() const;
    bool operator==(const Problem&) const = default;
};

class Splitting {
public:
    /// The cheapest that meets the tolerance, by a count of operations.
    explicit Splitting(const Problem& problem);

    double cutoff() const { return cutoff_; }
    /// 1 across a plane.
    const MeshSize& mesh() const { return mesh_; }

    /// The smooth part within the cutoff, as addNearField() takes it.
    std::span<const double> smoothForce() const { return smoothForce_; }
    std::span<const double> smoothPotential() const { return smoothPotential_; }

    /// The Fourier transform of the smooth part, at a squared wave number above 0.
    double smoothTransform(double squared) const;
    /// What the mesh makes a unit source feel of itself.
    double ownPotential() const;
    /// The mean of the near part over the box, which the background takes away.
    double nearMean() const;

private:
    void chooseCheapest(const Problem& problem);
    void fitSmoothPart(double tolerance);

    Vec3 box_;
    bool flat_;
    double softening_;
    double alpha_ = 0, cutoff_ = 0;
    MeshSize mesh_{};
    std::vector<double> smoothForce_, smoothPotential_;
};

} // namespace corpuscle::ewald
