#pragma once

class QString;

namespace corpuscle {

class Chart;

/// Writes a chart's numbers as .csv, or its picture as .png or .svg. Throws Error.
void exportChart(Chart& chart, const QString& path);

} // namespace corpuscle
