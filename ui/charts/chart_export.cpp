#include "ui/charts/chart_export.h"

#include "core/base/error.h"
#include "core/io/atomic_file.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_columns.h"
#include "ui/charts/chart.h"
#include "ui/common/background_task.h"
#include "ui/common/file_dialogs.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSvgGenerator>

namespace corpuscle {
namespace {

/// A figure for a report, not the strip that the dock has room for.
constexpr QSize figureSize(720, 420);
constexpr int pixelsPerPoint = 2;

QByteArray csvOf(const QList<ChartData::Column>& table) {
    QByteArrayList headings;
    for (const ChartData::Column& column : table)
        headings << textCell(QString::fromUtf8(headingFor(column.name, column.dimension)));
    QByteArray text = headings.join(',') + '\n';
    for (qsizetype row = 0; !table.isEmpty() && row < table.first().values.size(); ++row) {
        for (const ChartData::Column& column : table) {
            appendNumber(text, column.values[row]);
            text += ',';
        }
        text.back() = '\n';
    }
    return text;
}

void paintFigure(const Chart& chart, QPaintDevice* device) {
    QPainter painter(device);
    painter.setRenderHint(QPainter::Antialiasing);
    chart.forPaper(figureSize)->scene()->render(&painter, {}, QRectF({}, figureSize));
}

} // namespace

void exportChart(const Chart& chart, const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    QBuffer bytes;
    if (extension == "csv") {
        bytes.setData(csvOf(chart.everything().table));
    } else if (extension == "png") {
        QImage image(figureSize * pixelsPerPoint, QImage::Format_RGB32);
        image.fill(Qt::white);
        paintFigure(chart, &image);
        image.save(&bytes, "PNG");
    } else if (extension == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(chart.logicalDpiY());
        svg.setSize(figureSize);
        svg.setViewBox(QRect({}, figureSize));
        svg.setTitle(chart.accessibleName());
        paintFigure(chart, &svg);
    } else {
        throw InputError(Text::tr("cannot write %1: its name must end in .csv, .png or .svg").arg(path));
    }
    writeAtomically(path, bytes.data());
}

void askAndExportChart(Chart& chart) {
    const QString path = askWhereToSave(
        &chart, Text::tr("Export Chart"), chart.accessibleName(),
        {Text::tr("Picture (*.png)"), Text::tr("Drawing (*.svg)"), Text::tr("Numbers (*.csv)")});
    try {
        if (!path.isEmpty())
            exportChart(chart, path);
    } catch (const Error& error) {
        showProblem(&chart, Text::tr("The chart was not exported."), messageOf(error));
    }
}

} // namespace corpuscle
