#include "core/io/text/run_logs.h"

#include "core/base/error.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/table_columns.h"
#include "core/model/scene/observable.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace corpuscle {
namespace {

bool namesCsv(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "csv" && extension != "jsonl")
        throw InputError(Text::tr("cannot write %1: its name must end in .csv or .jsonl").arg(path));
    return extension == "csv";
}

QByteArray jsonLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

QByteArray csvLine(const std::vector<double>& numbers) {
    QByteArray line;
    for (const double number : numbers) {
        appendNumber(line, number);
        line += ',';
    }
    return line.chopped(1);
}

// Events come by the million, and QJsonDocument would take ten times as long over them as the run.

void appendMember(QByteArray& text, const char* opening, double number) {
    appendNumber(text += opening, number);
}

void appendMember(QByteArray& text, const char* opening, const Vec3& vector) {
    appendMember(text += opening, "[", vector[0]);
    appendMember(text, ",", vector[1]);
    appendMember(text, ",", vector[2]);
    text += ']';
}

void appendMember(QByteArray& text, const char* opening, const std::vector<Particle>& legs) {
    (text += opening) += '[';
    for (const Particle& leg : legs) {
        appendMember(text, &leg == legs.data() ? R"({"id":)" : R"(,{"id":)", static_cast<double>(leg.id));
        appendMember(text, R"(,"pdg":)", leg.species);
        appendMember(text, R"(,"mass":)", leg.mass);
        appendMember(text, R"(,"charge":)", leg.charge);
        appendMember(text, R"(,"momentum":)", leg.momentum);
        appendMember(text, R"(,"proper_time":)", leg.properTime);
        appendMember(text, R"(,"born":)", leg.born);
        text += '}';
    }
    text += ']';
}

QByteArray jsonLine(const Event& event) {
    QByteArray text;
    text.reserve(1024);
    appendMember(text, R"({"time":)", event.time);
    text += QByteArray(R"(,"type":")") + kindOf(event.type).name.toLatin1() + '"';
    appendMember(text, R"(,"position":)", event.position);
    if (!event.place.isEmpty())
        text += ',' + jsonLine(QJsonObject{{"place", event.place}}).sliced(1).chopped(1);
    if (event.modelled)
        text += R"(,"modelled":true)";
    appendMember(text, R"(,"in":)", event.in);
    appendMember(text, R"(,"out":)", event.out);
    return text += '}';
}

} // namespace

void addObservedColumns(QList<LogColumn>& columns, const QList<Values>& observables) {
    for (const Values& definition : observables) {
        const Observable observable(definition);
        QString key = observable.key;
        for (int number = 2; std::ranges::count(columns, key, &LogColumn::key) > 0; ++number)
            key = QString("%1-%2").arg(observable.key).arg(number);
        columns.append({key, observable.dimension, observable.label});
    }
}

QByteArray headingsOf(const QList<LogColumn>& columns) {
    QByteArrayList headings;
    // Quotes only around users' own names that need them, since scripts split the header at commas.
    static const QRegularExpression plain(R"(\A[a-zA-Z][\w.-]*\z)");
    for (const LogColumn& column : columns) {
        const QByteArray heading = headingFor(column.key, column.dimension);
        headings << (plain.match(column.key).hasMatch() ? heading : textCell(heading));
    }
    return headings.join(',');
}

Log::Log(const QString& path) : csv_(namesCsv(path)), file_(path) {}

bool Log::reaches(const FileMark& mark) const {
    if (!file_.reaches(mark))
        return false;
    if (QFile old(file_.path());
        csv_ && old.open(QIODevice::ReadOnly) && old.read(headings_.size()) != headings_)
        throw InputError(Text::tr("%1 holds the earlier part of this run, but with other columns; give a new "
                                  "name for the rest")
                             .arg(file_.path()));
    return true;
}

void Log::begin(const std::optional<FileMark>& mark) {
    if (mark) {
        file_.reopenAt(*mark);
        entries_ += mark->entries;
    } else {
        beginDraft();
        file_.sync();
    }
    keep();
}

void Log::beginDraft() {
    file_.beginDraft();
    file_.write(headings_);
}

void Log::writeLine(const QByteArray& line) {
    constexpr qsizetype mostWaiting = 1 << 20;
    (waiting_ += line) += '\n';
    if (waiting_.size() > mostWaiting && file_.isOpen())
        flush();
}

void Log::keep() {
    keptBytes_ = file_.size() + waiting_.size();
    keptEntries_ = entries_;
}

void Log::takeBack() {
    if (file_.size() > keptBytes_)
        file_.truncate(keptBytes_);
    waiting_.truncate(keptBytes_ - file_.size());
    entries_ = keptEntries_;
}

void Log::flush() {
    file_.write(waiting_);
    waiting_.resize(0);
}

FileMark Log::mark() {
    flush();
    file_.sync();
    return file_.mark(entries_);
}

SeriesLog::SeriesLog(const QString& path, const QList<EventType>& types, const QList<Values>& observables)
    : Log(path), types_(types) {
    for (const Channel& channel : channels)
        columns_.append({channel.key, channel.dimension});
    for (const EventType type : types)
        columns_.append({kindOf(type).name});
    addObservedColumns(columns_, observables);
    if (isCsv())
        setHeadings(headingsOf(columns_));
}

void SeriesLog::write(const Sample& sample, const EventCounts& events) {
    std::vector<double> numbers;
    numbers.reserve(static_cast<std::size_t>(columns_.size()));
    for (const Channel& channel : channels)
        numbers.push_back(sample.*channel.value);
    for (const EventType type : std::as_const(types_))
        numbers.push_back(static_cast<double>(events[type]));
    numbers.insert(numbers.end(), sample.observed.begin(),
                   sample.observed.begin() + columns_.size() - std::ssize(numbers));
    if (isCsv())
        return writeLine(csvLine(numbers));
    QJsonObject object;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        object[columns_[static_cast<qsizetype>(i)].key] = numbers[i];
    writeLine(jsonLine(object));
}

EventLog::EventLog(const QString& path) : Log(path) {
    if (isCsv())
        setHeadings("event,type,side,time [s],x [m],y [m],z [m],id,pdg,mass [kg],charge [C],"
                    "px [kg*m/s],py [kg*m/s],pz [kg*m/s],proper_time [s],born [s],modelled,place");
}

void EventLog::write(const Event& event) {
    if (!isCsv())
        return writeLine(jsonLine(event));
    const QByteArray start = QByteArray::number(nextEntry()) + ',' + kindOf(event.type).name.toLatin1();
    for (const auto* side : {&event.in, &event.out})
        for (const Particle& leg : *side)
            writeLine(start + (side == &event.in ? ",in," : ",out,") +
                      csvLine({event.time, event.position[0], event.position[1], event.position[2],
                               static_cast<double>(leg.id), static_cast<double>(leg.species), leg.mass,
                               leg.charge, leg.momentum[0], leg.momentum[1], leg.momentum[2], leg.properTime,
                               leg.born, event.modelled ? 1.0 : 0.0}) +
                      ',' + textCell(event.place));
}

} // namespace corpuscle
