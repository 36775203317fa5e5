#pragma once

#include "core/api/registry.h"

namespace corpuscle {

/// Spells out every setting, defaults included.
QJsonObject settingsToJson(const Settings& settings);

/// Reads the keys of a scene that settingsToJson() writes, and ignores the others. Throws InputError.
Settings settingsFromJson(const QJsonObject& scene, const Registry& registry);

} // namespace corpuscle
