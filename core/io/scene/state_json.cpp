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

QJsonArray heirsToJson(const QMap<ParticleId, ParticleId>& heirs) {
    QJsonArray pairs;
    for (const auto& [merged, heir] : heirs.asKeyValueRange())
        pairs.append(QJsonArray{qint64{merged}, qint64{heir}});
    return pairs;
}

QMap<ParticleId, ParticleId> readHeirs(const QJsonValue& given) {
    static const Parameter pair = parameter::particles({}, 2);
    QMap<ParticleId, ParticleId> heirs;
    for (const auto& entry : expectList(given)) {
        const QJsonValue ids = pair.read(entry);
        heirs[ids[0].toInteger()] = ids[1].toInteger();
    }
    return heirs;
}

/// Beside a generator's own keys, an entry may give values for the added columns.
std::optional<Circling> addGenerated(Particles& particles, const QString& generator, QJsonObject entry,
                                     const World& world, const Registry& registry) {
    const Parameters& own = registry.require(Family::Generator, generator).parameters;
    QJsonObject given;
    for (const AddedColumn& column : std::as_const(particles.added))
        if (const QString& key = column.parameter.key;
            entry.contains(key) && std::ranges::count(own, key, &Parameter::key) == 0)
            given[key] = entry.take(key);
    const Values values = readGivenValues(particleParameters(particles), given);
    const std::size_t first = particles.size();
    auto circling = generateParticles(particles, {generator, Values(entry)}, world, registry);
    for (AddedColumn& column : particles.added)
        if (values.contains(column.parameter.key))
            std::ranges::fill(column.values.edit().subspan(first), values.number(column.parameter.key));
    return circling;
}

/// A reader looks for these in every particle. The others are left out while they have their defaults.
bool isAlwaysWritten(const ParticleColumn& column) {
    return column.parameter.kind == Parameter::Kind::Vector ||
           (column.parameter.kind == Parameter::Kind::Number && column.role == ColumnRole::Property);
}

Parameter countOfCopies() {
    return parameter::integer({"count"}, 1, notNegative);
}

/// How many particles an entry makes.
std::size_t countOf(const QJsonObject& entry, const Registry& registry) {
    if (const QJsonValue generator = entry["generator"]; !generator.isUndefined())
        return static_cast<std::size_t>(readNumber(
            entry,
            findParameter(registry.require(Family::Generator, generator.toString()).parameters, "count")));
    return entry.contains("count") ? static_cast<std::size_t>(readNumber(entry, countOfCopies())) : 1;
}

std::optional<Circling> addEntry(Particles& particles, QJsonObject entry, const Parameters& parameters,
                                 const World& world, const Registry& registry) {
    if (const QJsonValue generator = entry.take("generator"); !generator.isUndefined())
        return addGenerated(particles, generator.toString(), entry, world, registry);
    const Values values = readGivenValues(parameters, entry);
    if (values.contains("velocity") && values.contains("momentum"))
        throw InputError(Text::tr("give either a velocity or a momentum"));
    const auto count = static_cast<std::size_t>(values["count"].toInteger(1));
    Particle particle;
    applyValues(particle, values, world, particles);
    for (std::size_t copy = 0; copy < count; ++copy)
        particles.add(particle);
    return std::nullopt;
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
    if (!state.particles.heirs.isEmpty())
        progress["heirs"] = heirsToJson(state.particles.heirs);
    QJsonObject memory;
    for (auto entry = state.memory.begin(); entry != state.memory.end(); ++entry)
        memory[entry.key()] = QString::fromLatin1(entry->toBase64());
    progress["memory"] = memory;
    object["time"] = state.clock.time;
    object["progress"] = progress;
}

double readTime(const QJsonObject& object) {
    return readNumber(object, parameter::number({"time"}, dimension::time, 0));
}

void readProgress(const QJsonObject& object, State& state) {
    state.clock.time = readTime(object);
    within("progress", [&] {
        const QJsonObject progress = expectObject(object["progress"]);
        checkKeys(progress, {"step", "time_excess", "next_id", "heirs", "ledger", "memory"});
        state.clock.step = readCount(progress, "step");
        state.clock.excess = readNumber(progress, parameter::number({"time_excess"}, dimension::time, 0));
        state.particles.nextId = std::max(state.particles.nextId, readCount(progress, "next_id"));
        state.particles.heirs = within("heirs", [&] { return readHeirs(progress["heirs"]); });
        if (progress.contains("ledger"))
            state.ledger = readLedger(expectObject(progress["ledger"]));
        const QJsonObject memory = expectObject(progress["memory"]);
        for (const QString& name : memory.keys())
            state.memory[name] = QByteArray::fromBase64(memory[name].toString().toLatin1());
    });
}

QJsonArray particlesToJson(const Particles& particles, std::size_t begin, std::size_t end) {
    const QList<ParticleColumn> columns = columnsOf(particles);
    QJsonArray entries;
    for (std::size_t i = begin; i < end; ++i) {
        const Particle particle = particles[i];
        QJsonObject entry;
        for (const ParticleColumn& column : columns)
            if (const QJsonValue value = column.valueOf(particle);
                isAlwaysWritten(column) || value != column.parameter.initial)
                entry.insert(column.parameter.key, value);
        entries << entry;
    }
    return entries;
}

Particles particlesFromJson(const QJsonArray& entries, const Particles& blank, const Physics& physics,
                            double time, const Registry& registry) {
    const World world = worldOf(physics);
    const Parameters parameters = particleParameters(blank) + Parameters{countOfCopies()};
    const auto nameOf = [](qsizetype i) { return "particles." + QString::number(i); };
    // The limit is checked before any are made.
    std::size_t total = 0;
    for (qsizetype i = 0; i < entries.size(); ++i)
        within([&] { return nameOf(i); },
               [&] { checkParticleCount(total += countOf(expectObject(entries[i]), registry)); });
    Particles particles = blank;
    forEachColumn([total](auto& column) { column.reserve(total); }, particles);

    std::vector<std::pair<qsizetype, Circling>> waiting;
    for (qsizetype i = 0; i < entries.size(); ++i)
        within([&] { return nameOf(i); },
               [&] {
                   if (const auto circling =
                           addEntry(particles, expectObject(entries[i]), parameters, world, registry))
                       waiting.emplace_back(i, *circling);
               });
    // What they circle may be listed after them.
    for (const auto& entry : waiting)
        within(nameOf(entry.first), [&] { startCircling(particles, entry.second, physics, time, registry); });
    particles.sortById();
    return particles;
}

} // namespace corpuscle
