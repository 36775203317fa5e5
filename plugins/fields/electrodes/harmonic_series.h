#pragma once

#include "plugins/fields/electrodes/panels/mesh.h"

namespace corpuscle::bem {

/// Three unit vectors at right angles.
using Axes = std::array<Vec3, 3>;

/// The Taylor series of a potential about a point that is free of charge, in solid harmonics:
/// 1/|y − x| = Σ Rₙᵐ(x)* Iₙᵐ(y), over n ≥ 0 and |m| ≤ n.
class HarmonicSeries {
public:
    static constexpr std::size_t highestDegree = 11;

    /// Of the mesh's charges. It is to serve within `radius` of the target's centre, for points and fields
    /// whose components are along `axes`.
    HarmonicSeries(const Mesh& mesh, const Charges& charges, const Target& target, const Axes& axes,
                   double radius, std::size_t degree);

    /// The most that the terms of one degree add to the potential.
    double sizeOf(std::size_t degree) const { return sizes_[degree]; }
    /// Drops the last degrees and orders that add less than this.
    void trim(double negligible);

    PointField at(const Vec3& point) const;

    /// What the real and the imaginary part of one Rₙᵐ add to the gradient and the potential.
    using Term = std::array<double, 8>;

private:
    Vec3 centre_;
    double perRadius_;
    std::size_t degree_, order_;
    std::array<double, highestDegree + 1> sizes_{}, sizesByOrder_{};
    /// By m, and then by n.
    std::vector<Term> terms_;
};

} // namespace corpuscle::bem
