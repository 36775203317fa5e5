#pragma once

#include "core/api/extension.h"
#include "core/model/scene/settings.h"

namespace corpuscle {

/// The scene as its camera sees it. Throws InputError.
Surroundings surroundingsOf(const Settings& settings);

/// Made from the typical particle and the size of the view; 0 if it cannot be.
double tellingSize(Dimension dimension, const Surroundings& around);

} // namespace corpuscle
