#include "core/model/scene/scene_edit.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

class LedgerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void driftIsTheRealError() {
        const Outcome end =
            run(unitless("{'integrator': {'type': 'euler', 'dt': 0.05}, 'forces': [{'type': 'gravity'}],"
                         " 'particles': [{'fixed': true}, {'position': [2, 0], 'velocity': [0, 0.5]}]}"),
                50);
        const double error = squaredLength(end.velocity(1)) / 2 - 1 / length(end[1].position) + 0.375;
        QVERIFY(std::abs(error) > 1e-3);
        VERIFY_CLOSE(end.totals.drift, error, 1e-10);
    }

    void pinsTracersAndFieldsAreBookedForAnyMixture() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Scene scene = unitless("{'softening': {'length': 0.3}, 'constants': {'k': 1, 'G': 0.3, 'c': 30}, "
                                   "'integrator': {'dt': 5e-4},"
                                   " 'forces': [{'type': 'coulomb'}, {'type': 'gravity'}, {'type': "
                                   "'uniform-field', 'E': [1, 2, 3], 'B': [1, 0, 2]}]}",
                                   {seed % 2 == 0 ? "integrator.type=rk4" : "integrator.type=yoshida4",
                                    seed % 3 == 0 ? "relativity=true" : "relativity=false",
                                    seed % 4 < 2 ? "world.dimensions=2" : "world.dimensions=3"});
            addCloud(scene, 9, seed);
            Particles& particles = scene.present.particles;
            for (std::size_t i = 0; i < 4; ++i) {
                Particle particle = particles[i];
                particle.tracer = i > 0;
                particle.fixed = i < 2;
                particle.momentum = particle.fixed ? Vec3{} : particle.momentum;
                particles.set(i, particle);
            }
            const Ledger ledger = run(scene, 600).ledger();
            VERIFY_NEAR(ledger.drift().energy, 0, 1e-8);
            VERIFY_NEAR(length(ledger.drift().momentum), 0, 1e-11);
            QVERIFY(std::abs(ledger.removed[cause::tracers].energy) > 1e-4);
            for (const char* name : {cause::pinned, cause::tracers, cause::magnetism, "uniform-field"})
                QVERIFY(length(ledger.removed[name].momentum) > 1e-4);
        }
    }

    void theEnergyOfPinnedChargesDoesNotHideTheDrift() {
        const QString orbit = "{'integrator': {'type': 'euler', 'dt': 0.05}, 'forces': [{'type': "
                              "'gravity'}], 'particles': [{'fixed': true},"
                              " {'position': [2, 0], 'velocity': [0, 0.5]}%1]}";
        const QString heavyPair = ", {'fixed': true, 'position': [1e9, 0], 'mass': 100}, {'fixed': true, "
                                  "'position': [1e9, 1], 'mass': 100}";
        VERIFY_CLOSE(run(unitless(orbit.arg(heavyPair)), 50).relativeDrift,
                     run(unitless(orbit.arg("")), 50).relativeDrift, 1e-3);
    }

    void workOfDragIsBookedUnderItsName() {
        const Outcome end =
            runUntil(unitless("{'forces': [{'type': 'drag'}], 'particles': [{'velocity': [1, 0]}]}"), 1);
        VERIFY_CLOSE(end.ledger().removed["drag"].energy, (1 - std::exp(-2)) / 2, 1e-7);
        VERIFY_NEAR(end.totals.drift, 0, 1e-13);
    }

    void anEditDuringARunIsBookedButOneBeforeItIsNot() {
        const Scene start = run(unitless("{'particles': [{'velocity': [1, 0]}]}"), 0).scene;
        const Edit push = [](Scene& scene) { scene.present.particles.momentum[0].set(0, 3); };
        const Outcome during = run(edited(run(start, 5).scene, push), 5);
        QVERIFY(during.ledger().removed[cause::edits] == (Amount{-4, {-2, 0, 0}}));
        QVERIFY(during.totals.drift == 0);
        QVERIFY(run(edited(start, push), 5).ledger().removed.isEmpty());
    }
};

QTEST_GUILESS_MAIN(LedgerTest)
#include "ledger_test.moc"
