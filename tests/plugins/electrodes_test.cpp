#include "core/base/parallel.h"
#include "core/engine/forces/electrode_readings.h"
#include "core/engine/forces/field_sampler.h"
#include "tests/support/testing.h"

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using std::numbers::pi;

/// Hwang and Mascagni, J. Appl. Phys. 95, 3798, 2004. With k = 1, a capacitance is a length.
constexpr double ofCube = 0.660678;

QString electrode(const QString& name, const QString& shape, const QString& more = "'voltage': 0") {
    return QString("{'type': 'electrode', 'name': '%1', 'shape': {%2}, %3}").arg(name, shape, more);
}

QString ball(double radius, double x = 0) {
    return QString("'type': 'sphere', 'radius': %1, 'position': [%2, 0, 0]").arg(radius).arg(x, 0, 'g', 17);
}

QString dielectric(const QString& shape, double permittivity) {
    return QString("{'type': 'dielectric', 'shape': {%1}, 'permittivity': %2}").arg(shape).arg(permittivity);
}

Scene sceneOf(const QStringList& forces, const QString& particles = {}, const QStringList& overrides = {}) {
    return unitless(QString("{'forces': [%1], 'particles': [%2]}").arg(forces.join(','), particles),
                    overrides);
}

std::vector<ElectrodeReading> readingsOf(const Scene& scene) {
    return readElectrodes(scene.settings, scene.present, registry());
}

double capacitanceOf(const QString& shape, const QStringList& overrides = {}) {
    return readingsOf(sceneOf({electrode("a", shape, "'voltage': 1")}, {}, overrides))[0].charge;
}

Field::Value fieldAt(const Scene& scene, const Vec3& point) {
    return FieldSampler(scene.settings, scene.present, registry()).at({&point, 1})[0];
}

const QString coulomb = "{'type': 'coulomb'}";

} // namespace

class ElectrodesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void capacitancesMeetTheTolerance() {
        for (const double tolerance : {1e-3, 1e-4}) {
            const QStringList set{QString("solver.field_tolerance=%1").arg(tolerance)};
            VERIFY_CLOSE(capacitanceOf(ball(0.3), set), 0.3, tolerance);
            VERIFY_CLOSE(capacitanceOf("'type': 'cylinder', 'length': 0", set), 2 / pi, tolerance);
            VERIFY_CLOSE(capacitanceOf("'type': 'box', 'rotation': [10, 20, 30]", set), ofCube, tolerance);
        }
    }

    void aBowlHasKelvinsCapacitance() {
        QStringList points;
        for (int k = 0; k <= 48; ++k)
            points << QString("[%1, %2]")
                          .arg(-std::cos(k * pi / 96), 0, 'g', 12)
                          .arg(std::sin(k * pi / 96), 0, 'g', 12);
        VERIFY_CLOSE(capacitanceOf("'type': 'revolved', 'profile': [" + points.join(',') + ']'), 0.5 + 1 / pi,
                     1e-3);
    }

    /// So many faces are solved for by iteration.
    void aFineMeshOfASphereHasItsCapacitance() {
        constexpr int bands = 24;
        QByteArray obj;
        for (const Triangle& corners : Sphere({}, 1).surfaceMesh(2 * bands)) {
            for (const Vec3& corner : corners)
                obj += QString("v %1 %2 %3\n")
                           .arg(corner[0], 0, 'f', 9)
                           .arg(corner[1], 0, 'f', 9)
                           .arg(corner[2], 0, 'f', 9)
                           .toUtf8();
            obj += "f -3 -2 -1\n";
        }
        Scene scene = sceneOf({electrode("a", ball(1), "'voltage': 1")});
        scene.settings.files["ball.obj"] = obj;
        scene.settings.forces[0].values.set(
            "shape", QJsonObject{{"type", "mesh"}, {"file", "ball.obj"}, {"unit", "m"}});
        // A face of sides a and b lies on average (a² + b²)/12 below the sphere, and the mean of b² is 2a²/3.
        VERIFY_CLOSE(readingsOf(scene)[0].charge, 1 - std::pow(pi / bands, 2) * 5 / 36, 2e-4);
    }

    void aChipFarFromTheOriginKeepsItsDigits() {
        const Scene scene = sceneOf({electrode("a", ball(1e-6, 3), "'voltage': 1")});
        VERIFY_CLOSE(fieldAt(scene, {3, 2e-6, 0}).vector[1], 1e-6 / 4e-12, 1e-3);
    }

    /// By the series of images, in rings and, beside a speck that is off their axis, in panels.
    void twoSpheresHaveTheirMatrix() {
        const double u = std::acosh(1.05);
        double own = 0, mutual = 0;
        for (int n = 1; n < 100; ++n) {
            own += std::sinh(u) / std::sinh((2 * n - 1) * u);
            mutual -= std::sinh(u) / std::sinh(2 * n * u);
        }
        QStringList parts{electrode("a", ball(1)), electrode("b", ball(1, 2.1))};
        for (int round = 0; round < 2; ++round) {
            const std::vector<ElectrodeReading> readings = readingsOf(sceneOf(parts));
            VERIFY_CLOSE(readings[0].capacitances[0], own, 1e-3);
            VERIFY_CLOSE(readings[0].capacitances[1], mutual, 1e-3);
            VERIFY_CLOSE(readings[1].capacitances[0], mutual, 1e-3);
            parts << electrode("speck", "'type': 'sphere', 'radius': 1e-3, 'position': [0, 100, 0]");
        }
    }

    /// Kirchhoff's formula for two discs.
    void aNarrowGapHasItsFringe() {
        const double gap = 1e-3;
        const QString disc = "'type': 'cylinder', 'length': 0, 'position': [0, 0, %1]";
        const auto readings = readingsOf(sceneOf({electrode("a", disc.arg(gap), "'voltage': 0.5"),
                                                  electrode("b", disc.arg(0), "'voltage': -0.5")}));
        VERIFY_CLOSE(readings[0].charge, 1 / (4 * gap) + (std::log(16 * pi / gap) - 1) / (4 * pi), 1e-3);
    }

    void theFieldOfASphereInAFieldHoldsUpToItsSurface() {
        const Vec3 applied{4.8, 6, 6.4};
        const Scene scene =
            sceneOf({"{'type': 'uniform-field', 'E': [4.8, 6, 6.4]}", electrode("a", ball(1))});
        std::mt19937 random(1);
        std::normal_distribution<double> normal;
        for (int k = 0; k < 60; ++k) {
            const Vec3 outwards = normalized({normal(random), normal(random), normal(random)});
            const double r = 1 + std::pow(10, 1 - k / 10.0);
            const Vec3 expected = applied + (outwards * (3 * dot(applied, outwards)) - applied) / (r * r * r);
            VERIFY_NEAR(distance(fieldAt(scene, outwards * r).vector, expected), 0, 2e-3 * 30);
        }
        VERIFY_NEAR(length(fieldAt(scene, {0.2, -0.5, 0.1}).vector), 0, 1e-3 * 10);
    }

    void theFieldOfADiscHoldsDownToItsCentre() {
        const Scene scene = sceneOf({electrode("a", "'type': 'cylinder', 'length': 0", "'voltage': 1")});
        for (const double z : {1e3, 1.0, 0.1, 1e-5})
            VERIFY_CLOSE(fieldAt(scene, {0, 0, z}).vector[2], 2 / pi / (1 + z * z), 3e-3);
    }

    /// Inside a grounded tube, a field dies away as exp(−2.405·z/R), by the first zero of Bessel's J₀.
    void aFieldThatLeaksIntoATubeDiesAwayAtItsOwnRate() {
        const Scene scene = sceneOf(
            {electrode("tube", "'type': 'cylinder', 'inner_radius': 1, 'length': 16, 'position': [0, 0, 8]"),
             electrode("cap", "'type': 'cylinder', 'length': 0, 'position': [0, 0, -0.5]", "'voltage': 1")});
        VERIFY_CLOSE(fieldAt(scene, {0, 0, 2.5}).vector[2] / fieldAt(scene, {0, 0, 1.5}).vector[2],
                     std::exp(-2.40483), 0.02);
    }

    void aFieldThatChangesIsAnsweredToo() {
        const Scene scene =
            sceneOf({"{'type': 'formula', 'Ex': '10*cos(t)'}", electrode("a", ball(1))}, {}, {"time=1"});
        VERIFY_CLOSE(fieldAt(scene, {1.2, 0, 0}).vector[0], 10 * std::cos(1) * (1 + 2 / std::pow(1.2, 3)),
                     1e-3);
    }

    void aFloatingShellTakesTheVoltageOfWhatItHolds() {
        const auto readings = readingsOf(sceneOf(
            {electrode("core", ball(1), "'charge': 6"), electrode("shell", ball(2), "'charge': -2")}));
        VERIFY_CLOSE(readings[1].voltage, 2.0, 1e-3);
        VERIFY_CLOSE(readings[0].voltage, 5.0, 1e-3);
    }

    void electrodesThatTouchAreOneConductor() {
        const auto readings = readingsOf(
            sceneOf({electrode("a", ball(1), "'voltage': 1"), electrode("b", ball(1, 2), "'charge': 0")}));
        QCOMPARE(readings[1].voltage, 1.0);
        VERIFY_CLOSE(readings[1].charge, std::numbers::ln2, 1e-3);
        const QString half = "'type': 'box', 'size': [0.5, 1, 1], 'position': [%1, 0, 0]";
        const auto halves = readingsOf(sceneOf(
            {electrode("a", half.arg(0), "'voltage': 1"), electrode("b", half.arg(0.5), "'voltage': 1")}));
        VERIFY_CLOSE(halves[0].charge + halves[1].charge, ofCube, 1e-3);
    }

    void whatCannotBeIsRefusedByName() {
        const QString left = electrode("left", ball(1), "'voltage': 1");
        VERIFY_REFUSED(run(sceneOf({left, electrode("right", ball(1, 1.3))}), 0), "“left” and “right”");
        VERIFY_REFUSED(
            run(sceneOf(
                    {left, electrode("sheet", "'type': 'box', 'size': [9, 9, 0], 'position': [0, 0, 0.37]")}),
                0),
            "“sheet”");
        VERIFY_REFUSED(run(sceneOf({dielectric("'type': 'box', 'size': [1, 1, 0]", 2)}), 0), "inside");
        VERIFY_REFUSED(run(sceneOf({electrode("pulsed", ball(1), "'waveform': 'x'")}), 0), "pulsed");
        VERIFY_REFUSED(readingsOf(sceneOf({electrode("early", ball(1), "'waveform': 'sqrt(t - 1)'")})),
                       "“early” has no value");
    }

    void aDielectricAddsToTheCapacitance() {
        for (const double permittivity : {4.0, 5000.0})
            VERIFY_CLOSE(readingsOf(sceneOf(
                             {electrode("a", ball(1), "'voltage': 1"), dielectric(ball(2), permittivity)}))[0]
                             .charge,
                         2 / (1 + 1 / permittivity), 1e-3);
        // A very strong one is as good as a conductor.
        VERIFY_CLOSE(readingsOf(sceneOf(
                         {electrode("a", ball(0.25), "'voltage': 1"), dielectric("'type': 'box'", 1e4)}))[0]
                         .charge,
                     ofCube, 1e-3);
    }

    /// The field between the discs is the same with a slab that fills their gap, but for its very rim.
    void aSlabMayLieAgainstThePlates() {
        const QString disc = "'type': 'cylinder', 'length': %1, 'position': [0, 0, %2]";
        QStringList parts{electrode("a", disc.arg(0).arg(0.05), "'voltage': 0.5"),
                          electrode("b", disc.arg(0).arg(-0.05), "'voltage': -0.5")};
        const double empty = readingsOf(sceneOf(parts))[0].charge;
        parts << dielectric(disc.arg(0.1).arg(0), 5);
        VERIFY_CLOSE(readingsOf(sceneOf(parts))[0].charge - empty, 4 * pi / (4 * pi * 0.1), 3e-3);
    }

    /// The field of a coaxial line runs along the faces of a disc in it, which so adds (ε − 1)·L ÷ 2·ln(b/a).
    void aRodMayPassThroughADielectric() {
        const QStringList line{
            electrode("rod", "'type': 'cylinder', 'radius': 2, 'length': 60", "'voltage': 1"),
            electrode("tube", "'type': 'cylinder', 'radius': 5, 'inner_radius': 5, 'length': 60")};
        const double bare = readingsOf(sceneOf(line))[0].charge;
        for (const double thickness : {2.0, 7.0}) {
            const QString disc = QString("'type': 'cylinder', 'radius': 7, 'length': %1").arg(thickness);
            VERIFY_CLOSE(readingsOf(sceneOf(line + QStringList{dielectric(disc, 10)}))[0].charge - bare,
                         9 * thickness / (2 * std::log(2.5)), 3e-3);
        }
    }

    void aChargeIsDrawnToItsImage() {
        const QString charge = "{'position': [%1, %2, 0], 'charge': 1, 'mass': 1, 'radius': 0}";
        const auto pullOf = [&](const QString& part, double r) {
            return length(
                vectorAt(run(sceneOf({coulomb, part}, charge.arg(0.6 * r).arg(0.8 * r)), 0).force, 0));
        };
        for (const double r : {4.0, 1.5, 1.02})
            VERIFY_CLOSE(pullOf(electrode("a", ball(1)), r), r / std::pow(r * r - 1, 2), 2e-3);
        VERIFY_CLOSE(pullOf(electrode("a", ball(1), "'charge': 0"), 2), 2.0 / 9 - 1.0 / 8, 1e-3);
        double series = 0;
        for (int n = 1; n < 40; ++n)
            series += n * (n + 1) * 3.0 / (5 * n + 1) / std::pow(2, 2 * n + 3);
        VERIFY_CLOSE(pullOf(dielectric(ball(1), 4), 2), series, 1e-3);
    }

    void aChargeOrbitsItsImageAndPaysNothingToATracer() {
        const Outcome end =
            runUntil(sceneOf({coulomb, electrode("a", ball(1))},
                             "{'position': [2, 0], 'velocity': [0, 0.666666667], 'charge': 1, 'mass': 1},"
                             "{'position': [0, -3], 'charge': 1, 'mass': 1, 'tracer': true}"),
                     3);
        VERIFY_NEAR(distance(end[0].position, {2 * std::cos(1), 2 * std::sin(1), 0}), 0, 1e-3);
        VERIFY_NEAR(end.totals.drift, 0, 1e-5);
    }

    void aCrowdInsideAShellIsShielded() {
        const Scene scene =
            sceneOf({coulomb, electrode("shell", ball(2))},
                    "{'generator': 'gas', 'count': 50, 'size': [1.5, 1.5, 1.5], 'charge': 0.02, 'mass': 1}");
        VERIFY_CLOSE(readingsOf(scene)[0].charge, -1.0, 1e-3);
        VERIFY_NEAR(length(fieldAt(scene, {3, 0, 0}).vector), 0, 1e-3 / 9);
    }

    void aChargeInsideADielectricIsScreened() {
        const Scene scene = sceneOf({coulomb, dielectric(ball(2), 20)}, "{'charge': 1, 'mass': 1}");
        VERIFY_CLOSE(fieldAt(scene, {1, 0, 0}).vector[0], 1.0 / 20, 1e-3);
        VERIFY_CLOSE(fieldAt(scene, {3, 0, 0}).vector[0], 1.0 / 9, 1e-3);
    }

    /// From rest at r = 2, it falls to r = 1 in the time 1 + π/2, and gains the energy ½.
    void aSurfaceAbsorbsReflectsOrLetsPass() {
        const auto after = [](const QString& surface, double time) {
            return runUntil(sceneOf({electrode("a", ball(1), "'voltage': -1, 'surface': '" + surface + "'")},
                                    "{'position': [2, 0], 'charge': 1, 'mass': 1}"),
                            time);
        };
        const Outcome absorbed = after("absorb", 3);
        QCOMPARE(absorbed.particles().size(), 0);
        VERIFY_CLOSE(absorbed.ledger().tallies["a"].energy, 0.5, 1e-3);
        VERIFY_CLOSE(absorbed.all(EventType::Hit)[0].time, 1 + pi / 2, 1e-3);
        VERIFY_NEAR(after("bounce", 2 + pi)[0].position[0], 2, 1e-3);
        VERIFY_NEAR(after("pass", 4 + pi)[0].position[0], -2, 1e-3);
    }

    void aParticleMayStartOnEitherPlate() {
        for (const double side : {-1, 1}) {
            const Outcome end = runUntil(
                sceneOf({QString("{'type': 'plates', 'voltage': %1, 'size': [10, 1, 10]}").arg(2 * side)},
                        QString("{'position': [0, %1], 'charge': 1, 'mass': 1}").arg(side / 2)),
                1.1);
            VERIFY_CLOSE(end.ledger().tallies[side > 0 ? "lower plate" : "upper plate"].energy, 2.0, 1e-3);
        }
    }

    void aPulseAndADriveGiveTheirImpulseAndAreBooked() {
        const QString heavy = "{'position': [2, 0], 'charge': 1, 'mass': 1e6}";
        const Outcome pulsed = runUntil(
            sceneOf({electrode("a", ball(1), "'waveform': 't > 1 && t < 1.001 ? 8 : 0'")}, heavy), 3);
        VERIFY_CLOSE(pulsed[0].momentum[0], 2e-3, 1e-3);
        VERIFY_NEAR(pulsed.totals.drift, 0, 1e-9);
        const Outcome driven = runUntil(
            sceneOf({electrode("a", ball(1), "'amplitude': 4, 'frequency': 1, 'phase': 270")}, heavy), 2.5);
        VERIFY_CLOSE(driven[0].momentum[0], 1 / pi, 1e-3);
        VERIFY_NEAR(driven.totals.drift, 0, 1e-6);
    }

    void threadsAndTheOrderOfQuestionsChangeNoBit() {
        const Scene scene = sceneOf({electrode("a", "'type': 'box'", "'voltage': -1")},
                                    "{'generator': 'gas', 'count': 100, 'position': [2, 0, 0], 'size': [2, "
                                    "2, 2], 'charge': 1, 'mass': 1}");
        registry().cache().clear();
        const Outcome shared = runUntil(scene, 2);
        QVERIFY(shared.ledger().tallies["a"].hits > 5);
        registry().cache().clear();
        const auto limit = limitThreads(1);
        fieldAt(scene, {1.7, 0.2, 0.1});
        QVERIFY(runUntil(scene, 2).particles() == shared.particles());
    }
};

QTEST_GUILESS_MAIN(ElectrodesTest)
#include "electrodes_test.moc"
