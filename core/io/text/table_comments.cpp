#include "core/io/text/table_comments.h"

namespace corpuscle {

std::string_view fromHash(std::string_view line, char separator) {
    line.remove_prefix(std::min(line.find_first_not_of(separator == ' ' ? " \t" : " "), line.size()));
    return line.starts_with('#') ? line : std::string_view();
}

Hash hashIn(std::string_view line, const TableHeader& header) {
    line = fromHash(line, header.separator);
    if (line.empty())
        return Hash::Absent;
    const bool byBlanks = header.separator == ' ';
    const std::size_t end = byBlanks ? line.find_first_of(" \t") : line.find(header.separator);
    if (end == std::string_view::npos || end == 1 || isPlainComment(line))
        return Hash::Comment;
    const std::string_view cell = line.substr(1, end - 1);
    const auto holdsOnly = [cell](const char* signs) {
        return cell.find_first_not_of(signs) == std::string_view::npos;
    };
    const TableColumn* first = header.headings[0].column;
    const bool mayBeColor = first == nullptr ? cell.size() == 6 : first->is("color");
    if (mayBeColor && holdsOnly("0123456789abcdefABCDEF"))
        return Hash::Value;
    if ((first == nullptr || first->is("name") || first->is("group")) && holdsOnly("0123456789"))
        return Hash::Number;
    const bool isError = cell == "N/A" || cell.ends_with('!') || cell.ends_with('?') || cell.ends_with("##");
    return isError && !byBlanks ? Hash::Value : Hash::Comment;
}

bool splitWithHash(std::string_view row, char separator, Cells& cells) {
    const std::string_view marked = fromHash(row, separator);
    if (separator != ' ' || marked.empty())
        return splitRow(row, separator, cells);
    const bool closed = splitRow(marked.substr(1), separator, cells);
    if (!cells.empty())
        cells[0] = marked.substr(0, marked.find_first_of(" \t"));
    return closed;
}

std::string_view takeRow(std::string_view& text, const TableHeader& header, Cells& cells) {
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        const std::string_view row = text.substr(0, end);
        if (splitWithHash(hashIn(row, header) == Hash::Comment ? std::string_view() : row, header.separator,
                          cells))
            return std::exchange(text, text.substr(end + 1)).substr(0, end + 1);
        if (end > longestQuotedRow)
            break;
    }
    return {};
}

} // namespace corpuscle
