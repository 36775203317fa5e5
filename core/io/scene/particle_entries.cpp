#include "core/io/scene/particle_entries.h"

#include "core/api/generation.h"
#include "core/base/error.h"
#include "core/io/scene/reseeding.h"
#include "core/io/text/json_text.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/scene_edit.h"

namespace corpuscle {
namespace {

/// The ids of the particles that an entry makes.
struct Span {
    qsizetype entry = 0;
    ParticleId firstId = 0;
    qint64 count = 0;
};

/// In the order of the particles.
std::vector<Span> spansOf(const QJsonArray& entries) {
    static const Parameter count = parameter::integer({}, 1, {0, maxParticles});
    static const QJsonValue generated = findParameter(generationParameters(), "count").initial;
    const Parameter& id = findParameter(particleParameters(), "id");
    std::vector<Span> spans;
    ParticleId nextId = Particles().nextId;
    for (qsizetype k = 0; k < entries.size(); ++k) {
        const QJsonObject entry = entries[k].toObject();
        const auto read = [&](const char* key, const Parameter& parameter, const QJsonValue& usual) {
            return within([&] { return QString("particles.%1: %2").arg(k).arg(key); },
                          [&] { return entry.contains(key) ? parameter.read(entry[key]) : usual; })
                .toInteger();
        };
        const ParticleId given = read("id", id, id.initial);
        const Span& span = spans.emplace_back(
            Span{k, given == noParticle ? nextId : given,
                 read("count", count, entry.contains("generator") ? generated : count.initial)});
        if (span.count > 0)
            nextId = std::max<ParticleId>(nextId, span.firstId + span.count);
    }
    std::ranges::stable_sort(spans, {}, &Span::firstId);
    return spans;
}

/// Throws InputError if entry K is not the same thing as particle K.
void checkIndex(const Override& change, const QJsonArray& entries) {
    const qsizetype index = change.path[1].toLongLong();
    for (qint64 row = 0; const Span& span : spansOf(entries)) {
        const qint64 first = std::exchange(row, row + span.count);
        if (index >= row)
            continue;
        if (span.entry == index && (span.count == 1 || change.value.isUndefined()))
            return;
        throw InputError(
            Text::tr("particles.%1 could mean two things here; write entries.%1 for all that entry %1 of the "
                     "scene's list makes, or ids.%2 for particle %1 alone")
                .arg(index)
                .arg(span.firstId + index - first));
    }
}

void overrideParticle(Scene& scene, const Override& change) {
    Particles& particles = scene.present.particles;
    const std::size_t row = rowNamed(change.path, particles);
    if (change.path.size() < 3)
        throw InputError(Text::tr("name a key of the particle too, as in particles.0.mass"));
    const World world = worldOf(scene.settings);
    Particle particle = particles[row];
    const QString& key = change.path[2];
    QJsonObject entry{{key, valuesOf(particle, world.kinematics)[key]}};
    Override{change.path.sliced(2), change.value}.applyTo(entry);
    applyValues(particle, readGivenValues(particleParameters(particles), entry), world, particles);
    particles.set(row, particle);
}

QString placeOf(const Override& change) {
    return "--set " + change.path.join('.');
}

} // namespace

bool ParticleOverrides::isParticleKey(const QString& key, const QJsonObject& description) const {
    Parameters known = particleParameters();
    for (const Extension* extension :
         registry_.extensions(Family::Force) + registry_.extensions(Family::Process))
        known += extension->columns;
    for (const QJsonValue column : description["columns"].toArray())
        known.append({.key = column["key"].toString()});
    return std::ranges::count(known, key, &Parameter::key) > 0;
}

bool ParticleOverrides::take(const Override& change, QJsonObject& description) {
    const QString& root = change.path[0];
    if (root == generatedKey && change.path.size() > 1)
        throw InputError(Text::tr("%1: %2").arg(
            placeOf(change), Text::tr("this only records how the saved particles were made")));
    if (root == "entries") {
        if (!listed_)
            throw InputError(Text::tr("%1: %2").arg(
                placeOf(change), Text::tr("only a JSON scene that lists its particles has entries")));
        Override{QStringList{"particles"} + change.path.sliced(1), change.value}.applyTo(description);
        return true;
    }
    if (root != "particles" && root != "ids")
        return false;
    const QJsonArray entries = description.value("particles").toArray();
    bool isIndex = false;
    const qsizetype index = change.path.value(1).toLongLong(&isIndex);
    if (change.value.isUndefined()) {
        if (listed_ && index < entries.size())
            indexed_ << change;
        return true;
    }
    const bool ofParticle = isIndex && index >= 0 && change.path.size() > 2 &&
                            (index > entries.size() || isParticleKey(change.path[2], description));
    if (!listed_ || root == "ids" || (ofParticle && index > entries.size())) {
        waiting_ << change;
        return true;
    }
    if (ofParticle) {
        within(placeOf(change), [&] { checkIndex(change, entries); });
        indexed_ << change;
    }
    if (ofParticle && index < entries.size() && mustWait(change, entries[index].toObject(), description))
        waiting_ << change;
    else
        change.applyTo(description);
    return true;
}

/// Whether a change to a particle that has an entry of its own must still wait until the particle is made.
bool ParticleOverrides::mustWait(const Override& change, const QJsonObject& entry,
                                 const QJsonObject& description) const {
    const QString& key = change.path[2];
    const bool partOfDefault = change.path.size() > 3 && !entry.contains(key);
    const bool otherMotion = (key == "velocity" && entry.contains("momentum")) ||
                             (key == "momentum" && entry.contains("velocity"));
    const bool followsAnother = std::ranges::any_of(
        waiting_, [&](const Override& other) { return other.path.mid(0, 3) == change.path.first(3); });
    // In a saved scene, a new seed must come first.
    return partOfDefault || otherMotion || followsAnother || description.contains(generatedKey);
}

void ParticleOverrides::checkIndices(const QJsonObject& description) const {
    for (const Override& change : indexed_)
        within(change.path.join('.'), [&] { checkIndex(change, description["particles"].toArray()); });
}

void ParticleOverrides::applyTo(Scene& scene) const {
    for (const Override& change : waiting_)
        scene = within(placeOf(change), [&] {
            return edited(scene, [&](Scene& target) { overrideParticle(target, change); });
        });
}

Override claimOnParticle(std::size_t index, const QString& key) {
    return {{"particles", QString::number(index), key}, QJsonValue::Undefined};
}

std::size_t rowNamed(const QStringList& path, const Particles& particles) {
    bool isNumber = false;
    const qint64 number = path.value(1).toLongLong(&isNumber);
    if (!isNumber || number < 0)
        throw InputError(Text::tr("name one of the %1 particles, counted from 0, and a key: particles.0.mass")
                             .arg(particles.size()));
    if (path[0] == "ids") {
        if (const auto row = particles.indexOf(number))
            return *row;
        throw InputError(Text::tr("no particle has the id %1").arg(number));
    }
    if (std::cmp_greater_equal(number, particles.size()))
        throw InputError(
            Text::tr("there is no particle %1 among %2, counted from 0").arg(number).arg(particles.size()));
    return static_cast<std::size_t>(number);
}

void rememberGenerators(const QJsonArray& entries, Scene& scene, const Registry& registry) {
    const auto generates = [](const QJsonValue& entry) { return entry["generator"].isString(); };
    if (std::none_of(entries.begin(), entries.end(), generates))
        return;
    for (const Span& span : spansOf(entries)) {
        if (!generates(entries[span.entry]))
            continue;
        const QJsonObject entry = entries[span.entry].toObject();
        // The entry's other keys are for added columns, which no seed changes.
        Component generator{entry["generator"].toString()};
        for (const Parameter& parameter : registry.require(Family::Generator, generator.type).parameters)
            generator.values.set(parameter.key, entry[parameter.key]);
        rememberGenerated(scene, generator, span.firstId, registry);
    }
}

} // namespace corpuscle
