#include "core/run/sweep/axis.h"

#include "core/base/error.h"
#include "core/base/units.h"

#include <QRegularExpression>

#include <cmath>

namespace corpuscle {
namespace {

/// At the commas that are outside brackets and quotes.
QStringList listed(const QString& text) {
    QStringList items(1);
    int depth = 0;
    bool quoted = false;
    for (const QChar letter : text) {
        quoted = quoted != (letter == '"' && !items.back().endsWith('\\'));
        if (!quoted)
            depth += int{QStringView(u"([{").contains(letter)} - int{QStringView(u")]}").contains(letter)};
        if (letter == ',' && depth == 0 && !quoted)
            items.emplace_back();
        else
            items.back() += letter;
    }
    return items;
}

/// Empty for a bare number.
QString unitIn(const QString& quantity) {
    static const QRegularExpression number(R"(\A\s*[-+−]?[\d.]+([eE][-+−]?\d+)?)");
    return QString(quantity).remove(number).trimmed();
}

std::optional<Dimension> dimensionOf(const QString& quantity) {
    const QString unit = unitIn(quantity);
    return unit.isEmpty() ? std::nullopt : std::optional(parseUnit(unit).dimension);
}

/// The SI unit of a range's ends, or nothing if they have none. An angle keeps its own, since settings hold
/// degrees.
QString commonUnit(const QString& first, const QString& last) {
    const auto a = dimensionOf(first), b = dimensionOf(last);
    if (a && b && *a != *b)
        throw InputError(Text::tr("“%1” and “%2” are different kinds of quantity").arg(first, last));
    // Whoever writes 100:200MeV does not mean 100 J.
    if (a.has_value() != b.has_value() && parseAnyQuantity(a ? last : first) != 0)
        throw InputError(Text::tr("give both ends of the range a unit, or neither"));
    if (!a && !b)
        return {};
    const QString unit = siUnit(a ? *a : b.value_or(dimension::none));
    return unit.isEmpty() ? unitIn(a ? first : last) : unit;
}

QList<QJsonValue> spaced(double from, double to, qint64 count, bool logarithmic) {
    if (count < 2 || count > mostRuns)
        throw InputError(Text::tr("a range takes from 2 to %L1 values").arg(mostRuns));
    if (logarithmic && (from == 0 || !(to / from > 0)))
        throw InputError(Text::tr("the ends of a logarithmic range must have the same sign, and not be 0"));
    QList<QJsonValue> values;
    for (qint64 k = 0; k < count; ++k) {
        const auto done = static_cast<double>(k), steps = static_cast<double>(count - 1);
        const double value = logarithmic ? from * std::pow(to / from, done / steps)
                                         : (from * (steps - done) + to * done) / steps;
        // So that 0.3 is not 0.30000000000000004, and a count is whole.
        const bool zero = !logarithmic && std::abs(value) < 1e-14 * std::abs(to - from);
        values << (zero ? 0 : QString::number(value, 'g', 14).toDouble());
    }
    return values;
}

} // namespace

Override SweepAxis::changeAt(qsizetype place) const {
    const QJsonValue& value = values[place];
    return {path.split('.'), unit.isEmpty() ? value : value.toVariant().toString() + ' ' + unit};
}

SweepAxis SweepAxis::parse(const QString& text) {
    SweepAxis axis{text.section('=', 0, 0).trimmed()};
    const QString given = text.section('=', 1).trimmed();
    if (axis.path.split('.').contains(QString()) || given.isEmpty())
        throw InputError(Text::tr("--vary takes PATH=V1,V2,… or PATH=FROM:TO:COUNT, not “%1”").arg(text));
    within("--vary " + axis.path, [&] {
        static const QRegularExpression range(R"(\A([-+.\d][^:,?]*):([^:,?]+):\s*(\d+)\s*(:\s*log)?\z)",
                                              QRegularExpression::CaseInsensitiveOption);
        if (const auto match = range.match(given); match.hasMatch()) {
            const QString first = match.captured(1).trimmed(), last = match.captured(2).trimmed();
            const double from = parseAnyQuantity(first), to = parseAnyQuantity(last);
            axis.unit = commonUnit(first, last);
            const double one = parseAnyQuantity("1 " + axis.unit);
            axis.values = spaced(from / one, to / one, match.captured(3).toLongLong(), match.hasCaptured(4));
            return;
        }
        for (const QString& item : listed(given))
            if (!item.trimmed().isEmpty())
                axis.values << Override::parse(axis.path + '=' + item.trimmed()).value;
        if (axis.values.isEmpty())
            throw InputError(Text::tr("there is no value"));
    });
    return axis;
}

} // namespace corpuscle
