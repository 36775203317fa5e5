#include "plugins/fields/electrodes/equations/lu_factors.h"

#include "core/base/parallel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "plugins/fields/electrodes/equations/lu_factors.cpp"
#include <hwy/foreach_target.h>

#include "core/numerics/simd-inl.h"

HWY_BEFORE_NAMESPACE();
namespace corpuscle::HWY_NAMESPACE {

/// So many columns are eliminated together, and so many rows fill the registers.
constexpr std::size_t blockWidth = 32, tileRows = 2 * lanesOf<double>;

/// to −= factor · from, for the rows from `begin` to `end`.
void subtractColumn(double* to, const double* from, double factor, std::size_t begin, std::size_t end) {
    for (; begin + lanesOf<double> <= end; begin += lanesOf<double>)
        StoreU(NegMulAdd(LoadU(Tag(), from + begin), all(factor), LoadU(Tag(), to + begin)), Tag(),
               to + begin);
    for (; begin < end; ++begin)
        to[begin] -= factor * from[begin];
}

/// Takes L·U from the rows below a block of columns that begins at `first`, in the block that begins at
/// `other`.
void updateBlock(double* matrix, std::size_t stride, std::size_t rows, std::size_t first, std::size_t other) {
    constexpr std::size_t together = 4;
    const Tag d;
    for (std::size_t row = first + blockWidth; row < rows; row += tileRows)
        for (std::size_t column = other; column < other + blockWidth; column += together) {
            double* target = matrix + column * stride;
            std::array<Doubles, together> upper, lower;
#pragma GCC unroll 4
            for (std::size_t j = 0; j < together; ++j) {
                upper[j] = Load(d, target + j * stride + row);
                lower[j] = Load(d, target + j * stride + row + lanesOf<double>);
            }
            for (std::size_t k = first; k < first + blockWidth; ++k) {
                const Doubles a = Load(d, matrix + k * stride + row),
                              b = Load(d, matrix + k * stride + row + lanesOf<double>);
#pragma GCC unroll 4
                for (std::size_t j = 0; j < together; ++j) {
                    const Doubles factor = all(target[j * stride + k]);
                    upper[j] = NegMulAdd(a, factor, upper[j]);
                    lower[j] = NegMulAdd(b, factor, lower[j]);
                }
            }
#pragma GCC unroll 4
            for (std::size_t j = 0; j < together; ++j) {
                Store(upper[j], d, target + j * stride + row);
                Store(lower[j], d, target + j * stride + row + lanesOf<double>);
            }
        }
}

/// Gauss's elimination in blocks (Golub and Van Loan, Matrix Computations, chapter 3). `size` is a whole
/// number of blocks. The columns of L are not exchanged after their own block, so the exchanges are applied
/// block by block.
void eliminate(double* matrix, std::size_t stride, std::size_t size, std::size_t* pivots) {
    for (std::size_t first = 0; first < size; first += blockWidth) {
        const std::size_t last = first + blockWidth;
        for (std::size_t k = first; k < last; ++k) {
            double* own = matrix + k * stride;
            pivots[k] = static_cast<std::size_t>(
                std::ranges::max_element(own + k, own + size, {}, [](double x) { return std::abs(x); }) -
                own);
            for (std::size_t j = first; j < last; ++j)
                std::swap(matrix[j * stride + k], matrix[j * stride + pivots[k]]);
            const double inverse = 1 / own[k];
            for (std::size_t i = k + 1; i < size; ++i)
                own[i] *= inverse;
            for (std::size_t j = k + 1; j < last; ++j)
                subtractColumn(matrix + j * stride, own, matrix[j * stride + k], k + 1, size);
        }
        parallelFor((size - last) / blockWidth, [&](std::size_t block) HWY_ATTR {
            const std::size_t other = last + block * blockWidth;
            for (double* column = matrix + other * stride; column < matrix + (other + blockWidth) * stride;
                 column += stride) {
                for (std::size_t k = first; k < last; ++k)
                    std::swap(column[k], column[pivots[k]]);
                for (std::size_t k = first; k < last; ++k)
                    subtractColumn(column, matrix + k * stride, column[k], k + 1, last);
            }
            updateBlock(matrix, stride, size, first, other);
        });
    }
}

void substitute(const double* matrix, std::size_t stride, std::size_t size, const std::size_t* pivots,
                double* x) {
    for (std::size_t first = 0; first < size; first += blockWidth) {
        for (std::size_t k = first; k < first + blockWidth; ++k)
            std::swap(x[k], x[pivots[k]]);
        for (std::size_t k = first; k < first + blockWidth; ++k)
            subtractColumn(x, matrix + k * stride, x[k], k + 1, size);
    }
    for (std::size_t k = size; k-- > 0;)
        subtractColumn(x, matrix + k * stride, x[k] /= matrix[k * stride + k], 0, k);
}

} // namespace corpuscle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace corpuscle {

HWY_EXPORT(eliminate);
HWY_EXPORT(substitute);

namespace bem {

/// The matrix is filled up to whole blocks by a unit matrix. Its columns are a little longer still, so that
/// they do not compete for the same sets of the cache.
LuFactors::LuFactors(std::size_t size)
    : size_((size + HWY_NAMESPACE::blockWidth - 1) / HWY_NAMESPACE::blockWidth * HWY_NAMESPACE::blockWidth),
      stride_(size_ + simdBlock),
      values_(size_ * stride_),
      pivots_(size_) {
    for (std::size_t k = size; k < size_; ++k)
        column(k)[k] = 1;
}

void LuFactors::factorise() {
    HWY_DYNAMIC_DISPATCH(eliminate)(values_.data(), stride_, size_, pivots_.data());
}

std::vector<double> LuFactors::solve(std::span<const double> sides) const {
    std::vector<double> x(sides.begin(), sides.end());
    x.resize(size_);
    HWY_DYNAMIC_DISPATCH(substitute)(values_.data(), stride_, size_, pivots_.data(), x.data());
    x.resize(sides.size());
    return x;
}

} // namespace bem
} // namespace corpuscle
#endif
