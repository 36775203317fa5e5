#include "plugins/fields/electrodes/harmonic_series.h"

#include <complex>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/fields/electrodes/harmonic_series.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/blocks/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

using bem::HarmonicSeries;
constexpr std::size_t degrees = HarmonicSeries::highestDegree + 1;

/// Sets Σ q·Iₙᵐ(y) at [m·degrees + n], for lengths in units of `radius`. With Iₙᵐ = Tₙᵐ·(x + iy)ᵐ, the real T
/// follow Legendre's recurrence.
void sumIrregular(const bem::Mesh& mesh, const bem::Charges& charges, const bem::Target& target,
                  double radius, std::size_t degree, std::complex<double>* result) {
    // A source stops at the degree at which its terms have fallen by this.
    const double logNegligible = std::log(1e-10);
    struct Sum {
        Doubles real, imaginary;
    };
    std::array<Sum, degrees * degrees> sums;
    sums.fill({all(0), all(0)});
    const auto add = [&](const std::array<bem::Piece::Column, 3>& position,
                         const bem::Piece::Column& charge) HWY_ATTR {
        const auto offsetAt = [&](std::size_t k) HWY_ATTR {
            const auto along = [&](std::size_t axis) HWY_ATTR {
                return (LoadU(Tag(), &position[axis][k]) - all(target.centre[axis])) * all(1 / radius);
            };
            return Lanes3{along(0), along(1), along(2)};
        };
        Doubles nearest = all(HUGE_VAL);
        for (std::size_t k = 0; k < bem::Piece::points; k += lanesOf<double>)
            nearest = Min(nearest, dot(offsetAt(k), offsetAt(k)));
        const double fall = std::log(std::max(1.01, GetLane(MinOfLanes(Tag(), nearest)))) / 2;
        const std::size_t last = std::min(degree, static_cast<std::size_t>(1 - logNegligible / fall));

        for (std::size_t k = 0; k < bem::Piece::points; k += lanesOf<double>) {
            const Lanes3 y = offsetAt(k);
            const Doubles inverse = all(1) / dot(y, y), slope = y.z * inverse;
            Doubles real = LoadU(Tag(), &charge[k]) * Sqrt(inverse) * all(1 / radius), imaginary = all(0);
            for (std::size_t m = 0; m <= last; ++m) {
                Doubles before = all(0), now = all(1);
                for (std::size_t n = m; n <= last; ++n) {
                    Sum& sum = sums[m * degrees + n];
                    sum = {MulAdd(now, real, sum.real), MulAdd(now, imaginary, sum.imaginary)};
                    const Doubles next = MulSub(all(static_cast<int>(2 * n + 1)) * slope, now,
                                                all(static_cast<int>(n * n - m * m)) * inverse * before);
                    before = now;
                    now = next;
                }
                const Doubles factor = all(static_cast<int>(2 * m + 1)) * inverse;
                const Doubles turned = MulSub(real, y.x, imaginary * y.y) * factor;
                imaginary = MulAdd(real, y.y, imaginary * y.x) * factor;
                real = turned;
            }
        }
    };
    mesh.forEachBatch(charges, target, std::cref(add));
    for (std::size_t k = 0; k < sums.size(); ++k)
        result[k] = {total(sums[k].real), total(sums[k].imaginary)};
}

