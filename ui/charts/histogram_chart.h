#pragma once

#include "core/analysis/histogram.h"
#include "core/base/display_units.h"
#include "ui/charts/chart_data.h"

namespace corpuscle {

/// The bins, their errors and the fit that the chart settings ask for. `remarks` begin the caption.
ChartData histogramChart(const Histogram& histogram, const ChartData::Axis& quantity, const Values& charts,
                         UnitSystem units, QStringList remarks);

} // namespace corpuscle
