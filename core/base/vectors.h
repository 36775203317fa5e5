#pragma once

#include "core/base/memory.h"
#include "core/base/vec3.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <new>
#include <span>
#include <vector>

namespace corpuscle {

/// One vector for each particle, as three columns: `vectors[axis][particle]`.
using ConstVectors = std::array<std::span<const double>, 3>;
using Vectors = std::array<std::span<double>, 3>;

template <class Columns>
Vec3 vectorAt(const Columns& columns, std::size_t index) {
    return {columns[0][index], columns[1][index], columns[2][index]};
}

inline void setVectorAt(const Vectors& columns, std::size_t index, const Vec3& value) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        columns[axis][index] = value[axis];
}

inline void addVectorAt(const Vectors& columns, std::size_t index, const Vec3& value) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        columns[axis][index] += value[axis];
}

inline ConstVectors readOnly(const Vectors& columns) {
    return {columns[0], columns[1], columns[2]};
}

/// Kernels work on whole blocks of this many doubles, so their columns are padded to a multiple of it.
constexpr std::size_t simdBlock = 8;

constexpr std::size_t padded(std::size_t count) {
    return (count + simdBlock - 1) / simdBlock * simdBlock;
}

template <class T>
struct BlockAllocator {
    using value_type = T;
    static constexpr std::align_val_t alignment{simdBlock * sizeof(double)};

    BlockAllocator() = default;
    template <class Other>
    explicit BlockAllocator(const BlockAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) {
        void* memory = ::operator new(count * sizeof(T), alignment);
        willFill(memory, count * sizeof(T));
        return static_cast<T*>(memory);
    }
    void deallocate(T* memory, std::size_t /*count*/) { ::operator delete(memory, alignment); }
    bool operator==(const BlockAllocator&) const = default;
};

using AlignedDoubles = std::vector<double, BlockAllocator<double>>;

/// For a vector whose values are no longer needed. It gives up its memory before it takes more, and leaves a
/// little room to grow.
template <class Vector>
void resizeForReuse(Vector& values, std::size_t count) {
    if (count > values.capacity()) {
        values = Vector();
        values.reserve(count + count / 16);
    }
    values.resize(count);
}

inline void setToZeros(AlignedDoubles& values, std::size_t count) {
    resizeForReuse(values, count);
    std::fill(values.begin(), values.end(), 0.0);
}

/// The three padded columns that lie end to end from `first`.
inline Vectors columnsAt(double* first, std::size_t count) {
    const std::size_t stride = padded(count);
    return {{{first, count}, {first + stride, count}, {first + 2 * stride, count}}};
}

/// Three padded columns in one allocation, zero at first.
class VectorBuffer {
public:
    VectorBuffer() = default;
    explicit VectorBuffer(std::size_t count) : count_(count), values_(3 * padded(count)) {}

    Vectors columns() { return columnsAt(values_.data(), count_); }
    std::span<double> flat() { return values_; }

    /// Makes it `count` zero vectors.
    Vectors cleared(std::size_t count) {
        count_ = count;
        setToZeros(values_, 3 * padded(count));
        return columns();
    }

private:
    std::size_t count_ = 0;
    AlignedDoubles values_;
};

inline VectorBuffer paddedCopyOf(const ConstVectors& vectors) {
    VectorBuffer copy(vectors[0].size());
    for (std::size_t axis = 0; axis < 3; ++axis)
        std::ranges::copy(vectors[axis], copy.columns()[axis].begin());
    return copy;
}

} // namespace corpuscle
