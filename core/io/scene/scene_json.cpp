#include "core/io/scene/scene_json.h"

#include "core/base/error.h"
#include "core/io/scene/declarations_json.h"
#include "core/io/scene/generated_json.h"
#include "core/io/scene/held_files.h"
#include "core/io/scene/particle_entries.h"
#include "core/io/scene/reseeding.h"
#include "core/io/scene/settings_json.h"
#include "core/io/scene/state_json.h"
#include "core/io/text/json_text.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/links.h"

#include <QJsonDocument>

namespace corpuscle {
namespace {

const QStringList stateKeys{"time", "progress", "particles"};
/// A particle takes 3 kB while it is JSON, so only so many are at a time.
constexpr std::size_t rowsAtOnce = 256;

State readState(const QJsonObject& object, const StoredParts::Read& stored, const Particles& blank,
                const QJsonValue& generated, Physics& physics, const Registry& registry) {
    const World world = worldOf(physics);
    State state;
    state.particles =
        stored ? stored(world, blank)
               : particlesFromJson(within("particles", [&] { return expectList(object["particles"]); }),
                                   blank, physics, readTime(object), registry);
    for (const AddedColumn& column : blank.added)
        state.particles.addColumn(column.parameter);
    readProgress(object, state);
    readGeneratedSets(generated, state, physics);
    checkParticles(state.particles, world);
    wrapParticles(state.particles, world);
    return state;
}

/// A typical particle of the scene, so that what is placed in it has the right scale.
Values typicalOf(const Particles& particles, Values placement) {
    const auto median = [](const Column<double>& column) {
        // An even sample of a crowd will do.
        std::vector<double> sizes;
        for (std::size_t i = 0; i < column.size(); i += 1 + column.size() / 10'000)
            sizes.push_back(std::abs(column[i]));
        const auto middle = sizes.begin() + static_cast<std::ptrdiff_t>(sizes.size() / 2);
        std::ranges::nth_element(sizes, middle);
        return *middle;
    };
    if (const double mass = particles.size() == 0 ? 0 : median(particles.mass); mass > 0) {
        placement.set("mass", mass);
        placement.set("charge", median(particles.charge));
        placement.set("radius", median(particles.radius));
    }
    return placement;
}

/// So that a step that is set does not pass for one that follows the scene.
QJsonObject withoutSceneStep(QJsonObject entry) {
    entry.remove("scene_dt");
    return entry;
}

/// An integrator's entry for another type, without the keys that only the former type knows.
QJsonObject withType(QJsonObject entry, const QJsonValue& type, const Registry& registry) {
    const Extension* former = registry.find(
        Family::Integrator, entry.value("type").toString(registry.defaultSettings().integrator.type));
    const Extension* next = registry.find(Family::Integrator, type.toString());
    entry["type"] = type;
    if (former == nullptr || next == nullptr || former == next)
        return entry;
    if (entry.value("dt").toDouble(entry.contains("dt") ? 1 : 0) == 0)
        entry["dt"] = entry.value("scene_dt");
    for (const Parameter& parameter : former->parameters)
        if (std::ranges::count(next->parameters, parameter.key, &Parameter::key) == 0)
            entry.remove(parameter.key);
    return entry;
}

} // namespace

QJsonObject describeScene(const Scene& scene) {
    QJsonObject description = settingsToJson(scene.settings);
    addDeclarations(description, scene);
    addGeneratedSets(description, scene);
    addProgress(description, scene.present);
    if (!scene.atStart()) {
        QJsonObject start;
        addProgress(start, scene.start);
        description["start"] = start;
    }
    return description;
}

void writeSceneJson(const std::function<void(const QByteArray&)>& write, const Scene& scene,
                    const Progress& progress, const QJsonObject& bookmark) {
    QJsonObject description = describeScene(scene);
    if (!bookmark.isEmpty())
        description["run"] = bookmark;
    if (!scene.settings.files.isEmpty())
        description["files"] = filesToJson(scene.settings.files);
    description["particles"] = QJsonArray();
    if (!scene.atStart())
        Override{{"start", "particles"}, QJsonArray()}.applyTo(description);
    // Qt writes the keys in order and one to a line, so a key's indent tells its depth.
    const QByteArray outline = QJsonDocument(description).toJson();
    const auto total = static_cast<double>(scene.present.particles.size() +
                                           (scene.atStart() ? 0 : scene.start.particles.size()));

    qsizetype written = 0;
    double done = 0;
    const auto fillList = [&](qsizetype from, const QByteArray& lineBreak, const Particles& particles) {
        const QByteArray opening = lineBreak + "\"particles\": [";
        const qsizetype inside = outline.indexOf(opening, from) + opening.size();
        write(outline.sliced(written, inside - written));
        written = inside;
        for (std::size_t begin = 0; begin < particles.size(); begin += rowsAtOnce) {
            const QJsonArray entries =
                particlesToJson(particles, begin, std::min(begin + rowsAtOnce, particles.size()));
            QByteArray text =
                QJsonDocument(entries).toJson().sliced(1).chopped(QByteArrayView("\n]\n").size());
            write((begin > 0 ? "," : "") + text.replace('\n', lineBreak));
            progress.report((done += static_cast<double>(entries.size())) / total);
        }
    };
    fillList(0, "\n    ", scene.present.particles);
    if (!scene.atStart())
        fillList(outline.indexOf("\n    \"start\": {"), "\n        ", scene.start.particles);
    write(outline.sliced(written));
}

Scene sceneFromJson(QJsonObject description, const StoredParts& stored, const QList<Override>& overrides,
                    const Registry& registry) {
    const QJsonValue ownSeed = description.value("seed");
    ParticleOverrides ofParticles(!stored.present, registry);
    for (const Override& change : overrides) {
        if (ofParticles.take(change, description))
            continue;
        if (change.path == QStringList{"integrator", "dt"} &&
            change.value == description.value("integrator")["scene_dt"])
            description["integrator"] = withoutSceneStep(description["integrator"].toObject());
        if (change.path == QStringList{"integrator", "type"} && description.value("integrator").isObject())
            description["integrator"] =
                withType(description["integrator"].toObject(), change.value, registry);
        else
            change.applyTo(description);
    }
    ofParticles.checkIndices(description);
    const QStringList keys = settingsToJson({}).keys() + stateKeys +
                             QStringList{"start", "columns", "event_kinds", "files", generatedKey};
    checkForMisplacedKeys(description, keys, [&] { return settingsToJson(registry.defaultSettings()); });
    checkKeys(description, keys);

    Scene scene{settingsFromJson(description, registry)};
    scene.settings.files = stored.files;
    scene.settings.files.insert(within("files", [&] { return filesFromJson(description.value("files")); }));
    if (const QStringList paths = holdNamedFiles(scene.settings, stored.folder, overrides);
        stored.paths != nullptr)
        *stored.paths += paths;
    readEventKinds(description, registry);
    // The file's declarations have no ranges, so whatever a run has left in a column can be read back.
    Particles blank;
    registry.addColumns(blank, scene.settings);
    readColumns(description, blank);

    const QJsonValue generated = description.value(generatedKey);
    scene.present = readState(description, stored.present, blank, generated, scene.settings, registry);
    if (description.value("view")["place"].isUndefined())
        scene.settings.placement = typicalOf(scene.present.particles, scene.settings.placement);
    if (description.contains("start")) {
        within("start", [&] {
            const QJsonObject start = expectObject(description.value("start"));
            checkKeys(start, stateKeys);
            scene.start = readState(start, stored.start, blank, generated, scene.settings, registry);
        });
        scene.start.particles.shareWith(scene.present.particles);
    } else {
        reseed(scene, ownSeed, registry);
        rememberGenerators(description.value("particles").toArray(), scene, registry);
        scene.beginHere();
    }
    registry.addColumns(scene.present.particles, scene.settings);
    registry.addColumns(scene.start.particles, scene.settings);
    checkLinks(scene);
    ofParticles.applyTo(scene);
    return scene;
}

} // namespace corpuscle
