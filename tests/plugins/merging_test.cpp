#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// They start 2 m apart, and have met after 100 ns.
Outcome meeting(const QString& left, const QString& right) {
    return runUntil(
        sceneFrom(
            "{'integrator': {'type': 'leapfrog', 'dt': 1e-9}, 'processes': [{'type': 'collisions', 'merge': "
            "'always'}], 'particles': [{'position': [-1, 0], 'radius': 0.1, " +
            left + "}, {'position': [1, 0], 'radius': 0.1, " + right + "}]}"),
        1e-7);
}

const QString grain = "'mass': '1000 MeV/c^2'";

} // namespace

class MergingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoSpeciesBounce() {
        for (const QString partner : {"n", "e-", "pi0"}) {
            const Outcome end =
                meeting("'species': 'p', 'velocity': [1e8, 0]", "'species': '" + partner + "'");
            QCOMPARE(end.count(EventType::Merge), 0);
            QCOMPARE(end.count(EventType::Bounce), 1);
        }
    }

    void aBodySwallowsNoBaryonAndNoLepton() {
        QCOMPARE(meeting("'species': 'p', 'velocity': [1e8, 0]", grain)[0].species, pdg::proton);
        QCOMPARE(meeting("'species': 'e-', 'velocity': [1e8, 0]", grain)[0].species, pdg::electron);
    }

    /// M² = m² + 2mE.
    void absorbedLightAddsToTheMass() {
        const Outcome end = meeting("'species': 'gamma', 'momentum': ['1500 MeV/c', 0]", grain);
        QCOMPARE(end.particles().size(), 1);
        VERIFY_CLOSE(end[0].mass, 2000 * mevOverC2, 1e-12);
        VERIFY_CLOSE(end[0].momentum[0], 1500 * mevOverC, 1e-12);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
    }

    /// At 0.6 c, γ is 1.25.
    void lostMotionBecomesMass() {
        const QString moving = grain + ", 'momentum': ['750 MeV/c', 0]";
        VERIFY_CLOSE(meeting(moving, grain + ", 'momentum': ['-750 MeV/c', 0]")[0].mass, 2500 * mevOverC2,
                     1e-12);
        VERIFY_CLOSE(meeting(moving, grain + ", 'fixed': true")[0].mass, 2250 * mevOverC2, 1e-12);
    }
};

QTEST_GUILESS_MAIN(MergingTest)
#include "merging_test.moc"
