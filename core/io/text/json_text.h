#pragma once

#include <QJsonArray>
#include <QJsonObject>

#include <functional>

namespace corpuscle {

/// Throws InputError with the line of the fault.
QJsonObject parseJsonObject(const QByteArray& text);

/// On one line.
QString jsonTextOf(const QJsonValue& value);

/// A missing value is an empty one. Any other type throws InputError.
QJsonObject expectObject(const QJsonValue& value);
QJsonArray expectList(const QJsonValue& value);

/// Throws InputError for a key of `object` that is not `known`, naming the nearest.
void checkKeys(const QJsonObject& object, const QStringList& known);

/// Throws InputError for a key of `scene` that is not `known`, but belongs further down in it or in
/// `defaults`.
void checkForMisplacedKeys(const QJsonObject& scene, const QStringList& known,
                           const std::function<QJsonObject()>& defaults);

} // namespace corpuscle
