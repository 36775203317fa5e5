#pragma once

#include "core/base/units.h"
#include "core/io/hdf5/hdf5_file.h"
#include "core/model/particles/particles.h"

#include <optional>

namespace corpuscle {

/// What H5MD calls an element: a number or a vector for each particle, given once or at some steps.
class H5mdElement {
public:
    /// `isVector` says whether each particle has several numbers. Throws InputError.
    H5mdElement(const hdf5::Reader& file, const QString& path, bool isVector);

    /// 1 if it never changes.
    std::size_t frames() const { return changes_ ? values_.extent()[0] : 1; }
    std::size_t slots() const { return values_.extent()[changes_ ? 1 : 0]; }
    bool changes() const { return changes_; }
    const QString& path() const { return path_; }
    const hdf5::Array& values() const { return values_; }
    QString unit() const { return values_.unit(); }

    // A step or a time that cannot be read throws InputError only when it is asked for.
    std::int64_t stepOf(std::size_t frame) const;
    /// The last frame at or before a step, if there is one.
    std::optional<std::size_t> frameAt(std::int64_t step) const;
    /// In seconds; nothing if the file gives none.
    std::optional<double> timeOf(std::size_t frame) const;
    /// The same as the file has it, in timeUnit().
    std::optional<double> storedTimeOf(std::size_t frame) const;
    QString timeUnit() const;

    /// The first `count` slots. A vector has three numbers, the last of them 0 in two dimensions.
    template <class T>
    std::vector<T> read(std::size_t frame, std::size_t count) const;
    /// The same in SI, from the unit that the file names.
    std::vector<double> readSi(std::size_t frame, std::size_t count, Dimension dimension) const;
    std::vector<double> readSi(std::size_t frame, std::size_t count, const Unit& unit) const;

private:
    /// The steps or the times: a list, or one number for a fixed interval.
    struct Clock {
        void open(const hdf5::Reader& file, const QString& path);
        std::optional<double> at(std::size_t frame) const;

        std::optional<hdf5::Array> values;
        QString fault;
    };

    QString path_;
    bool changes_, isVector_;
    hdf5::Array values_;
    Clock steps_, times_;
};

template <class T>
Column<T> columnOf(const std::vector<T>& values) {
    return Column<T>(std::span(values));
}

/// `rows` holds x, y and z of each particle in turn.
VectorColumn vectorsOf(const std::vector<double>& rows);

} // namespace corpuscle
