#pragma once

#include "ui/charts/chart_data.h"

namespace corpuscle {

class Workspace;

/// For one of the choices of the chart setting "shown".
ChartSource chartSource(const Workspace& workspace, const QString& key);

ChartData histogramChart(const Workspace& workspace);

} // namespace corpuscle
