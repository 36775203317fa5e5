#include "core/engine/simulation.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// More than two blocks, and not a whole number of vectors. One is pinned, one is neutral, and some form a
/// group.
Scene cloudIn(const QString& forces, const QStringList& overrides) {
    return unitless(
        "{'constants': {'k': 1, 'G': 1e-200, 'c': 3}, 'world': {'dimensions': 3}, 'integrator': {'type': "
        "'leapfrog', 'dt': 0.01}, 'particles': [{'position': [1, 2], 'charge': 1, 'fixed': true}, "
        "{'position': [1, 1], 'velocity': [1, 0]}, {'generator': 'gas', 'count': 300, 'charge': 1, "
        "'speed_spread': 0.4}, {'generator': 'gas', 'count': 299, 'charge': -2, 'mass': 3, 'speed_spread': "
        "0.01, "
        "'group': 'slow'}], 'forces': [" +
            forces + "]}",
        overrides);
}

void addFields() {
    QTest::addColumn<QString>("forces");
    QTest::addColumn<QStringList>("overrides");
    const QList<std::pair<QString, QString>> all{
        {"mirror", "{'type': 'formula', 'Bx': '-x*z', 'By': '-y*z', 'Bz': '2 + z^2'}"},
        {"Paul trap", "{'type': 'formula', 'potential': 'q * cos(3*t) * (x^2 + y^2 - 2*z^2) / 9'}"},
        {"stirring", "{'type': 'formula', 'fx': '-y/4', 'fy': 'sin(x)'}"},
        {"betatron", "{'type': 'formula', 'Ax': '-y * (1 + t)', 'Ay': 'x * (1 + t)'}"},
        {"air", "{'type': 'formula', 'potential': 'm*y', 'fx': '-vx^3', 'fy': '-vy'}"},
        {"crossed fields", "{'type': 'uniform-field', 'E': [0.3, 0, 0.1], 'B': [1, 0, 2]}"},
        {"plugins",
         "{'type': 'harmonic-trap'}, {'type': 'magnetic-dipole', 'moment': [0, 0, 9e3], 'position': "
         "[9, 0, 0]}, {'type': 'uniform-field', 'B': [0, 1, 1]}"},
        {"group", "{'type': 'formula', 'potential': 't * r^2', 'Bz': 'x', 'group': 'slow'}, {'type': "
                  "'uniform-field', 'E': [1, 0, 0]}"},
        {"drag", "{'type': 'drag', 'rate': 30}, {'type': 'formula', 'potential': 'r^2', 'Bz': '1 + x'}"}};
    for (const auto& [name, forces] : all)
        for (const char* setting : {"relativity=false", "relativity=true", "world.dimensions=2"})
            QTest::addRow("%s, %s", qPrintable(name), setting) << forces << QStringList{setting};
}

State afterSingleSteps(const Scene& scene, int steps) {
    Simulation simulation(scene.settings, scene.present, registry());
    for (; steps > 0; --steps) {
        simulation.advance(1);
        simulation.totals();
    }
    return simulation.state();
}

} // namespace

class BlocksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blocksMoveAsKicksAndDriftsDo_data() { addFields(); }
    /// Gravity, however weak, makes the engine take all particles together.
    void blocksMoveAsKicksAndDriftsDo() {
        QFETCH(const QString, forces);
        QFETCH(const QStringList, overrides);
        const Outcome ours = run(cloudIn(forces, overrides), 20),
                      together = run(cloudIn(forces + ", {'type': 'gravity'}", overrides), 20);
        for (std::size_t i = 0; i < ours.particles().size(); ++i) {
            VERIFY_NEAR(distance(ours[i].position, together[i].position), 0, 1e-10);
            VERIFY_NEAR(distance(ours[i].momentum, together[i].momentum), 0, 1e-10);
            VERIFY_NEAR(ours[i].properTime, together[i].properTime, 1e-10);
        }
        for (const auto& [cause, amount] : together.ledger().removed.asKeyValueRange()) {
            VERIFY_NEAR(ours.ledger().removed[cause].energy, amount.energy, 1e-8);
            VERIFY_NEAR(distance(ours.ledger().removed[cause].momentum, amount.momentum), 0, 1e-8);
        }
        VERIFY_NEAR(length(ours.ledger().drift().momentum), 0, 1e-10);
    }

    void neitherThreadsNorPausesChangeABit_data() { addFields(); }
    void neitherThreadsNorPausesChangeABit() {
        QFETCH(const QString, forces);
        QFETCH(const QStringList, overrides);
        for (const char* type : {"leapfrog", "yoshida4", "auto"}) {
            const Scene scene = cloudIn(forces, overrides + QStringList{QString("integrator.type=") + type});
            const State whole = run(scene, 40).scene.present;
            QVERIFY(afterSingleSteps(scene, 40) == whole);
            QVERIFY(run(run(scene, 13).scene, 27).scene.present == whole);
            const auto oneThread = limitThreads(1);
            QVERIFY(run(scene, 40).scene.present == whole);
        }
    }

    void aForceWithoutAValueNamesItsParticle() {
        const QString json =
            "{'integrator': {'type': 'leapfrog', 'dt': 0.3}, 'particles': [{'position': [5, 0], "
            "'count': 700}, {'position': [1, 0], 'velocity': [-1, 0], 'charge': 1}], 'forces': "
            "[{'type': 'formula', '%1': '1e-9 * sqrt(x)'}]}";
        VERIFY_REFUSED(run(unitless(json.arg("fx")), 99), "“formula” on particle 701 is not finite");
        VERIFY_REFUSED(run(unitless(json.arg("Bz")), 99), "“formula” at particle 701 is not finite");
    }

    void aNeutralParticleMayPassWhereTheFieldIsInfinite() {
        const Scene scene =
            unitless("{'integrator': {'type': 'leapfrog', 'dt': 1}, 'forces': [{'type': 'formula', "
                     "'Bz': '1/y', 'Ex': '1/y'}], 'particles': [{'velocity': [1, 0]}]}");
        QCOMPARE(run(scene, 5)[0].position[0], 5);
    }

    void pinnedSourcesActAsTheirPairsDo() {
        Scene scene =
            unitless("{'integrator': {'type': 'leapfrog'}, 'forces': [{'type': 'coulomb'}], 'particles': "
                     "[{'generator': 'gas', 'count': 40, 'charge': 1, 'fixed': true}, {'position': [9, "
                     "0], 'charge': 2}, {'position': [0, 9], 'charge': -1}]}");
        for (int round = 0; round < 2; ++round) {
            const Outcome end = run(scene, 10);
            double energy = 0;
            for (std::size_t i = 0; i < end.particles().size(); ++i) {
                Vec3 force;
                for (std::size_t j = 0; j < end.particles().size(); ++j)
                    if (const Vec3 apart = end[i].position - end[j].position; j != i) {
                        energy += end[i].charge * end[j].charge / length(apart) / 2;
                        force += apart * (end[i].charge * end[j].charge / std::pow(length(apart), 3));
                    }
                VERIFY_NEAR(distance(vectorAt(end.force, i), force), 0, 1e-11 * length(force));
            }
            VERIFY_CLOSE(end.totals.potential, energy, 1e-13);
            VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-10);
            scene.present.particles.position[0].set(3, 7);
        }
    }
};

QTEST_GUILESS_MAIN(BlocksTest)
#include "blocks_test.moc"
