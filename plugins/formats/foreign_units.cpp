#include "plugins/formats/foreign_units.h"

#include <QRegularExpression>

#include <cmath>

namespace corpuscle {

Unit parseForeignUnit(const QString& text, Dimension expected) {
    constexpr double bohrRadius = 5.29177210544e-11;
    static const QRegularExpression angstrom(R"(\b(?:(?i:angstroe?ms?|ang)|A)\b)");
    static const QRegularExpression dalton(R"(\b(?:amu|Da|[dD]altons?|g(?: mol-1|/mol))\b)");
    static const QRegularExpression factor(R"(^(\d+(?:\.\d*)?)([-+]\d{1,2})? +)");
    if (expected == dimension::length && text.compare("bohr", Qt::CaseInsensitive) == 0)
        return {expected, bohrRadius};
    const QString spelt = text.trimmed().replace(angstrom, "Å").replace(dalton, "u");
    const auto match = factor.match(spelt);
    if (!match.hasMatch())
        return parseUnit(spelt, expected);
    Unit unit = parseUnit(spelt.sliced(match.capturedEnd()), expected);
    unit.factor *=
        std::pow(match.captured(1).toDouble(), match.hasCaptured(2) ? match.captured(2).toInt() : 1);
    return unit;
}

} // namespace corpuscle
