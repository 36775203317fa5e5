#pragma once

#include "core/io/atomic_file.h"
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

/// A file of rows, as CSV or JSON Lines according to its extension. It appears on commit().
class Log {
public:
    /// Throws InputError for another extension, or a place that cannot be written.
    explicit Log(const QString& path);

    void commit() { file_.commit(); }

protected:
    bool isCsv() const { return csv_; }
    void writeLine(const QByteArray& line) { file_.write(line + '\n'); }

private:
    bool csv_;
    AtomicFile file_;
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

private:
    std::int64_t written_ = 0;
};

} // namespace corpuscle
