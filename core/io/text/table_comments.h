#pragma once

#include "core/io/text/delimited_text.h"
#include "core/io/text/table_header.h"

// Tells a table's rows from its comments.

namespace corpuscle {

constexpr std::size_t longestQuotedRow = 1 << 16;

/// Empty unless the line begins with #.
std::string_view fromHash(std::string_view line, char separator);

/// What a # at the start of a line means. It may also begin a name such as #1, a colour, or a spreadsheet's
/// error such as #N/A.
enum class Hash { Absent, Comment, Number, Value };

Hash hashIn(std::string_view line, const TableHeader& header);

/// As splitRow(), but a # at the start is part of the first cell.
bool splitWithHash(std::string_view row, char separator, Cells& cells);

/// Takes a row off the front of `text`: one line, or more if a cell in quotes holds line breaks. Empty if
/// the text ends within quotes. The cells of a comment are empty.
std::string_view takeRow(std::string_view& text, const TableHeader& header, Cells& cells);

} // namespace corpuscle
