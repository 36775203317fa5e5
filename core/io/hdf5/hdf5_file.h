#pragma once

#include "core/api/hdf5_lock.h"

#include <QMap>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace corpuscle::hdf5 {

// Any thread may use these classes, which take the Lock for as short a time as they can.

/// Owns one identifier of the HDF5 library. Making one from a failed call throws InputError with its cause.
/// Making or reading one without the Lock throws std::logic_error, so a call that lacks it cannot go
/// unnoticed.
class Handle {
public:
    explicit Handle(std::int64_t id);
    Handle(Handle&& other) noexcept : id_(std::exchange(other.id_, -1)) {}
    Handle& operator=(Handle&&) = delete;
    ~Handle();

    std::int64_t operator*() const;

private:
    std::int64_t id_;
};

/// The library's name for the type of a number in memory.
template <class T>
std::int64_t nativeType();

/// A list of numbers or texts, or a table of numbers with a row for each entry.
class Dataset {
public:
    Dataset(Handle handle, QString name);

    std::size_t rows() const { return rows_; }
    /// 0 for a plain list.
    std::size_t width() const { return width_; }
    const QString& name() const { return name_; }
    /// Empty if it names none.
    QString unit() const;

    template <class T>
    void read(std::span<T> values) const {
        read(nativeType<T>(), values.data(), values.size());
    }
    QStringList readTexts() const;

private:
    void read(std::int64_t type, void* values, std::size_t count) const;

    Handle handle_;
    QString name_;
    std::size_t rows_ = 1;
    std::size_t width_ = 0;
};

/// Numbers in up to three dimensions, read a part at a time. It keeps its file open.
class Array {
public:
    explicit Array(Handle handle);

    /// Empty for a single number.
    const std::vector<std::size_t>& extent() const { return extent_; }
    bool holdsText() const;
    QString unit() const;
    /// 0 if there is none.
    double numberAttribute(const QString& name) const;
    /// Nothing unless the writer chose one.
    std::optional<std::int64_t> fillValue() const;
    /// The name of each number, if its type is an enumeration.
    QMap<std::int64_t, QString> enumerators() const;

    /// Throws InputError if the part is beyond the extent, or more than the file can hold.
    template <class T>
    std::vector<T> read(const std::vector<std::size_t>& start, const std::vector<std::size_t>& size) const {
        std::vector<T> values(countIn(start, size));
        if (!values.empty())
            read(nativeType<T>(), values.data(), start, size);
        return values;
    }
    template <class T>
    std::vector<T> readAll() const {
        return read<T>(std::vector<std::size_t>(extent_.size()), extent_);
    }

private:
    std::size_t countIn(const std::vector<std::size_t>& start, const std::vector<std::size_t>& size) const;
    void read(std::int64_t type, void* values, const std::vector<std::size_t>& start,
              const std::vector<std::size_t>& size) const;

    Handle handle_;
    std::vector<std::size_t> extent_;
};

/// Reads one file and no other: links, external storage, virtual datasets and filter plugins are refused.
class Reader {
public:
    explicit Reader(const QString& path);

    bool has(const QString& path) const;
    QStringList members(const QString& group) const;
    /// Throws InputError if it is missing, or declares more data than the file can hold.
    Dataset open(const QString& path) const;
    Array openArray(const QString& path) const;
    bool isGroup(const QString& path) const;

    QString textAttribute(const QString& name) const;
    /// One text or a list of them; empty if there is no such attribute.
    QStringList textsAttribute(const QString& name, const QString& owner) const;
    std::int64_t integerAttribute(const QString& name, const QString& owner = "/") const;

private:
    Handle openObject(const QString& path) const;

    Handle file_;
};

} // namespace corpuscle::hdf5
