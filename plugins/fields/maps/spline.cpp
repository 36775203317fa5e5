#include "plugins/fields/maps/spline.h"

#include "core/base/cancellation.h"

namespace corpuscle::maps {
namespace {

/// The second derivatives M at evenly spaced values f, from M[i−1] + 4M[i] + M[i+1] = 6δ²f[i]. With no knot
/// at the second node, M there is just δ²f, and the same holds at the last but one.
std::vector<double> curvaturesOf(const std::vector<double>& f) {
    const std::size_t n = f.size();
    std::vector<double> m(n), upper(n);
    if (n < 3)
        return m;
    const auto difference = [&f](std::size_t i) { return (f[i - 1] - f[i]) + (f[i + 1] - f[i]); };
    m[1] = difference(1);
    m[n - 2] = difference(n - 2);
    // Thomas's algorithm.
    for (std::size_t i = 2; i + 2 < n; ++i) {
        upper[i] = 1 / (4 - upper[i - 1]);
        m[i] = (6 * difference(i) - m[i - 1]) * upper[i];
    }
    for (std::size_t i = n - 3; i >= 2; --i)
        m[i] -= upper[i] * m[i + 1];
    m[0] = n > 3 ? 2 * m[1] - m[2] : m[1];
    m[n - 1] = n > 3 ? 2 * m[n - 2] - m[n - 3] : m[1];
    return m;
}

/// One for each value, and one more beyond each end.
std::vector<double> coefficientsOf(const std::vector<double>& f) {
    const std::size_t n = f.size();
    const std::vector<double> m = curvaturesOf(f);
    std::vector<double> c(n + 2);
    for (std::size_t i = 0; i < n; ++i)
        c[i + 1] = f[i] - m[i] / 6;
    c[0] = m[0] + 2 * c[1] - c[2];
    c[n + 1] = m[n - 1] + 2 * c[n] - c[n - 1];
    return c;
}

/// The same along r. The values are mirrored in the axis first, so that the field is smooth there.
std::vector<double> mirroredCoefficientsOf(std::vector<double> f, bool onAxis, Spline::Parity parity) {
    const bool odd = parity == Spline::Parity::Odd;
    const std::ptrdiff_t count = std::ssize(f);
    if (odd && onAxis)
        f[0] = 0;
    std::vector<double> whole(f.rbegin(), f.rend() - (onAxis ? 1 : 0));
    for (double& value : whole)
        value *= odd ? -1 : 1;
    whole.insert(whole.end(), f.begin(), f.end());
    whole = coefficientsOf(whole);
    // One more than usual, for the half cell next to the axis.
    return {whole.end() - count - (onAxis ? 2 : 3), whole.end()};
}

} // namespace

bool reachesAxis(const Grid& grid) {
    if (!grid.round)
        return false;
    const double first = grid.ticks[0].low / grid.ticks[0].spacing();
    return std::abs(first) < 0.02 || std::abs(first - 0.5) < 0.02;
}

Basis::Basis(const Ticks& ticks, double place) {
    if (ticks.count == 1)
        return;
    const double perSpacing = 1 / ticks.spacing(), position = (place - ticks.low) * perSpacing;
    const double cell = std::clamp(std::floor(position), 0.0, static_cast<double>(ticks.count - 2));
    const double t = position - cell, s = 1 - t;
    first = static_cast<std::size_t>(cell);
    count = 4;
    weight = {s * s * s / 6, 2.0 / 3 - t * t * (1 - t / 2), 2.0 / 3 - s * s * (1 - s / 2), t * t * t / 6};
    slope = {-s * s / 2, t * (1.5 * t - 2), s * (2 - 1.5 * s), t * t / 2};
    for (double& each : slope)
        each *= perSpacing;
}

Spline::Spline(const Grid& grid, std::vector<double> values, Parity parity)
    : counts_{grid.ticks[0].count, grid.ticks[1].count, grid.ticks[2].count} {
    if (std::ranges::all_of(values, [](double value) { return value == 0; }))
        return;
    for (std::size_t axis = 0, stride = 1; axis < 3; stride *= counts_.at(axis++)) {
        const std::size_t count = counts_.at(axis), lines = values.size() / count;
        if (count == 1)
            continue;
        const bool mirrors = axis == 0 && reachesAxis(grid);
        const bool onAxis = grid.ticks[0].low < grid.ticks[0].spacing() / 4;
        std::vector<double> fitted, along(count);
        for (std::size_t line = 0; line < lines; ++line) {
            throwIfCancelled();
            const std::size_t within = line % stride, slab = line - within;
            for (std::size_t i = 0; i < count; ++i)
                along[i] = values[slab * count + i * stride + within];
            const std::vector<double> c =
                mirrors ? mirroredCoefficientsOf(along, onAxis, parity) : coefficientsOf(along);
            fitted.resize(lines * c.size());
            for (std::size_t i = 0; i < c.size(); ++i)
                fitted[slab * c.size() + i * stride + within] = c[i];
        }
        counts_.at(axis) = fitted.size() / lines;
        values = std::move(fitted);
    }
    coefficients_ = std::move(values);
}

double Spline::sum(const Stencil& stencil, std::size_t slopeAlong) const {
    const auto& [x, y, z] = stencil;
    const auto factors = [&](std::size_t axis) {
        return axis == slopeAlong ? stencil[axis].slope : stencil[axis].weight;
    };
    const std::array<double, 4> u = factors(0), v = factors(1), w = factors(2);
    double total = 0;
    for (std::size_t k = 0; k < z.count && !empty(); ++k)
        for (std::size_t j = 0; j < y.count; ++j) {
            const double* row =
                &coefficients_[((z.first + k) * counts_[1] + y.first + j) * counts_[0] + x.first];
            const double along =
                x.count == 1 ? row[0] * u[0] : row[0] * u[0] + row[1] * u[1] + row[2] * u[2] + row[3] * u[3];
            total += along * v[j] * w[k];
        }
    return total;
}

double Spline::value(const Stencil& stencil) const {
    return sum(stencil, 3);
}

Vec3 Spline::gradient(const Stencil& stencil) const {
    return {sum(stencil, 0), sum(stencil, 1), sum(stencil, 2)};
}

} // namespace corpuscle::maps
