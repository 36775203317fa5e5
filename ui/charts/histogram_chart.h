#pragma once

#include "core/base/display_units.h"
#include "core/model/parameters/parameter.h"
#include "ui/charts/chart_data.h"

namespace corpuscle {

/// The bins, their errors and the fit that the chart settings ask for. `remarks` begin the caption.
ChartData histogramChart(std::vector<double> values, const ChartData::Axis& quantity, const Values& charts,
                         UnitSystem units, QStringList remarks);

} // namespace corpuscle
