#pragma once

#include "ui/parts/part_forms.h"

#include <QIcon>

namespace corpuscle {

/// Drawn from the part's own solids or sketch, so that a plugin's parts have pictures too.
QIcon pictureOf(const PartForm& form, const Registry& registry, Color ink);

} // namespace corpuscle
