#pragma once

#include <QJsonObject>

namespace corpuscle {

/// One `--set PATH=VALUE`. The value is JSON, or else a string.
struct Override {
    QStringList path;
    QJsonValue value;

    /// Throws InputError.
    static Override parse(const QString& text);

    /// Makes the objects on the path that are missing. An index one past the end of a list appends.
    void applyTo(QJsonObject& scene) const;
};

} // namespace corpuscle
