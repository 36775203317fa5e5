#include "core/engine/dynamics/motion.h"
#include "core/engine/forces/field_sampler.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double pi = std::numbers::pi;

/// Every kind of term, on every kind of particle.
Scene mixture() {
    Scene scene = unitless(
        "{'softening': {'length': 0.1, 'contact_fraction': 0.2}, 'forces': [{'type': 'coulomb'}, {'type': "
        "'gravity'}, {'type': 'oscillating'}, "
        "{'type': 'magnetic-slope'}, {'type': 'drag'}, {'type': 'pair-formula', 'potential': 'exp(-r^2)'}]}");
    addCloud(scene, 30, 4);
    Particles& particles = scene.present.particles;
    for (std::size_t i = 0; i < 30; ++i) {
        particles.radius.set(i, 0.01 * static_cast<double>(i));
        particles.tracer.set(i, i % 7 == 0 ? 1 : 0);
        particles.brood.set(i, i % 5 == 0 ? 1 + static_cast<ParticleId>(i) / 12 : 0);
        // So that sisters do not part.
        particles.born.set(i, 1);
    }
    return scene;
}

} // namespace

class DynamicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTermsAndRowsAddUpToTheWhole() {
        const Scene scene = mixture();
        ForceModel forces(scene.settings, registry(), {});
        Motion motion(forces, worldOf(scene.settings));
        motion.load(scene.present);
        const VectorColumn whole = copyOf(motion.totalForce());
        const std::vector<std::uint32_t> rows{0, 3, 5, 7, 10, 11, 25, 29};
        std::vector<Vec3> sum(rows.size());
        for (qsizetype term = 0; term < 6; ++term) {
            TermSet one(6);
            one.setBit(term);
            VectorBuffer force(rows.size());
            motion.forcesOn(rows, one, force.columns());
            for (std::size_t k = 0; k < rows.size(); ++k)
                sum[k] += vectorAt(force.columns(), k);
        }
        for (std::size_t k = 0; k < rows.size(); ++k)
            VERIFY_NEAR(distance(sum[k], vectorAt(whole, rows[k])), 0, 1e-11);
    }

    void theJerkIsTheRateOfChangeOfTheForce() {
        Scene scene = mixture();
        scene.settings.integrator = registry().component(Family::Integrator, "rk4");
        scene.settings.integrator.values.set("dt", 1e-5);

        const Outcome before = run(scene, 0), now = run(scene, 1), after = run(scene, 2);
        ForceModel forces(scene.settings, registry(), {});
        Motion motion(forces, worldOf(scene.settings));
        motion.load(now.scene.present);
        const std::vector<std::uint32_t> rows{0, 1, 5, 14, 20};
        VectorBuffer jerk(rows.size());
        motion.jerksOn(rows, TermSet(6, true), 1e-5, jerk.columns());
        for (std::size_t k = 0; k < rows.size(); ++k) {
            const Vec3 expected = (vectorAt(after.force, rows[k]) - vectorAt(before.force, rows[k])) / 2e-5;
            VERIFY_NEAR(distance(vectorAt(jerk.columns(), k), expected), 0, 1e-6 * length(expected));
        }
    }

    void splittingFollowsASpringThatLeapfrogCannot() {
        // ω·dt is 3 for the spring, where leapfrog is unstable. The centre of mass falls at 1 m/s².
        const Scene scene = unitless(
            "{'integrator': {'type': 'multiple-steps', 'dt': 0.03, 'fast': 'spring-bond', 'substeps': 1000}, "
            "'forces': [{'type': 'formula', 'potential': 'm*y'}, {'type': 'spring-bond', 'links': "
            "[{'between': [1, 2], 'stiffness': 5000}]}], "
            "'particles': [{'position': [0, 0]}, {'position': [1.1, 0]}]}");
        const Outcome end = run(scene, 10);
        VERIFY_NEAR(end[1].position[0] - end[0].position[0], 1 + 0.1 * std::cos(30), 2e-6);
        VERIFY_NEAR(end[0].position[1], -0.045, 1e-12);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-12);
    }

    void aTetheredPendulumHasTheExactPeriod() {
        const QString pendulum = "{'forces': [{'type': 'tether'}, {'type': 'formula', 'potential': 'm*y'}], "
                                 "'particles': [{'position': [1, 0]}]}";
        // From the horizontal, half a period is 2·K(1/√2).
        const double halfPeriod = 2 * std::comp_ellint_1(std::sqrt(0.5));
        VERIFY_NEAR(distance(runUntil(unitless(pendulum), halfPeriod)[0].position, {-1, 0, 0}), 0, 1e-8);
        const Outcome end = runUntil(unitless(pendulum, {"integrator.type=leapfrog"}), halfPeriod);
        VERIFY_NEAR(distance(end[0].position, {-1, 0, 0}), 0, 1e-6);
        VERIFY_NEAR(length(end[0].momentum), 0, 1e-6);
        VERIFY_NEAR(length(end.ledger().drift().momentum), 0, 1e-12);
        VERIFY_NEAR(run(unitless(pendulum, {"particles.0.velocity=[1,0]"}), 10).totals.drift, 0, 1e-9);
        VERIFY_REFUSED(run(unitless(pendulum, {"integrator.type=rk4"}), 1), "leapfrog");
    }

    void aSwingingPotentialDrivesAChargeAndIsBooked() {
        const Outcome end = runUntil(
            unitless(
                "{'forces': [{'type': 'oscillating'}], 'particles': [{'position': [0, 0], 'charge': 2}]}"),
            1);
        VERIFY_NEAR(end[0].position[0], 2 * (1 - std::cos(1)), 1e-6);
        VERIFY_CLOSE(end.totals.potential, -2 * end[0].position[0] * std::cos(1), 1e-14);
        VERIFY_NEAR(end.totals.drift, 0, 1e-6);
    }

    void aTracerUnderAPairForceGivesNoFalseDrift() {
        for (const QString law : {"{'type': 'pair-formula', 'potential': '1/r'}",
                                  "{'type': 'yukawa', 'strength': -1, 'range': 1e6}"}) {
            const Scene scene =
                unitless("{'integrator': {'type': 'leapfrog', 'dt': 0.01}, 'forces': [" + law +
                         ", {'type': 'harmonic-trap', 'stiffness': 1}], 'particles': ["
                         "{'species': 'p', 'mass': 1, 'position': [2, 0], 'velocity': [0, 1]}, {'species': "
                         "'p', 'mass': 1, 'position': [-1, 1], 'velocity': [0, 0, 1], 'tracer': true}]}");
            // The drift of a second-order method falls to a quarter with half the step.
            Scene finer = scene;
            finer.settings.integrator.values.set("dt", 0.005);
            VERIFY_CLOSE(run(scene, 100).totals.drift / run(finer, 200).totals.drift, 4, 0.01);
            QVERIFY(run(run(scene, 37).scene, 63).scene.present == run(scene, 100).scene.present);
        }
    }

    void aDipoleTurnsAChargeAndShowsInProbes() {
        // At 2 m on the equator B = −(k/c²)·m/8 = −1 T, in which a charge of 1 C/kg at 2 m/s circles the
        // dipole.
        const Scene scene =
            unitless("{'constants': {'k': 1, 'c': 1}, 'forces': [{'type': 'magnetic-dipole', 'moment': [0, "
                     "0, 8]}], 'particles': [{'position': [2, 0], 'velocity': [0, 2], 'charge': 1}, "
                     "{'position': [0, 0]}]}");
        VERIFY_NEAR(distance(runUntil(scene, pi / 2)[0].position, {0, 2, 0}), 0, 1e-5);
        const auto probed = FieldSampler(scene.settings, scene.present, registry())
                                .at(std::array{Vec3{2, 0, 0}, Vec3{0, 0, 2}});
        QCOMPARE(probed[0].magnetic, (Vec3{0, 0, -1}));
        QCOMPARE(probed[0].vectorPotential, (Vec3{0, 2, 0}));
        QCOMPARE(probed[1].magnetic, (Vec3{0, 0, 2}));
    }
};

QTEST_GUILESS_MAIN(DynamicsTest)
#include "dynamics_test.moc"
