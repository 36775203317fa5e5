#include "core/io/scene/generated_json.h"

#include "core/api/generation.h"
#include "core/base/error.h"
#include "core/io/text/json_text.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <bit>

namespace corpuscle {
namespace {

/// A sum for each column, so that it costs far less than reading them, and then a digest of the sums.
QString checksumOf(const GeneratedSet& set, const Particles& particles) {
    const std::vector<std::size_t> rows = set.rowsIn(particles);
    const ConstVectors position = read(particles.position), momentum = read(particles.momentum);
    const std::array columns{position[0], position[1], position[2],          momentum[0],
                             momentum[1], momentum[2], particles.mass.read()};
    std::array<quint64, 7> sums{};
    parallelFor(columns.size(), [&](std::size_t k) {
        quint64 sum = 0;
        // Adding 0 turns −0 into 0, as JSON does.
        for (const std::size_t row : rows)
            sum = std::rotl(sum, 7) + std::bit_cast<quint64>(columns[k][row] + 0.0);
        sums[k] = sum;
    });
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const quint64 sum : sums)
        hash.addData(QByteArray::number(sum) + ' ');
    return QString::fromLatin1(hash.result().toHex().left(16));
}

/// A generator's own keys are checked only when it is used, since the scene opens without its plugin.
GeneratedSet readSet(QJsonObject entry) {
    static const Parameter whole = parameter::integer({}, 0, notNegative);
    static const Parameters common = generationParameters();
    checkKeys(entry, GeneratedSet().toJson().keys() << "checksum");
    for (const char* key : {"first_id", "step"})
        entry[key] = within(key, [&] { return whole.read(entry.value(key)); });
    QJsonArray edited;
    within("edited", [&] {
        for (const QJsonValue id : expectList(entry.value("edited")))
            edited << whole.read(id);
    });
    entry["edited"] = edited;
    GeneratedSet set = GeneratedSet::fromJson(entry);
    std::ranges::sort(set.edited);
    Values& values = set.generator.values;
    for (const char* key : {"count", "position", "mass_spread"})
        values.set(key, within(key, [&] { return findParameter(common, key).read(values[key]); }));
    return set;
}

} // namespace

void addGeneratedSets(QJsonObject& description, const Scene& scene) {
    QJsonArray list;
    for (const GeneratedSet& set : liveGeneratedSets(scene)) {
        QJsonObject entry = set.toJson();
        entry["checksum"] = checksumOf(set, stateHolding(set, scene)->particles);
        list << entry;
    }
    if (!list.isEmpty())
        description[generatedKey] = list;
}

void readGeneratedSets(const QJsonValue& given, const State& state, Physics& physics) {
    QList<GeneratedSet> sets = generatedSetsOf(physics);
    within(generatedKey, [&] {
        for (const QJsonValue entry : expectList(given))
            if (const GeneratedSet set = readSet(expectObject(entry));
                set.step == state.clock.step && entry["checksum"] == checksumOf(set, state.particles))
                sets << set;
    });
    // In the order of their making, whichever state was read first.
    std::ranges::stable_sort(sets, {}, &GeneratedSet::firstId);
    setGeneratedSets(physics, sets);
}

} // namespace corpuscle
