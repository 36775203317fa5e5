#include "tests/support/testing.h"

#include "core/engine/simulation.h"
#include "core/io/scene/scene_files.h"
#include "core/io/scene/scene_json.h"
#include "core/io/text/json_text.h"
#include "core/model/events/event_text.h"
#include "core/model/particles/particle_fields.h"

#include <QDir>
#include <QFile>

namespace corpuscle::testing {
namespace {

QList<Override> parsed(const QStringList& texts) {
    QList<Override> overrides;
    for (QString text : texts)
        overrides << Override::parse(text.replace('\'', '"'));
    return overrides;
}

QJsonObject objectOf(QString json) {
    return parseJsonObject(json.replace('\'', '"').toUtf8());
}

Outcome advance(Scene scene, std::int64_t steps, double until) {
    Outcome outcome;
    Simulation simulation(scene.settings, scene.present, registry(), {}, {[&](const Event& event) {
                              outcome.events.push_back(event);
                              if (!event.is(bounceEvents))
                                  scene.events.append(event);
                          }});
    simulation.advance(steps, until);
    scene.present = simulation.state();
    outcome.scene = std::move(scene);
    outcome.totals = simulation.totals();
    outcome.relativeDrift = simulation.relativeDrift();
    outcome.force = simulation.forces();
    return outcome;
}

} // namespace

QString built(const QString& path) {
    return QCoreApplication::applicationDirPath() + "/../" + path;
}

Registry& registry() {
    static Registry loaded;
    if (loaded.libraries().isEmpty()) {
        loaded.loadStandardFolders();
        for (const QFileInfo& example : QDir(built("examples")).entryInfoList({"*.so"}))
            loaded.load(example.filePath());
        loaded.load(built("test-plugins/awkward.so"));
    }
    return loaded;
}

Scene sceneFrom(const QString& json, const QStringList& overrides) {
    return sceneFromJson(objectOf(json), {}, parsed(overrides), registry());
}

Scene unitless(const QString& json, const QStringList& overrides) {
    QJsonObject scene = objectOf("{'constants': {'k': 1, 'G': 1}, 'relativity': false}");
    const QJsonObject given = objectOf(json);
    for (const QString& key : given.keys())
        scene[key] = given[key];
    return sceneFromJson(scene, {}, parsed(overrides), registry());
}

Scene load(const QString& address, const QStringList& overrides) {
    Reading reading{registry(), parsed(overrides)};
    return loadScene(address, reading);
}

void addCloud(Scene& scene, std::size_t count, unsigned seed, double size) {
    std::mt19937 random(seed);
    std::normal_distribution<double> normal;
    std::uniform_real_distribution<double> uniform(0.5, 2);
    const std::size_t dimensions = worldOf(scene.settings).dimensions;
    for (std::size_t i = 0; i < count; ++i) {
        Particle particle{.mass = uniform(random), .charge = normal(random)};
        for (std::size_t axis = 0; axis < dimensions; ++axis) {
            particle.position[axis] = size * normal(random);
            particle.momentum[axis] = normal(random);
        }
        scene.present.particles.add(particle);
    }
    scene.beginHere();
}

Vec3 Outcome::velocity(std::size_t index) const {
    return worldOf(scene.settings).kinematics.velocity((*this)[index].mass, (*this)[index].momentum);
}

Outcome run(Scene scene, std::int64_t steps) {
    return advance(std::move(scene), steps, Simulation::never);
}

Outcome runUntil(Scene scene, double time) {
    return advance(std::move(scene), std::numeric_limits<std::int64_t>::max(), time);
}

std::vector<Event> Outcome::all(EventType type, SpeciesCode species) const {
    std::vector<Event> chosen;
    std::ranges::copy_if(events, std::back_inserter(chosen), [&](const Event& event) {
        return event.type == type && (species == 0 || event.in[0].species == species);
    });
    return chosen;
}

void addSpecies(Scene& scene, const QString& name, std::size_t count, Particle like) {
    applyValues(like, Values({{"species", name}, {"momentum", toJson(like.momentum)}}),
                worldOf(scene.settings));
    for (std::size_t i = 0; i < count; ++i)
        scene.present.particles.add(like);
}

QString brokenLaw(const Event& event, const World& world) {
    QuantumNumbers numbers;
    double charge = 0, energy = 0, total = 0;
    Vec3 momentum{};
    bool weak = event.type == EventType::Decay;
    for (const auto& [side, sign] : {std::pair(&event.in, 1), std::pair(&event.out, -1)})
        for (const Particle& particle : *side) {
            const Species& species = *world.catalogue.find(particle.species);
            const double inertia = std::hypot(particle.mass, length(particle.momentum) / world.lightSpeed);
            numbers.add(species.numbers, sign);
            charge += sign * std::round(particle.charge / si::elementaryCharge);
            energy += sign * inertia;
            total += inertia / 2;
            momentum = momentum + particle.momentum * (sign / world.lightSpeed);
            // Anything quicker than a picosecond's hundredth is strong or electromagnetic, but for W and K⁰.
            weak &=
                sign < 0 || species.lifetime > 1e-14 || std::abs(species.code) == 24 || species.lifetime == 0;
            if (particle.charge != species.charge || (world.dimensions == 2 && particle.momentum[2] != 0))
                return "a wrong product in " + formulaOf(event, world.catalogue);
        }
    if (weak)
        numbers.strangeness = numbers.charm = numbers.bottom = 0;
    for (const auto& [law, holds] : {std::pair("energy", std::abs(energy) <= 1e-12 * total),
                                     {"momentum", length(momentum) <= 1e-12 * total},
                                     {"charge", charge == 0},
                                     {"a quantum number", numbers == QuantumNumbers{}}})
        if (!holds)
            return QString("%1 in %2").arg(law, formulaOf(event, world.catalogue));
    return {};
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
        return "no error";
    } catch (const Error& error) {
        return messageOf(error);
    }
}

double distance(const Vec3& a, const Vec3& b) {
    return length({a[0] - b[0], a[1] - b[1], a[2] - b[2]});
}

void writeFile(const QString& path, const QByteArray& bytes) {
    writeAtomically(path, bytes);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool verifyNear(double actual, double expected, double tolerance, const char* what, const char* file,
                int line) {
    const QString detail =
        QString::asprintf("%.17g, expected %.17g within %.3g", actual, expected, tolerance);
    return QTest::qVerify(std::abs(actual - expected) <= tolerance, what, qPrintable(detail), file, line);
}

bool verifyContains(const QString& text, const QString& part, const char* file, int line) {
    return QTest::qVerify(text.contains(part), qPrintable("contains " + part), qPrintable(text), file, line);
}

} // namespace corpuscle::testing
