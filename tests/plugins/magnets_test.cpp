#include "core/engine/forces/field_sampler.h"
#include "plugins/fields/frame.h"
#include "tests/resources/promises.h"

using namespace corpuscle;
using namespace corpuscle::testing;
using std::numbers::pi;

namespace {

/// With k = c = 1, μ₀ is 4π.
Scene with(const QString& forces, const QString& particles = {}, const QStringList& overrides = {}) {
    return sceneFrom("{'constants': {'k': 1, 'c': 1}, 'relativity': false, 'forces': [" + forces +
                         "], 'particles': [" + particles + "]}",
                     overrides);
}

Field::Value fieldAt(const Scene& scene, const Vec3& point) {
    return FieldSampler(scene.settings, scene.present, registry()).at(std::array{point})[0];
}

double missOf(const Vec3& actual, const Vec3& expected) {
    return distance(actual, expected) / length(expected);
}

std::vector<Vec3> randomPoints(std::size_t count, double size) {
    std::mt19937 random(5);
    std::normal_distribution<double> draw(0, size);
    std::vector<Vec3> points(count);
    for (Vec3& point : points)
        point = {draw(random), draw(random), draw(random)};
    return points;
}

/// Biot and Savart's sum for a unit loop about z at a `height`. It is periodic, so equal steps converge fast.
Field::Value summedLoop(const Vec3& point, double height) {
    constexpr int count = 2000;
    Field::Value sum;
    for (int k = 0; k < count; ++k) {
        const double angle = 2 * pi * k / count;
        const Vec3 r = point - Vec3{std::cos(angle), std::sin(angle), height};
        const Vec3 piece = Vec3{-std::sin(angle), std::cos(angle)} * (2 * pi / count);
        sum.magnetic += cross(piece, r) / std::pow(length(r), 3);
        sum.vectorPotential += piece / length(r);
    }
    return sum;
}

Vec3 dipoleField(const Vec3& remanence, double volume, const Vec3& r) {
    return (normalized(r) * (3 * dot(remanence, normalized(r))) - remanence) *
           (volume / (4 * pi * std::pow(length(r), 3)));
}

QString magnet(const QString& shape) {
    return "{'type': 'magnet', 'remanence': [0.3, -0.5, 1], 'shape': {" + shape + "}}";
}

constexpr Vec3 remanence{0.3, -0.5, 1};

} // namespace

class MagnetsTest : public QObject {
    Q_OBJECT

    static void addMagnets() {
        QTest::addColumn<QString>("shape");
        QTest::addColumn<double>("volume");
        QTest::newRow("sphere") << "'type': 'sphere'" << 4 * pi / 3;
        QTest::newRow("box") << "'type': 'box', 'size': [1, 2, 3], 'rotation': [20, -35, 50]" << 6.0;
        QTest::newRow("rod") << "'type': 'cylinder', 'axis': [1, 2, 2], 'length': 2" << 2 * pi;
        QTest::newRow("ring") << "'type': 'cylinder', 'inner_radius': 0.5, 'length': 1" << 0.75 * pi;
    }

private Q_SLOTS:
    void aTiltedLoopIsBiotAndSavartsSum() {
        const Scene scene = with("{'type': 'coil', 'axis': [1, 2, 2], 'position': [0.1, 0.2, 0.3]}");
        const Frame frame = Frame::about({0.1, 0.2, 0.3}, Vec3{1, 2, 2} / 3);
        for (const Vec3& local : randomPoints(40, 1.5)) {
            const Field::Value value = fieldAt(scene, frame.origin + frame.toWorld(local)),
                               sum = summedLoop(local, 0);
            VERIFY_NEAR(missOf(value.magnetic, frame.toWorld(sum.magnetic)), 0, 1e-12);
            VERIFY_NEAR(missOf(value.vectorPotential, frame.toWorld(sum.vectorPotential)), 0, 1e-12);
        }
    }

