#pragma once

#include <QStringList>

namespace corpuscle {

/// The name under which a file is or would be found, past all symbolic links.
QString resolvedPath(const QString& path);

/// Whether two names lead to one file, by any link, even before it exists.
bool isSameFile(const QString& a, const QString& b);

/// Throws InputError if an output would replace an input or another output.
void checkOutputsAreApart(const QStringList& inputs, const QStringList& outputs);

} // namespace corpuscle
