#pragma once

#include "core/model/scene/scene.h"

#include <stop_token>

namespace corpuscle {

/// Gathers what a scene's histogram counts: one quantity of its particles or events, after its cuts. It reads
/// only the events that are new since it was last asked.
class HistogramEntries {
public:
    /// Incomplete after a request to stop. Throws Error.
    const std::vector<double>& of(const Scene& scene, const std::stop_token& stop = {});

private:
    /// What `values_` was gathered from.
    QJsonObject settings_;
    double inverseLightSpeed_ = 0;
    EventHistory seen_;
    std::vector<double> values_;
};

} // namespace corpuscle
