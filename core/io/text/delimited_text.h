#pragma once

#include "core/api/text_file.h"

#include <QStringList>

#include <span>
#include <string_view>
#include <vector>

// Cells of text with commas, semicolons or tabs between them. The separator ' ' stands for any run of blanks.

namespace corpuscle {

/// In UTF-8. Most cells are numbers, and reading those as bytes is several times as fast.
using Cells = std::vector<std::string_view>;

/// The text of a file in UTF-8, some whole lines at a time. Each line ends with \n, whatever it did in the
/// file.
class TextInPieces {
public:
    explicit TextInPieces(QIODevice& file);

    /// Empty at the end. Throws InputError.
    QByteArray next();

private:
    QIODevice& file_;
    QByteArray rest_;
};

/// Throws InputError if a row has fewer cells than are `needed`, or anything beyond the header's.
void checkCellCount(const Cells& cells, qsizetype inHeader, qsizetype needed);

/// Splits a row into trimmed cells, without their quotes. Returns false if a quote is still open at its end.
bool splitRow(std::string_view row, char separator, Cells& cells);

/// Whether a line is a comment whatever the columns are: it begins with a # and a blank.
bool isPlainComment(std::string_view line);

/// The text of a cell from splitRow(), with the escapes of textCell() undone.
QString cellText(QStringView cell);

/// A cell that a spreadsheet shows as this text, and never runs as a formula.
QByteArray textCell(const QString& text);

/// With the 17 digits that give the same double back.
void appendNumber(QByteArray& row, double value);

/// Reads the numbers of one table, whose decimal sign may be the point or the comma.
class NumberReader {
public:
    explicit NumberReader(char separator) : separator_(separator) {}

    /// The cell with a point as its decimal sign; valid until the next call.
    QStringView withPoint(QStringView cell);

    /// NaN unless the cell is just a finite number.
    double plain(std::string_view cell);
    /// Takes a row off the front of `text` if it is just so many bare numbers, which need not be split first.
    bool takePlainRow(std::string_view& text, std::span<double> values) const;

    /// Adds what another has seen, further down the same table.
    void learnFrom(const NumberReader& other);

    /// Throws InputError if some number could as well have had its thousands grouped, like 1,234.
    void checkUnambiguous() const;

private:
    bool showsNothing(std::string_view cell) const;

    struct Evidence {
        bool certain = false;
        QString doubtful;
    };

    char separator_;
    Evidence point_, comma_;
    QString rewritten_;
};

} // namespace corpuscle
