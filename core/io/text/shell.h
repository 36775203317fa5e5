#pragma once

#include <QStringList>

namespace corpuscle {

/// For a user to paste into a POSIX shell, which then takes each word as it is.
QString shellCommand(const QStringList& words);

} // namespace corpuscle
