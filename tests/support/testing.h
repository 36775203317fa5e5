#pragma once

#include "core/api/registry.h"
#include "core/base/constants.h"
#include "core/base/error.h"
#include "core/model/scene/scene.h"

#include <QTest>

#include <random>

namespace corpuscle::testing {

/// An energy, a momentum and a mass of 1 MeV.
constexpr double mev = 1e6 * si::elementaryCharge, mevOverC = mev / si::lightSpeed,
                 mevOverC2 = mevOverC / si::lightSpeed;

/// A path within the build folder.
QString built(const QString& path);

/// The built-in plugins, the example, and the awkward forces.
Registry& registry();

/// A scene from JSON in which ' stands for ", with PATH=VALUE overrides.
Scene sceneFrom(const QString& json, const QStringList& overrides = {});
/// The same with k = G = 1 and Newton's laws, unless the JSON says otherwise.
Scene unitless(const QString& json, const QStringList& overrides = {});
Scene load(const QString& address, const QStringList& overrides = {});

/// Adds particles of random place, speed, mass and charge.
void addCloud(Scene& scene, std::size_t count, unsigned seed, double size = 1);

struct Outcome {
    Scene scene;
    Sample totals;
    double relativeDrift = 0;
    VectorColumn force;
    std::vector<Event> events;

    const Particles& particles() const { return scene.present.particles; }
    const Ledger& ledger() const { return scene.present.ledger; }
    Particle operator[](std::size_t index) const { return particles()[index]; }
    Vec3 velocity(std::size_t index) const;
    /// The events of a type, perhaps only those whose first incoming particle is of a species.
    std::vector<Event> all(EventType type, SpeciesCode species = 0) const;
    std::int64_t count(EventType type) const { return std::ranges::count(events, type, &Event::type); }
};

Outcome run(Scene scene, std::int64_t steps);
Outcome runUntil(Scene scene, double time);

/// Appends `count` particles of a species, by its name.
void addSpecies(Scene& scene, const QString& name, std::size_t count, Particle like = {});

/// The first law that an event breaks, or nothing.
QString brokenLaw(const Event& event, const World& world);

/// The message of the Error that `work` throws, or "no error".
QString errorOf(const std::function<void()>& work);

double distance(const Vec3& a, const Vec3& b);
void writeFile(const QString& path, const QByteArray& bytes);
QByteArray readFile(const QString& path);

bool verifyNear(double actual, double expected, double tolerance, const char* what, const char* file,
                int line);
bool verifyContains(const QString& text, const QString& part, const char* file, int line);

} // namespace corpuscle::testing

#define VERIFY_NEAR(actual, expected, tolerance)                                                             \
    do {                                                                                                     \
        if (!corpuscle::testing::verifyNear(actual, expected, tolerance, #actual, __FILE__, __LINE__))       \
            return;                                                                                          \
    } while (false)

/// Within a share of the expected value.
#define VERIFY_CLOSE(actual, expected, share) VERIFY_NEAR(actual, expected, (share)*std::abs(expected))

/// A binomial share, within four standard deviations.
#define VERIFY_SHARE(count, total, expected)                                                                 \
    VERIFY_NEAR(static_cast<double>(count) / static_cast<double>(total), expected,                           \
                4 * std::sqrt((expected) * (1 - (expected)) / static_cast<double>(total)))

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        if (!corpuscle::testing::verifyContains(text, part, __FILE__, __LINE__))                             \
            return;                                                                                          \
    } while (false)

#define VERIFY_REFUSED(statement, part) VERIFY_CONTAINS(corpuscle::testing::errorOf([&] { statement; }), part)
