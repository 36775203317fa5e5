#include "core/io/text/table_columns.h"

#include "core/base/unit_names.h"

#include <QHash>
#include <QRegularExpression>

namespace corpuscle {

const QList<TableColumn>& tableColumns() {
    static const QList<TableColumn> columns = [] {
        QList<TableColumn> all;
        const auto addVector = [&all](const QString& prefix, const ParticleColumn& source) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                all.append({prefix + "xyz"[axis], source, axis});
        };
        for (const ParticleColumn& column : builtInColumns()) {
            const QString& key = column.parameter.key;
            // A table starts a new scene, with a new clock and new chances.
            if (key == "born" || key == "luck")
                continue;
            if (key == "momentum") {
                addVector("v", {parameter::vector({"velocity"}, dimension::velocity), ColumnRole::Motion});
                addVector("p", column);
                addVector("f", {parameter::vector({"force"}, dimension::force), ColumnRole::Motion});
            } else if (column.parameter.kind == Parameter::Kind::Vector) {
                addVector(key == "position" ? QString() : key + '_', column);
            } else {
                all.append({key == "species" ? "pdg" : key, column});
            }
        }
        return all;
    }();
    return columns;
}

const QList<TableColumn>& colliderColumns() {
    static const QList<TableColumn> columns{
        {"pt", {parameter::vector({"collider"}, dimension::momentum), ColumnRole::Motion}, 0},
        {"eta", {parameter::vector({"collider"}, dimension::none), ColumnRole::Motion}, 1},
        {"phi", {parameter::vector({"collider"}, dimension::none), ColumnRole::Motion}, 2}};
    return columns;
}

Heading readHeading(QStringView cell) {
    static const QHash<QString, QString> synonyms{{"species", "pdg"},  {"pdgid", "pdg"},
                                                  {"pid", "pdg"},      {"m", "mass"},
                                                  {"gm", "mass"},      {"pdgcode", "pdg"},
                                                  {"q", "charge"},     {"pinned", "fixed"},
                                                  {"colour", "color"}, {"propertime", "proper_time"}};
    static const QRegularExpression form(
        R"(^#?\s*(?<name>[vpf][_ ][xyz]\b|proper[_ ]?time|pdg[_ ]?(?:id|code)|[a-z]+)(?:\s*(?|\[(.*)\]|\((.*)\))|(?:\s*/\s*|\s+in\s+|[_ ]+)(?<loose>.+))?$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype longestHeading = 100;
    if (cell.isEmpty() || cell.size() > longestHeading || cell[0].isDigit() || cell[0] == '-')
        return {};
    const auto match = form.match(cell.toString().simplified());
    const QString name = match.captured("name").toLower().remove('_').remove(' ');
    const auto column = std::ranges::find(tableColumns(), synonyms.value(name, name), &TableColumn::name);
    if (column == tableColumns().end())
        return {};
    if (name == "gm")
        return match.captured(2).isEmpty() || match.hasCaptured("loose")
                   ? Heading()
                   : Heading{&*column, match.captured(2).trimmed(), true};
    if (!match.hasCaptured("loose"))
        return {&*column, match.captured(2).trimmed()};
    // Without brackets, what follows may be a unit, as in mass_kg, or make another name, as in mass_error.
    const QString loose = match.captured("loose");
    return isUnitOf(loose, column->dimension()) ? Heading{&*column, loose} : Heading();
}

Heading readHeading(QStringView cell, const TableColumn& added) {
    static const QRegularExpression form(R"(^#?\s*(\w+)\s*(?|\[(.*)\]|\((.*)\)|/(.+))?$)");
    const auto match = form.match(cell.toString());
    if (match.captured(1).compare(added.name, Qt::CaseInsensitive) != 0)
        return {};
    return {&added, match.captured(2).trimmed()};
}

Heading readColliderHeading(QStringView cell) {
    static const QRegularExpression form(
        R"(^#?\s*(pt|p_t|eta|phi)\s*(?|\[(.*)\]|\((.*)\)|[/_ ]\s*(.?eV(?:/c)?|deg|rad))?$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = form.match(cell.toString());
    const auto column =
        std::ranges::find(colliderColumns(), match.captured(1).toLower().remove('_'), &TableColumn::name);
    return column == colliderColumns().end() ? Heading() : Heading{&*column, match.captured(2).trimmed()};
}

QByteArray headingFor(const QString& name, Dimension dimension) {
    return (dimension == dimension::none ? name : name + " [" + siUnit(dimension) + ']').toUtf8();
}

} // namespace corpuscle
