#include "core/io/scene/state_json.h"

#include "core/api/generation.h"
#include "core/base/error.h"
#include "core/io/text/json_text.h"
#include "core/model/particles/particle_fields.h"

namespace corpuscle {
namespace {

QJsonObject toJson(const Amount& amount) {
    return {{"energy", amount.energy}, {"momentum", corpuscle::toJson(amount.momentum)}};
}

Amount readAmount(const QJsonValue& given) {
    static const Parameters parameters{parameter::number({"energy"}, dimension::energy, 0),
                                       parameter::vector({"momentum"}, dimension::momentum)};
    const Values values = readValues(parameters, expectObject(given));
    return {values.number("energy"), values.vector("momentum")};
}

double readNumber(const QJsonObject& object, const Parameter& parameter) {
    return within(parameter.key,
                  [&] {
                      return parameter.read(object.contains(parameter.key) ? object[parameter.key]
                                                                           : parameter.initial);
                  })
        .toDouble();
}

std::int64_t readCount(const QJsonObject& object, const QString& key, qint64 initial = 0) {
    return static_cast<std::int64_t>(readNumber(object, parameter::integer({key}, initial, notNegative)));
}

QJsonObject toJson(const Ledger& ledger) {
    QJsonObject removed;
    for (auto entry = ledger.removed.begin(); entry != ledger.removed.end(); ++entry)
        removed[entry.key()] = toJson(*entry);
    QJsonObject events;
    for (const EventType type : ledger.events.types())
        events[kindOf(type).name] = qint64{ledger.events[type]};
    return {{"opening", toJson(ledger.opening.value_or(Amount()))},
            {"closing", toJson(ledger.closing)},
            {"removed", removed},
            {"events", events},
            {"hits", talliesToJson(ledger)},
            {"births", qint64{ledger.births}}};
}

Ledger readLedger(const QJsonObject& object) {
    checkKeys(object, {"opening", "closing", "removed", "events", "hits", "births"});
    Ledger ledger{readAmount(object["opening"]), readAmount(object["closing"])};
    const QJsonObject removed = expectObject(object["removed"]);
    for (const QString& cause : removed.keys())
        ledger.removed[cause] = readAmount(removed[cause]);
    const QJsonObject events = expectObject(object["events"]);
    for (const QString& name : events.keys())
        ledger.events.add(eventTypeInFile(name), readCount(events, name));
    const QJsonObject tallies = expectObject(object["hits"]);
    for (const QString& place : tallies.keys()) {
        const QJsonObject tally = expectObject(tallies[place]);
        ledger.tallies[place] = {readCount(tally, "count"),
                                 readNumber(tally, parameter::number({"energy"}, dimension::energy, 0))};
    }
    // In format version 1, only merges made particles.
    ledger.births = readCount(object, "births", ledger.events[EventType::Merge]);
    return ledger;
}

void addEntry(Particles& particles, QJsonObject entry, const World& world, const Registry& registry) {
    if (const QJsonValue generator = entry.take("generator"); !generator.isUndefined())
        return generateParticles(particles, {generator.toString(), Values(entry)}, world, registry);
    static const Parameters parameters =
        particleParameters() + Parameters{parameter::integer({"count"}, 1, notNegative)};
    const Values values = readGivenValues(parameters, entry);
    if (values.contains("velocity") && values.contains("momentum"))
        throw InputError(Text::tr("give either a velocity or a momentum"));
    const auto count = static_cast<std::size_t>(values["count"].toInteger(1));
    checkParticleCount(particles.size() + count);
    Particle particle;
    applyValues(particle, values, world);
    for (std::size_t copy = 0; copy < count; ++copy)
        particles.add(particle);
}

} // namespace

QJsonObject talliesToJson(const Ledger& ledger) {
    QJsonObject tallies;
    for (const auto& [place, tally] : ledger.tallies.asKeyValueRange())
        tallies[place] = QJsonObject{{"count", qint64{tally.hits}}, {"energy", tally.energy}};
    return tallies;
}

void addProgress(QJsonObject& object, const State& state) {
    QJsonObject progress{{"step", qint64{state.clock.step}},
                         {"time_excess", state.clock.excess},
                         {"next_id", qint64{state.particles.nextId}}};
    if (state.ledger.opening)
        progress["ledger"] = toJson(state.ledger);
    QJsonObject memory;
    for (auto entry = state.memory.begin(); entry != state.memory.end(); ++entry)
        memory[entry.key()] = QString::fromLatin1(entry->toBase64());
    progress["memory"] = memory;
    object["time"] = state.clock.time;
    object["progress"] = progress;
}

void readProgress(const QJsonObject& object, State& state) {
    state.clock.time = readNumber(object, parameter::number({"time"}, dimension::time, 0));
    within("progress", [&] {
        const QJsonObject progress = expectObject(object["progress"]);
        checkKeys(progress, {"step", "time_excess", "next_id", "ledger", "memory"});
        state.clock.step = readCount(progress, "step");
        state.clock.excess = readNumber(progress, parameter::number({"time_excess"}, dimension::time, 0));
        state.particles.nextId = std::max(state.particles.nextId, readCount(progress, "next_id"));
        if (progress.contains("ledger"))
            state.ledger = readLedger(expectObject(progress["ledger"]));
        const QJsonObject memory = expectObject(progress["memory"]);
        for (const QString& name : memory.keys())
            state.memory[name] = QByteArray::fromBase64(memory[name].toString().toLatin1());
    });
}

QJsonArray particlesToJson(const Particles& particles, const World& world) {
    QJsonArray entries;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        QJsonObject entry = valuesOf(particles[i], world.kinematics).json();
        // Momentum is the state; a velocity would not give it back to the last bit.
        entry.remove("velocity");
        for (const QString key :
             {"name", "group", "color", "species", "fixed", "tracer", "proper_time", "born", "brood", "luck"})
            if (entry.value(key) == findParameter(particleParameters(), key).initial)
                entry.remove(key);
        entries << entry;
    }
    return entries;
}

Particles particlesFromJson(const QJsonArray& entries, const World& world, const Registry& registry) {
    Particles particles;
    for (qsizetype i = 0; i < entries.size(); ++i)
        within([i] { return "particles." + QString::number(i); },
               [&] { addEntry(particles, expectObject(entries[i]), world, registry); });
    particles.sortById();
    return particles;
}

} // namespace corpuscle
