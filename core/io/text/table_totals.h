#pragma once

#include "core/io/text/table_rows.h"

// What a spreadsheet has below its particles: totals, averages and notes.

namespace corpuscle {

/// Whether it is the label that a spreadsheet gives a row of totals.
bool saysTotal(std::string_view cell);

/// Whether these last rows of a table are a true row of totals of `particles`, with perhaps other statistics
/// and notes. `above` is the row before them.
bool isFooter(std::span<const Cells> rows, const Cells& above, const Particles& particles,
              const TableHeader& header, const RowReader& reader);

/// Whether a cell of the row labels it as a total, an average or the like.
bool isLabelledAsSummary(const Cells& cells);

/// As RowReader::read(), but an error says so if the row looks like totals.
Particle readUnlessTotals(const Cells& cells, RowReader& reader);

} // namespace corpuscle
