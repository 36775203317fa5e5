#include "core/base/parallel.h"
#include "core/engine/simulation.h"
#include "core/io/scene/scene_files.h"
#include "core/numerics/four_momentum.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double muonLife = 2.1969811e-6;

Scene decaying(const QString& species, std::size_t count, const QStringList& overrides = {},
               const Particle& like = {}) {
    Scene scene = sceneFrom("{'integrator': {'dt': 1e6}, 'processes': [{'type': 'decay'}]}", overrides);
    addSpecies(scene, species, count, like);
    scene.beginHere();
    return scene;
}

double meanOf(const std::vector<Event>& events, const std::function<double(const Event&)>& value) {
    return std::transform_reduce(events.begin(), events.end(), 0.0, std::plus(), value) /
           static_cast<double>(events.size());
}

double kineticOf(const Particle& particle) {
    return Kinematics{1 / si::lightSpeed}.kineticEnergy(particle.mass, particle.momentum) / mev;
}

/// With walls, however far, decays go through the sweep.
const QStringList walled{"world.boundary=absorb", "world.size=[1e30,1e30,1e30]"};

} // namespace

class DecayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everySpeciesConservesAllThatItShould_data() {
        QTest::addColumn<QStringList>("overrides");
        QTest::newRow("free") << QStringList();
        QTest::newRow("swept") << walled;
        QTest::newRow("flat") << QStringList{"world.dimensions=2"};
        QTest::newRow("slow light") << QStringList{"constants.c=30"};
    }
    void everySpeciesConservesAllThatItShould() {
        QFETCH(const QStringList, overrides);
        Scene scene = decaying("p", 0, overrides);
        const World world = worldOf(scene.settings);
        std::mt19937 random(3);
        for (const Species* species : world.catalogue.all())
            for (int copy = 0; copy < (species->stable() ? 1 : 60); ++copy) {
                const double size = mevOverC2 * world.lightSpeed *
                                    std::pow(10, std::uniform_real_distribution(-2.0, 7.0)(random));
                addSpecies(scene, species->name, 1, {.momentum = {0.6 * size, -0.8 * size, 0}});
            }
        const Outcome end = run(scene, 200);
        QVERIFY(end.events.size() > 10'000);
        for (const Event& event : end.events)
            QCOMPARE(brokenLaw(event, world), "");
        for (const SpeciesCode code : end.particles().species.read())
            QVERIFY(world.catalogue.find(code)->stable());
        VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
        VERIFY_NEAR(length(end.ledger().drift().momentum) * world.lightSpeed / end.totals.kinetic, 0, 1e-12);
    }

    void aCascadeDependsOnNeitherTheStepNorTheWayItIsWorkedOut() {
        const auto decaysWith = [](const QStringList& overrides) {
            std::vector<Event> events =
                runUntil(decaying("Omega-", 50, overrides, {.momentum = {900 * mevOverC, 0, 0}}), 1e-6)
                    .events;
            std::ranges::sort(events, {}, [](const Event& event) { return event.in[0].randomKey(); });
            return events;
        };
        const std::vector<Event> atOnce = decaysWith({});
        for (const std::vector<Event>& other : {decaysWith({"integrator.dt=7e-10"}), decaysWith(walled)}) {
            QCOMPARE(other.size(), atOnce.size());
            for (std::size_t k = 0; k < other.size(); ++k) {
                VERIFY_CLOSE(other[k].time, atOnce[k].time, 1e-11);
                VERIFY_NEAR(distance(other[k].position, atOnce[k].position), 0, 1e-9);
                QVERIFY(other[k].out[0].momentum == atOnce[k].out[0].momentum);
            }
        }
    }

    void neitherThreadsNorAListenerNorARestartChangeABit() {
        const Scene scene = decaying("tau-", 3000, {"integrator.dt=1e-13"});
        const Outcome whole = run(scene, 8);
        const QTemporaryDir folder;
        saveScene(folder.filePath("half.h5"), run(scene, 4).scene);
        QVERIFY(run(load(folder.filePath("half.h5")), 4).scene == whole.scene);
        const auto one = limitThreads(1);
        Simulation unheard(scene.settings, scene.present, registry());
        unheard.advance(8);
        QVERIFY(unheard.state() == whole.scene.present);
    }

    void lifetimesAreExponentialAndDilated() {
        const Particle fast{.momentum = {std::sqrt(99) * 105.6583755 * mevOverC, 0, 0}};
        const auto decays =
            run(decaying("mu-", 10'000, {"processes.0.lifetime_scale=3"}, fast), 1).all(EventType::Decay);
        VERIFY_CLOSE(meanOf(decays, [](const Event& event) { return event.time; }), 30 * muonLife, 0.04);
        VERIFY_SHARE(std::ranges::count_if(
                         decays, [](const Event& event) { return event.in[0].properTime > 6 * muonLife; }),
                     10'000, std::exp(-2));
        VERIFY_CLOSE(decays[0].in[0].properTime, decays[0].time / 10, 1e-9);
    }

    void anOldParticleIsNotOverdueWhenTheRateChanges() {
        for (const double scale : {1e4, 0.5}) {
            Scene scene =
                runUntil(decaying("mu-", 8000, {"processes.0.lifetime_scale=" + QString::number(scale)}),
                         0.3 * muonLife * std::min(scale, 1e3))
                    .scene;
            const auto alive = std::ranges::count(scene.present.particles.species.read(), 13);
            scene.settings.processes[0].values.set("lifetime_scale", 1);
            VERIFY_SHARE(runUntil(scene, scene.present.clock.time + 0.2 * muonLife).count(EventType::Decay),
                         alive, 1 - std::exp(-0.2));
        }
    }

    /// The mean of x = 2E/M is 7/10 for the electron and for ν_μ, and 6/10 for the antineutrino.
    void muonsFollowVMinusA() {
        for (const auto& [name, dimensions] : {std::pair("mu-", "3"), {"mu+", "2"}}) {
            const auto decays = run(decaying(name, 10'000, {QString("world.dimensions=") + dimensions}), 1)
                                    .all(EventType::Decay);
            for (const auto& [product, mean] : {std::pair(1U, 0.6), {2, 0.7}})
                VERIFY_NEAR(
                    meanOf(decays,
                           [at = product](const Event& event) { return kineticOf(event.out[at]) / 52.829; }),
                    mean, 0.008);
        }
    }

    /// The allowed spectrum p·E·(E₀ − E)² has a mean of 302 keV, and the correlation of e and ν is a =
    /// −0.107.
    void neutronsGiveTheBetaSpectrum() {
        const auto decays = run(decaying("n", 40'000), 1).all(EventType::Decay);
        const auto productOf = [](const Event& event, SpeciesCode code) {
            return *std::ranges::find(event.out, code, &Particle::species);
        };
        VERIFY_NEAR(meanOf(decays, [&](const Event& event) { return kineticOf(productOf(event, 11)); }),
                    0.3025, 0.004);
        const double correlation = meanOf(decays, [&](const Event& event) {
            const Vec3 a = productOf(event, 11).momentum, b = productOf(event, -12).momentum;
            return dot(a, b) / (length(a) * length(b));
        });
        VERIFY_NEAR(correlation, -0.107 * 0.716 / 3, 0.01);
    }

    void broadStatesAreBornWithABreitWignerMass() {
        Scene scene =
            sceneFrom("{'species': [{'name': 'X', 'pdg': 99, 'mass': '1 TeV/c^2', 'lifetime': 1e-9, "
                      "'decays': '1 Z gamma'}],"
                      " 'processes': [{'type': 'decay'}], 'particles': [{'species': 'X', 'count': 5000}]}");
        const auto decays = run(scene, 1).all(EventType::Decay, 23);
        const auto withinWidth = [](const Event& event) {
            return std::abs(event.in[0].mass / mevOverC2 - 91188) < 2495.5 / 2;
        };
        VERIFY_SHARE(std::ranges::count_if(decays, withinWidth), 5000, 0.505);
        VERIFY_SHARE(std::ranges::count(decays, true, &Event::modelled), 5000, 0.699);
    }

    void aPinnedParticleDecaysIntoFreeOnesOfItsSize() {
        const Outcome end =
            runUntil(decaying("pi+", 1, {}, {.radius = 0.3, .fixed = true, .group = "source"}), 3e-7);
        QVERIFY(end.particles().size() >= 2 && !end[0].fixed && end[0].radius == 0.3 &&
                end[0].group == "source");
        VERIFY_CLOSE(length(end.events[0].out[0].momentum) / mevOverC, 29.792, 1e-4);
        VERIFY_CLOSE(end.ledger().removed[cause::restMass].energy, -end.totals.kinetic, 1e-12);
    }

    void aCascadeStopsAtTheParticleLimitAndLosesNothing() {
        for (const QStringList& overrides : {QStringList(), walled}) {
            const Scene scene = decaying("Z", 100, overrides + QStringList{"world.particle_limit=500"});
            Simulation simulation(scene.settings, scene.present, registry());
            VERIFY_REFUSED(simulation.advance(1), "more than 500 particles");
            QVERIFY(simulation.state().particles == scene.present.particles);
        }
    }

    void whatCannotDecayRightlyIsRefused() {
        VERIFY_REFUSED(run(decaying("mu-", 1, {"relativity=false"}), 1), "needs relativity");
        Scene scene = decaying("K_S", 1);
        scene.present.particles.mass.set(0, mevOverC2);
        VERIFY_REFUSED(run(scene, 1), "too light");
        scene.present.particles.charge.set(0, 1);
        VERIFY_REFUSED(run(scene, 1), "another charge");
    }

    /// Sisters start at one point, where Coulomb's force between them would be infinite.
    void productsFeelEveryForceButTheirSisters_data() {
        QTest::addColumn<QString>("integrator");
        QTest::addColumn<double>("radius");
        QTest::newRow("points") << "yoshida4" << 0.0;
        QTest::newRow("spheres") << "rk4" << 0.01;
        QTest::newRow("adaptive") << "adaptive" << 0.01;
    }
    void productsFeelEveryForceButTheirSisters() {
        QFETCH(const QString, integrator);
        QFETCH(const double, radius);
        Scene scene = sceneFrom(
            "{'constants': {'k': 3e22}, 'integrator': {'dt': 2e-12}, 'processes': [{'type': 'decay'}, "
            "{'type': 'reactions'}],"
            " 'forces': [{'type': 'coulomb'}, {'type': 'uniform-field', 'E': [0, 1e8, 0], 'B': [0, 0, 1]}]}",
            {"integrator.type=" + integrator});
        for (int k = 0; k < 12; ++k)
            addSpecies(scene, "K_S", 1,
                       {.position = {0, 0, 0.5 * k}, .momentum = {200 * mevOverC, 0, 0}, .radius = radius});
        const Outcome end = runUntil(scene, 1.5e-9);
        QCOMPARE(end.all(EventType::Decay, 310).size(), 12);
        QCOMPARE(end.count(EventType::Production) + end.count(EventType::Bounce), 0);
        QVERIFY(end.ledger().removed[cause::births].energy != 0);
        VERIFY_NEAR(end.relativeDrift, 0, 2e-5);
        VERIFY_NEAR(length(end.ledger().drift().momentum) / mevOverC, 0, 1e-7);
    }

    void sistersAreLeftOutOfTheSumAndNobodyElseIs() {
        Scene scene = unitless("{'forces': [{'type': 'coulomb'}]}");
        addCloud(scene, 60, 4);
        Particles& all = scene.present.particles;
        for (std::size_t i = 0; i < all.size(); ++i)
            all.brood.set(i, static_cast<ParticleId>(i * i % 13));
        const Outcome start = run(scene, 0);
        double energy = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            Vec3 force{};
            for (std::size_t j = 0; j < all.size(); ++j)
                if (i != j && (all.brood[i] == 0 || all.brood[i] != all.brood[j])) {
                    const Vec3 apart = all[i].position - all[j].position;
                    force = force + apart * (all.charge[i] * all.charge[j] / std::pow(length(apart), 3));
                    energy += all.charge[i] * all.charge[j] / length(apart) / 2;
                }
            VERIFY_NEAR(distance(vectorAt(start.force, i), force), 0, 1e-12 * length(force));
        }
        VERIFY_CLOSE(start.totals.potential, energy, 1e-11);
    }
};

QTEST_GUILESS_MAIN(DecayTest)
#include "decay_test.moc"
