#include "core/io/run_logs.h"

#include "core/io/delimited_text.h"
#include "core/io/table_columns.h"
#include "core/model/error.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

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

QJsonArray legsOf(const std::vector<Particle>& particles) {
    QJsonArray legs;
    for (const Particle& particle : particles)
        legs << QJsonObject{{"id", qint64{particle.id}},
                            {"pdg", particle.species},
                            {"mass", particle.mass},
                            {"charge", particle.charge},
                            {"momentum", toJson(particle.momentum)}};
    return legs;
}

} // namespace

Log::Log(const QString& path) : csv_(namesCsv(path)), file_(path) {}

SeriesLog::SeriesLog(const QString& path) : Log(path) {
    QByteArrayList headings;
    for (const Channel& channel : channels)
        headings << headingFor(channel.key, channel.dimension);
    for (const char* name : eventNames)
        headings << name;
    if (isCsv())
        writeLine(headings.join(','));
}

void SeriesLog::write(const Sample& sample, const EventCounts& events) {
    std::vector<double> numbers;
    numbers.reserve(channels.size() + events.size());
    for (const Channel& channel : channels)
        numbers.push_back(sample.*channel.value);
    numbers.insert(numbers.end(), events.begin(), events.end());
    if (isCsv())
        return writeLine(csvLine(numbers));
    QJsonObject object;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        object[i < channels.size() ? channels[i].key : eventNames[i - channels.size()]] = numbers[i];
    writeLine(jsonLine(object));
}

EventLog::EventLog(const QString& path) : Log(path) {
    if (isCsv())
        writeLine("event,type,side,time [s],x [m],y [m],z [m],id,pdg,mass [kg],charge [C],"
                  "px [kg*m/s],py [kg*m/s],pz [kg*m/s]");
}

void EventLog::write(const Event& event) {
    const char* type = eventNames.at(static_cast<std::size_t>(event.type));
    if (!isCsv())
        return writeLine(jsonLine({{"time", event.time},
                                   {"type", type},
                                   {"position", toJson(event.position)},
                                   {"in", legsOf(event.in)},
                                   {"out", legsOf(event.out)}}));
    const QByteArray start = QByteArray::number(qint64{++written_}) + ',' + type;
    for (const auto* side : {&event.in, &event.out})
        for (const Particle& leg : *side)
            writeLine(start + (side == &event.in ? ",in," : ",out,") +
                      csvLine({event.time, event.position[0], event.position[1], event.position[2],
                               static_cast<double>(leg.id), static_cast<double>(leg.species), leg.mass,
                               leg.charge, leg.momentum[0], leg.momentum[1], leg.momentum[2]}));
}

} // namespace corpuscle