    void aSheetIsTheSumOfItsLoops() {
        const Scene scene = with("{'type': 'coil', 'length': 2}");
        for (const Vec3& point : {Vec3{0.3, 0.2, 0.4}, Vec3{1.5, 0, -0.9}, Vec3{1, 0, 2}, Vec3{0, 1e-3, 3},
                                  Vec3{3, 4, 9}, Vec3{3, 4, 9.3}}) {
            Field::Value sum;
            for (int k = 0; k <= 200; ++k) {
                const double simpson = (k % 200 == 0 ? 1 : 2 + k % 2 * 2) / 600.0;
                const Field::Value loop = summedLoop(point, k / 100.0 - 1);
                sum.magnetic += loop.magnetic * simpson;
                sum.vectorPotential += loop.vectorPotential * simpson;
            }
            VERIFY_NEAR(missOf(fieldAt(scene, point).magnetic, sum.magnetic), 0, 1e-8);
            VERIFY_NEAR(missOf(fieldAt(scene, point).vectorPotential, sum.vectorPotential), 0, 1e-8);
        }
    }

    /// Near the axis, B_ρ = −(ρ/2)·dB_z/dz and A = ρB_z/2.
    void coilsKeepTheirDigitsNearTheAxisFarAwayAndAtAnyScale() {
        for (const double size : {1e-100, 1.0, 1e100}) {
            const Scene loop = with(QString("{'type': 'coil', 'radius': %1}").arg(size));
            VERIFY_CLOSE(fieldAt(loop, Vec3{1e-12, 0, 1} * size).magnetic[0] * size,
                         3e-12 * pi / std::pow(2, 2.5), 1e-13);
            const Scene sheet =
                with(QString("{'type': 'coil', 'radius': %1, 'length': %2}").arg(size).arg(2 * size));
            VERIFY_CLOSE(fieldAt(sheet, Vec3{1e-12, 0, 0} * size).vectorPotential[1],
                         1e-12 * pi / std::sqrt(2), 1e-13);
            const Vec3 far{3e8, 0, 4e8}, dipole = dipoleField({0, 0, 4 * pi}, pi, far) / size;
            VERIFY_NEAR(missOf(fieldAt(loop, far * size).magnetic, dipole), 0, 1e-13);
            VERIFY_NEAR(missOf(fieldAt(sheet, far * size).magnetic, dipole), 0, 1e-13);
        }
    }

    void wiresGiveTheTextbooksFields() {
        const Scene square =
            with("{'type': 'wire', 'current': 2, 'points': [[1,1], [-1,1], [-1,1], [-1,-1], [1,-1], [1,1]]}");
        VERIFY_NEAR(missOf(fieldAt(square, {}).magnetic, {0, 0, 8 * std::sqrt(2)}), 0, 1e-14);
        const Scene straight = with("{'type': 'wire', 'points': [[0, 0, -1], [0, 0, 1]]}");
        VERIFY_NEAR(missOf(fieldAt(straight, {1e-4, 0, 0}).magnetic, {0, 2e4 / std::hypot(1, 1e-4)}), 0,
                    1e-9);
        QVERIFY(fieldAt(straight, {}).magnetic == Vec3{});
        QVERIFY(fieldAt(straight, {0, 0, 2}).magnetic == Vec3{});
    }

    void aMagnetIsADipoleFromAfar_data() { addMagnets(); }
    void aMagnetIsADipoleFromAfar() {
        QFETCH(const QString, shape);
        QFETCH(const double, volume);
        const Scene scene = with(magnet(shape));
        for (const double far : {30.0, 1e3, 1e6})
            for (const Vec3& direction : randomPoints(5, 1)) {
                const Vec3 point = normalized(direction) * far;
                VERIFY_NEAR(missOf(fieldAt(scene, point).magnetic, dipoleField(remanence, volume, point)), 0,
                            4 / (far * far));
            }
    }

