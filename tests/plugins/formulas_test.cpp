#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "core/engine/forces/field_sampler.h"
#include "core/engine/simulation.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

#include <thread>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene under(const QString& force, const QString& particles, const QStringList& overrides = {}) {
    return unitless("{'integrator': {'type': 'yoshida4'}, 'forces': [" + force + "], 'particles': [" +
                        particles + "]}",
                    overrides);
}

Scene liquid(const QString& force, const QStringList& overrides = {}) {
    return under(force,
                 "{'generator': 'gas', 'count': 600, 'size': [11, 11, 11], 'radius': 0.5, 'speed_spread': 1}",
                 QStringList{"world={'boundary': 'periodic', 'size': [11, 11, 11]}"} + overrides);
}

const QString lennardJones = "{'type': 'pair-formula', 'potential': '4*(1/r^12 - 1/r^6)', 'cutoff': 2.5}";

} // namespace

class FormulasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// With F = |t − 1|, p(2) = 1 and x(2) = 1, so the energy p²/2 − F·x has fallen by ½.
    void theWorkOfAPotentialWithACuspInTimeIsBooked() {
        const Outcome end = runUntil(
            unitless(
                "{'forces': [{'type': 'formula', 'potential': '-x*abs(t-1)'}], 'particles': [{'mass': 1}]}"),
            2);
        VERIFY_NEAR(end[0].position[0], 1, 1e-8);
        VERIFY_NEAR(end.totals.removed, 0.5, 1e-8);
    }

    void aPotentialMayBeginWithARootOfTime() {
        const Outcome end = runUntil(
            unitless(
                "{'forces': [{'type': 'formula', 'potential': '-x*t^1.5'}], 'particles': [{'mass': 1}]}"),
            1);
        VERIFY_NEAR(end[0].momentum[0], 0.4, 1e-8);
        VERIFY_NEAR(end.totals.drift, 0, 1e-8);
    }

    void aPartMayOverflowIfTheWholeDoesNot_data() {
        QTest::addColumn<QString>("potential");
        QTest::addColumn<double>("x");
        QTest::addColumn<double>("energy");
        QTest::addColumn<double>("force");
        QTest::newRow("Woods–Saxon") << "-1 / (1 + exp(r - 2))" << 800.0 << 0.0 << 0.0;
        QTest::newRow("logistic") << "exp(x) / (1 + exp(x))" << 1e5 << 1.0 << 0.0;
        QTest::newRow("softplus") << "ln(1 + exp(x))" << 2000.0 << 2000.0 << -1.0;
        QTest::newRow("only the divisor") << "exp(x - 1) / exp(x)" << 710.0 << std::exp(-1) << 0.0;
        QTest::newRow("ln cosh") << "ln(cosh(x))" << -1000.0 << 1000 - std::log(2) << 1.0;
        QTest::newRow("a root of a power") << "(1 + x^400)^(1/400)" << -10.0 << 10.0 << 1.0;
    }

    void aPartMayOverflowIfTheWholeDoesNot() {
        QFETCH(const QString, potential);
        QFETCH(const double, x);
        QFETCH(const double, energy);
        QFETCH(const double, force);
        const Outcome now = run(unitless(QString("{'forces': [{'type': 'formula', 'potential': '%1'}], "
                                                 "'particles': [{'position': [%2, 0]}]}")
                                             .arg(potential)
                                             .arg(x)),
                                0);
        VERIFY_NEAR(now.totals.potential, energy, 1e-10);
        VERIFY_NEAR(now.force[0][0], force, 1e-10);
    }

    void divisionIsExactAndEIsNotEulers() {
        const auto forceOf = [](const QString& formula, int x) {
            return run(unitless(QString("{'forces': [{'type': 'formula', 'fx': '%1'}], 'particles': "
                                        "[{'position': [%2, 0]}]}")
                                    .arg(formula)
                                    .arg(x)),
                       0)
                .force[0][0];
        };
        for (const int x : {49, 98, 103, 107})
            QCOMPARE(forceOf(QString("floor(x / %1)").arg(x), x), 1);
        VERIFY_CLOSE(forceOf("e^2", 1), si::elementaryCharge * si::elementaryCharge, 1e-15);
        for (const char* formula : {"e^x", "2 * e^(-x^2)", "pow(e, x)", "e^-1", "e^0.5"})
            VERIFY_REFUSED(forceOf(formula, 1), "exp(x)");
    }

    void aLongCutoffReachesEveryImage() {
        Scene scene = unitless("{'world': {'boundary': 'periodic', 'size': [3, 2, 20]}, 'forces': [{'type': "
                               "'pair-formula', 'potential': '(3.5 - r)^2', 'cutoff': 3.5}]}");
        addCloud(scene, 20, 8, 0.9);
        const Particles& all = scene.present.particles;
        double energy = 0;
        Vec3 onFirst;
        for (std::size_t pair = 0; pair < 400; ++pair)
            for (int x = -4; x <= 4; ++x)
                for (int y = -5; y <= 5; ++y) {
                    const Vec3 apart =
                        all[pair / 20].position - all[pair % 20].position + Vec3{3.0 * x, 2.0 * y};
                    const double depth = apart == Vec3{} ? 0 : std::max(0.0, 3.5 - length(apart));
                    energy += depth * depth / 2;
                    onFirst += normalized(apart) * (pair < 20 ? 2 * depth : 0);
                }
        const Outcome now = run(scene, 0);
        VERIFY_CLOSE(now.totals.potential, energy, 1e-12);
        VERIFY_NEAR(distance(vectorAt(now.force, 0), onFirst), 0, 1e-11);
        scene.settings.forces[0].values.set("cutoff", 1e9);
        VERIFY_REFUSED(run(scene, 0), "shorten");
    }

    void aSumOverAllPairsCanBeCalledOff() {
        // It would take hours.
        const Scene scene = unitless("{'forces': [{'type': 'pair-formula', 'potential': 'exp(-r)'}], "
                                     "'particles': [{'generator': 'lattice', 'count': 1000000}]}");
        const std::stop_source stop;
        const std::jthread impatient([&stop] {
            std::this_thread::sleep_for(std::chrono::milliseconds(400));
            stop.request_stop();
        });
        VERIFY_REFUSED(Simulation(scene.settings, scene.present, registry(), {stop.get_token()}).advance(1),
                       "cancelled");
    }

    void aPairFormulaHasTheFieldThatATracerFeels() {
        const QString json =
            "{'world': {'boundary': 'periodic', 'size': [5, 5, 5]}, 'forces': [{'type': 'pair-formula', "
            "'potential': 'q1*q2*exp(-r)/r + 3*exp(-r^2)'}], 'particles': [{'generator': 'gas', 'count': "
            "600, "
            "'size': [5, 5, 5], 'charge': 2, 'signs': 'alternating'}, {'position': [2.4, -2.2, 0.3], "
            "'tracer': true}]}";
        for (const QString cutoff : {"forces.0.cutoff=1.5", "forces.0.cutoff=0"}) {
            const Scene scene = unitless(json, {cutoff});
            const Outcome neutral = run(scene, 0),
                          charged = run(unitless(json, {cutoff, "entries.1.charge=1"}), 0);
            FieldSampler field(scene.settings, scene.present, registry());
            QVERIFY(field.outline().electric && field.outline().sources.size() == 600);
            const Field::Value value = field.at(std::vector<Vec3>{{2.4, -2.2, 5.3}})[0];
            VERIFY_NEAR(value.potential, charged.totals.potential - neutral.totals.potential, 1e-9);
            for (std::size_t axis = 0; axis < 3; ++axis)
                VERIFY_NEAR(value.vector[axis], charged.force[axis][600] - neutral.force[axis][600], 1e-9);
        }
        const Scene masses = unitless(
            "{'forces': [{'type': 'pair-formula', 'potential': '-m1*m2/r'}], 'particles': [{'mass': 8}]}");
        FieldSampler field(masses.settings, masses.present, registry());
        QVERIFY(!field.outline().electric);
        VERIFY_CLOSE(field.at(std::vector<Vec3>{{2, 0, 0}})[0].vector[0], -2.0, 1e-14);
    }

    void aSpringSwingsAlikeAtAnyScale() {
        for (const double size : {1e-15, 1.0, 1e20}) {
            const Scene scene =
                under("{'type': 'formula', 'potential': 'w^2*m*r^2/2', 'constants': {'w': 2}}",
                      QString("{'position': [%1, 0], 'mass': 3}, {}").arg(size));
            VERIFY_CLOSE(runUntil(scene, 1)[0].position[0], size * std::cos(2), 1e-10);
        }
    }

    void theWorkOfDragAndOfAChangingPotentialIsBooked() {
        const Outcome dragged =
            runUntil(under("{'type': 'formula', 'fx': '-vx'}", "{'velocity': [1, 0]}"), 1);
        VERIFY_NEAR(dragged.totals.removed, (1 - std::exp(-2)) / 2, 1e-10);
        // x = t − sin t
        const Outcome driven = runUntil(under("{'type': 'formula', 'potential': '-x*sin(t)'}", "{}"), 2);
        VERIFY_NEAR(driven[0].position[0], 2 - std::sin(2), 1e-10);
        VERIFY_NEAR(driven.totals.drift, 0, 1e-10);
        VERIFY_NEAR(runUntil(under("{'type': 'formula', 'fx': '-y', 'fy': 'x'}", "{'position': [1, 0]}"), 2)
                        .totals.drift,
                    0, 1e-9);
    }

    void picturesShowTheFieldOfChargeOrElseOfMass() {
        for (const bool electric : {true, false}) {
            const Scene scene = under(QString("{'type': 'formula', 'potential': 'm*y + %1*x^2', 'Bz': 'x'}")
                                          .arg(electric ? "q" : "m"),
                                      "{}");
            FieldSampler field(scene.settings, scene.present, registry());
            const Field::Value value = field.at(std::array<Vec3, 1>{{{3, 5, 0}}})[0];
            QCOMPARE(field.outline().electric, electric);
            QVERIFY(value.vector == (Vec3{-6, electric ? 0.0 : -1.0, 0}) && value.magnetic[2] == 3);
            QCOMPARE(value.potential, electric ? 9 : 14);
        }
    }

    void aFaultNamesTheFormula() {
        VERIFY_REFUSED(run(under("{'type': 'formula', 'potential': 'vx'}", "{}"), 1), "potential: ");
        VERIFY_REFUSED(run(under("{'type': 'formula', 'fx': 'sqrt(-x)'}", "{'position': [1, 0]}"), 1),
                       "“formula” on particle 1");
        VERIFY_REFUSED(run(under("{'type': 'formula', 'Bz': '1/x'}", "{'charge': 1}"), 1), "magnetic field");
        VERIFY_REFUSED(run(under(lennardJones, "{}, {}"), 1), "“pair-formula” on particle 1");
    }

    void aPairFormulaFindsEveryPairAndAgreesWithThePluginInCpp() {
        const Scene scene = liquid(lennardJones);
        const Outcome ours = run(scene, 0),
                      compiled = run(liquid("{'type': 'lennard-jones', 'depth': 1, 'size': 1}"), 0);
        const Particles& all = scene.present.particles;
        double energy = 0;
        for (std::size_t i = 0; i < all.size(); ++i) {
            Vec3 force{};
            for (std::size_t j = 0; j < all.size(); ++j) {
                const Vec3 apart =
                    separation(vectorAt(all.position, i), vectorAt(all.position, j), {11, 11, 11});
                if (const double r = length(apart); i != j && r < 2.5) {
                    force = force + apart * (48 / std::pow(r, 14) - 24 / std::pow(r, 8));
                    energy +=
                        2 * (std::pow(r, -12) - std::pow(r, -6) - std::pow(2.5, -12) + std::pow(2.5, -6));
                }
            }
            VERIFY_NEAR(distance(vectorAt(ours.force, i), force) +
                            distance(vectorAt(compiled.force, i), force),
                        0, 1e-11);
        }
        VERIFY_CLOSE(ours.totals.potential, energy, 1e-12);
        const Outcome later = run(scene, 200);
        VERIFY_NEAR(later.relativeDrift, 0, 1e-6);
        const auto alone = limitThreads(1);
        QVERIFY(run(scene, 200).particles() == later.particles());
    }

    void withoutACutoffItMatchesCoulombTracersIncluded() {
        Scene written = unitless("{'integrator': {'type': 'rk4'}, 'forces': [{'type': 'pair-formula', "
                                 "'potential': 'q1*q2/sqrt(r^2 + 1) + 0*m1*m2'}]}");
        addCloud(written, 300, 4);
        written.present.particles.tracer.set(3, 1);
        written.present.particles.tracer.set(9, 1);
        Scene built = written;
        built.settings.forces = {registry().component(Family::Force, "coulomb")};
        built.settings.softening.set("length", 1);
        const Outcome ours = run(written, 20), theirs = run(built, 20);
        VERIFY_NEAR(distance(ours[3].momentum, theirs[3].momentum), 0, 1e-12);
        VERIFY_CLOSE(ours.totals.potential, theirs.totals.potential, 1e-12);
        VERIFY_CLOSE(ours.totals.removed, theirs.totals.removed, 1e-9);
    }

    void aThermostatGivesMaxwellsDistributionAtAnyRateAndBooksItsHeat() {
        for (const double rate : {20.0, 1e9}) {
            const Scene scene =
                unitless("{'integrator': {'dt': 0.01}, 'processes': [{'type': 'thermostat', 'kT': 2, "
                         "'group': 'a'}], 'particles': [{'count': 5000, 'mass': 3, 'group': 'a'}, {}, "
                         "{'fixed': true, 'group': 'a'}], 'observables': [{'type': 'temperature', 'group': "
                         "'a'}, {'type': 'mean', 'formula': 'vx^4', 'group': 'a'}]}",
                         {QString("processes.0.rate=%1").arg(rate)});
            const Outcome end = run(scene, 40);
            VERIFY_CLOSE(end.totals.observed[0] * si::boltzmannConstant, 2, 0.04);
            VERIFY_CLOSE(end.totals.observed[1], 3 * 4 / 9.0, 0.15);
            QVERIFY(end[5000].momentum == Vec3{} && end[5001].momentum == Vec3{});
            VERIFY_NEAR(end.relativeDrift, 0, 1e-12);
        }
    }

    /// Einstein: ⟨r²⟩ = 6kT·t/(m·rate), once the first flight is past.
    void aThermostatMakesParticlesDiffuse() {
        const Scene scene =
            unitless("{'integrator': {'dt': 0.05}, 'processes': [{'type': 'thermostat', 'kT': 1, 'rate': "
                     "2}], 'particles': [{'count': 2000, 'speed_spread': 1, 'generator': 'gas', "
                     "'size': [1e-9, 1e-9, 1e-9]}], 'observables': [{'type': 'rms-size'}]}");
        VERIFY_CLOSE(std::pow(runUntil(scene, 10).totals.observed[0], 2), 3 * (10 - 0.5), 0.06);
    }

    void aPlummerSphereHasItsKnownRadiusAndBalance() {
        Scene scene =
            unitless("{'forces': [{'type': 'gravity'}], 'particles': [{'generator': 'plummer', 'count': "
                     "6000, 'position': [50, 0, 0], 'velocity': [0, 99, 0]}], 'observables': "
                     "[{'type': 'virial-ratio'}, {'type': 'half-mass-radius'}, {'type': 'sum', 'formula': "
                     "'m'}, {'type': 'rms-size', 'group': 'none'}]}");
        const Sample totals = run(scene, 0).totals;
        VERIFY_NEAR(totals.observed[0], 1, 0.05);
        // With the scale length a = −3π·G·M²/(32·U), it is 1.305·a.
        VERIFY_CLOSE(totals.observed[1],
                     1.305 * -3 * std::numbers::pi * 6000 * 6000 / (32 * totals.potential), 0.05);
        QVERIFY(totals.observed[2] == 6000 && totals.observed[3] == 0);
        const QTemporaryDir folder;
        scene = run(scene, 1).scene;
        scene.series.append(totals);
        saveScene(folder.filePath("a.h5"), scene);
        const Scene opened = load(folder.filePath("a.h5"));
        QVERIFY(opened.settings == scene.settings);
        QVERIFY(opened.series == scene.series);
    }

    void aGroupAcrossAPeriodicEdgeIsInOnePiece() {
        const Scene scene = unitless("{'world': {'boundary': 'periodic'}, 'particles': [{'position': [4.5, "
                                     "0]}, {'position': [-4.5, 0]}], 'observables': [{'type': 'rms-size'}]}");
        VERIFY_NEAR(run(scene, 0).totals.observed[0], 0.5, 1e-12);
    }
};

QTEST_GUILESS_MAIN(FormulasTest)
#include "formulas_test.moc"
