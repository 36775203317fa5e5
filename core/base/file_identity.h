#pragma once

#include <QString>

namespace corpuscle {

/// The name under which a file is or would be found, past all symbolic links.
QString resolvedPath(const QString& path);

/// Whether two names lead to one file, by any link, even before it exists.
bool isSameFile(const QString& a, const QString& b);

} // namespace corpuscle
