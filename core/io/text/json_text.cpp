#include "core/io/text/json_text.h"

#include "core/base/error.h"

#include <QJsonDocument>
#include <QRegularExpression>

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

/// Throws InputError if the fault at `offset` is something that other languages allow.
void checkForHabits(const QByteArray& text, qsizetype offset) {
    static const QRegularExpression habit(
        R"re("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(?<comment>//|/\*|#)|(?<comma>,\s*[]}])|(?<quote>['“”])|\b(?<word>True|False|None|NaN|Infinity)\b)re");
    constexpr qsizetype reach = 1 << 16, lookAhead = 16;
    // A line begins outside quotes.
    const qsizetype begin = offset > reach ? text.lastIndexOf('\n', offset - reach) + 1 : 0;
    const QString near = QString::fromUtf8(text.mid(begin, offset - begin + lookAhead));
    const auto match = habit.match(near);
    if (!match.hasMatch() || near.first(match.capturedStart()).toUtf8().size() > offset - begin)
        return;
    QString cause =
        Text::tr("JSON has no word %1; it knows numbers, true, false and null").arg(match.captured());
    if (match.hasCaptured("comment"))
        cause = Text::tr("JSON allows no comments; remove this one, or move it to the key “notes”");
    else if (match.hasCaptured("comma"))
        cause = Text::tr("JSON allows no trailing comma before %1; remove it").arg(match.captured().back());
    else if (match.hasCaptured("quote"))
        cause = Text::tr("JSON puts text between straight double quotes, not %1").arg(match.captured());
    throw InputError(
        Text::tr("line %1: %2")
            .arg(text.first(begin).count('\n') + near.first(match.capturedStart()).count('\n') + 1)
            .arg(cause));
}

/// The path to the first `key` within `value`, as --set takes it; empty if there is none.
QString pathTo(const QString& key, const QJsonValue& value) {
    if (!value[key].isUndefined())
        return key;
    // The entries of a list are alike, and there may be millions.
    constexpr qsizetype mostEntries = 20;
    const QJsonArray list = value.toArray();
    for (qsizetype at = 0; at < std::min(list.size(), mostEntries); ++at)
        if (const QString path = pathTo(key, list[at]); !path.isEmpty())
            return QString::number(at) + '.' + path;
    for (const QString& name : value.toObject().keys())
        if (const QString path = pathTo(key, value[name]); !path.isEmpty())
            return name + '.' + path;
    return {};
}

} // namespace

QJsonObject parseJsonObject(const QByteArray& text) {
    QJsonParseError fault{};
    const QJsonDocument document = QJsonDocument::fromJson(text, &fault);
    if (fault.error == QJsonParseError::NoError || fault.error == QJsonParseError::DeepNesting)
        checkStructure(text);
    else
        checkForHabits(text, fault.offset);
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

void checkForMisplacedKeys(const QJsonObject& scene, const QStringList& known,
                           const std::function<QJsonObject()>& defaults) {
    for (const QString& key : scene.keys()) {
        if (known.contains(key))
            continue;
        for (QJsonObject model : {scene, defaults()}) {
            model.remove(key);
            if (const QString path = pathTo(key, model); !path.isEmpty())
                throw InputError(Text::tr("unknown key “%1” at the top of the scene; there is one at “%2”")
                                     .arg(key.left(80), path));
        }
    }
}

QString jsonTextOf(const QJsonValue& value) {
    // A document must be a list or an object.
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace corpuscle
