#pragma once

class QString;

namespace corpuscle {

class Chart;

/// Writes a chart's numbers as .csv, or its picture as .png or .svg. Throws Error.
void exportChart(const Chart& chart, const QString& path);

/// Asks for a file for the chart, and reports any failure.
void askAndExportChart(Chart& chart);

} // namespace corpuscle
