#pragma once

#include "core/base/column.h"
#include "core/base/error.h"
#include "core/base/units.h"
#include "core/io/hdf5/hdf5_writer.h"

#include <QJsonObject>

namespace corpuscle {

// Columns as datasets, in SI with their units named.

template <class T>
void writeColumn(hdf5::Writer& file, const QString& path, const Column<T>& column, Dimension dimension) {
    file.write(path, column.read(), siUnit(dimension));
}
void writeColumn(hdf5::Writer& file, const QString& path, const VectorColumn& column, Dimension dimension);
/// Nothing is written if all its texts are empty.
void writeColumn(hdf5::Writer& file, const QString& path, const TextColumn& column, Dimension dimension);

/// An object as one text.
void writeJson(hdf5::Writer& file, const QString& path, const QJsonObject& object);
QJsonObject readJson(const hdf5::Reader& file, const QString& path);

template <class T>
void readNumbers(const hdf5::Dataset& dataset, std::span<T> values, [[maybe_unused]] Dimension dimension) {
    dataset.read(values);
    if constexpr (std::is_floating_point_v<T>)
        if (const QString name = dataset.unit(); !name.isEmpty() && name != siUnit(dimension))
            std::ranges::transform(values, values.begin(),
                                   std::bind_front(&Unit::toSi, parseUnit(name, dimension)));
}

template <class T>
void readRows(const hdf5::Dataset& dataset, Column<T>& column, Dimension dimension) {
    column.resize(dataset.rows());
    readNumbers(dataset, column.edit(), dimension);
}
void readRows(const hdf5::Dataset& dataset, VectorColumn& column, Dimension dimension);
void readRows(const hdf5::Dataset& dataset, TextColumn& column, Dimension dimension);

/// Throws InputError, naming the dataset, unless it has `count` rows.
template <class AnyColumn>
void readColumn(const hdf5::Reader& file, const QString& path, std::size_t count, AnyColumn& column,
                Dimension dimension) {
    const hdf5::Dataset dataset = file.open(path);
    within(dataset.name(), [&] {
        if (dataset.rows() != count)
            throw InputError(Text::tr("it has %1 rows instead of %2").arg(dataset.rows()).arg(count));
        readRows(dataset, column, dimension);
    });
}

} // namespace corpuscle
