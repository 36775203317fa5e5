#include "core/io/hdf5_columns.h"

namespace corpuscle {

void writeColumn(hdf5::Writer& file, const QString& path, const VectorColumn& column, Dimension dimension) {
    file.write(path, read(column), siUnit(dimension));
}

void writeColumn(hdf5::Writer& file, const QString& path, const TextColumn& column, Dimension /*dimension*/) {
    if (!column.anyText())
        return;
    QStringList texts;
    for (std::size_t i = 0; i < column.size(); ++i)
        texts << column[i];
    file.write(path, texts);
}

void readRows(const hdf5::Dataset& dataset, VectorColumn& column, Dimension dimension) {
    if (dataset.width() != 3)
        throw InputError(Text::tr("expected three numbers in each row"));
    std::vector<double> rows(3 * dataset.rows());
    readNumbers<double>(dataset, rows, dimension);
    for (Column<double>& axis : column)
        axis.resize(dataset.rows());
    const Vectors vectors = edit(column);
    for (std::size_t i = 0; i < dataset.rows(); ++i)
        setVectorAt(vectors, i, {rows[3 * i], rows[3 * i + 1], rows[3 * i + 2]});
}

void readRows(const hdf5::Dataset& dataset, TextColumn& column, Dimension /*dimension*/) {
    column.resize(dataset.rows());
    std::size_t row = 0;
    for (const QString& text : dataset.readTexts())
        column.set(row++, text);
}

} // namespace corpuscle
