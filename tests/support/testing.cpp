#include "tests/support/testing.h"

#include "core/engine/simulation.h"
#include "core/io/json_text.h"
#include "core/io/scene_files.h"
#include "core/io/scene_json.h"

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
    Simulation simulation(scene.settings, scene.present, registry(), {}, [&](const Event& event) {
        outcome.events.push_back(event);
        if (!event.is(knocks))
            scene.events.append(event);
    });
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
        loaded.load(built("examples/harmonic-trap.so"));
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
