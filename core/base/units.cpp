#include "core/base/units.h"

#include "core/base/error.h"
#include "core/base/unit_names.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace corpuscle {
namespace {

namespace dim = dimension;

/// Compatibility normalisation turns ² into 2 and the micro sign into mu.
QString plain(QStringView text) {
    return text.toString()
        .normalized(QString::NormalizationForm_KC)
        .replace(u'−', u'-')
        .replace("**", "^")
        .trimmed();
}

/// Angles are never part of a product, since rad/s would pass for a hertz and be wrong by 2π.
std::optional<double> inDegrees(const QString& unit) {
    static const QHash<QString, double> angles{{"deg", 1},
                                               {"degree", 1},
                                               {"degrees", 1},
                                               {"°", 1},
                                               {"arcmin", 1.0 / 60},
                                               {"arcsec", 1.0 / 3600},
                                               {"rad", 180 / std::numbers::pi},
                                               {"mrad", 0.18 / std::numbers::pi}};
    return angles.contains(unit) ? std::optional(angles[unit]) : std::nullopt;
}

/// Where the dimension is known, only its own units are offered.
InputError unknownUnit(const QString& name, std::optional<Dimension> expected) {
    if (inDegrees(name))
        return InputError(Text::tr("“%1” is an angle, and cannot be part of another unit").arg(name));
    QStringList names;
    for (const auto& [known, unit] : unitNames().asKeyValueRange())
        if (!expected || unit.dimension == *expected)
            names << known;
    names.sort();
    return unknownName(Text::tr("unit"), name, names);
}

Unit unitIn(QStringView text, std::optional<Dimension> expected) {
    constexpr qsizetype longestUnit = 64;
    static const QRegularExpression term(
        R"(\s*(?<operator>[*/·⋅.]?)\s*(?:(?<name>\p{L}[\p{L}_☉⊙⊕]*|1)|\((?<group>[^()]+)\))(?:\^?(?<power>[-+]?\d))?)");
    const QString expression = plain(text);
    if (const auto degrees = inDegrees(expression))
        return {dim::none, *degrees / *inDegrees("rad")};
    Unit product;
    for (qsizetype at = 0; at < expression.size();) {
        const auto match = term.match(expression, at, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch() || expression.size() > longestUnit)
            throw InputError(Text::tr("“%1” is not a unit").arg(text.left(longestUnit)));
        const QString name = match.captured("name");
        if (!name.isEmpty() && !unitNames().contains(name))
            throw unknownUnit(name, name == expression ? expected : std::nullopt);
        const int power = match.hasCaptured("power") ? match.captured("power").toInt() : 1;
        multiply(product, name.isEmpty() ? parseUnit(match.captured("group")) : unitNames()[name],
                 match.captured("operator") == "/" ? -power : power);
        at = match.capturedEnd();
    }
    return product;
}

} // namespace

double Unit::toSi(double value) const {
    if (decade == 0)
        return value * factor;
    const double scale = std::pow(10.0, std::abs(decade));
    return decade < 0 ? value * factor / scale : value * factor * scale;
}

double Unit::fromSi(double value) const {
    return value / toSi(1);
}

Unit parseUnit(QStringView text) {
    return unitIn(text, std::nullopt);
}

Unit parseUnit(QStringView text, Dimension expected) {
    const Unit unit = unitIn(text, expected);
    if (unit.dimension == expected)
        return unit;
    if (expected == dim::none)
        throw InputError(Text::tr("this is a pure number, so it cannot be in “%1”").arg(text.trimmed()));
    throw InputError(Text::tr("“%1” does not convert to %2").arg(text.trimmed(), siUnit(expected)));
}

static double quantityIn(QStringView text, std::optional<Dimension> expected, const QLocale& locale) {
    static const QRegularExpression form(
        R"(^([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)\s*((?:\p{L}|[/(°]|1/).*)?$)");
    // Superscripts stay as they are here: "10²" must not become 102.
    const QString typed = text.trimmed().toString().replace(u'−', u'-').replace(locale.decimalPoint(), ".");
    const auto match = form.match(typed);
    if (!match.hasMatch())
        throw InputError(Text::tr("“%1” is not a number").arg(text.trimmed().left(80)));
    bool inRange = false;
    double value = match.capturedView(1).toDouble(&inRange);
    // Settings hold their angles in degrees. A formula's constants, which expect no dimension, get radians.
    if (const auto degrees = inDegrees(match.captured(2)); degrees && expected == dim::none)
        value *= *degrees;
    else if (match.hasCaptured(2))
        value = (expected ? parseUnit(match.capturedView(2), *expected) : parseUnit(match.capturedView(2)))
                    .toSi(value);
    if (!inRange || !std::isfinite(value))
        throw InputError(Text::tr("“%1” is beyond the range of numbers").arg(text.trimmed().left(80)));
    return value;
}

double parseQuantity(QStringView text, Dimension expected, const QLocale& locale) {
    return quantityIn(text, expected, locale);
}

double parseAnyQuantity(QStringView text) {
    return quantityIn(text, std::nullopt, QLocale());
}

QString siUnit(Dimension dimension) {
    static const std::initializer_list<std::pair<Dimension, const char*>> named{
        {dim::force, "N"},
        {dim::energy, "J"},
        {dim::voltage, "V"},
        {dim::electricField, "V/m"},
        {dim::magneticField, "T"},
        {dim::pressure, "Pa"},
        {dim::angularMomentum, "J*s"},
        {dim::energy * dim::length, "J*m"},
        {dim::force / dim::length, "N/m"},
        {dim::coulombConstant, "N*m^2/C^2"},
        {dim::gravitationalConstant, "N*m^2/kg^2"}};
    for (const auto& [candidate, name] : named)
        if (candidate == dimension)
            return name;

    QStringList above;
    QString below;
    for (const auto& [base, power] : {std::pair<QString, int>{"kg", dimension.mass},
                                      {"m", dimension.length},
                                      {"C", dimension.charge},
                                      {"K", dimension.temperature},
                                      {"s", dimension.time}}) {
        const QString term = std::abs(power) == 1 ? base : base + '^' + QString::number(std::abs(power));
        if (power > 0)
            above << term;
        else if (power < 0)
            below += '/' + term;
    }
    return (above.isEmpty() && !below.isEmpty() ? "1" : above.join('*')) + below;
}

} // namespace corpuscle
