#include "core/io/text/table_totals.h"

namespace corpuscle {
namespace {

bool saysStatistic(std::string_view cell) {
    static const QRegularExpression label(
        R"(^(?:average|avg|mean|median|min(?:imum)?|max(?:imum)?|count|std|st\.? ?dev|standard deviation|mittelwert|durchschnitt|anzahl|moyenne|promedio|m[eé]dia|среднее|平均)(?![\p{L}\d]))",
        QRegularExpression::CaseInsensitiveOption);
    return textOf(cell).contains(label);
}

/// Whether it lacks a name, a number or a position that the row above has.
bool isUnlabelled(const Cells& cells, const Cells& above, const TableHeader& header) {
    bool lacks = false;
    for (std::size_t at = 0;
         at < std::min({cells.size(), above.size(), static_cast<std::size_t>(header.cells.size())}); ++at) {
        const TableColumn* column = header.headings[static_cast<qsizetype>(at)].column;
        const bool isLabel = column == nullptr ? at == 0 : column->is("name") || column->is("id");
        if (isLabel && !cells[at].empty() && !numberIn(cells[at]))
            return false;
        const bool isNeeded = isLabel || (column != nullptr && column->is("position") && column->axis < 2);
        lacks = lacks || (isNeeded && cells[at].empty() && !above[at].empty());
    }
    return lacks;
}

} // namespace

bool saysTotal(std::string_view cell) {
    static const QRegularExpression label(
        R"(^(?:(?:grand |sub-?)?(?:total(?:s|e|es|t)?|totaal|sums?|summe|summa|somme|somma|soma|suma|gesamt(?:summe|ergebnis)?|insgesamt|ergebnis|razem|celkem|összesen|yhteensä|toplam|итого?|всего|сумма|общий итог|合計|合计|総計|总计|總計|합계|Σ|∑)(?![\p{L}\d])|(?:all|alle|overall|result):?$))",
        QRegularExpression::CaseInsensitiveOption);
    return textOf(cell).contains(label);
}

bool isLabelledAsSummary(const Cells& cells) {
    return std::ranges::any_of(cells, saysTotal) || std::ranges::any_of(cells, saysStatistic);
}

bool isFooter(std::span<const Cells> rows, const Cells& above, const Particles& particles,
              const TableHeader& header, const RowReader& reader) {
    const auto isTotal = [&](const Cells& cells) {
        return std::ranges::any_of(cells, saysTotal) ||
               (particles.size() > 1 && isUnlabelled(cells, above, header));
    };
    bool found = false;
    for (const Cells& cells : rows) {
        if (!reader.hasNumbers(cells)) {
            // Above the totals, it is rather a particle whose numbers are missing.
            if (!found)
                return false;
        } else if (isTotal(cells) && reader.sumsIn(cells, particles) > 0) {
            found = true;
        } else if (std::ranges::none_of(cells, saysStatistic)) {
            return false;
        }
    }
    return found;
}

Particle readUnlessTotals(const Cells& cells, RowReader& reader) {
    try {
        return reader.read(cells);
    } catch (const InputError& error) {
        if (!isLabelledAsSummary(cells))
            throw;
        throw InputError(Text::tr("%1; a row of totals or averages is left out only at the end of a table "
                                  "whose totals are the sums of its columns, so delete this row")
                             .arg(messageOf(error)));
    }
}

} // namespace corpuscle
