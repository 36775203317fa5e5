#include "core/io/text/json_text.h"

#include "core/base/error.h"

#include <QJsonDocument>

namespace corpuscle {
namespace {

constexpr std::size_t deepestNesting = 64;

/// Qt's parser would keep the last of two equal keys without a word, and nests a thousand deep.
void checkStructure(const QByteArray& text) {
    const auto refuse = [&text](const char* place, const QString& reason) {
        throw InputError(Text::tr("line %1: %2").arg(std::count(text.begin(), place, '\n') + 1).arg(reason));
    };
    std::vector<std::string_view> keys;
    // For each open bracket, how many keys came before it.
    std::vector<std::ptrdiff_t> open;
    std::string_view last;
    for (const char* at = text.begin(); at < text.end(); ++at) {
        if (*at == '"') {
            const char* begin = ++at;
            while (at < text.end() && *at != '"')
                at += *at == '\\' && at + 1 < text.end() ? 2 : 1;
            last = {begin, at};
        } else if (*at == ':' && last.data() != nullptr) {
            keys.push_back(std::exchange(last, {}));
        } else if (*at == '{' || *at == '[') {
            open.push_back(std::ssize(keys));
            if (open.size() > deepestNesting)
                refuse(at, Text::tr("brackets are nested more than %1 deep").arg(deepestNesting));
        } else if ((*at == '}' || *at == ']') && !open.empty()) {
            const auto first = keys.begin() + open.back();
            std::sort(first, keys.end());
            if (const auto twice = std::adjacent_find(first, keys.end()); twice != keys.end())
                refuse(std::max(twice[0].data(), twice[1].data()),
                       Text::tr("the key “%1” is given twice")
                           .arg(QString::fromStdString(std::string(*twice)).left(80)));
            keys.erase(first, keys.end());
            open.pop_back();
        }
    }
}

} // namespace

QJsonObject parseJsonObject(const QByteArray& text) {
    QJsonParseError fault{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &fault);
    if (fault.error == QJsonParseError::NoError || fault.error == QJsonParseError::DeepNesting)
        checkStructure(text);
    if (fault.error != QJsonParseError::NoError)
        throw InputError(
            Text::tr("line %1 is not valid JSON: %2, near “%3”")
                .arg(text.left(fault.offset).count('\n') + 1)
                .arg(fault.errorString(),
                     QString::fromUtf8(text.mid(std::max(fault.offset - 12, 0), 24)).simplified()));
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

QString jsonTextOf(const QJsonValue& value) {
    // A document must be a list or an object.
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace corpuscle
