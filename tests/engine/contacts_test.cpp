#include "core/base/periodic.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

const QString bouncing = "processes.0.type=collisions";
const QString merging = "processes.0={'type': 'collisions', 'merge': 'always'}";

QString box(const QString& boundary, int dimensions = 2) {
    return QString("world={'dimensions': %1, 'boundary': '%2', 'images': 'nearest', 'size': [16, 10, 10]}")
        .arg(dimensions)
        .arg(boundary);
}

/// As a share of the distance of contact.
double deepestOverlap(const Outcome& outcome) {
    const Particles& all = outcome.particles();
    const Vec3 period = worldOf(outcome.scene.settings).period();
    double deepest = 0;
    for (std::size_t i = 0; i < all.size(); ++i)
        for (std::size_t j = 0; j < i; ++j)
            deepest = std::max(deepest, 1 - length(separation(vectorAt(all.position, i),
                                                              vectorAt(all.position, j), period)) /
                                                (all.radius[i] + all.radius[j]));
    return deepest;
}

} // namespace

class ContactsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void forcesContactsAndMotionCrossTheSeam() {
        const QString pair = "{'particles': [{'position': [7.5, 0], 'velocity': [1, 0], 'charge': 1, "
                             "'radius': 0.25}, {'position': [-7.5, 0], 'charge': 1, 'radius': 0.25}]}";
        VERIFY_CLOSE(run(unitless(pair, {box("periodic"), "forces.0.type=coulomb"}), 0).force[0][0], -1.0,
                     1e-14);
        const Outcome hit = runUntil(unitless(pair, {box("periodic"), bouncing}), 1);
        VERIFY_NEAR(distance(hit[1].position, {-7, 0, 0}), 0, 1e-12);
        QVERIFY(std::abs(run(unitless("{'particles': [{'velocity': [1e23, 0]}]}", {box("periodic")}), 1)[0]
                             .position[0]) <= 8);
    }

    void aPairThatLapsTheBoxMeetsALaterImage() {
        const Outcome end =
            run(unitless("{'integrator': {'dt': 1}, 'particles': [{'velocity': [64, 4], 'radius': 0.1}, "
                         "{'position': [0, 3], 'radius': 0.1, 'fixed': true}]}",
                         {box("periodic"), bouncing}),
                1);
        VERIFY_NEAR(end.events.at(0).time, 0.75 - 0.2 / std::hypot(64, 4), 1e-12);
    }

    void theSeamOfAnOutsideFieldIsBooked() {
        const Outcome end = runUntil(
            unitless("{'forces': [{'type': 'uniform-field', 'E': [2, 0]}], 'particles': [{'charge': 1}]}",
                     {box("periodic")}),
            5);
        VERIFY_CLOSE(end.ledger().removed[cause::seam].energy, -2 * 2 * 16.0, 1e-12);
        VERIFY_NEAR(end.totals.drift, 0, 1e-10);
    }

    void wallsReflectAtTheSurfaceManyTimesInOneStep() {
        const Outcome end =
            run(unitless("{'integrator': {'dt': 1}, 'particles': [{'velocity': [100, 0], 'radius': 0.5}]}",
                         {box("reflect")}),
                1);
        QCOMPARE(end.count(EventType::Wall), 7);
        VERIFY_NEAR(end[0].position[0], 5, 1e-12);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-12);
        VERIFY_REFUSED(unitless("{'particles': [{'position': [9, 0]}]}", {box("reflect")}), "outside");
    }

    void anEscapeTakesItsPotentialEnergyAlong() {
        const Outcome end = runUntil(unitless("{'forces': [{'type': 'coulomb'}], 'particles': [{'charge': 2, "
                                              "'fixed': true}, {'position': [1, 0], 'charge': 3}]}",
                                              {box("absorb"), "integrator.type=rk4"}),
                                     5);
        QCOMPARE(end.count(EventType::Escape), 1);
        VERIFY_CLOSE(end.totals.removed, 6.0, 1e-9);
    }

    void eventsHappenInOrderOfTimeWithinOneStep() {
        const Outcome end = run(unitless("{'integrator': {'dt': 10}, 'particles': [{'position': [4, 0], "
                                         "'radius': 0.5}, {'position': [2, 0], 'radius': 0.5},"
                                         " {'velocity': [1, 0], 'radius': 0.5}]}",
                                         {box("reflect"), bouncing}),
                                1);
        std::vector<double> times;
        std::ranges::transform(end.events, std::back_inserter(times), &Event::time);
        QVERIFY(times == (std::vector<double>{1, 2, 5.5, 9, 10}));
    }

    void aRelativisticBounceConservesFourMomentum() {
        const Outcome end =
            runUntil(sceneFrom("{'constants': {'c': 1}, 'integrator': {'dt': 0.3}, 'particles': "
                               "[{'momentum': [30, 2, 1], 'radius': 0.6},"
                               " {'position': [3, 0.5], 'momentum': [-1, 0.5], 'mass': 4, 'radius': 0.4}]}",
                               {bouncing}),
                     4);
        QCOMPARE(end.count(EventType::Bounce), 1);
        VERIFY_CLOSE(end.totals.kinetic, std::sqrt(906.0) - 1 + std::sqrt(17.25) - 4, 1e-14);
        VERIFY_NEAR(distance({end.totals.px, end.totals.py, end.totals.pz}, {29, 2.5, 1}), 0, 1e-13);
    }

    void restitutionIsBookedAndTracersTouchNothing() {
        const QString scene = "{'processes': [{'type': 'collisions', 'restitution': 0.5}], 'particles': "
                              "[{'velocity': [2, 0], 'radius': 0.1},"
                              " {'position': [1, 0], 'radius': 0.1, 'mass': 3}]}";
        const Outcome end = runUntil(unitless(scene), 1);
        VERIFY_CLOSE(end.velocity(1)[0] - end.velocity(0)[0], 1.0, 1e-14);
        VERIFY_CLOSE(end.ledger().removed[cause::bounces].energy, 0.75 * 0.75 * 4 / 2, 1e-14);
        QVERIFY(runUntil(unitless(scene, {"particles.0.tracer=true"}), 1).events.empty());
    }

    void aMergeKeepsVolumeAndAPinnedPartnerPinsIt() {
        const QString scene = "{'particles': [{'velocity': [3, 0], 'radius': 0.3, 'charge': 1}, {'position': "
                              "[2, 0], 'radius': 0.4, 'mass': 2, 'name': 'big'}]}";
        const Outcome end = runUntil(unitless(scene, {merging}), 1);
        QVERIFY(end[0].id == 3 && end[0].mass == 3 && end[0].charge == 1 && end[0].name == "big");
        VERIFY_CLOSE(end[0].radius, std::cbrt(0.091), 1e-15);
        VERIFY_CLOSE(end[0].position[0], 4.0 / 3 + 1, 1e-12);
        const Outcome pinned = runUntil(unitless(scene, {merging, "particles.1.fixed=true"}), 1);
        QVERIFY(pinned[0].fixed && pinned[0].position == (Vec3{2, 0, 0}));
        QVERIFY(pinned.ledger().removed[cause::pinned].momentum == (Vec3{3, 0, 0}));
    }

    void simultaneousMergesAllHappenInAnyOrder() {
        // The first merge leaves a neutral body, and pulls it away from the other partner.
        QStringList entries{
            "{'charge': 1, 'radius': 0.1}",
            "{'position': [-1, 0], 'charge': -1, 'radius': 0.2, 'mass': 50, 'velocity': [1, 0]}",
            "{'position': [1, 0], 'charge': -1, 'radius': 0.2, 'mass': 50, 'velocity': [-1, 0]}"};
        entries.sort();
        do {
            const Outcome end = run(unitless("{'integrator': {'dt': 0.71}, 'processes': [{'type': "
                                             "'collisions', 'merge': 'opposite'}], 'particles': [" +
                                             entries.join(',') + "]}"),
                                    1);
            QCOMPARE(end.particles().size(), 1);
            VERIFY_NEAR(length(end[0].position) + length(end[0].momentum), 0, 1e-12);
        } while (std::next_permutation(entries.begin(), entries.end()));
    }

    void sourcesAtOnePointMayMerge() {
        const Outcome end =
            run(unitless("{'forces': [{'type': 'gravity'}], 'particles': [{'radius': 0.1, 'count': 3}]}",
                         {merging}),
                1);
        QVERIFY(end.particles().size() == 1 && end[0].mass == 3 && end.totals.drift == 0);
    }

    void theDriftStaysSmallThroughBouncesAndMergesUnderForces() {
        for (const QString integrator : {"rk4", "yoshida4", "adaptive"})
            for (const QString merge : {"never", "opposite"}) {
                const Outcome end = runUntil(
                    sceneFrom(
                        "{'forces': [{'type': 'coulomb'}], 'particles': [{'generator': 'gas', 'count': 12, "
                        "'size': [4, 4], 'mass': '20 g',"
                        " 'charge': '5 uC', 'signs': 'alternating', 'radius': 0.1, 'speed_spread': 1}]}",
                        {box("reflect"), bouncing, "processes.0.merge=" + merge,
                         "integrator.type=" + integrator}),
                    2);
                QVERIFY(end.count(merge == "never" ? EventType::Bounce : EventType::Merge) >= 3);
                VERIFY_NEAR(end.relativeDrift, 0, 1e-4);
                VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-9);
            }
    }

    void aLongAdaptiveStepDoesNotCutTheCorner() {
        const Outcome end =
            runUntil(unitless("{'integrator': {'type': 'adaptive', 'dt': 10}, 'forces': [{'type': "
                              "'uniform-field', 'E': [0, -2]}],"
                              " 'particles': [{'velocity': [1, 2], 'charge': 1, 'radius': 0.05}, "
                              "{'position': [1.1, 1], 'radius': 0.05, 'fixed': true}]}",
                              {bouncing}),
                     2);
        VERIFY_NEAR(end.events.at(0).time, 1, 1e-4);
    }

    void overlapIsPushedApartByMassAndBooked() {
        const Outcome end =
            run(unitless("{'integrator': {'dt': 1e-9}, 'forces': [{'type': 'gravity'}], 'particles': "
                         "[{'radius': 1, 'mass': 3}, {'position': [1, 0], 'radius': 1}]}",
                         {bouncing}),
                1);
        VERIFY_NEAR(end[0].position[0], -0.25, 1e-9);
        VERIFY_NEAR(end[1].position[0], 1.75, 1e-9);
        VERIFY_CLOSE(end.ledger().removed[cause::overlaps].energy, -1.5, 1e-9);
    }

    void restingSpheresNeitherSinkNorRattle() {
        for (const QString restitution : {"0", "0.5", "1"}) {
            const Outcome pair = run(unitless("{'forces': [{'type': 'gravity'}], 'particles': [{'radius': "
                                              "0.5, 'mass': 30}, {'position': [1, 0], 'radius': 0.5}]}",
                                              {bouncing, "processes.0.restitution=" + restitution}),
                                     2000);
            VERIFY_NEAR(deepestOverlap(pair) + pair.totals.kinetic, 0, 1e-9);
            QVERIFY(pair.events.empty());
        }
        const Outcome stack = run(unitless("{'forces': [{'type': 'uniform-field', 'E': [0, -10]}], "
                                           "'particles': [{'generator': 'line', 'count': 8, 'span': [0, 7],"
                                           " 'position': [0, -1], 'radius': 0.5, 'charge': 1}]}",
                                           {box("reflect"), bouncing, "processes.0.restitution=0.3"}),
                                  2000);
        VERIFY_NEAR(stack[7].position[1], 2.5, 1e-4);
        VERIFY_NEAR(stack.totals.drift, 0, 1e-3);
        QVERIFY(stack.events.empty());
    }

    void slidingGainsNeitherEnergyNorAngularMomentum() {
        const Outcome end =
            runUntil(unitless("{'integrator': {'dt': 0.01}, 'forces': [{'type': 'gravity'}], 'particles': "
                              "[{'position': [-0.5, 0], 'velocity': [0, -0.3], 'radius': 0.5},"
                              " {'position': [0.5, 0], 'velocity': [0, 0.3], 'radius': 0.5}]}",
                              {bouncing}),
                     100);
        VERIFY_CLOSE(end.totals.kinetic, 0.09, 1e-9);
        VERIFY_CLOSE(end.totals.lz, 0.3, 1e-9);
    }

    void aSharedFallChangesNoBounce() {
        for (const QString radius : {"0.001", "0.014"}) {
            const Outcome end =
                runUntil(unitless(QString("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'uniform-field', "
                                          "'E': [0, -10]}], 'particles':"
                                          " [{'velocity': [0.9, 0], 'charge': 1, 'radius': %1}, {'position': "
                                          "[0.03, 0], 'charge': 1, 'radius': %1}]}")
                                      .arg(radius),
                                  {bouncing}),
                         1);
            VERIFY_NEAR(end[0].momentum[0], 0, 1e-9);
            VERIFY_NEAR(end[1].momentum[0], 0.9, 1e-9);
        }
    }

    void aSlowBounceInFreeFallIsStillElastic() {
        const Outcome end = runUntil(unitless("{'integrator': {'dt': 0.01}, 'forces': [{'type': "
                                              "'uniform-field', 'E': [0, -10]}], 'particles':"
                                              " [{'velocity': [0.09, 0], 'charge': 1, 'radius': 0.5}, "
                                              "{'position': [1.1, 0], 'charge': 1, 'radius': 0.5}]}",
                                              {bouncing}),
                                     3);
        VERIFY_NEAR(end[1].momentum[0], 0.09, 1e-9);
    }

    void aStepFarTooLongStillLetsNothingThrough() {
        const Outcome end = run(unitless("{'integrator': {'dt': 0.1}, 'forces': [{'type': 'uniform-field', "
                                         "'E': [0, -10]}], 'particles':"
                                         " [{'position': [0, 0.002], 'charge': 1, 'radius': 0.001}, "
                                         "{'radius': 0.001, 'fixed': true}]}",
                                         {bouncing}),
                                20);
        QVERIFY(end[0].position[1] >= 0.002 * (1 - 1e-9));
    }

    void aMagneticFieldDoesNoWorkAtWalls() {
        const Outcome end = runUntil(
            unitless("{'integrator': {'dt': 0.01}, 'forces': [{'type': 'uniform-field', 'B': [0, 0, 1]}],"
                     " 'particles': [{'velocity': [7, 0], 'charge': 1, 'radius': 0.1}]}",
                     {box("reflect")}),
            100);
        QVERIFY(end.count(EventType::Wall) > 30);
        VERIFY_CLOSE(end.totals.kinetic, 24.5, 1e-5);
    }

    void aProjectileStopsDeadAtAnyLorentzFactor() {
        const Outcome end = runUntil(sceneFrom("{'constants': {'c': 1}, 'integrator': {'dt': 0.3}, "
                                               "'particles': [{'momentum': [1e8, 0], 'radius': 0.1},"
                                               " {'position': [1, 0], 'radius': 0.1}]}",
                                               {bouncing}),
                                     3);
        VERIFY_NEAR(end[0].momentum[0], 0, 1e-7);
    }

    void aJammedRowIsReported() {
        VERIFY_REFUSED(run(unitless("{'particles': [{'generator': 'line', 'count': 10, 'span': [0, 9], "
                                    "'radius': 0.5, 'velocity': [0, 1]}]}",
                                    {box("reflect"), bouncing}),
                           1),
                       "leave a gap");
    }

    void anInelasticGasClumpsWithoutCollapsing() {
        const Outcome end =
            runUntil(unitless("{'integrator': {'dt': 0.02}, 'particles': [{'generator': 'gas', 'count': 300, "
                              "'size': [16, 10], 'radius': 0.28, 'speed_spread': 5}]}",
                              {box("periodic"), bouncing, "processes.0.restitution=0.05"}),
                     10);
        VERIFY_NEAR(deepestOverlap(end), 0, 1e-4);
        VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
    }

    void randomGasesKeepEnergyAndDistanceAndRestartExactly() {
        for (int seed = 0; seed < 8; ++seed) {
            const Scene scene = unitless("{'integrator': {'dt': 0.01}, 'particles': [{'radius': 2, 'mass': "
                                         "40, 'position': [5.5, 0], 'velocity': [-4, 1]},"
                                         " {'generator': 'gas', 'count': 150, 'position': [-3, 0], 'size': "
                                         "[9, 9, 9], 'radius': 0.3, 'speed_spread': 6, 'mass_spread': 0.5},"
                                         " {'generator': 'line', 'count': 30, 'position': [2.5, 0], 'span': "
                                         "[0, 9], 'radius': 0.02, 'speed_spread': 30}]}",
                                         {box(seed % 2 == 0 ? "reflect" : "periodic", 2 + seed / 4), bouncing,
                                          "seed=" + QString::number(seed)});
            const Outcome end = run(scene, 100);
            QVERIFY(end.count(EventType::Bounce) > 100 &&
                    std::ranges::is_sorted(end.events, {}, &Event::time));
            VERIFY_CLOSE(end.totals.kinetic, run(scene, 0).totals.kinetic, 1e-12);
            VERIFY_NEAR(deepestOverlap(end), 0, 1e-9);
            QVERIFY(run(run(scene, 40).scene, 60).scene == end.scene);
        }
    }
};

QTEST_GUILESS_MAIN(ContactsTest)
#include "contacts_test.moc"
