#pragma once

#include <QIcon>

namespace corpuscle {

/// One of resources/icons, drawn in the colour of the current theme's text.
QIcon icon(const QString& name);

} // namespace corpuscle
