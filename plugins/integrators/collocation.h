#pragma once

#include <Eigen/Core>

namespace corpuscle {

/// The tables of Gauss–Legendre collocation: y(t + cᵢh) = y + h·Σ aᵢⱼ·fⱼ, and y(t + h) = y + h·Σ bⱼ·fⱼ.
struct Collocation {
    static constexpr int stages = 8;
    using Row = Eigen::Matrix<double, stages, 1>;
    using Table = Eigen::Matrix<double, stages, stages>;

    Row nodes;
    Row weights;
    /// aᵢⱼ / bⱼ, rounded so that μᵢⱼ + μⱼᵢ = 1 exactly. The method then stays symplectic in floating point,
    /// and its energy error has no steady drift (Antoñana, Makazaga and Murua, 2017).
    Table mu;
    /// Column i holds (A²)ᵢⱼ: how the position at node i depends on the acceleration at node j.
    Table twiceIntegrated;
    /// From values at the nodes to the coefficients of Legendre polynomials.
    Table toLegendre;
    /// 1 / Π(cᵢ − cⱼ).
    Row lagrangeScale;

    static const Collocation& tables();

    /// From values at the nodes to those at the nodes of a step that starts at `start` and is `ratio` as
    /// long.
    Table shifted(double start, double ratio) const;
};

} // namespace corpuscle
