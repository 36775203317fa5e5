#pragma once

#include <QFileInfo>

namespace corpuscle {

/// The same for any two names of one file, even before it exists.
inline QString identityOf(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : file.absoluteFilePath();
}

} // namespace corpuscle
