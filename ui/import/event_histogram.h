#pragma once

#include <memory>

class QWidget;

namespace corpuscle {

class Archive;
class Chart;
class Workspace;

struct HistogramPanel {
    QWidget* widget = nullptr;
    Chart* chart = nullptr;
};

/// A histogram over all the events of a file, beside its choice of quantity, bins, cuts and fit.
HistogramPanel eventHistogram(Workspace& workspace, const std::shared_ptr<const Archive>& archive);

} // namespace corpuscle
