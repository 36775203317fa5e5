#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

#include <optional>

namespace corpuscle {

/// A number in a scene that a sweep can vary.
struct Knob {
    QString path;
    QString label;
    Parameter parameter;
    double value = 0;
};

/// Those of the particle in this row of the present, if one is given, and then those of the settings.
QList<Knob> knobsOf(const Scene& scene, std::optional<std::size_t> row, const Registry& registry);

} // namespace corpuscle
