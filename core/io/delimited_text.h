#pragma once

#include <QStringList>

// Cells of comma-, semicolon- or tab-separated text.

namespace corpuscle {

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
