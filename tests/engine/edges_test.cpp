#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

void addIntegrators() {
    QTest::addColumn<QString>("integrator");
    for (const char* type : {"auto", "leapfrog", "yoshida4", "rk4", "adaptive"})
        QTest::newRow(type) << QString("integrator={'type': '%1', 'dt': 0.37}").arg(type);
}

Scene inPotential(const QString& potential, const QString& particles, const QStringList& overrides) {
    return unitless("{'forces': [{'type': 'formula', 'potential': '" + potential + "'}], 'particles': [" +
                        particles + "]}",
                    overrides);
}

} // namespace

class EdgesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aThinGapGivesItsVoltage_data() { addIntegrators(); }
    void aThinGapGivesItsVoltage() {
        QFETCH(const QString, integrator);
        for (const char* gap : {"{'type': 'field-region', 'E': [1e3, 0, 0], 'size': [1e-3, 9, 9]}",
                                "{'type': 'formula', 'Ex': 'abs(x) < 5e-4 ? 1e3 : 0'}"}) {
            const Outcome end =
                runUntil(unitless("{'particles': [{'position': [-1, 0], 'velocity': [2, 0], 'charge': 1}]}",
                                  {integrator, QString("forces.0=") + gap}),
                         1);
            VERIFY_CLOSE(end.totals.kinetic, 3, 1e-8);
            VERIFY_NEAR(end.totals.drift, 0, 1e-8);
        }
    }

    void aStepInAPotentialRefractsOrReflects_data() { addIntegrators(); }
    void aStepInAPotentialRefractsOrReflects() {
        QFETCH(const QString, integrator);
        const Outcome end = runUntil(
            inPotential(
                "x + y > 0 ? 4 : 0",
                "{'position': [-1, 0], 'velocity': [1, 0]}, {'position': [-6, 0], 'velocity': [6, 0]}",
                {integrator}),
            2);
        VERIFY_NEAR(distance(end[0].position, {0, -1, 0}), 0, 1e-9);
        // Along the edge, the momentum stays; across it, p²/2 falls from 9 to 5.
        VERIFY_NEAR(distance(end[1].position, {std::sqrt(5) + 3, std::sqrt(5) - 3, 0}), 0, 1e-9);
        VERIFY_NEAR(end.totals.drift, 0, 1e-12);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-12);
    }

    void aMovingWallGivesTwiceItsSpeed_data() { addIntegrators(); }
    void aMovingWallGivesTwiceItsSpeed() {
        QFETCH(const QString, integrator);
        const Scene scene = inPotential("x < 0.5*t - 1 ? 1e3 : 0", "{}", {integrator});
        VERIFY_CLOSE(runUntil(scene, 3)[0].position[0], 1, 1e-9);
        VERIFY_NEAR(runUntil(scene, 3).totals.drift, 0, 1e-12);
        // With c = 1, velocities add as 2w/(1 + w²).
        const Outcome fast = runUntil(
            inPotential("x < 0.5*t - 1 ? 1e3 : 0", "{}", {integrator, "relativity=true", "constants.c=1"}),
            3);
        VERIFY_CLOSE(fast.velocity(0)[0], 0.8, 1e-12);
    }

    void aBriefPulseIsNotMissed_data() { addIntegrators(); }
    void aBriefPulseIsNotMissed() {
        QFETCH(const QString, integrator);
        const Scene scene = unitless(
            "{'forces': [{'type': 'formula', 'fx': 't > 1 && t < 1.001 ? 1e3 : 0'}], 'particles': [{}]}",
            {integrator});
        VERIFY_CLOSE(runUntil(scene, 2)[0].momentum[0], 1, 1e-8);
    }

    void aSquareWellDeflectsAPair_data() { addIntegrators(); }
    void aSquareWellDeflectsAPair() {
        QFETCH(const QString, integrator);
        const Outcome end = runUntil(
            unitless("{'forces': [{'type': 'pair-formula', 'potential': 'r < 1 ? -3 : 0'}], 'particles': "
                     "[{'position': [-3, 0.3], 'velocity': [1, 0]}, {'position': [3, -0.3], 'velocity': [-1, "
                     "0]}]}",
                     {integrator}),
            6);
        // A sphere whose index of refraction is 2.
        VERIFY_CLOSE(std::atan2(-end[0].momentum[1], end[0].momentum[0]),
                     2 * (std::asin(0.6) - std::asin(0.3)), 1e-9);
        VERIFY_NEAR(end.totals.drift, 0, 1e-12);
    }

    void aCrowdThatIsFollowedPathByPathIsRefusedAJumpBetweenPairsButNotAKink() {
        const QString json = "{'integrator': {'tolerance': 1e-9}, 'forces': [{'type': 'pair-formula', "
                             "'cutoff': 2}], 'particles': "
                             "[{'generator': 'lattice', 'count': 300, 'spacing': 1.5}]}";
        VERIFY_REFUSED(run(unitless(json, {"forces.0.potential=r < 1.2 ? 1 : 0"}), 1), "default tolerance");
        QCOMPARE(
            run(unitless(json, {"forces.0.potential=r < 1.122 ? 4*(r^-12 - r^-6) + 1 : 0"}), 1).totals.step,
            1);
    }

    void aGlancingBallStaysOnARoundTable() {
        const double angle = std::numbers::pi / 100;
        Scene scene = inPotential("r > 1 ? 100 : 0", "", {"integrator.dt=0.1"});
        scene.present.particles.add({.position = {0, -std::cos(angle), 0}, .momentum = {1, 0, 0}});
        VERIFY_NEAR(distance(runUntil(scene, 2000 * std::sin(angle))[0].position, {0, -std::cos(angle), 0}),
                    0, 1e-7);
    }

    void aRegionInAPeriodicBoxActsOnEveryLap() {
        const Scene scene = unitless("{'integrator': {'dt': 100}, 'world': {'boundary': 'periodic'}, "
                                     "'forces': [{'type': 'field-region', "
                                     "'E': [0, 0, 1e-3], 'size': [1, 20, 20]}], 'particles': [{'position': "
                                     "[-3, 0], 'velocity': [1, 0], 'charge': 1}]}");
        VERIFY_CLOSE(run(scene, 1)[0].momentum[2], 10 * 1e-3, 1e-9);
    }

    void everyChargeOfAnInteractingCrowdGetsTheVoltage() {
        for (const char* type : {"auto", "leapfrog"}) {
            const Outcome end = runUntil(unitless("{'constants': {'k': 1e-12}, 'integrator': {'dt': 0.01}, "
                                                  "'forces': [{'type': 'coulomb'}, {'type': 'field-region', "
                                                  "'E': [100, 0, 0], 'size': [0.01, 90, 90]}], 'particles': "
                                                  "[{'generator': 'gas', 'count': 200, "
                                                  "'position': [-10, 0], 'velocity': [40, 0], 'charge': 1}]}",
                                                  {QString("integrator.type=") + type}),
                                         0.5);
            // What is left is of the order of half a kick against the momentum.
            for (std::size_t i = 0; i < 200; ++i)
                VERIFY_CLOSE(squaredLength(end[i].momentum) / 2 - 800, 1, 0.5 / 40);
        }
    }

    // The parabola of a trampoline gives y = edge − (1 − cos t).
    void aBodyAtRestOnAKinkFallsThroughIt() {
        for (const double edge : {0.0, 1.0, 20.0, -3e4})
            for (const double sideways : {0, 1}) {
                const Scene scene =
                    inPotential(QString("y + (y < %1 ? (y - (%1))^2 / 2 : 0)").arg(edge),
                                QString("{'position': [0, %1], 'velocity': [%2, 0]}").arg(edge).arg(sideways),
                                {"integrator.dt=0.02"});
                VERIFY_NEAR(runUntil(scene, 8)[0].position[1], edge - 1 + std::cos(8), 1e-7);
            }
    }

    void soDoesOneOnAJumpOfTheForce() {
        const Scene scene =
            inPotential("y < 5 ? 3*y - 10 : y", "{'position': [0, 5]}", {"integrator.dt=0.02"});
        VERIFY_NEAR(runUntil(scene, 2)[0].position[1], -1, 1e-6);
    }

    // Within a uniform ball, and on its surface, every orbit is an ellipse about the centre with a period of
    // 2π.
    void orbitsThatTouchTheSurfaceOfABallAreFollowed() {
        for (const double speed : {0.0, 0.5, 1 - 1e-8, 1.0})
            for (const char* dt : {"integrator.dt=0.01", "integrator.dt=10"}) {
                const Scene scene = inPotential(
                    "r < 1 ? (r^2 - 3)/2 : -1/r",
                    QString("{'position': [1, 0], 'velocity': [0, %1]}").arg(speed, 0, 'g', 17), {dt});
                VERIFY_NEAR(distance(runUntil(scene, 2)[0].position, {std::cos(2), speed * std::sin(2), 0}),
                            0, 1e-7);
            }
    }

    void aBodyThatIsCaughtOnAnEdgeStopsTheRun() {
        VERIFY_REFUSED(runUntil(inPotential("abs(y - 1) + y/2", "{'position': [0, 1]}", {}), 1), "edge");
    }

    void everyIonOfABeamGetsTheVoltageOfAThinGapFarAway() {
        for (const double width : {1e-3, 1e-4, 1e-5})
            for (const char* gap :
                 {"{'type': 'field-region', 'E': [%2, 0, 0], 'position': [1, 0], 'size': [%1, 9, 9]}",
                  "{'type': 'formula', 'potential': '-min(max(x - 1, 0), %1) * %2'}"}) {
                Scene scene = unitless("{'integrator': {'dt': 0.02}}",
                                       {"forces.0=" + QString(gap).arg(width).arg(3 / width)});
                for (int i = 0; i < 8; ++i)
                    scene.present.particles.add({.momentum = {0.93 + 0.01 * i, 0, 0}, .charge = 1});
                const Outcome end = runUntil(scene, 2);
                for (int i = 0; i < 8; ++i)
                    VERIFY_CLOSE(squaredLength(end[i].momentum) - std::pow(0.93 + 0.01 * i, 2), 6, 1e-7);
            }
    }

    void aParticleOnOneFaceOfARegionLeavesByAnother() {
        for (const char* world : {"world.dimensions=2", "world.dimensions=3"}) {
            const Scene scene =
                unitless("{'forces': [{'type': 'field-region', 'E': [1, 0, 0], 'size': [8, 2, 2]}], "
                         "'particles': [{'position': [0, 1], 'velocity': [1, 0], 'charge': 1}]}",
                         {world, "integrator.dt=0.3"});
            VERIFY_NEAR(distance(runUntil(scene, 3)[0].position, {7, 1, 0}), 0, 1e-9);
        }
    }

    // Tsiolkovsky's equation. The rocket would have no mass left at t = 100.
    void aPoleInABranchThatIsNotTakenIsPassed() {
        for (const char* dt : {"integrator.dt=30", "integrator.dt=60"}) {
            const Scene scene = unitless(
                "{'forces': [{'type': 'formula', 'fy': 't < 80 ? 25/(1 - 0.01*t) : 0'}], 'particles': [{}]}",
                {dt});
            VERIFY_CLOSE(runUntil(scene, 300)[0].momentum[1], 2500 * std::log(5), 1e-9);
        }
    }

    void aFixedStepGoesOnThroughDryFriction() {
        const Scene scene = unitless("{'integrator': {'type': 'leapfrog', 'dt': 1e-3}, 'forces': [{'type': "
                                     "'formula', 'fx': '-sign(vx)'}], 'particles': [{'velocity': [1, 0]}]}");
        VERIFY_NEAR(runUntil(scene, 1.2)[0].position[0], 0.5, 1e-3);
    }
};

QTEST_GUILESS_MAIN(EdgesTest)
#include "edges_test.moc"
