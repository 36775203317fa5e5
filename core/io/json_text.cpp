#include "core/io/json_text.h"

#include "core/model/error.h"

#include <QJsonDocument>

namespace corpuscle {

QJsonObject parseJsonObject(const QByteArray& text) {
    QJsonParseError fault{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &fault);
    if (fault.error != QJsonParseError::NoError)
        throw InputError(Text::tr("line %1 is not valid JSON: %2")
                             .arg(text.left(fault.offset).count('\n') + 1)
                             .arg(fault.errorString()));
    if (!document.isObject())
        throw InputError(Text::tr("a scene is a JSON object, in { }"));
    return document.object();
}

QJsonObject expectObject(const QJsonValue& value) {
    if (!value.isObject() && !value.isUndefined())
        throw InputError(Text::tr("expected an object, in { }"));
    return value.toObject();
}

QJsonArray expectList(const QJsonValue& value) {
    if (!value.isArray() && !value.isUndefined())
        throw InputError(Text::tr("expected a list, in [ ]"));
    return value.toArray();
}

void checkKeys(const QJsonObject& object, const QStringList& known) {
    for (const QString& key : object.keys())
        if (!known.contains(key))
            throw unknownName(Text::tr("key"), key, known);
}

} // namespace corpuscle
