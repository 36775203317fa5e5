#include "plugins/fields/maps/field_table.h"

#include "core/api/format.h"
#include "core/base/cancellation.h"
#include "core/base/unit_names.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_header.h"

#include <QRegularExpression>

namespace corpuscle::maps {
namespace {

constexpr std::size_t mostRows = 10'000'000;

struct Column {
    qsizetype at = 0;
    Unit unit;
    std::vector<double> values;
};

/// By name, in small letters.
using Columns = QMap<QString, Column>;

Unit unitOf(const QString& text, const QString& name) {
    static const QMap<QString, int> gauss{{"mG", -7},    {"G", -4},     {"Gs", -4},
                                          {"gauss", -4}, {"Gauss", -4}, {"kG", -1}};
    const Dimension measure = name == "v"            ? dimension::voltage
                              : name.startsWith('e') ? dimension::electricField
                              : name.startsWith('b') ? dimension::magneticField
                                                     : dimension::length;
    if (measure == dimension::magneticField && gauss.contains(text))
        return {measure, 1, gauss[text]};
    return text.isEmpty() ? Unit{measure} : parseWrittenUnit(text, measure);
}

/// COMSOL names a quantity as in "mf.Bx (T) @ 2", and gives the `lengthUnit` in a line of its own.
Columns columnsOf(const TableHeader& header, const QString& lengthUnit) {
    static const QRegularExpression form(
        R"(^(?:\w+\.)*([xyzrv]|potential|[eb]_?(?:[xyzr]|phi))\s*(?|\[(.*)\]|\((.*?)\)|(?:[/_]|\bin )\s*(\S+)|(?<= )(\S+))?\s*(?:@.*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    Columns columns;
    for (qsizetype at = 0; at < header.cells.size(); ++at) {
        const auto match = form.match(header.cells[at]);
        if (!match.hasMatch())
            continue;
        const QString name = match.captured(1).toLower().remove('_').replace("potential", "v");
        QString unit = match.captured(2).trimmed();
        if (unit.isEmpty())
            unit = header.units.value(at);
        if (unit.isEmpty() && name.size() == 1 && name != "v")
            unit = lengthUnit;
        within(header.cells[at], [&] {
            if (columns.contains(name))
                throw InputError(Text::tr("an earlier column holds the same quantity"));
            columns[name] = {at, unitOf(unit, name)};
        });
    }
    return columns;
}

void checkColumns(const Columns& columns) {
    const auto hasAny = [&](const QStringList& names) {
        return std::ranges::any_of(names, [&](const QString& name) { return columns.contains(name); });
    };
    if (!hasAny({"x", "y", "z", "r"}) ||
        !hasAny({"v", "ex", "ey", "ez", "er", "ephi", "bx", "by", "bz", "br", "bphi"}))
        throw InputError(Text::tr("a field map needs columns x, y and z, or r and z, and at least one such "
                                  "as Ex, Bz, Br or V"));
    if (hasAny({"r", "er", "ephi", "br", "bphi"}) &&
        (!columns.contains("r") || hasAny({"x", "y", "ex", "ey", "bx", "by"})))
        throw InputError(Text::tr("its columns mix x and y with r and phi; keep only one kind"));
}

void readRow(std::string_view line, const TableHeader& header, NumberReader& numbers, Cells& cells,
             Columns& columns) {
    if (!splitRow(line, header.separator, cells))
        throw InputError(Text::tr("a quote is not closed"));
    if (std::ranges::all_of(cells, &std::string_view::empty) || cells[0].starts_with('#') ||
        cells[0].starts_with('%'))
        return;
    for (Column& column : columns) {
        if (column.at >= std::ssize(cells) || std::ssize(cells) > header.cells.size())
            checkCellCount(cells, header.cells.size(), column.at + 1);
        const std::string_view cell = cells[static_cast<std::size_t>(column.at)];
        const double value = column.unit.toSi(numbers.plain(cell));
        if (!(std::abs(value) < 1e100))
            throw InputError(Text::tr("the grid needs a number for “%1”, not “%2”")
                                 .arg(header.cells[column.at], textOf(cell).left(80)));
        if (column.values.size() == mostRows)
            throw InputError(Text::tr("a field map may have at most %1 rows").arg(mostRows));
        column.values.push_back(value);
    }
}

Columns readColumns(const QByteArray& content) {
    static const QRegularExpression lengthUnit(R"(^% *Length unit[:,]\s*(\S+))",
                                               QRegularExpression::MultilineOption);
    const auto file = InputFile::inMemory("map", content).openText();
    const TableHeader header = findHeader(*file);
    Columns columns = columnsOf(header, lengthUnit.match(QString::fromUtf8(file->peek(4096))).captured(1));
    checkColumns(columns);

    NumberReader numbers(header.separator);
    Cells cells;
    TextInPieces pieces(*file);
    qsizetype line = 0;
    for (QByteArray text = pieces.next(); !text.isEmpty(); text = pieces.next()) {
        throwIfCancelled();
        for (std::string_view rest = viewOf(text); !rest.empty(); ++line) {
            const std::string_view row = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(row.size() + 1, rest.size()));
            if (line > header.line)
                within([line] { return Text::tr("line %1").arg(line + 1); },
                       [&] { readRow(row, header, numbers, cells, columns); });
        }
    }
    numbers.checkUnambiguous();
    return columns;
}

} // namespace

FieldTable readFieldTable(const QByteArray& content) {
    Columns columns = readColumns(content);
    const bool round = columns.contains("r");
    const QStringList axes = round ? QStringList{"r", "phi", "z"} : QStringList{"x", "y", "z"};
    const Arrangement found = arrange(
        {columns.take(axes[0]).values, columns.take(axes[1]).values, columns.take(axes[2]).values}, round);
    const auto inOrder = [&](const QString& name) {
        const std::vector<double> values = columns.take(name).values;
        std::vector<double> ordered(values.size());
        for (std::size_t row = 0; row < values.size(); ++row)
            ordered[found.nodes[row]] = values[row];
        return ordered;
    };
    FieldTable table{.grid = found.grid, .potential = inOrder("v")};
    for (std::size_t axis = 0; const QString& name : axes) {
        table.electric.at(axis) = inOrder('e' + name);
        table.magnetic.at(axis++) = inOrder('b' + name);
    }
    return table;
}

} // namespace corpuscle::maps
