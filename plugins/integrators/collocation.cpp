#include "plugins/integrators/collocation.h"

#include <numbers>

namespace corpuscle {
namespace {

constexpr int stages = Collocation::stages;

/// P₀(x) … P_stages(x).
template <class Real>
Eigen::Matrix<Real, stages + 1, 1> legendre(Real x) {
    Eigen::Matrix<Real, stages + 1, 1> p;
    p[0] = 1;
    p[1] = x;
    for (int n = 1; n < stages; ++n)
        p[n + 1] = Real(2 * n + 1) / (n + 1) * x * p[n] - Real(n) / (n + 1) * p[n - 1];
    return p;
}

Collocation computeTables() {
    using Real = long double;
    Eigen::Matrix<Real, stages, 1> x, weight;
    for (int i = 0; i < stages; ++i) {
        x[i] = -std::cos(std::numbers::pi * (i + 0.75) / (stages + 0.5));
        Real slope = 0;
        for (int round = 0; round < 8; ++round) {
            const auto p = legendre(x[i]);
            slope = stages * (x[i] * p[stages] - p[stages - 1]) / (x[i] * x[i] - 1);
            x[i] -= p[stages] / slope;
        }
        weight[i] = 1 / ((1 - x[i] * x[i]) * slope * slope);
    }

    Collocation tables;
    tables.nodes = ((x.array() + 1) / 2).cast<double>();
    tables.weights = weight.cast<double>();
    for (int i = 0; i < stages; ++i) {
        const auto here = legendre(x[i]);
        for (int n = 0; n < stages; ++n)
            tables.toLegendre(n, i) = static_cast<double>((2 * n + 1) * weight[i] * here[n]);
        tables.lagrangeScale[i] = 1;
        for (int j = 0; j < stages; ++j)
            tables.lagrangeScale[i] /= j == i ? 1 : tables.nodes[i] - tables.nodes[j];
        tables.mu(i, i) = 0.5;
        for (int j = 0; j < i; ++j) {
            // The integral of node j's Lagrange polynomial, term by term: ∫Pₙ = (Pₙ₊₁ − Pₙ₋₁)/(2n + 1).
            Real integral = (x[i] + 1) / 2;
            for (int n = 1; n < stages; ++n)
                integral += legendre(x[j])[n] * (here[n + 1] - here[n - 1]) / 2;
            tables.mu(i, j) = static_cast<double>(integral);
            tables.mu(j, i) = 1 - tables.mu(i, j);
        }
    }
    const Collocation::Table once = tables.mu * tables.weights.asDiagonal();
    tables.twiceIntegrated = once.lazyProduct(once).transpose();
    return tables;
}

} // namespace

const Collocation& Collocation::tables() {
    static const Collocation computed = computeTables();
    return computed;
}

Collocation::Table Collocation::shifted(double start, double ratio) const {
    // Lagrange's polynomials, each as the product of the factors before its node and of those after it.
    using Column = Eigen::Array<double, stages, 1>;
    const Column times = start + ratio * nodes.array();
    Table table;
    Column product = Column::Ones();
    for (int j = 0; j < stages; ++j) {
        table.col(j) = product * lagrangeScale[j];
        product *= times - nodes[j];
    }
    product.setOnes();
    for (int j = stages - 1; j >= 0; --j) {
        table.col(j).array() *= product;
        product *= times - nodes[j];
    }
    return table;
}

} // namespace corpuscle
