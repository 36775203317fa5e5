#pragma once

#include "core/io/growing_file.h"
#include "core/model/events/event.h"
#include "core/model/parameters/parameter.h"
#include "core/model/scene/series.h"

namespace corpuscle {

struct LogColumn {
    QString key;
    Dimension dimension;
    /// For the window, where it shows any.
    QString label;
};

/// Adds one for each observable, under a key that no other has.
void addObservedColumns(QList<LogColumn>& columns, const QList<Values>& observables);

/// A row of CSV, without its end.
QByteArray headingsOf(const QList<LogColumn>& columns);

/// A file of rows, as CSV or JSON Lines according to its extension. It grows by whole rows.
class Log {
public:
    /// Throws InputError for another extension, or a place that cannot be written.
    explicit Log(const QString& path);

    /// Whether the old file has what was there at the mark. Throws InputError if it has, but under other
    /// headings.
    bool reaches(const FileMark& mark) const;
    /// Takes the old file's place, or goes on from a mark that it reaches. Until then rows only wait.
    void begin(const std::optional<FileMark>& mark);

    /// In place of that, for a log that is written at one go: the old file stays until commit().
    void beginDraft();
    void commit() { mark(); }

    /// The rows so far will not be taken back.
    void keep();
    /// Forgets the rows since then.
    void takeBack();
    /// Hands the rows to the system, so that a kill does not lose them.
    void flush();
    /// Waits until they are on the disk.
    FileMark mark();

protected:
    bool isCsv() const { return csv_; }
    void setHeadings(const QByteArray& line) { headings_ = line + '\n'; }
    void writeLine(const QByteArray& line);
    /// Numbers them from 1.
    qint64 nextEntry() { return ++entries_; }

private:
    bool csv_;
    GrowingFile file_;
    QByteArray headings_, waiting_;
    qint64 entries_ = 0;
    qint64 keptBytes_ = 0, keptEntries_ = 0;
};

class SeriesLog : public Log {
public:
    /// It has a column for the count of each of `types`.
    SeriesLog(const QString& path, const QList<EventType>& types, const QList<Values>& observables);

    void write(const Sample& sample, const EventCounts& events);

private:
    QList<EventType> types_;
    QList<LogColumn> columns_;
};

/// In CSV an event takes a row for each particle that goes in or comes out.
class EventLog : public Log {
public:
    explicit EventLog(const QString& path);

    void write(const Event& event);
};

} // namespace corpuscle
