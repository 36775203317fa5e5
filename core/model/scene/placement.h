#pragma once

#include "core/model/scene/settings.h"

namespace corpuscle {

// The particle that the window places next.

/// Its settings, with the mass and charge of its species, and with its "momentum" as well as its energy.
Values shownPlacement(const Settings& settings);

/// The size of the momentum that it starts with.
double placedMomentum(const Settings& settings);

/// Sets one of those values, and keeps the others consistent. Throws InputError.
void changePlacement(Settings& settings, const QString& key, const QJsonValue& value);

} // namespace corpuscle
