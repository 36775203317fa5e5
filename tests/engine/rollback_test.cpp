#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/engine/simulation.h"
#include "tests/support/testing.h"

#include <atomic>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Keeps events as a log would: a StepError takes back those since the last commit.
struct Log {
    std::vector<double> times;
    std::size_t committed = 0;

    EventSink sink() {
        return {[this](const Event& event) { times.push_back(event.time); },
                [this] { committed = times.size(); }};
    }
    void takeBack() { times.resize(committed); }
};

const QString gunOf =
    "{'integrator': {'type': 'leapfrog', 'dt': 0.5}, 'processes': [{'type': 'gun', 'momentum': "
    "[1, 0], %1}%2]}";

} // namespace

class RollbackTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAbandonedStepLeavesNoTrace_data() {
        QTest::addColumn<Scene>("scene");
        const QString orbit = "'forces': [{'type': 'gravity'}], 'particles': [{'mass': 1}, {'mass': 0.1, "
                              "'position': [1, 0], 'velocity': [0, 0.5]}]}";
        QTest::newRow("auto") << unitless("{'integrator': {'dt': 7}, " + orbit);
        QTest::newRow("adaptive") << unitless("{'integrator': {'type': 'adaptive', 'dt': 1}, " + orbit);
        QTest::newRow("a plugin's memory")
            << unitless("{'integrator': {'type': 'staggered', 'dt': 0.01}, " + orbit);
        QTest::newRow("tree") << unitless("{'integrator': {'type': 'yoshida4'}, 'solver': {'type': 'tree'}, "
                                          "'forces': [{'type': 'gravity'}], "
                                          "'softening': {'length': 0.1}, 'particles': [{'generator': "
                                          "'plummer', 'count': 600, 'mass': 1e-3}]}");
        QTest::newRow("ewald") << unitless(
            "{'integrator': {'type': 'leapfrog'}, 'world': {'boundary': 'periodic', 'images': 'all'}, "
            "'forces': "
            "[{'type': 'coulomb'}], 'particles': [{'generator': 'gas', 'count': 100, 'charge': 1, 'signs': "
            "'alternating'}]}");
        QTest::newRow("merges under gravity") << unitless(
            "{'integrator': {'dt': 0.05}, 'forces': [{'type': 'gravity'}], 'processes': [{'type': "
            "'collisions', "
            "'merge': 'always'}], 'particles': [{'generator': 'plummer', 'count': 30, 'radius': 0.1}]}");
        QTest::newRow("a force listed twice, and walls") << unitless(
            "{'integrator': {'dt': 1}, 'world': {'boundary': 'reflect'}, 'forces': [{'type': 'formula', "
            "'fx': "
            "'sin(t)'}, {'type': 'formula', 'fx': 'y'}], 'particles': [{'generator': 'gas', 'count': 4, "
            "'speed_spread': 5}]}");
        QTest::newRow("a bath") << unitless(
            "{'integrator': {'dt': 0.5}, 'processes': [{'type': 'thermostat'}, {'type': 'collisions'}], "
            "'particles': "
            "[{'generator': 'gas', 'count': 40, 'radius': 0.3, 'speed_spread': 1}]}");
        QTest::newRow("decays") << sceneFrom("{'integrator': {'dt': 1e-8}, 'processes': [{'type': 'decay'}], "
                                             "'particles': [{'count': 300, 'species': 'K+'}]}");
        QTest::newRow("a gun, in batches") << load("preset:rutherford", {"integrator.dt=1e-19"});
    }
    void anAbandonedStepLeavesNoTrace() {
        QFETCH(const Scene, scene);
        constexpr int steps = 4;
        Log whole;
        Simulation unbroken(scene.settings, scene.present, registry(), {}, whole.sink());
        std::atomic<int> asked = 0;
        unbroken.abandonStepWhen([&asked] { return ++asked < 0; });
        std::vector<State> states{unbroken.state()};
        for (int step = 0; step < steps; ++step) {
            unbroken.advance(1);
            states.push_back(unbroken.state());
        }

        const int questions = asked;
        for (int patience = 0; patience < questions; patience += 1 + questions / 23) {
            Log log;
            Simulation broken(scene.settings, scene.present, registry(), {}, log.sink());
            asked = 0;
            broken.abandonStepWhen([&] { return ++asked > patience; });
            VERIFY_REFUSED(for (int step = 0; step < steps; ++step) broken.advance(1), "cancelled");
            log.takeBack();
            QCOMPARE(std::ssize(log.times), broken.eventCounts().total());

            const std::int64_t done = broken.clock().step;
            Simulation resumed(scene.settings, broken.stateAtOnce(), registry());
            QVERIFY(resumed.state() == states.at(static_cast<std::size_t>(done)));
            QVERIFY(broken.state() == states.at(static_cast<std::size_t>(done)));
            broken.abandonStepWhen({});
            for (Simulation* simulation : {&broken, &resumed}) {
                simulation->advance(steps - done);
                QVERIFY(simulation->state() == states.back());
            }
            QVERIFY(log.times == whole.times);
        }
    }

    void aFailedStepTakesItsEventsBack() {
        Scene scene =
            unitless("{'integrator': {'dt': 0.4}, 'world': {'particle_limit': 20}, 'forces': [{'type': "
                     "'formula', 'fx': 'y'}], 'processes': [{'type': 'gun', 'momentum': [0, 1], 'rate': "
                     "20}, {'type': 'collisions'}]}");
        Log log;
        Simulation simulation(scene.settings, scene.present, registry(), {}, log.sink());
        VERIFY_REFUSED(simulation.advance(5), "particle limit");
        QCOMPARE(log.times.size(), 20);
        QCOMPARE(log.committed, 16);
        QVERIFY(simulation.state() == run(scene, 2).scene.present);

        scene.settings.world.set("particle_limit", 100);
        const State unbroken = run(scene, 5).scene.present;
        scene.present = simulation.state();
        QVERIFY(run(scene, 3).scene.present == unbroken);
    }

    void workIsCalledOffOnEveryThread() {
        std::atomic<int> done = 0;
        const CancellationScope::Condition enough = [&done] { return done >= 100; };
        const auto work = [&done] {
            parallelFor(1000, [&done](std::size_t) { parallelFor(1000, [&done](std::size_t) { ++done; }); });
        };
        {
            const CancellationScope scope(&enough);
            QVERIFY_THROWS_EXCEPTION(Cancelled, work());
        }
        QVERIFY(done <= 100 + static_cast<int>(threadCount()));
        done = 0;
        work();
        QCOMPARE(done, 1'000'000);
    }

    void aGunPastTheLimitIsRefusedBeforeItFires() {
        for (const QString others : {"", ", {'type': 'collisions'}"}) {
            const Scene scene = unitless(gunOf.arg("'rate': 6e16", others));
            Log log;
            Simulation simulation(scene.settings, scene.present, registry(), {}, log.sink());
            const QString message = errorOf([&] { simulation.advance(1); });
            VERIFY_CONTAINS(message, "“gun”");
            VERIFY_CONTAINS(message, "6e4 THz");
            VERIFY_CONTAINS(message, "0.5 s");
            VERIFY_CONTAINS(message, "3e+16");
            QVERIFY(log.times.empty());
        }
        VERIFY_REFUSED(run(unitless(gunOf.arg("'rate': 3e7", ", {'type': 'gun', 'rate': 2e7}")), 1),
                       "30 MHz");
    }

    void onlyShotsThatAreDueAndStayCount() {
        QCOMPARE(run(unitless(gunOf.arg("'rate': 1e12, 'until': 0.95e-11", "")), 1).particles().size(), 10);
        const Outcome end = run(unitless(gunOf.arg("'rate': 1000, 'position': [4.99, 0]", ""),
                                         {"world.boundary=absorb", "world.particle_limit=20"}),
                                1);
        QCOMPARE(end.count(EventType::Emit), 500);
    }
};

QTEST_GUILESS_MAIN(RollbackTest)
#include "rollback_test.moc"
