#pragma once

#include "core/base/error.h"
#include "core/io/hdf5/hdf5_file.h"

#include <any>

namespace corpuscle {

/// A dataset with a row for each frame. Small rows are read many at a time, since a call into HDF5 costs as
/// much as copying 100 kB. One thread at a time may use it.
class StoredRows {
public:
    /// `rank` is 1 for a single value in each row, 2 for a number in each slot, and 3 for a vector in each.
    StoredRows(const hdf5::Reader& file, const QString& path, std::size_t rank)
        : path_(path), array_(file.openArray(path)) {
        if (array_.extent().size() != rank || (rank == 3 && array_.extent()[2] != 3))
            throw InputError(Text::tr("%1 does not have the shape that it has in a recording").arg(path));
    }

    std::size_t rows() const { return array_.extent()[0]; }
    std::size_t slots() const { return array_.extent().size() > 1 ? array_.extent()[1] : 1; }

    /// The numbers in a row's first slots. They last until the next call. Throws InputError.
    template <class T>
    std::span<const T> read(std::size_t row, std::size_t count = 1) {
        constexpr std::size_t numbersAtOnce = 2048;
        const std::size_t width = array_.extent().size() == 3 ? 3 : 1;
        if (!block_.has_value() || row < first_ || row >= end_ || count != slots_) {
            const std::size_t wanted = numbersAtOnce / std::max<std::size_t>(count * width, 1);
            std::vector<std::size_t> start{row, 0, 0},
                size{std::max<std::size_t>(std::min(wanted, rows() - std::min(row, rows())), 1), count, 3};
            start.resize(array_.extent().size());
            size.resize(array_.extent().size());
            block_ = within(path_, [&] { return array_.read<T>(start, size); });
            first_ = row;
            end_ = row + size[0];
            slots_ = count;
        }
        return std::span(std::any_cast<const std::vector<T>&>(block_))
            .subspan((row - first_) * count * width, count * width);
    }

private:
    QString path_;
    hdf5::Array array_;
    std::any block_;
    std::size_t first_ = 0, end_ = 0, slots_ = 0;
};

} // namespace corpuscle
