#pragma once

#include "core/io/hdf5/hdf5_file.h"

#include <QByteArray>

namespace corpuscle::hdf5 {

/// A dataset that grows by a row for each frame. A row is a single value, or has any number of slots.
/// Rows are gathered and written together, but a chunk gets its place in the file with its first value. So
/// the file's bytes follow from the rows alone, and not from when it was flushed.
class GrowingDataset {
public:
    struct Layout {
        std::int64_t type = 0;
        int rank = 1;
        /// The numbers in a slot, at rank 3.
        std::size_t width = 0;
        std::size_t rowsInChunk = 1, slotsInChunk = 1;
        /// A slot that holds nothing.
        QByteArray emptySlot;
    };

    /// The library must keep no chunk of it in its cache.
    GrowingDataset(Handle handle, Layout layout) : handle_(std::move(handle)), layout_(std::move(layout)) {}

    /// `values` holds `slots` entries, at least as many as the row before; with a single value to a row, that
    /// many rows.
    void append(const void* values, std::size_t slots = 1);
    void flush();

private:
    void appendRow(const char* values, std::size_t slots);
    void write(std::size_t rows, std::size_t firstSlot, const char* values);

    Handle handle_;
    Layout layout_;
    std::size_t rows_ = 0, slots_ = 0;
    /// How many slots the chunks of the last row have.
    std::size_t placedSlots_ = 0;
    /// The last rows, which the library has not seen whole.
    std::vector<QByteArray> held_;
};

} // namespace corpuscle::hdf5
