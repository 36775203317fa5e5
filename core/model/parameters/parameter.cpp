#include "core/model/parameters/parameter.h"

#include "core/base/color.h"
#include "core/base/error.h"
#include "core/base/units.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <cmath>

namespace corpuscle {
namespace {

using Kind = Parameter::Kind;

constexpr qsizetype longestLine = 250;
constexpr qsizetype longestFormula = 4000;
constexpr qsizetype mostConstants = 100;
constexpr qsizetype longestList = 1'000'000;
constexpr qsizetype longestParagraph = 1'000'000;

double readNumber(const Parameter& parameter, const QJsonValue& given) {
    if (!given.isDouble() && !given.isString())
        throw InputError(Text::tr("expected a number"));
    const double value =
        given.isString() ? parseQuantity(given.toString(), parameter.dimension) : given.toDouble();
    const auto shown = [](double number) { return QString::number(number, 'g', 15); };
    const Range& range = parameter.range;
    if (!std::isfinite(value))
        throw InputError(Text::tr("must be a finite number"));
    if (value < range.minimum && range.minimum == positive.minimum)
        throw InputError(Text::tr("must be more than 0, not %1").arg(shown(value)));
    if (value < range.minimum)
        throw InputError(Text::tr("must be at least %1, not %2").arg(shown(range.minimum), shown(value)));
    if (value > range.maximum)
        throw InputError(Text::tr("must be at most %1, not %2").arg(shown(range.maximum), shown(value)));
    return value;
}

qint64 readInteger(const Parameter& parameter, const QJsonValue& given) {
    constexpr double largestExact = 0x1p53 - 1;
    const double value = readNumber(parameter, given);
    if (value != std::trunc(value) || std::abs(value) > largestExact)
        throw InputError(Text::tr("must be a whole number of at most 15 digits"));
    return static_cast<qint64>(value);
}

QJsonValue readVector(const Parameter& parameter, const QJsonValue& given) {
    const QJsonArray components = given.toArray();
    if (components.size() != 2 && components.size() != 3)
        throw InputError(Text::tr("expected a list of two or three numbers"));
    // A missing third component is 0, unless 0 is not allowed, as in the size of a box.
    Vec3 vector = parameter.range.minimum > 0 ? toVec3(parameter.initial) : Vec3{};
    for (qsizetype axis = 0; axis < components.size(); ++axis)
        vector[static_cast<std::size_t>(axis)] = readNumber(parameter, components[axis]);
    return toJson(vector);
}

QJsonValue readChoice(const Parameter& parameter, const QJsonValue& given) {
    const QString name = given.toVariant().toString();
    QStringList names;
    for (const Choice& choice : parameter.choices) {
        names << choice.value.toVariant().toString();
        if (name.compare(names.back(), Qt::CaseInsensitive) == 0)
            return choice.value;
    }
    throw unknownName(Text::tr("choice"), name, names);
}

QString readText(const QJsonValue& given, qsizetype longest) {
    if (!given.isString() && !given.isDouble())
        throw InputError(Text::tr("expected text"));
    QString text = given.toVariant().toString();
    if (text.size() > longest)
        throw InputError(Text::tr("must not be longer than %1 characters").arg(longest));
    return text;
}

QJsonValue readSpecies(const Parameter& parameter, const QJsonValue& given) {
    const QString text = readText(given, longestLine).trimmed();
    bool isCode = false;
    const double code = text.toDouble(&isCode);
    return isCode || text.isEmpty() ? QJsonValue(readInteger(parameter, code)) : text;
}

QJsonObject definitionsIn(const QString& text) {
    static const QRegularExpression between(R"(;|,(?=\s*\w+\s*=))");
    QJsonObject definitions;
    for (const QString& definition : text.split(between)) {
        const QString name = definition.section('=', 0, 0).trimmed();
        if (definition.count('=') != 1 && !definition.trimmed().isEmpty())
            throw InputError(Text::tr("expected names and values, as in k = 2; L = 1 nm"));
        if (definitions.contains(name))
            throw InputError(Text::tr("“%1” is given twice").arg(name));
        if (definition.contains('='))
            definitions[name] = definition.section('=', 1);
    }
    return definitions;
}

QJsonValue readConstants(const QJsonValue& given) {
    static const QRegularExpression plainName(R"(\A[A-Za-z_][A-Za-z0-9_]{0,39}\z)");
    QJsonObject constants =
        given.isObject() ? given.toObject() : definitionsIn(readText(given, longestFormula));
    if (constants.size() > mostConstants)
        throw InputError(Text::tr("there may be at most %1").arg(mostConstants));
    for (const QString& name : constants.keys()) {
        if (!plainName.match(name).hasMatch())
            throw InputError(
                Text::tr("“%1” is no name; use letters from A to Z, digits and _").arg(name.left(80)));
        const QJsonValue value = constants[name];
        constants[name] = within(name, [&] {
            return value.isString() ? parseAnyQuantity(value.toString()) : readNumber({}, value);
        });
    }
    return constants;
}

QJsonObject objectIn(const QJsonValue& given) {
    if (!given.isObject())
        throw InputError(Text::tr("expected keys and values between { and }"));
    return given.toObject();
}

QJsonValue readRecord(const Parameter& parameter, const QJsonValue& given) {
    const Values record = readValues(parameter.fields, objectIn(given));
    for (const Parameter& field : parameter.fields)
        if (field.kind == Kind::Particles && given[field.key].isUndefined())
            throw InputError(Text::tr("the key “%1” is missing").arg(field.key));
    return record.json();
}

QJsonValue readList(const Parameter& element, const QJsonValue& given) {
    if (!given.isArray())
        throw InputError(Text::tr("expected a list between [ and ]"));
    const QJsonArray items = given.toArray();
    if (items.size() > longestList)
        throw InputError(Text::tr("there may be at most %1").arg(longestList));
    QJsonArray checked;
    for (const QJsonValue item : items)
        checked << within([&] { return QString::number(checked.size()); },
                          [&] { return element.read(item); });
    return checked;
}

QJsonValue readShape(const Parameter& parameter, const QJsonValue& given) {
    QJsonObject fields = objectIn(given);
    // Without a type, it says how it differs from the default shape.
    if (const QJsonObject usual = parameter.initial.toObject(); !fields.contains("type"))
        for (auto field = usual.begin(); field != usual.end(); ++field)
            if (!fields.contains(field.key()))
                fields.insert(field.key(), field.value());
    const QJsonValue type = within("type", [&] { return readChoice(parameter, fields.take("type")); });
    Values shape = readValues(findParameter(parameter.fields, type.toString()).fields, fields);
    shape.set("type", type);
    return shape.json();
}

QJsonValue readIds(const Parameter& parameter, const QJsonValue& given) {
    const qsizetype count = parameter.initial.toArray().size();
    if (given.toArray().size() != count)
        throw InputError(Text::tr("expected a list of %n particle id(s)", nullptr, static_cast<int>(count)));
    QJsonArray ids;
    for (const QJsonValue item : given.toArray()) {
        const qint64 id = readInteger(parameter, item);
        if (ids.contains(id))
            throw InputError(Text::tr("“%1” is given twice").arg(id));
        ids << id;
    }
    return ids;
}

void visitValue(const Parameter& parameter, const QJsonValue& value, Kind kind,
                const std::function<void(const QJsonValue&)>& visit) {
    if (parameter.kind == kind)
        visit(value);
    else if (parameter.kind == Kind::Record)
        forEachValue(parameter.fields, Values(value.toObject()), kind, visit);
    else if (parameter.kind == Kind::Shape)
        visitValue(findParameter(parameter.fields, value["type"].toString()), value, kind, visit);
    else if (parameter.kind == Kind::List)
        for (const QJsonValue item : value.toArray())
            visitValue(parameter.fields[0], item, kind, visit);
}

Parameter declare(const Naming& naming, Kind kind, const QJsonValue& initial, Dimension dimension = {},
                  Range range = {}) {
    return {naming.key, naming.label, naming.help, kind, initial, dimension, range};
}

} // namespace

QJsonValue Values::require(const QString& key, QJsonValue::Type type) const {
    QJsonValue value = json_[key];
    if (value.isUndefined())
        throw InputError(Text::tr("a setting that was never declared was asked for: %1")
                             .arg(messageOf(unknownName(Text::tr("key"), key, json_.keys()))));
    if (value.type() != type)
        throw InputError(Text::tr("the setting “%1” was asked for as another type than it has").arg(key));
    return value;
}

Vec3 Values::vector(const QString& key) const {
    return toVec3(require(key, QJsonValue::Array));
}

QList<Values> Values::records(const QString& key) const {
    QList<Values> rows;
    for (const QJsonValue row : require(key, QJsonValue::Array).toArray())
        rows << Values(row.toObject());
    return rows;
}

QList<qint64> Values::ids(const QString& key) const {
    QList<qint64> ids;
    for (const QJsonValue id : require(key, QJsonValue::Array).toArray())
        ids << id.toInteger();
    return ids;
}

QJsonValue toJson(const Vec3& vector) {
    return QJsonArray{vector[0], vector[1], vector[2]};
}

Vec3 toVec3(const QJsonValue& array) {
    return {array[0].toDouble(), array[1].toDouble(), array[2].toDouble()};
}

QJsonValue Parameter::read(const QJsonValue& given) const {
    switch (kind) {
    case Kind::Number:
        return optional && (given.isNull() || given == "") ? QJsonValue() : readNumber(*this, given);
    case Kind::Integer:
        return readInteger(*this, given);
    case Kind::Vector:
        return readVector(*this, given);
    case Kind::Choice:
        return readChoice(*this, given);
    case Kind::Line:
        return readText(given, longestLine);
    case Kind::Paragraph:
        return readText(given.isArray() ? given.toVariant().toStringList().join('\n') : given,
                        longestParagraph);
    case Kind::Species:
        return readSpecies(*this, given);
    case Kind::Formula:
        return readText(given, longestFormula);
    case Kind::Constants:
        return readConstants(given);
    case Kind::Tint:
        return colorText(parseColor(readText(given, longestLine)));
    case Kind::Record:
        return readRecord(*this, given);
    case Kind::List:
        return readList(fields[0], given);
    case Kind::Shape:
        return readShape(*this, given);
    case Kind::File:
        return readText(given, longestFormula);
    case Kind::Particles:
        return readIds(*this, given);
    case Kind::Flag:
        break;
    }
    if (!given.isBool())
        throw InputError(Text::tr("expected true or false"));
    return given;
}

namespace parameter {

Parameter number(const Naming& naming, Dimension dimension, double initial, Range range) {
    return declare(naming, Kind::Number, initial, dimension, range);
}

Parameter integer(const Naming& naming, qint64 initial, Range range) {
    return declare(naming, Kind::Integer, initial, {}, range);
}

Parameter vector(const Naming& naming, Dimension dimension, const Vec3& initial, Range range) {
    return declare(naming, Kind::Vector, toJson(initial), dimension, range);
}

Parameter axialVector(const Naming& naming, Dimension dimension, const Vec3& initial) {
    Parameter declared = vector(naming, dimension, initial);
    declared.axial = true;
    return declared;
}

Parameter flag(const Naming& naming, bool initial) {
    return declare(naming, Kind::Flag, initial);
}

Parameter choice(const Naming& naming, const QList<Choice>& choices) {
    Parameter declared = declare(naming, Kind::Choice, choices.value(0).value);
    declared.choices = choices;
    return declared;
}

Parameter line(const Naming& naming, const QString& initial) {
    return declare(naming, Kind::Line, initial);
}

Parameter paragraph(const Naming& naming) {
    return declare(naming, Kind::Paragraph, "");
}

Parameter species(const Naming& naming, int initial) {
    return declare(naming, Kind::Species, initial, {}, {-2e9, 2e9});
}

Parameter formula(const Naming& naming, const QStringList& variables) {
    Parameter declared = declare(naming, Kind::Formula, "");
    declared.variables = variables;
    return declared;
}

Parameter constants() {
    return declare({"constants", Text::tr("Constants"),
                    Text::tr("Names for the formulas, as in k = 2; L = 1 nm. Each gets a slider.")},
                   Kind::Constants, QJsonObject());
}

Parameter record(const Naming& naming, const Parameters& fields) {
    Parameter declared = declare(naming, Kind::Record, readValues(fields).json());
    declared.fields = fields;
    return declared;
}

Parameter list(const Naming& naming, const Parameter& element) {
    Parameter declared = declare(naming, Kind::List, QJsonArray());
    declared.fields = {element};
    return declared;
}

Parameter file(const Naming& naming) {
    return declare(naming, Kind::File, "");
}

Parameter particles(const Naming& naming, int count) {
    QJsonArray ids;
    for (int id = 1; id <= count; ++id)
        ids << id;
    return declare(naming, Kind::Particles, ids, {}, notNegative);
}

Parameter color(const Naming& naming) {
    return declare(naming, Kind::Tint, "");
}

} // namespace parameter

const Parameter& findParameter(const Parameters& parameters, const QString& key) {
    if (const auto found = std::ranges::find(parameters, key, &Parameter::key); found != parameters.end())
        return *found;
    QStringList keys;
    for (const Parameter& parameter : parameters)
        keys << parameter.key;
    throw unknownName(Text::tr("key"), key, keys);
}

void forEachValue(const Parameters& parameters, const Values& values, Parameter::Kind kind,
                  const std::function<void(const QJsonValue&)>& visit) {
    for (const Parameter& parameter : parameters)
        visitValue(parameter, values[parameter.key], kind, visit);
}

Values readGivenValues(const Parameters& parameters, const QJsonObject& given) {
    Values values;
    for (auto entry = given.begin(); entry != given.end(); ++entry) {
        const Parameter& parameter = findParameter(parameters, entry.key());
        values.set(parameter.key, within(parameter.key, [&] { return parameter.read(entry.value()); }));
    }
    return values;
}

Values readValues(const Parameters& parameters, const QJsonObject& given) {
    Values values = readGivenValues(parameters, given);
    for (const Parameter& parameter : parameters)
        if (!values.contains(parameter.key))
            values.set(parameter.key, parameter.initial);
    return values;
}

} // namespace corpuscle
