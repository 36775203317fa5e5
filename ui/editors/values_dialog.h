#pragma once

#include "core/model/parameters/parameter.h"

#include <optional>

class QWidget;

namespace corpuscle {

/// Asks for some values in a modal dialog with this object name. Nothing if it is cancelled.
std::optional<Values> askForValues(QWidget* parent, const QString& name, const QString& title,
                                   const Parameters& parameters);

} // namespace corpuscle
