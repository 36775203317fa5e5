#pragma once

#include "ui/charts/chart_data.h"

namespace corpuscle {

class Workspace;

/// For one of the choices of the chart setting "shown".
ChartSource chartSource(Workspace& workspace, const QString& key);

ChartSource histogramSource(Workspace& workspace);

} // namespace corpuscle
