#include "core/numerics/neighbours/pair_table.h"

#include <bit>
#include <limits>
#include <numbers>

namespace corpuscle {
namespace {

constexpr std::size_t terms = PairTable::terms, checks = 17;

/// Chebyshev's nodes, and then evenly spaced places that include the ends, within −1 … 1.
const std::array<double, terms + checks> samples = [] {
    std::array<double, terms + checks> places{};
    for (std::size_t k = 0; k < terms; ++k)
        places[k] = std::cos(std::numbers::pi * (static_cast<double>(k) + 0.5) / terms);
    for (std::size_t k = 0; k < checks; ++k)
        places[terms + k] = 2.0 * static_cast<double>(k) / (checks - 1) - 1;
    return places;
}();

/// Turns values at `x` into the coefficients of the polynomial through them (Björck and Pereyra, Math. Comp.
/// 24, 893, 1970).
void interpolate(const double* x, double* values) {
    for (std::size_t order = 1; order < terms; ++order)
        for (std::size_t k = terms - 1; k >= order; --k)
            values[k] = (values[k] - values[k - 1]) / (x[k] - x[k - order]);
    for (std::size_t node = terms - 1; node-- > 0;)
        for (std::size_t k = node; k + 1 < terms; ++k)
            values[k] -= x[node] * values[k + 1];
}

/// The (r/cutoff)² at which a piece ends.
double upperEndOf(std::size_t piece) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(1.0) - (piece << (52 - PairTable::pieceBits)));
}

} // namespace

PairTable::PairTable(Law law, std::size_t kinds, double cutoff)
    : law_(std::move(law)),
      kinds_(kinds),
      cutoff_(cutoff),
      coefficients_(kinds * kinds * pieces * terms, std::numeric_limits<double>::quiet_NaN()) {
    // The share of evenly spread pairs that would fall to the law.
    double missed = 0;
    for (std::size_t pair = 0; pair < kinds * kinds; ++pair)
        for (std::size_t piece = 0; piece + 1 < pieces; ++piece) {
            const double low = upperEndOf(piece + 1), high = upperEndOf(piece);
            if (!fit(pair / kinds, pair % kinds, low, high, &coefficients_[(pair * pieces + piece) * terms]))
                missed +=
                    (high * std::sqrt(high) - low * std::sqrt(low)) / static_cast<double>(kinds * kinds);
        }
    pays_ = missed < 0.1;
}

bool PairTable::fit(std::size_t first, std::size_t second, double low, double high, double* piece) const {
    if (!law_.isSmooth(first, second, cutoff_ * std::sqrt(low), cutoff_ * std::sqrt(high)))
        return false;
    const double middle = (low + high) / 2;
    std::array<double, terms + checks> offset{}, r{}, value{};
    for (std::size_t k = 0; k < samples.size(); ++k) {
        const double squared = middle + samples[k] * (high - middle);
        offset[k] = squared - middle;
        r[k] = std::min(cutoff_ * std::sqrt(squared), std::nextafter(cutoff_, 0.0));
    }
    law_.evaluate(first, second, r, value.data());
    const double largest = std::abs(std::ranges::max(value, {}, [](double v) { return std::abs(v); }));
    interpolate(offset.data(), value.data());
    for (std::size_t k = terms; k < samples.size(); ++k) {
        double fitted = 0;
        for (std::size_t power = terms; power-- > 0;)
            fitted = fitted * offset[k] + value[power];
        if (!std::isfinite(fitted + largest + value[k]) || std::abs(fitted - value[k]) > tolerance * largest)
            return false;
    }
    std::copy_n(value.begin(), terms, piece);
    return true;
}

} // namespace corpuscle
