#pragma once

#include "core/base/vectors.h"

#include <QHash>
#include <QStringList>

#include <cstdint>
#include <cstring>
#include <utility>

namespace corpuscle {

/// Zeros that take no memory, since nothing ever writes to them.
std::span<const std::byte> sharedZeros();

/// One property of every particle. Copies share their data, and only a call that says so unshares it.
template <class T>
class Column {
public:
    using value_type = T;

    Column() = default;
    explicit Column(std::span<const T> values) : values_(values.begin(), values.end()) {}

    std::size_t size() const { return static_cast<std::size_t>(values_.size()); }
    const T& operator[](std::size_t index) const { return values_.constData()[index]; }
    std::span<const T> read() const { return {values_.constData(), size()}; }

    std::span<T> edit() { return {values_.data(), size()}; }
    void append(const T& value) {
        if (isZeros() && allZero({&value, 1}))
            return becomeZeros(size() + 1);
        values_.append(value);
    }
    void append(const Column& more) {
        if (isZeros() && allZero(more.read()))
            return becomeZeros(size() + more.size());
        values_.append(more.values_);
    }
    void reserve(std::size_t count) {
        if (std::cmp_less_equal(count, values_.capacity()))
            return;
        values_.reserve(static_cast<qsizetype>(count));
        willFill(values_.data(), count * sizeof(T));
    }
    void resize(std::size_t count, const T& value = {}) {
        if (count == size())
            return;
        if (size() == 0)
            reserve(count);
        values_.resize(static_cast<qsizetype>(count), value);
    }

    /// It takes no memory from now until it is edited.
    void setToZeros() { becomeZeros(size()); }
    /// The same if it is long and holds nothing but zeros.
    void compact() {
        if (size() >= leastShared && !isZeros() && allZero(read()))
            setToZeros();
    }

    /// Stays shared if the value is the same.
    void set(std::size_t index, const T& value) {
        if (!((*this)[index] == value))
            edit()[index] = value;
    }

    /// Keeps the rows at `indices`, in that order.
    void keep(std::span<const std::size_t> indices) {
        if (isZeros())
            return becomeZeros(indices.size());
        Column kept;
        kept.resize(indices.size());
        std::ranges::transform(indices, kept.edit().begin(),
                               [from = values_.constData()](std::size_t index) { return from[index]; });
        *this = std::move(kept);
    }

    bool sharesWith(const Column& other) const {
        return values_.constData() == other.values_.constData() && size() == other.size();
    }
    std::size_t bytes() const { return isZeros() ? 0 : size() * sizeof(T); }

    bool operator==(const Column& other) const { return sharesWith(other) || values_ == other.values_; }

private:
    static constexpr std::size_t leastShared = 4096;

    static bool allZero(std::span<const T> values) {
        return values.size_bytes() <= sharedZeros().size() &&
               (values.empty() ||
                std::memcmp(std::as_bytes(values).data(), sharedZeros().data(), values.size_bytes()) == 0);
    }
    void becomeZeros(std::size_t count) {
        const auto* zeros = reinterpret_cast<const T*>(sharedZeros().data());
        const auto length = static_cast<qsizetype>(count);
        values_ = count * sizeof(T) <= sharedZeros().size()
                      ? QList<T>(QArrayDataPointer<T>::fromRawData(zeros, length))
                      : QList<T>(length);
    }
    bool isZeros() const { return static_cast<const void*>(values_.constData()) == sharedZeros().data(); }

    QList<T> values_;
};

/// Text, which most particles leave empty or have in common, at four bytes a particle.
class TextColumn {
public:
    using value_type = QString;

    std::size_t size() const { return codes_.size(); }
    const QString& operator[](std::size_t index) const { return texts_[codes_[index]]; }
    bool anyText() const;
    bool contains(const QString& text) const;

    void append(const QString& text) { codes_.append(text.isEmpty() ? 0 : codeOf(text)); }
    void append(const TextColumn& more);
    void reserve(std::size_t count) { codes_.reserve(count); }
    void resize(std::size_t count) { codes_.resize(count); }
    void set(std::size_t index, const QString& text) { codes_.set(index, text.isEmpty() ? 0 : codeOf(text)); }
    void compact() { codes_.compact(); }
    void keep(std::span<const std::size_t> indices) { codes_.keep(indices); }

    bool sharesWith(const TextColumn& other) const { return codes_.sharesWith(other.codes_); }
    std::size_t bytes() const { return codes_.bytes(); }
    bool operator==(const TextColumn& other) const;

private:
    std::int32_t codeOf(const QString& text);

    Column<std::int32_t> codes_;
    QStringList texts_{QString()};
    QHash<QString, std::int32_t> codeOfText_;
};

using VectorColumn = std::array<Column<double>, 3>;

inline ConstVectors read(const VectorColumn& column) {
    return {column[0].read(), column[1].read(), column[2].read()};
}

inline Vectors edit(VectorColumn& column) {
    return {column[0].edit(), column[1].edit(), column[2].edit()};
}

inline VectorColumn copyOf(const ConstVectors& vectors) {
    return {Column<double>(vectors[0]), Column<double>(vectors[1]), Column<double>(vectors[2])};
}

} // namespace corpuscle
