#include "core/engine/forces/field_sampler.h"
#include "core/engine/simulation.h"
#include "core/model/scene/scene_edit.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene cluster(int count, QStringList overrides = {}) {
    overrides.prepend(QString("particles.0.count=%1").arg(count));
    return unitless(
        "{'softening': {'length': 0.05}, 'integrator': {'dt': 0.01}, 'solver': {'tolerance': 1e-3}, "
        "'forces': [{'type': 'gravity'}], 'particles': [{'generator': 'plummer', 'mass': 1e-4}]}",
        overrides);
}

Scene rockSalt(const QStringList& overrides = {}) {
    return unitless(
        "{'world': {'boundary': 'periodic', 'size': [4, 4, 4]}, 'forces': [{'type': 'coulomb'}], "
        "'particles': [{'generator': 'lattice', 'count': 64, 'charge': 1, 'signs': 'alternating'}]}",
        overrides);
}

QString methodFor(const Scene& scene) {
    return Simulation(scene.settings, scene.present, registry()).solverMethod();
}

} // namespace

class SolversTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void autoChoosesByTheCountTheToleranceAndTheIntegrator() {
        QCOMPARE(methodFor(cluster(1000)), "direct");
        QCOMPARE(methodFor(cluster(8000)), "tree");
        QCOMPARE(methodFor(cluster(8000, {"solver.tolerance=1e-7"})), "direct");
        QCOMPARE(methodFor(cluster(8000, {"integrator.type=adaptive"})), "direct");
        QCOMPARE(methodFor(cluster(8000, {"solver.type=direct"})), "direct");
        QCOMPARE(methodFor(rockSalt()), "ewald");
    }

    void onlyAnApproximateSumHasAnError() {
        for (const Scene& scene :
             {cluster(8000), rockSalt({"particles.0.count=63", "solver.tolerance=1e-3"})}) {
            const double error =
                Simulation(scene.settings, scene.present, registry()).solverError().value_or(0);
            QVERIFY(error > 1e-7 && error < 1e-3);
        }
        const Scene few = cluster(10);
        QVERIFY(!Simulation(few.settings, few.present, registry()).solverError());
    }

    void aTreeRunKeepsEnergyAndMomentumAndRestartsWithTheSameBits() {
        const Outcome whole = run(cluster(10'000), 30);
        VERIFY_NEAR(whole.relativeDrift, 0, 1e-4);
        VERIFY_NEAR(whole.totals.px, run(cluster(10'000), 0).totals.px, 1e-15);
        QVERIFY(run(run(cluster(10'000), 13).scene, 17).particles() == whole.particles());
    }

    void rockSaltHasMadelungsEnergy() {
        VERIFY_NEAR(run(rockSalt(), 0).totals.potential / -32, 1.747564594633, 1e-4);
        VERIFY_NEAR(run(rockSalt({"solver.type=direct"}), 0).totals.potential / -32, 1.747564594633, 1e-9);
    }

    void aPeriodicPlasmaKeepsItsEnergyAcrossTheWalls() {
        const Scene scene = rockSalt({"particles.0.speed_spread=1", "softening.length=0.3",
                                      "integrator.type=yoshida4", "integrator.dt=0.02"});
        VERIFY_NEAR(run(scene, 300).relativeDrift, 0, 2e-5);
    }

    void theFieldRepeatsWithTheBox() {
        const Scene scene = rockSalt();
        const auto values = FieldSampler(scene.settings, scene.present, registry(), {})
                                .at(std::array{Vec3{0.1, 0.3, 0.4}, Vec3{400.1, -3.7, 0.4}});
        VERIFY_NEAR(distance(values[0].vector, values[1].vector) / length(values[0].vector), 0, 1e-4);
    }

    void allImagesAreTheDefaultAndAChoiceOfTheNearestStays() {
        const Scene solid = edited(unitless("{'forces': [{'type': 'coulomb'}]}"),
                                   [](Scene& scene) { scene.settings.world.set("boundary", "periodic"); });
        QCOMPARE(solid.settings.world.text("images"), "all");
        const auto flatten = [](Scene& scene) { scene.settings.world.set("dimensions", 2); };
        QCOMPARE(edited(solid, flatten).settings.world.text("images"), "all");
        QCOMPARE(rockSalt({"world.dimensions=2", "particles.0.count=16"}).settings.world.text("images"),
                 "all");
        QCOMPARE(rockSalt({"world.dimensions=2", "particles.0.count=16", "world.images=nearest"})
                     .settings.world.text("images"),
                 "nearest");
    }

    void aSquareLatticeHasMadelungsEnergyAndPotential() {
        const Scene scene = rockSalt({"world.dimensions=2", "particles.0.count=16", "solver.type=direct"});
        VERIFY_NEAR(run(scene, 0).totals.potential / -8, 1.615542626713, 1e-9);
        const Particle ion = scene.present.particles[0];
        const auto beside = FieldSampler(scene.settings, scene.present, registry(), {})
                                .at(std::array{ion.position + Vec3{8, 1e-3, 0}});
        VERIFY_NEAR(beside[0].potential / ion.charge, 1000 - 1.615542626713, 1e-5);
    }

    void aFlatPlasmaKeepsItsEnergyAcrossTheWalls() {
        const Scene scene =
            rockSalt({"world.dimensions=2", "particles.0.count=16", "particles.0.speed_spread=1",
                      "softening.length=0.3", "integrator.type=yoshida4", "integrator.dt=0.01"});
        VERIFY_NEAR(run(scene, 600).relativeDrift, 0, 2e-5);
    }

    /// With k = q = m = n = 1, ω_p² = 4π. The lattice raises ω_p by 0.7%.
    void aPlasmaOscillatesUnlessAllOfItMovesTogether() {
        const auto leftHalfAfter = [](double rightSpeed, double phase) {
            const QString half = "{'generator': 'lattice', 'count': 216, 'charge': 1, 'position': [%1, 0, "
                                 "0], 'velocity': [%2, 0, 0]}";
            const Scene scene =
                unitless("{'world': {'boundary': 'periodic', 'size': [12, 6, 6]}, 'integrator': {'dt': 0.1}, "
                         "'forces': [{'type': 'coulomb'}], 'particles': [" +
                         half.arg(-3).arg(0.1) + ", " + half.arg(3).arg(rightSpeed) + "]}");
            const Outcome end = runUntil(scene, phase / std::sqrt(4 * std::numbers::pi));
            double sum = 0;
            for (std::size_t i = 0; i < 216; ++i)
                sum += end.velocity(i)[0];
            return sum / (216 * 0.1);
        };
        for (const double phase : {1.5, 3.0, 4.5})
            VERIFY_NEAR(leftHalfAfter(-0.1, phase), std::cos(phase), 0.01 * phase);
        VERIFY_NEAR(leftHalfAfter(0.1, 3), 1, 1e-4);
    }

    /// Its energy is half of Σ exp(−r/range)/r over all lattice points but its own, whichever cell holds
    /// them.
    void theStrongForceReachesEveryImage() {
        double each = 0, pull = 0;
        for (int x = -20; x <= 20; ++x)
            for (int y = -20; y <= 20; ++y)
                for (int z = -20; z <= 20; ++z) {
                    const double r = std::hypot(x, y, z), s = std::hypot(x + 0.3, y, z);
                    each -= r > 0 ? std::exp(-2 * r) / r / 2 : 0;
                    pull -= std::exp(-2 * s) * (2 + 1 / s) / (s * s) * (x + 0.3);
                }
        Scene scene = rockSalt({"forces.0={'type': 'yukawa', 'strength': 1, 'range': 0.5}",
                                "world.size=[6, 6, 6]", "particles.0.count=216"});
        std::ranges::fill(scene.present.particles.species.edit(), pdg::neutron);
        VERIFY_CLOSE(run(scene, 0).totals.potential, 216 * each, 1e-12);
        const Scene pair =
            rockSalt({"forces.0={'type': 'yukawa', 'strength': 1, 'range': 0.5}", "world.size=[1, 1, 1]",
                      "particles=[{'species': 'n', 'position': [0.3, 0]}, {'species': 'n'}]"});
        VERIFY_CLOSE(run(pair, 0).force[0][0], pull, 1e-12);
    }
};

QTEST_GUILESS_MAIN(SolversTest)
#include "solvers_test.moc"
