#include "core/engine/simulation.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

const QString spring = "{'integrator': {'dt': 0.001}, 'forces': [{'type': 'formula', 'potential': 'x^2/2'}], "
                       "'particles': [{'position': [1, 0]}]}";

} // namespace

class StridesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyStepWithinAStrideIsRight() {
        const Scene scene = unitless(spring);
        Simulation simulation(scene.settings, scene.present, registry());
        for (int step = 1; step <= 3000; ++step) {
            simulation.advance(1);
            QCOMPARE(simulation.clock().step, step);
            VERIFY_NEAR(simulation.particles()[0].position[0], std::cos(step * 1e-3), 1e-9);
            VERIFY_NEAR(simulation.relativeDrift(), 0, 1e-9);
        }
    }

    void spareStepsAreTakenOnlyWithinAStride() {
        const Scene scene = unitless(spring), stiff = unitless(spring, {"integrator.dt=10"});
        Simulation gentle(scene.settings, scene.present, registry()),
            busy(stiff.settings, stiff.present, registry());
        gentle.advance(100, Simulation::never, 5);
        busy.advance(100, Simulation::never, 5);
        QVERIFY(gentle.clock().step > 100);
        QVERIFY(gentle.clock().step <= 105);
        QCOMPARE(busy.clock().step, 100);
    }

    void lookingAndRestartingChangeNoBit_data() {
        QTest::addColumn<QString>("json");
        QTest::newRow("orbit")
            << "'forces': [{'type': 'gravity'}], 'particles': [{}, {'mass': 0.1, 'position': "
               "[1, 0], 'velocity': [0, 0.7]}]";
        QTest::newRow("drag")
            << "'forces': [{'type': 'drag', 'rate': 9}, {'type': 'formula', 'potential': 'y'}], "
               "'particles': [{'velocity': [1, 0]}]";
        QTest::newRow("bouncing") << "'world': {'boundary': 'reflect'}, 'forces': [{'type': 'formula', "
                                     "'potential': '20*y'}], 'particles': [{'velocity': [1, 0]}]";
        QTest::newRow("apparatus") << "'forces': [{'type': 'field-region', 'E': [-4, 0, 0], 'position': [2, "
                                      "0, 0], 'size': [2, 9, 9]}], "
                                      "'processes': [{'type': 'detector', 'position': [-0.1, 0, 0], "
                                      "'absorb': true}, {'type': 'gun', "
                                      "'charge': 1, 'momentum': [2, 0], 'rate': 2}], 'particles': "
                                      "[{'charge': 1, 'velocity': [1.5, 0], "
                                      "'count': 20, 'generator': 'beam', 'width': 0.1, 'radius': 0}]";
    }
    void lookingAndRestartingChangeNoBit() {
        QFETCH(const QString, json);
        const Scene scene = unitless("{'integrator': {'dt': 0.01}, " + json + "}");
        const Outcome whole = run(scene, 300);
        Scene piecewise = scene;
        int midStride = 0;
        for (int part = 0; part < 100; ++part) {
            piecewise = run(piecewise, 3).scene;
            midStride += piecewise.present.memory.contains("stride") ? 1 : 0;
        }
        QVERIFY(midStride > 30);
        QVERIFY(piecewise.present == whole.scene.present);
        QVERIFY(piecewise.events == whole.scene.events);
    }

    void lookingAtEachStepOfAFastGyrationCostsLittleMore() {
        const Scene scene =
            unitless("{'integrator': {'dt': 1e4}, 'forces': [{'type': 'formula', 'Bz': '1'}], "
                     "'particles': [{'charge': 1, 'momentum': [1000, 0]}]}",
                     {"relativity=true", "constants.c=1"});
        const auto segmentsWith = [&](int steps) {
            Simulation simulation(scene.settings, scene.present, registry());
            int segments = 0;
            simulation.watchSegments([&] { ++segments; });
            while (simulation.clock().step < 64)
                simulation.advance(steps);
            return segments;
        };
        QVERIFY(segmentsWith(1) < 2 * segmentsWith(64));
    }

    void anEditedFileDoesNotGoOnWithItsOldStride() {
        Scene scene = run(unitless(spring), 500).scene;
        QVERIFY(scene.present.memory.contains("stride"));
        scene.present.particles.position[0].set(0, 0);
        scene.present.particles.momentum[0].set(0, 2);
        VERIFY_NEAR(run(scene, 100)[0].position[0], 2 * std::sin(0.1), 1e-9);
    }

    void aStrideStopsShortOfADetectorThatAPathCurvesInto() {
        const Scene scene = unitless(
            "{'integrator': {'dt': 0.001}, 'forces': [{'type': 'formula', 'fx': '120 * t^3'}], 'processes': "
            "[{'type': 'detector', 'position': [6e-5, 0, 0]}], 'particles': [{}]}");
        VERIFY_CLOSE(run(scene, 1000).events.at(0).time, 0.1, 1e-8);
    }

    void aBallFallsAtItsTerminalSpeed() {
        const Scene scene =
            unitless("{'integrator': {'dt': 0.01}, 'forces': [{'type': 'drag', 'rate': 2}, {'type': "
                     "'formula', 'potential': '10*y'}], 'particles': [{}]}");
        for (const double time : {0.1, 1.0, 60.0}) {
            const Outcome end = runUntil(scene, time);
            VERIFY_CLOSE(end[0].position[1], -5 * (time + std::expm1(-2 * time) / 2), 1e-12);
            VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
        }
    }

    void aFaultWithinAStrideLeavesTheLastWholeStep() {
        const Scene scene = unitless("{'integrator': {'dt': 0.01}, 'forces': [{'type': 'formula', 'fy': "
                                     "'sqrt(2.005 - x)'}], 'particles': [{'velocity': [1, 0]}]}");
        Simulation simulation(scene.settings, scene.present, registry());
        VERIFY_REFUSED(simulation.advance(1000), "the run stopped");
        QCOMPARE(simulation.clock().step, 200);
        VERIFY_NEAR(simulation.particles()[0].position[0], 2, 1e-12);
    }
};

QTEST_GUILESS_MAIN(StridesTest)
#include "strides_test.moc"