/// With Rₙᵐ = Tₙᵐ·(x + iy)ᵐ/(2ᵐ·m!).
std::array<double, 4> sumRegular(const HarmonicSeries::Term* term, std::size_t degree, const Vec3& x) {
    static constexpr auto inverses = [] {
        std::array<std::array<double, degrees + 1>, degrees> table{};
        for (std::size_t m = 0; m < degrees; ++m)
            for (std::size_t n = m + 1; n <= degrees; ++n)
                table[m][n] = 1 / static_cast<double>(n * n - m * m);
        return table;
    }();
    const double squared = squaredLength(x);
    std::array<double, 4> sum{};
    double real = 1, imaginary = 0;
    for (std::size_t m = 0; m <= degree; ++m) {
        std::array<Doubles, 8 / lanesOf<double>> parts;
        parts.fill(all(0));
        double before = 0, now = 1;
        for (std::size_t n = m; n <= degree; ++n, ++term) {
            for (std::size_t k = 0; k < parts.size(); ++k)
                parts[k] = MulAdd(LoadU(Tag(), term->data() + k * lanesOf<double>), all(now), parts[k]);
            const double inverse = inverses[m][n + 1];
            const double next =
                (static_cast<int>(2 * n + 1) * x[2] * inverse) * now - (squared * inverse) * before;
            before = now;
            now = next;
        }
        HarmonicSeries::Term both;
        for (std::size_t k = 0; k < parts.size(); ++k)
            StoreU(parts[k], Tag(), both.data() + k * lanesOf<double>);
        for (std::size_t k = 0; k < 4; ++k)
            sum[k] += both[k] * real + both[4 + k] * imaginary;
        const double factor = 0.5 / static_cast<int>(m + 1),
                     turned = (real * x[0] - imaginary * x[1]) * factor;
        imaginary = (real * x[1] + imaginary * x[0]) * factor;
        real = turned;
    }
    return sum;
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(sumIrregular);
HWY_EXPORT(sumRegular);

namespace bem {

/// The gradient follows from ∂Rₙᵐ/∂z = Rₙ₋₁ᵐ and (∂/∂x − i·∂/∂y)Rₙᵐ = Rₙ₋₁ᵐ⁻¹, and the terms of −m from those
/// of m.
HarmonicSeries::HarmonicSeries(const Mesh& mesh, const Charges& charges, const Target& target, double radius,
                               std::size_t degree)
    : centre_(target.centre), perRadius_(1 / radius), degree_(degree) {
    constexpr std::size_t stride = highestDegree + 1;
    std::array<std::complex<double>, stride * stride> sums;
    HWY_DYNAMIC_DISPATCH(sumIrregular)(mesh, charges, target, radius, degree, sums.data());
    const auto at = [&](std::size_t n, std::size_t m) { return n <= degree ? sums[m * stride + n] : 0; };
    for (std::size_t m = 0; m <= degree; ++m)
        for (std::size_t n = m; n <= degree; ++n) {
            const double both = m == 0 ? 1 : 2;
            const std::complex<double> own = both * at(n, m), along = both * at(n + 1, m),
                                       up = at(n + 1, m + 1), down = m > 0 ? at(n + 1, m - 1) : 0;
            terms_.push_back({up.real() - down.real(), up.imag() + down.imag(), along.real(), own.real(),
                              up.imag() - down.imag(), -up.real() - down.real(), along.imag(), own.imag()});
            sizes_[n] +=
                both * std::norm(at(n, m)) /
                (std::tgamma(static_cast<double>(n - m + 1)) * std::tgamma(static_cast<double>(n + m + 1)));
        }
    for (double& size : sizes_)
        size = std::sqrt(size);
}

void HarmonicSeries::trim(double negligible) {
    std::size_t kept = degree_;
    while (kept > 1 && sizes_[kept] < negligible)
        --kept;
    std::vector<Term> terms;
    terms.reserve((kept + 1) * (kept + 2) / 2);
    for (std::size_t m = 0, first = 0; m <= kept; first += degree_ + 1 - m++)
        terms.insert(terms.end(), &terms_[first], &terms_[first] + (kept + 1 - m));
    terms_ = std::move(terms);
    degree_ = kept;
}

PointField HarmonicSeries::at(const Vec3& point) const {
    const auto sum = HWY_DYNAMIC_DISPATCH(sumRegular)(terms_.data(), degree_, (point - centre_) * perRadius_);
    return {sum[3], Vec3{sum[0], sum[1], sum[2]} * -perRadius_};
}

} // namespace bem
} // namespace corpuscle
#endif
