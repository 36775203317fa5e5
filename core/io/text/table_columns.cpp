#include "core/io/text/table_columns.h"

#include "core/base/error.h"

#include <QHash>
#include <QRegularExpression>

namespace corpuscle {

const QList<TableColumn>& tableColumns() {
    using enum TableColumn::Field;
    static const QList<TableColumn> columns = [] {
        QList<TableColumn> all{{"id", Id}, {"pdg", Species}};
        for (const TableColumn& vector : {TableColumn{"", Position, dimension::length},
                                          {"v", Velocity, dimension::velocity},
                                          {"p", Momentum, dimension::momentum},
                                          {"f", Force, dimension::force}})
            for (std::size_t axis = 0; axis < 3; ++axis)
                all.append({vector.name + "xyz"[axis], vector.field, vector.dimension, axis});
        return all + QList<TableColumn>{{"mass", Mass, dimension::mass},
                                        {"charge", Charge, dimension::charge},
                                        {"radius", Radius, dimension::length},
                                        {"fixed", Fixed},
                                        {"tracer", Tracer},
                                        {"name", Name},
                                        {"group", Group},
                                        {"color", Tint},
                                        {"proper_time", ProperTime, dimension::time},
                                        {"brood", Brood}};
    }();
    return columns;
}

Heading readHeading(QStringView cell) {
    static const QHash<QString, QString> synonyms{
        {"species", "pdg"}, {"pdgid", "pdg"},    {"pid", "pdg"},      {"m", "mass"},
        {"q", "charge"},    {"pinned", "fixed"}, {"colour", "color"}, {"propertime", "proper_time"}};
    static const QRegularExpression form(
        R"(^#?\s*(?<name>[vpf][_ ][xyz]\b|proper[_ ]?time|pdg[_ ]?id|[a-z]+)(?:\s*(?|\[(.*)\]|\((.*)\))|(?:\s*/\s*|\s+in\s+|[_ ]+)(?<loose>.+))?$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestHeading = 100;
    if (cell.isEmpty() || cell.size() > longestHeading || cell[0].isDigit() || cell[0] == '-')
        return {};
    const auto match = form.match(cell.toString().simplified());
    const QString name = match.captured("name").toLower().remove('_').remove(' ');
    const auto column = std::ranges::find(tableColumns(), synonyms.value(name, name), &TableColumn::name);
    if (column == tableColumns().end())
        return {};
    if (!match.hasCaptured("loose"))
        return {&*column, match.captured(2).trimmed()};
    // Without brackets, what follows may be a unit, as in mass_kg, or make another name, as in mass_error.
    try {
        parseUnit(match.captured("loose"), column->dimension);
        return {&*column, match.captured("loose")};
    } catch (const InputError&) {
        return {};
    }
}

QByteArray headingFor(const QString& name, Dimension dimension) {
    return (dimension == dimension::none ? name : name + " [" + siUnit(dimension) + ']').toUtf8();
}

} // namespace corpuscle
