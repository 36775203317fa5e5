#pragma once

#include "core/io/text/table_header.h"

// The line of units that may stand below the names of a table's columns.

namespace corpuscle {

/// Its units, without brackets, and empty where a column has none. Nothing if the line is something else,
/// such as a row or a remark. They may be wrong, or too few or too many. `text` has lost any comment's mark.
QStringList unitsInLine(const QString& text, bool isComment, const TableHeader& header);

/// Gives header.units to the headings. Throws InputError if they do not fit.
void applyLineOfUnits(TableHeader& header);

} // namespace corpuscle
