#pragma once

#include "core/model/scene/scene.h"
#include "ui/charts/chart_data.h"

#include <stop_token>

namespace corpuscle {

class Workspace;

/// Makes a chart of a scene's particles or events. It may remember what it has read, and lets no exception
/// escape.
using Counter = std::function<ChartData(const Scene&, const std::stop_token&)>;

/// Counts on another thread, and shows the last result meanwhile.
ChartSource countingSource(Workspace& workspace, const Counter& fresh);

} // namespace corpuscle
