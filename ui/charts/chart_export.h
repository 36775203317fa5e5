#pragma once

class QString;
class QWidget;

namespace corpuscle {

class Chart;

/// Writes a chart's numbers as .csv, or its picture as .png or .svg. Throws Error.
void exportChart(const Chart& chart, const QString& path);

/// Asks for a file for the chart within `holder`, and reports any failure.
void askAndExportChart(QWidget* holder);

} // namespace corpuscle
