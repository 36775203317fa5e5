#pragma once

#include "ui/common/presentation.h"

namespace corpuscle {

/// A value of any kind, on one short line.
QString textOf(const Parameter& parameter, const QJsonValue& value, const Presentation& how);

} // namespace corpuscle
