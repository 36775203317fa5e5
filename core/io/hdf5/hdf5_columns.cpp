#include "core/io/hdf5/hdf5_columns.h"

#include "core/base/parallel.h"
#include "core/io/text/json_text.h"

#include <QJsonDocument>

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

void writeJson(hdf5::Writer& file, const QString& path, const QJsonObject& object) {
    file.write(path, QString::fromUtf8(QJsonDocument(object).toJson()));
}

QJsonObject readJson(const hdf5::Reader& file, const QString& path) {
    const hdf5::Dataset text = file.open(path);
    return within(path, [&] { return parseJsonObject(text.readTexts().join("").toUtf8()); });
}

void readRows(const hdf5::Dataset& dataset, VectorColumn& column, Dimension dimension) {
    if (dataset.width() != 3)
        throw InputError(Text::tr("expected three numbers in each row"));
    const std::size_t count = 3 * dataset.rows();
    const auto rows = std::make_unique_for_overwrite<double[]>(count); // NOLINT(modernize-avoid-c-arrays)
    willFill(rows.get(), count * sizeof(double));
    readNumbers<double>(dataset, {rows.get(), count}, dimension);
    parallelFor(column.size(), [&](std::size_t axis) {
        column[axis].resize(dataset.rows());
        for (std::size_t at = axis; double& value : column[axis].edit())
            value = rows[std::exchange(at, at + 3)];
    });
}

void readRows(const hdf5::Dataset& dataset, TextColumn& column, Dimension /*dimension*/) {
    column.resize(dataset.rows());
    std::size_t row = 0;
    for (const QString& text : dataset.readTexts())
        column.set(row++, text);
}

} // namespace corpuscle
