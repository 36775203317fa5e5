#pragma once

#include "core/base/vectors.h"
#include "core/io/hdf5/growing_dataset.h"
#include "core/io/hdf5/hdf5_store.h"

#include <functional>
#include <list>

namespace corpuscle::hdf5 {

/// Writes an HDF5 file. Groups on a path are made as needed. A dataset that is written whole gets a
/// checksum, which Dataset tests. Each call throws Error.
class Writer {
public:
    /// `file` is open and empty.
    explicit Writer(QFileDevice& file);
    Writer(const Writer&) = delete;
    Writer& operator=(const Writer&) = delete;
    ~Writer() { store_.seal(); }

    /// Of the group or dataset at `path`.
    void setAttribute(const QString& path, const QString& name, const QString& text);
    void setAttribute(const QString& path, const QString& name, const QStringList& texts);
    void setAttribute(const QString& path, const QString& name, std::int64_t value);
    void setAttribute(const QString& path, const QString& name, std::span<const std::int32_t> values);

    template <class T>
    void write(const QString& path, std::span<const T> values, const QString& unit) {
        write(path, nativeType<T>(), values.size(), 0, unit,
              [&](std::size_t first, std::size_t /*count*/) { return &values[first]; });
    }
    /// Three numbers to a row.
    void write(const QString& path, const ConstVectors& vectors, const QString& unit);
    void write(const QString& path, const QStringList& texts);
    void write(const QString& path, const QString& text);

    struct Growth {
        /// How many slots a row will typically have; 0 for a single value.
        std::size_t slots = 0;
        /// Of each slot; 0 for a single value.
        std::size_t width = 0;
        /// Empty for none.
        QString unit;
        /// The most rows that a chunk may have.
        std::size_t rows = 256;
    };
    /// A slot that a row has not filled holds `fill`.
    template <class T>
    GrowingDataset& grow(const QString& path, const Growth& growth, T fill = {}) {
        return grow(path, nativeType<T>(), growth, &fill);
    }
    /// Gives a dataset a second name.
    void link(const QString& existing, const QString& path);

    /// Is told how many bytes of numbers have been written so far. It is called without the Lock.
    void watch(std::function<void(std::size_t)> watcher) { watcher_ = std::move(watcher); }
    /// Makes the file hold all that has been written. Until then it is as the last commit left it.
    void commit();

private:
    using Rows = std::function<const void*(std::size_t first, std::size_t count)>;

    void write(const QString& path, std::int64_t type, std::size_t count, std::size_t width,
               const QString& unit, const Rows& rows);
    GrowingDataset& grow(const QString& path, std::int64_t type, const Growth& growth, const void* fill);
    void makeGroups(const QString& path);
    Handle create(const QString& path, std::int64_t type, const Handle& space, const Handle& creation,
                  std::int64_t access = 0);
    void setAttribute(const QString& path, const QString& name, std::int64_t type, const Handle& space,
                      const void* values);

    Store store_;
    Handle file_;
    std::list<GrowingDataset> growing_;
    std::function<void(std::size_t)> watcher_;
    std::size_t written_ = 0;
};

} // namespace corpuscle::hdf5