    /// With the dipole from afar, these leave only one solution.
    void aMagnetKeepsMaxwellsEquations_data() { addMagnets(); }
    void aMagnetKeepsMaxwellsEquations() {
        QFETCH(const QString, shape);
        const Scene scene = with(magnet(shape));
        const auto body = shapeFrom(scene.settings.forces[0].values.record("shape"));
        const auto b = [&](const Vec3& point) { return fieldAt(scene, point).magnetic; };
        for (const Vec3& point : randomPoints(30, 0.8)) {
            double divergence = 0;
            Vec3 curl;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Vec3 step = unitVector(axis) * 1e-6, slope = (b(point + step) - b(point - step)) / 2e-6;
                divergence += slope[axis];
                curl += cross(unitVector(axis), slope);
            }
            VERIFY_NEAR(divergence, 0, 1e-7);
            VERIFY_NEAR(length(curl), 0, 1e-7);
            for (const auto& [share, normal] : body->crossings(point, point * 100)) {
                const Vec3 surface = point * (1 + 99 * share);
                const Vec3 jump = b(surface - normal * 1e-10) - b(surface + normal * 1e-10);
                VERIFY_NEAR(distance(jump, remanence - normal * dot(normal, remanence)), 0, 1e-6);
            }
        }
    }

    void aPointsFieldIsFiniteAndIgnoresItsNeighbours() {
        const Scene scene = with("{'type': 'coil'}, {'type': 'coil', 'length': 2}, {'type': 'wire'}, " +
                                 magnet("'type': 'box', 'size': [2, 2, 2]") + ", " +
                                 magnet("'type': 'cylinder', 'length': 2"));
        std::vector<Vec3> points = randomPoints(21, 8);
        points.insert(points.end(), {{}, {1, 0, 0}, {1, 0, 1}, {1e3, 0, 0}, {1, 1, 1}, {1, 1, 2}, {0, 0, 1}});
        const auto together = FieldSampler(scene.settings, scene.present, registry()).at(points);
        for (std::size_t i = 0; i < points.size(); ++i) {
            QVERIFY(isFinite(together[i].magnetic));
            QVERIFY(together[i].magnetic == fieldAt(scene, points[i]).magnetic);
        }
    }

    /// A charge at rest where A = 0 keeps its canonical angular momentum of 0, so p_φ = −q·A_φ.
    void anAlternatingCurrentDrivesAChargeAndItsWorkIsBooked() {
        const Scene scene =
            with("{'type': 'coil', 'current': 0, 'amplitude': 0.1, 'frequency': 1, 'phase': -90}",
                 "{'position': [0.5, 0, 0], 'charge': 1}", {"integrator.dt=5"});
        const Outcome end = runUntil(scene, 10.25);
        const Vec3 place = end[0].position, potential = summedLoop(place, 0).vectorPotential * 0.1;
        VERIFY_CLOSE(cross(place, end[0].momentum)[2], -cross(place, potential)[2], 1e-7);
        VERIFY_CLOSE(end.ledger().removed["coil"].energy, -end.totals.kinetic, 1e-7);
    }

    /// Busch's theorem: r·(p_φ + q·A_φ) stays the same, also through the sheet.
    void anIonKeepsItsCanonicalMomentumThroughASolenoidsWall() {
        const Scene scene = with("{'type': 'coil', 'length': 3, 'current': 0.3}",
                                 "{'position': [-3, 0.3, -0.5], 'velocity': [1, 0, 0.1], 'charge': 1}");
        const auto canonical = [&](const Particle& ion) {
            return cross(ion.position, ion.momentum + fieldAt(scene, ion.position).vectorPotential)[2];
        };
        bool entered = false;
        for (const double time : {2.7, 3.3, 8.0}) {
            const Particle ion = runUntil(scene, time)[0];
            entered |= std::hypot(ion.position[0], ion.position[1]) < 1;
            VERIFY_NEAR(canonical(ion), canonical(scene.present.particles[0]), 1e-8);
        }
        QVERIFY(entered);
    }

    /// Beside an endless wire, p_z + q·A_z is kept, where A_z = −2I·ln r. The charge ends as far from the
    /// wire as it began, so its p_z is 0 again, and only its shift along z shows that it has felt the wire.
    void oneLongStepDoesNotMissAWire() {
        for (const double gap : {1e-2, 1e-5}) {
            const Scene scene =
                with("{'type': 'wire', 'current': 1e-4, 'points': [[0, 0, -1e3], [0, 0, 1e3]]}",
                     QString("{'position': [-1, %1, 0], 'velocity': [1, 0, 0], 'charge': 1}").arg(gap),
                     {"integrator.dt=2"});
            const Particle end = runUntil(scene, 2)[0];
            VERIFY_NEAR(end.momentum[2], 0, 1e-9);
            VERIFY_CLOSE(end.position[2], -4e-4 * (1 - gap * std::atan(1 / gap)), 1e-5);
        }
    }

    /// In a ball's equator, ∫B_z dx from −∞ to ∞ at the distance y is (4/3)·s − (2/3)·(1 − s)/y², s² = 1 −
    /// y².
    void oneLongStepDoesNotMissASmallMagnet() {
        const Scene scene =
            with("{'type': 'magnet', 'remanence': [0, 0, 1e-6], 'shape': {'type': 'sphere'}}",
                 "{'position': [-31000, 0.6, 0], 'velocity': [1, 0, 0], 'charge': 1}", {"integrator.dt=1e5"});
        VERIFY_CLOSE(runUntil(scene, 1e5)[0].momentum[1], -1e-6 * (3.2 / 3 - 0.4 / 3 / 0.36), 1e-5);
    }

    void chargesGoThroughAWireAndAlongIt() {
        const Scene scene = with("{'type': 'wire', 'current': 1e-3, 'points': [[0, 0, -1e3], [0, 0, 1e3]]}",
                                 "{'position': [-1, 0, 0], 'velocity': [1, 0, 0], 'charge': 1}, "
                                 "{'velocity': [0, 0, 1], 'charge': 1}");
        const Outcome end = runUntil(scene, 2);
        VERIFY_NEAR(distance(end[0].momentum, {1, 0, 0}), 0, 1e-6);
        // Its p_z is 2I·ln|x|, of which the integral is −4I.
        VERIFY_CLOSE(end[0].position[2], -4e-3, 1e-4);
        VERIFY_NEAR(distance(end[1].position, {0, 0, 2}), 0, 1e-12);
    }

    void whatHasNoFieldIsRefused() {
        VERIFY_REFUSED(run(with("{'type': 'coil', 'axis': [0, 0, 0]}"), 1), "axis");
        VERIFY_REFUSED(run(with("{'type': 'wire', 'points': [[1, 1], [1, 1]]}"), 1), "two different points");
        VERIFY_REFUSED(run(with(magnet("'type': 'box', 'size': [1, 0, 1]")), 1), "needs a volume");
        VERIFY_REFUSED(run(with(magnet("'type': 'prism'")), 1), "prism");
    }

    void theBarMagnetHasItsFieldAndHoldsItsElectron() {
        const Scene scene = promising("bar-magnet", "0.192 T");
        VERIFY_NEAR(fieldAt(scene, {0.04, 0, 0}).magnetic[0], 0.192, 0.0005);
        Outcome now{scene};
        double turned = 0;
        for (int k = 1; k <= 40; ++k) {
            const Vec3 before = now[0].position;
            now = runUntil(now.scene, k * 25e-9);
            const Vec3 after = now[0].position;
            VERIFY_NEAR(length(after), 0.055, 0.02);
            turned +=
                std::remainder(std::atan2(after[2], after[1]) - std::atan2(before[2], before[1]), 2 * pi);
        }
        QVERIFY(std::abs(turned) > pi);
    }

    void helmholtzsCoilsAreEvenAndBendTheirElectron() {
        const Scene scene = promising("helmholtz", "1.169 mT");
        const Vec3 middle = fieldAt(scene, {}).magnetic;
        VERIFY_CLOSE(middle[0], std::pow(0.8, 1.5) * 4e-7 * pi * 130 * 1.5 / 0.15, 1e-8);
        VERIFY_NEAR(middle[0], 1.169e-3, 5e-7);
        for (const Vec3& direction : randomPoints(20, 1))
            VERIFY_NEAR(missOf(fieldAt(scene, normalized(direction) * 0.04).magnetic, middle), 0, 0.01);
        for (const double time : {8e-9, 15e-9, 23e-9}) {
            const Outcome then = runUntil(promising("helmholtz", "4.1 cm"), time);
            VERIFY_NEAR(length(then[0].position), 0.041, 0.0005);
            VERIFY_NEAR(then.totals.kinetic / si::elementaryCharge, 200, 0.1);
        }
        const Scene uneven = promising("helmholtz", "it escapes", {"forces.0.current=1.6"});
        QVERIFY(runUntil(uneven, 5e-7)[0].position[0] > 0.2);
    }
};

QTEST_GUILESS_MAIN(MagnetsTest)
#include "magnets_test.moc"
