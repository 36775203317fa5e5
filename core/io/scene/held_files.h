#pragma once

#include "core/io/hdf5/hdf5_writer.h"
#include "core/io/scene/overrides.h"
#include "core/model/scene/settings.h"

// The files that `file` parameters name. A scene holds their content, so that it runs the same anywhere.

namespace corpuscle {

/// By the names that the parameters give.
using HeldFiles = QMap<QString, QByteArray>;

/// In all. In base64, so many still leave a JSON scene well below its own limit.
constexpr qint64 mostHeldBytes = qint64{1} << 28U;

/// In base64.
QJsonObject filesToJson(const HeldFiles& files);
/// Throws InputError.
HeldFiles filesFromJson(const QJsonValue& given);

/// A dataset of bytes for each, beside a list of their names. Nothing is written if there are none.
void writeFiles(hdf5::Writer& file, const QString& group, const HeldFiles& files);
/// Throws InputError.
HeldFiles readFiles(const hdf5::Reader& file, const QString& group);

/// Drops the files that are not named, reads those that are named and not held, and returns their paths. A
/// name starts from `folder`, or from the working folder if one of the `overrides` gave it. Throws
/// InputError.
QStringList holdNamedFiles(Physics& physics, const QString& folder, const QList<Override>& overrides);

} // namespace corpuscle
