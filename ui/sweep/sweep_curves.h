#pragma once

#include "core/run/sweep/sweep_book.h"
#include "ui/charts/chart_data.h"

namespace corpuscle {

/// One result against the first axis: the mean over the seeds, between dashes at its standard error.
QList<ChartData::Curve> curvesOf(const Sweep& sweep, const SweepBook& book, std::size_t result);

} // namespace corpuscle
