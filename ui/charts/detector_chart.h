#pragma once

#include "ui/charts/chart_data.h"

class QWidget;

namespace corpuscle {

class Workspace;

/// The spot diagram, the time-of-flight spectrum or the transmission of one place.
ChartSource detectorSource(Workspace& workspace);

/// Which place, and which of those charts.
QWidget* detectorOptions(Workspace& workspace);

} // namespace corpuscle
