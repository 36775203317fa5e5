#include "core/engine/simulation.h"
#include "tests/support/cluster.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double pi = std::numbers::pi;

/// An orbit of period 2π about a pinned mass, from its far end.
Scene kepler(double eccentricity, const QStringList& overrides = {}) {
    Scene scene =
        unitless("{'integrator': {'dt': 1}, 'forces': [{'type': 'gravity'}], 'particles': [{'fixed': true}]}",
                 overrides);
    scene.present.particles.add({.position = {1 + eccentricity, 0, 0},
                                 .momentum = {0, std::sqrt((1 - eccentricity) / (1 + eccentricity)), 0}});
    return scene;
}

/// Ions of many speeds on their way into a mirror at x = 1 and back to a detector at x = −0.1.
Scene reflectron(int count, const QStringList& overrides = {}) {
    Scene scene =
        unitless("{'integrator': {'dt': 0.37}, 'forces': [{'type': 'field-region', 'E': [-4, 0, 0], "
                 "'position': [2, 0, 0], 'size': [2, 9, 9]}], "
                 "'processes': [{'type': 'detector', 'position': [-0.1, 0, 0], 'absorb': true}]}",
                 overrides);
    for (int k = 0; k < count; ++k)
        scene.present.particles.add({.momentum = {1 + static_cast<double>(k) / count, 0, 0}, .charge = 1});
    return scene;
}

QString methodOf(const Scene& scene, std::int64_t steps = 1) {
    Simulation simulation(scene.settings, scene.present, registry());
    simulation.advance(steps);
    return simulation.integratorMethod();
}

} // namespace

class AutomaticTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOrbitClosesWithinTheToleranceWhateverTheStep() {
        for (const double eccentricity : {0.0, 0.5, 0.999})
            for (const char* dt : {"1e-2", "0.3", "1e3"}) {
                const Scene scene = kepler(eccentricity, {QString("integrator.dt=") + dt});
                VERIFY_NEAR(distance(runUntil(scene, 2 * pi)[1].position, {1 + eccentricity, 0, 0}), 0, 1e-9);
            }
    }

    void aLooserToleranceIsMetToo() {
        for (const double tolerance : {1e-3, 1e-6, 1e-12}) {
            const Scene scene = kepler(0.7, {QString("integrator.tolerance=%1").arg(tolerance)});
            VERIFY_NEAR(distance(runUntil(scene, 2 * pi)[1].position, {1.7, 0, 0}), 0, tolerance);
        }
    }

    void aStepMovesTheClockByDt() {
        const Outcome end = run(kepler(0.9), 7);
        QCOMPARE(end.totals.step, 7);
        QCOMPARE(end.totals.time, 7);
    }

    void gyrationKeepsItsPhaseAtAnyScale() {
        for (const double rate : {1e-9, 1.0, 1e12}) {
            const Scene scene = unitless(
                "{'forces': [{'type': 'uniform-field'}], 'particles': [{'charge': 1, 'velocity': [1, 0]}]}",
                {QString("forces.0.B=[0,0,%1]").arg(rate), QString("integrator.dt=%1").arg(50 / rate)});
            VERIFY_NEAR(distance(run(scene, 4)[0].momentum, {std::cos(200), -std::sin(200), 0}), 0,
                        32 * 1e-9);
        }
    }

    void aRocketsClockFallsBehind() {
        const Scene scene = unitless("{'relativity': true, 'constants': {'c': 1}, 'integrator': {'dt': 1e6}, "
                                     "'forces': [{'type': 'formula', 'fx': '1'}], 'particles': [{}]}");
        VERIFY_CLOSE(run(scene, 1)[0].properTime, std::asinh(1e6), 1e-9);
    }

    void roundingFarAwayOrLateDoesNotStallARun() {
        const Scene late = unitless("{'time': 1e9, 'integrator': {'dt': 20}, 'forces': [{'type': 'formula', "
                                    "'fx': 'cos(t - 1e9)'}], 'particles': [{}]}");
        VERIFY_NEAR(run(late, 1)[0].momentum[0], std::sin(20), 1e-5);
        const auto lightPast = [](double hole) {
            return run(unitless(QString("{'relativity': true, 'constants': {'G': 1, 'c': 1}, 'integrator': "
                                        "{'dt': 100}, 'forces': [{'type': 'black-hole', "
                                        "'mass': 1, 'position': [%1, 0, 0]}], 'particles': [{'mass': 0, "
                                        "'position': [%1, 7], 'momentum': [1, 0]}]}")
                                    .arg(hole)),
                       1)[0]
                .momentum;
        };
        VERIFY_NEAR(distance(lightPast(1e9), lightPast(0)), 0, 1e-5);
    }

    void aDetectorFarFromTheOriginIsReached() {
        const Scene scene = unitless(
            "{'integrator': {'dt': 3}, 'forces': [{'type': 'drag'}], 'processes': [{'type': 'detector', "
            "'position': [1000000001, 0, 0]}], 'particles': [{'position': [1e9, 0], 'velocity': [2, 0]}]}");
        VERIFY_NEAR(run(scene, 1).events.at(0).time, std::log(2), 1e-5);
    }

    void aGunFiresLateInARun() {
        const Scene scene =
            unitless("{'time': 1e6, 'forces': [{'type': 'uniform-field', 'E': [1, 0, 0]}], 'processes': "
                     "[{'type': 'gun', 'charge': 1, 'momentum': [0, 1], 'rate': 1e3}]}");
        const Outcome end = runUntil(scene, 1e6 + 0.0105);
        QCOMPARE(end.particles().size(), 11);
        VERIFY_NEAR(end[0].momentum[0], 0.0105, 1e-9);
    }

    void aDriveIsFoundFromRest() {
        const Scene scene = unitless("{'integrator': {'dt': 1}, 'forces': [{'type': 'formula', 'fx': "
                                     "'sin(2000*pi*t)'}], 'particles': [{}]}");
        VERIFY_CLOSE(run(scene, 1)[0].position[0], 1 / (2000 * pi), 1e-8);
    }

    void aSmallLensIsFoundAfterALongFlight() {
        for (const char* type : {"auto", "adaptive"})
            for (const char* shape : {"exp(-(x/w)^2) / sqrt(pi)", "1 / cosh(x/w)^2 / 2",
                                      "1 / (1 + (x/w)^8) * 4 * sin(pi/8) / pi"}) {
                const Scene scene = unitless(QString("{'integrator': {'type': '%1', 'dt': 1e3}, 'forces': "
                                                     "[{'type': 'formula', 'fy': '%2 / w', "
                                                     "'constants': {'w': 1e-5}}], 'particles': [{'position': "
                                                     "[-97, 0], 'velocity': [1, 0]}]}")
                                                 .arg(type, shape));
                VERIFY_CLOSE(runUntil(scene, 200)[0].momentum[1], 1, 1e-7);
            }
    }

    void aPairFindsEachOtherFromAfar() {
        for (const char* cutoff : {"0", "2.5"}) {
            const Scene scene = unitless(
                "{'integrator': {'dt': 1e4}, 'forces': [{'type': 'pair-formula', 'potential': "
                "'4*(r^-12 - r^-6)'}], 'particles': [{}, {'position': [-5000, 0], 'velocity': [2, 0]}]}",
                {QString("forces.0.cutoff=") + cutoff});
            VERIFY_CLOSE(run(scene, 1)[0].momentum[0], 2, 1e-8);
        }
    }

    void aDetectorSeesAPathThatOnlyDipsThroughIt() {
        const Scene scene = unitless(
            "{'integrator': {'dt': 100}, 'forces': [{'type': 'formula', 'fx': '-1'}], 'processes': "
            "[{'type': 'detector', 'position': [0.499999, 0, 0]}], 'particles': [{'velocity': [1, 0]}]}");
        const Outcome end = run(scene, 1);
        QCOMPARE(end.events.size(), 2);
        VERIFY_NEAR(end.events[0].time, 1 - std::sqrt(2e-6), 1e-8);
        VERIFY_NEAR(end.events[1].time, 1 + std::sqrt(2e-6), 1e-8);
    }

    void aBallBouncesBackToItsHeight() {
        const Scene scene =
            unitless("{'integrator': {'dt': 7}, 'world': {'boundary': 'reflect'}, 'forces': [{'type': "
                     "'formula', 'potential': '10*m*y'}], 'particles': [{}]}");
        VERIFY_NEAR(runUntil(scene, 40.5)[0].position[1], -1.25, 1e-7);
    }

    void ionsThatDoNotInteractEachKeepTheirTimeOfFlight() {
        const Outcome end = runUntil(reflectron(200), 4);
        QCOMPARE(end.events.size(), 200);
        QVERIFY(std::ranges::is_sorted(end.events, {}, &Event::time));
        for (const Event& hit : end.events) {
            const double speed = -hit.in[0].momentum[0];
            VERIFY_CLOSE(speed, 1 + static_cast<double>(hit.in[0].id - 1) / 200, 1e-9);
            VERIFY_CLOSE(hit.time, 2.1 / speed + speed / 2, 1e-9);
        }
        VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
    }

    void tracersInBatchesFollowMovingSourcesAndKeepTheLedger() {
        const QString json =
            "{'integrator': {'dt': 2}, 'forces': [{'type': 'gravity'}], 'particles': [{}, {'mass': 0.1, "
            "'position': [9, 0], 'velocity': [0, 0.3]}, {'generator': 'disc', 'count': 40, 'tracer': true, "
            "'diameter': 4}]}";
        const Outcome ours = runUntil(unitless(json), 6),
                      shared = runUntil(unitless(json, {"integrator.type=adaptive"}), 6);
        for (std::size_t i = 0; i < ours.particles().size(); ++i)
            VERIFY_NEAR(distance(ours[i].position, shared[i].position), 0, 1e-7);
        VERIFY_NEAR(ours.relativeDrift, 0, 1e-9);
    }

    void birthsInBatchesAreThoseOfSharedSteps() {
        const QString json = "{'integrator': {'dt': '1 us'}, 'forces': [{'type': 'uniform-field', 'B': [0, "
                             "0, 1e-3]}], 'processes': "
                             "[{'type': 'decay'}, {'type': 'gun', 'species': 'mu-', 'momentum': ['20 MeV/c', "
                             "0], 'rate': 1e7}], "
                             "'particles': [{'species': 'mu+', 'momentum': ['30 MeV/c', 0], 'count': 30}]}";
        const Outcome end = run(sceneFrom(json), 3),
                      shared = runUntil(
                          sceneFrom(json, {"integrator.type=adaptive", "processes.1.enabled=false"}), 3e-6);
        QCOMPARE(end.count(EventType::Emit), 30);
        QCOMPARE(std::ssize(end.particles()), 60 + 2 * end.count(EventType::Decay));
        QVERIFY(std::ranges::adjacent_find(end.particles().id.read(), std::greater_equal()) ==
                end.particles().id.read().end());
        const std::vector<Event> ours = end.all(EventType::Decay, -13),
                                 theirs = shared.all(EventType::Decay, -13);
        QCOMPARE(ours.size(), theirs.size());
        for (std::size_t k = 0; k < ours.size(); ++k)
            VERIFY_NEAR(distance(ours[k].position, theirs[k].position), 0, 1e-5);
    }

    void theShotsOfAGunRepelEachOtherWhateverTheStep() {
        const Scene scene =
            unitless("{'constants': {'k': 1e-6}, 'integrator': {'dt': 100}, 'forces': [{'type': 'coulomb'}], "
                     "'processes': "
                     "[{'type': 'gun', 'charge': 1, 'momentum': [1, 0], 'rate': 1, 'until': 1.5}]}");
        VERIFY_CLOSE(runUntil(scene, 3)[0].momentum[0] - 1, 2e-6, 0.01);
    }

    void aBathOnOthersLeavesAnOrbitAlone() {
        for (const char* rate : {"1e-3", "1e6"}) {
            Scene scene = kepler(
                0.9, {QString("processes.0={'type': 'thermostat', 'kT': 1e-9, 'group': 'dust', 'rate': %1}")
                          .arg(rate)});
            scene.present.particles.add({.position = {1e3, 0, 0}, .tracer = true, .group = "dust"});
            VERIFY_NEAR(distance(runUntil(scene, 2 * pi)[1].position, {1.9, 0, 0}), 0, 1e-3);
        }
    }

    void aMoleculeMayBounceVeryOftenInOneStep() {
        const Scene scene = unitless("{'integrator': {'dt': 3000002}, 'world': {'boundary': 'reflect'}, "
                                     "'particles': [{'velocity': [1, 0]}]}");
        Simulation simulation(scene.settings, scene.present, registry());
        simulation.advance(1);
        QCOMPARE(simulation.eventCounts()[EventType::Wall], 300'000);
        VERIFY_NEAR(simulation.particles()[0].position[0], 2, 1e-3);
    }

    void theMethodFollowsTheScene() {
        QCOMPARE(methodOf(kepler(0.5, {"integrator.dt=1e-3"})), "extrapolation");
        QCOMPARE(methodOf(kepler(0.5, {"integrator.dt=100"})), "wisdom-holman");
        QCOMPARE(methodOf(kepler(0.5, {"integrator.dt=100", "softening.length=0.01"})), "gauss");
        QCOMPARE(methodOf(cluster(200, {"softening.length=0.05"})), "leapfrog");
        QCOMPARE(
            methodOf(unitless("{'forces': [{'type': 'formula', 'fx': '1 - 1e9*vx'}], 'particles': [{}]}")),
            "implicit");
    }

    void aCrowdKeepsItsEnergy() {
        VERIFY_NEAR(run(cluster(100), 20).relativeDrift, 0, 1e-6);
        VERIFY_NEAR(run(cluster(500, {"softening.length=0.01"}), 20).relativeDrift, 0, 1e-4);
        const Scene dilute = unitless(
            "{'integrator': {'dt': 10}, 'world': {'boundary': 'periodic', 'size': [40, 40, 40]}, 'forces': "
            "[{'type': 'pair-formula', 'potential': '4*(r^-12 - r^-6)', 'cutoff': 2.5}], "
            "'particles': [{'generator': 'lattice', 'count': 64, 'spacing': 9, 'speed_spread': 1.5}]}");
        VERIFY_NEAR(run(dilute, 10).relativeDrift, 0, 2e-3);
    }

    void restartsAndThreadsChangeNoBit() {
        const Scene stiff = unitless("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'formula', 'fx': '-x - "
                                     "1e6*vx'}], 'particles': [{'position': [1, 0]}]}");
        const Scene bath = unitless(
            "{'integrator': {'dt': 0.1}, 'world': {'boundary': 'reflect'}, 'forces': [{'type': 'formula', "
            "'potential': 'y^4'}], 'processes': [{'type': 'thermostat', 'kT': 9}], 'particles': [{'count': "
            "20}]}");
        for (const Scene& scene : {kepler(0.9), kepler(0.1, {"integrator.dt=0.01"}), reflectron(50),
                                   cluster(70), cluster(100, {"softening.length=0.02"}), stiff, bath}) {
            const State whole = run(scene, 8).scene.present;
            QVERIFY(run(run(scene, 3).scene, 5).scene.present == whole);
            const auto oneThread = limitThreads(1);
            QVERIFY(run(scene, 8).scene.present == whole);
        }
    }

    void whatCannotGoOnStopsAndSaysWhy_data() {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("cause");
        QTest::newRow("head-on")
            << "'forces': [{'type': 'gravity'}], 'particles': [{'position': [-1, 0]}, {'position': [2, 0]}]"
            << "head-on";
        QTest::newRow("onto a pin")
            << "'forces': [{'type': 'gravity'}], 'particles': [{'fixed': true}, {'position': [1, 0]}]"
            << "head-on";
        // The fall takes π/√8.
        QTest::newRow("in a batch")
            << "'forces': [{'type': 'gravity'}], 'particles': [{'fixed': true}, {'position': [1, 0], "
               "'tracer': true}, {'generator': 'disc', 'count': 200, 'tracer': true, 'diameter': 2}]"
            << "stopped at 1.11";
        QTest::newRow("into a pole")
            << "'forces': [{'type': 'formula', 'potential': '-1/r^2'}], 'particles': [{'position': [1, 0]}]"
            << "head-on";
        QTest::newRow("slanted friction") << "'forces': [{'type': 'formula', 'fx': '-sign(vx + vy)', 'fy': "
                                             "'-sign(vx + vy)'}], 'particles': [{'velocity': [1, 0]}]"
                                          << "kink";
        QTest::newRow("too fast")
            << "'forces': [{'type': 'formula', 'potential': '1e30*x^2'}], 'particles': [{'position': [1, 0]}]"
            << "never end";
        QTest::newRow("no value")
            << "'forces': [{'type': 'formula', 'potential': 'sqrt(x)'}], 'particles': [{'position': [1, 0]}]"
            << "not finite";
    }
    void whatCannotGoOnStopsAndSaysWhy() {
        QFETCH(const QString, json);
        QFETCH(const QString, cause);
        VERIFY_REFUSED(run(unitless("{'integrator': {'dt': 0.7}, " + json + "}"), 10), cause);
    }
};

QTEST_GUILESS_MAIN(AutomaticTest)
#include "automatic_test.moc"
