#include "core/numerics/four_momentum.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene reacting(const QStringList& overrides = {}) {
    return sceneFrom("{'integrator': {'dt': 1e-5}, 'processes': [{'type': 'reactions'}]}", overrides);
}

/// Two that are about to touch, in a lane of their own that nothing can cross within the first step.
void addPair(Scene& scene, const QString& first, const QString& second, double momentum,
             double otherMomentum) {
    const double lane = 1e4 * static_cast<double>(scene.present.particles.size());
    addSpecies(scene, first, 1,
               {.position = {-0.0100001, lane, 0}, .momentum = {momentum * mevOverC, 0, 0}, .radius = 0.01});
    addSpecies(
        scene, second, 1,
        {.position = {0.0100001, lane, 0}, .momentum = {-otherMomentum * mevOverC, 0, 0}, .radius = 0.01});
}

Outcome collide(const QString& first, const QString& second, double momentum, int pairs,
                const QStringList& overrides = {}) {
    Scene scene = reacting(overrides);
    for (int k = 0; k < pairs; ++k)
        addPair(scene, first, second, momentum, momentum);
    return run(scene, 1);
}

} // namespace

class ReactionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPairConservesAllThatItShould_data() {
        QTest::addColumn<int>("dimensions");
        QTest::newRow("3D") << 3;
        QTest::newRow("2D") << 2;
    }
    void everyPairConservesAllThatItShould() {
        QFETCH(const int, dimensions);
        Scene scene =
            reacting({"processes.0.extra_pair=0.7", "world.dimensions=" + QString::number(dimensions)});
        const World world = worldOf(scene.settings);
        std::mt19937 random(5);
        const auto momentum = [&] { return std::pow(10, std::uniform_real_distribution(-1.0, 5.5)(random)); };
        for (const Species* first : world.catalogue.all())
            for (const Species* second : world.catalogue.all())
                for (int copy = 0; copy < (second == first->antiparticle ? 30 : 2); ++copy)
                    addPair(scene, first->name, second->name, momentum(), momentum());
        const Outcome end = run(scene, 1);
        QVERIFY(end.count(EventType::Annihilation) > 1500 && end.count(EventType::Production) > 3000 &&
                end.count(EventType::Bounce) > 1000);
        for (const Event& event : end.events)
            QCOMPARE(brokenLaw(event, world), "");
        VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
    }

    void leptonsMakeOnlyThePairsThatTheyCanAfford() {
        const auto pairsOf = [](const Outcome& end, SpeciesCode code) {
            return std::ranges::count(end.events, code,
                                      [](const Event& event) { return event.out[0].species; });
        };
        QCOMPARE(pairsOf(collide("e-", "e+", 105, 200), 22), 200);
        const Outcome between = collide("e-", "e+", 1700, 1000), above = collide("e+", "e-", 50'000, 1000);
        QCOMPARE(pairsOf(between, 15), 0);
        VERIFY_SHARE(pairsOf(between, 13), 1000, 0.5);
        VERIFY_SHARE(pairsOf(above, 15), 1000, 0.25);
        QCOMPARE(pairsOf(collide("mu-", "mu+", 1000, 100), 22), 100);
    }

    void anAnnihilationAtRestGivesFivePions() {
        const Outcome end = collide("p", "anti-p", 1, 1000);
        QCOMPARE(end.count(EventType::Annihilation), 1000);
        VERIFY_NEAR(static_cast<double>(end.particles().size()) / 1000, 5.0, 0.25);
        VERIFY_NEAR(static_cast<double>(std::ranges::count(end.particles().species.read(), 111)) / 1000, 2.0,
                    0.3);
    }

    /// p p → p p π⁰ needs 279.7 MeV of kinetic energy against a proton at rest, which is 776.5 MeV/c.
    void thresholdsAreThoseOfTheInvariantMass() {
        const auto productionsAt = [](const char* projectile, double momentum) {
            Scene scene =
                reacting({"processes.0.extra_pair=0", "processes.0.pions=1", "processes.0.conversion=1"});
            for (int k = 0; k < 500; ++k)
                addPair(scene, projectile, "p", momentum, 0);
            return run(scene, 1).count(EventType::Production);
        };
        QCOMPARE(productionsAt("p", 776), 0);
        QVERIFY(productionsAt("p", 800) > 0);
        QCOMPARE(productionsAt("gamma", 1.0225), 0);
        QCOMPARE(productionsAt("gamma", 1.0226), 500);
    }

    void aPinnedNucleusStaysAndThePinTakesItsRecoil() {
        Scene scene = reacting({"processes.0.conversion=1", "integrator.dt=1e-8"});
        addSpecies(scene, "gamma", 1, {.position = {-1, 0, 0}, .momentum = {50 * mevOverC, 0, 0}});
        scene.present.particles.add({.mass = 0.02, .charge = 1e-6, .radius = 0.1, .fixed = true});
        const Outcome end = run(scene, 1);
        QVERIFY(end.particles().size() == 3 && end[0].fixed && end[0].position == Vec3{} &&
                end[0].momentum == Vec3{});
        VERIFY_CLOSE(end.totals.kinetic / mev, 50 - 2 * 0.51099895, 1e-9);
        VERIFY_NEAR(length(end.ledger().drift().momentum) / mevOverC, 0, 1e-12);
    }

    /// A photon that is sent straight back by an electron at rest keeps 1/(1 + 2E/mc²) of its energy.
    void aBounceOfLightIsComptonScattering() {
        Scene scene = reacting();
        addPair(scene, "gamma", "e-", 0.51099895069, 0);
        VERIFY_CLOSE(run(scene, 1)[0].momentum[0] / mevOverC, -0.51099895069 / 3, 1e-9);
    }

    void fastBouncesInAFieldKeepTheirEnergy() {
        const Scene scene = sceneFrom(
            "{'world': {'boundary': 'reflect', 'size': [1, 1, 1]}, 'integrator': {'dt': 1e-11}, 'processes': "
            "[{'type': 'collisions'}],"
            " 'forces': [{'type': 'uniform-field', 'B': [0, 0, 0.05]}], 'particles': [{'generator': 'gas', "
            "'species': 'e-', 'count': 60, 'size': [1, 1, 1], 'radius': 0.04, 'energy': '200 MeV'}]}");
        const Outcome end = run(scene, 1000);
        QVERIFY(end.count(EventType::Bounce) > 100);
        VERIFY_CLOSE(end.totals.kinetic / mev, 60 * 200, 1e-8);
    }

    void anInelasticBounceAtSpeedIsASingleOne() {
        for (const char* first : {"gamma", "e-"}) {
            Scene scene = reacting({R"(processes=[{"type":"collisions","restitution":0}])"});
            addPair(scene, first, "mu-", 40, 0);
            const Outcome end = run(scene, 1);
            QCOMPARE(end.events.size(), 1);
            VERIFY_NEAR(end.velocity(0)[0], end[0].mass == 0 ? -si::lightSpeed : end.velocity(1)[0], 1e-3);
        }
    }

    void aCascadeThatOverfillsItsBoxSaysSo() {
        const Scene scene =
            sceneFrom("{'world': {'dimensions': 2, 'boundary': 'reflect', 'size': [1, 1]}, 'integrator': "
                      "{'dt': 2e-11}, 'processes': [{'type': 'reactions'}],"
                      " 'particles': [{'generator': 'gas', 'species': 'p', 'signs': 'alternating', 'count': "
                      "60, 'size': [1, 1], 'radius': 0.045, 'energy': '2 GeV'}]}");
        VERIFY_REFUSED(run(scene, 300), "no longer fit");
    }

    void neutrinosTouchNothingAndNorDoesLightTouchLight() {
        QVERIFY(collide("nu_mu", "p", 1000, 3, {"processes.1.type=collisions"}).events.empty());
        QVERIFY(collide("gamma", "gamma", 1000, 3, {"processes.1.type=collisions"}).events.empty());
    }

    void annihilationComesBeforeAMerge() {
        QCOMPARE(collide("e-", "e+", 1, 3,
                         {R"(processes=[{"type":"collisions","merge":"always"},{"type":"reactions"}])"})
                     .count(EventType::Annihilation),
                 3);
    }

    /// Products are born inside their neighbours, where they once rattled and multiplied without end.
    void aDenseShowerEndsAndAddsUp() {
        Scene scene = sceneFrom(
            "{'world': {'dimensions': 2, 'boundary': 'reflect', 'size': [1, 1]}, 'integrator': {'dt': 2e-11},"
            " 'processes': [{'type': 'reactions', 'conversion': 1}, {'type': 'decay'}], 'forces': [{'type': "
            "'coulomb'}],"
            " 'particles': [{'generator': 'gas', 'species': 'e-', 'signs': 'alternating', 'count': 150, "
            "'size': [1, 1], 'radius': 0.02, 'energy': '3 MeV'}]}");
        const Outcome end = run(scene, 100);
        QVERIFY(end.count(EventType::Annihilation) > 50 && end.count(EventType::Production) > 20);
        VERIFY_NEAR(std::reduce(end.particles().charge.read().begin(), end.particles().charge.read().end()) /
                        si::elementaryCharge,
                    0, 1e-9);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
    }
};

QTEST_GUILESS_MAIN(ReactionsTest)
#include "reactions_test.moc"
