#pragma once

#include <QStringDecoder>
#include <QStringList>

#include <optional>

class QIODevice;

// Cells of comma-, semicolon- or tab-separated text.

namespace corpuscle {

/// UTF-8, unless the file begins with another encoding's byte order mark.
QStringConverter::Encoding encodingOf(QIODevice& file);

/// Throws InputError past the limit for any text that we read by lines.
void checkLineLength(qsizetype length);

/// The text of a file, some whole lines at a time. Each line ends with \n, whatever it did in the file.
class TextInPieces {
public:
    explicit TextInPieces(QIODevice& file) : file_(file), decoder_(encodingOf(file)) {}

    /// Empty at the end. Throws InputError.
    QString next();

private:
    QIODevice& file_;
    QStringDecoder decoder_;
    QString rest_;
};

/// Throws InputError if a row has fewer cells than are `needed`, or anything beyond the header's.
void checkCellCount(const QList<QStringView>& cells, qsizetype inHeader, qsizetype needed);

/// Splits a row into trimmed cells, without their quotes. Returns false if a quote is still open at its end.
bool splitRow(QStringView row, QChar separator, QList<QStringView>& cells);

/// The text of a cell from splitRow(), with the escapes of textCell() undone.
QString cellText(QStringView cell);

/// A cell that a spreadsheet shows as this text, and never runs as a formula.
QByteArray textCell(const QString& text);

/// With the 17 digits that give the same double back.
void appendNumber(QByteArray& row, double value);

/// Reads the numbers of one table, whose decimal sign may be the point or the comma.
class NumberReader {
public:
    explicit NumberReader(QChar separator) : separator_(separator) {}

    /// The cell with a point as its decimal sign; valid until the next call.
    QStringView withPoint(QStringView cell);

    /// Nothing unless the cell is just a finite number.
    std::optional<double> plain(QStringView cell);

    /// Adds what another has seen, further down the same table.
    void learnFrom(const NumberReader& other);

    /// Throws InputError if some number could as well have had its thousands grouped, like 1,234.
    void checkUnambiguous() const;

private:
    struct Evidence {
        bool certain = false;
        QString doubtful;
    };

    QChar separator_;
    Evidence point_, comma_;
    QString rewritten_;
};

} // namespace corpuscle
