#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

// What plugins have declared and a scene uses. A file repeats it, so that it opens whole without them.

namespace corpuscle {

/// An added column's key, label, unit, and whether it is additive.
QJsonObject columnToJson(const Parameter& column);
/// Throws InputError.
Parameter columnFromJson(const QJsonValue& given);

/// Adds "columns" and "event_kinds", unless they would be empty.
void addDeclarations(QJsonObject& description, const Scene& scene);

/// Gives the particles the "columns". Throws InputError.
void readColumns(const QJsonObject& description, Particles& particles);

/// Registers the "event_kinds" that no plugin here declares. Throws InputError.
void readEventKinds(const QJsonObject& description, const Registry& registry);

} // namespace corpuscle
