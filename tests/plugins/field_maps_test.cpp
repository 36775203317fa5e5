#include "core/engine/forces/field_sampler.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using Row = std::function<QList<double>(const Vec3&)>;

/// The rows for all places with these coordinates, shuffled.
QByteArray rowsOf(const std::array<QList<double>, 3>& places, const Row& row) {
    QByteArrayList lines;
    for (const double x : places[0])
        for (const double y : places[1])
            for (const double z : places[2]) {
                QByteArrayList cells;
                for (const double value : row({x, y, z}))
                    cells << QByteArray::number(value, 'g', 17);
                lines << cells.join(',') + '\n';
            }
    std::ranges::shuffle(lines, std::mt19937(3));
    return lines.join();
}

QList<double> evenly(double first, double last, int count) {
    QList<double> places;
    for (int k = 0; k < count; ++k)
        places << std::lerp(first, last, k / (count - 1.0));
    return places;
}

Scene mapped(const QByteArray& table, const QStringList& overrides = {}) {
    const QTemporaryDir folder;
    writeFile(folder.filePath("map.csv"), table);
    return unitless("{'forces': [{'type': 'field-map', 'file': '" + folder.filePath("map.csv") + "'}]}",
                    overrides);
}

Field::Value fieldAt(const Scene& scene, const Vec3& point) {
    return FieldSampler(scene.settings, scene.present, registry()).at(std::array{point})[0];
}

const QByteArray plain = "x [mm],z [mm],Bz [mT]\n0,0,1\n2,0,1.5\n0,4,3\n2,4,3.5\n";

} // namespace

class FieldMapsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cubicsComeOutExactlyAndEIsTheGradientOfV() {
        const Scene scene = mapped(
            "x,y,z,V,By\n" + rowsOf({evenly(-1, 2, 7), evenly(-1, 1, 4), evenly(0, 1, 3)}, [](const Vec3& p) {
                const auto [x, y, z] = p.components;
                return QList{x, y, z, x * x * x * y - y * y * y + z * z * x, x * y * z};
            }));
        std::mt19937 random(1);
        std::uniform_real_distribution<double> share;
        for (int k = 0; k < 50; ++k) {
            const double x = 3 * share(random) - 1, y = 2 * share(random) - 1, z = share(random);
            const Field::Value value = fieldAt(scene, {x, y, z});
            VERIFY_NEAR(value.potential, x * x * x * y - y * y * y + z * z * x, 1e-13);
            VERIFY_NEAR(distance(-value.vector, {3 * x * x * y + z * z, x * x * x - 3 * y * y, 2 * z * x}), 0,
                        1e-12);
            VERIFY_NEAR(distance(value.magnetic, {0, x * y * z, 0}), 0, 1e-13);
        }
        QVERIFY(fieldAt(scene, {2.001, 0.5, 0.5}).vector == Vec3{});
    }

    void theSlopeIsContinuousEvenBetweenRoughValues() {
        const Scene scene = mapped("x,Bz\n0,3\n1,-1\n2,4\n3,1\n4,-5\n5,9\n6,2\n");
        const auto b = [&](double x) { return fieldAt(scene, {x, 7, -9}).magnetic[2]; };
        VERIFY_NEAR(b(4), -5, 1e-14);
        for (const double node : {1, 2, 3, 4, 5})
            VERIFY_NEAR((b(node + 1e-7) - b(node)) / 1e-7, (b(node) - b(node - 1e-7)) / 1e-7, 1e-4);
    }

    void aRoundMapOfALoopIsTheLoopWhereverItIsPut() {
        const Scene loop = sceneFrom("{'forces': [{'type': 'coil'}]}");
        const Scene moved = sceneFrom(
            "{'forces': [{'type': 'coil', 'position': [1, 2, 3], 'axis': [1, 0, 0], 'current': -2}]}");
        for (const double first : {0.0, 0.0125}) {
            const QByteArray rows =
                rowsOf({evenly(first, first + 0.5, 21), {0}, evenly(-1, 1, 41)}, [&](const Vec3& point) {
                    const Vec3 field = fieldAt(loop, point).magnetic;
                    return QList{point[0], point[2], field[0], field[2]};
                });
            const Scene map =
                mapped("r,z,Br,Bz\n" + rows,
                       {"forces.0.position=[1, 2, 3]", "forces.0.scale=-2", "forces.0.rotation=[0, 90, 0]"});
            for (const Vec3& point : {Vec3{1.33, 2, 3}, Vec3{1.33, 2.004, 3}, Vec3{0.52, 2.2, 2.7}}) {
                const Vec3 expected = fieldAt(moved, point).magnetic;
                VERIFY_NEAR(distance(fieldAt(map, point).magnetic, expected) / length(expected), 0, 2e-6);
            }
            QVERIFY(fieldAt(map, {1, 2.4, 3.4}).magnetic == Vec3{});
        }
    }

    void aChargeKeepsItsEnergyWithinAMapOfV() {
        const Scene scene =
            mapped("x,y,V\n" + rowsOf({evenly(-2, 2, 21), evenly(-2, 2, 21), {0}},
                                      [](const Vec3& p) {
                                          return QList{p[0], p[1], -std::exp(-squaredLength(p))};
                                      }),
                   {R"(particles=[{"position": [0.7, 0, 0], "velocity": [0, 0.5, 0], "charge": 1}])"});
        const Outcome start = run(scene, 0), end = runUntil(scene, 30);
        VERIFY_NEAR(start.totals.potential, -std::exp(-0.49), 1e-3);
        VERIFY_CLOSE(end.totals.kinetic + end.totals.potential, start.totals.kinetic + start.totals.potential,
                     1e-6);
    }

    void oneLongStepFindsAMapAndItsEdgesExertNoForce() {
        for (const char* table : {"x,V\n0,7\n1,3\n", "x,Ex\n0,4\n1,4\n"}) {
            const Outcome end = runUntil(
                mapped(table,
                       {"integrator.dt=1000",
                        R"(particles=[{"position": [-310, 0, 0], "velocity": [1, 0, 0], "charge": 1}])"}),
                1000);
            VERIFY_CLOSE(end[0].momentum[0], 3, 1e-9);
            VERIFY_CLOSE(end[0].position[0], 1 + 3 * 689.5, 1e-9);
            VERIFY_NEAR(end.relativeDrift, 0, 1e-9);
        }
    }

    void tablesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("plain") << plain;
        QTest::newRow("spreadsheet") << QByteArray(
            "\xef\xbb\xbfMy magnet;;\r\n;;\r\nX (mm);Z (mm);BZ (mT)\r\n0;0;1\r\n"
            "2;0;1,5\r\n;;\r\n0;4;3\r\n2;4;3,5\r\n");
        QTest::newRow("line of units")
            << QByteArray("x\tz\tB_z\tnote\ncm\tcm\tG\t-\n0\t0\t10\ta\n0.2\t0\t15\tb\n"
                          "0\t0.4\t30\tc\n0.2\t0.4\t35\td");
        QTest::newRow("COMSOL") << QByteArray(
            "% Model:              a.mph\n% Dimension:          3\n% Description:        Flux density, z "
            "component\n"
            "% Length unit:        mm\n% x            y        z            mf.Bz (mT) @ I=2\n"
            "0   0   0   1\n2   0   0   1.5\n0   0   4   3\n2   0   4   3.5\n");
    }
    void tablesAsPeopleSaveThem() {
        QFETCH(const QByteArray, table);
        VERIFY_CLOSE(fieldAt(mapped(table), {1e-3, 0, 1e-3}).magnetic[2], 1.75e-3, 1e-13);
    }

    void faultsAreNamed() {
        const auto read = [](const QByteArray& table) { run(mapped(table), 0); };
        VERIFY_REFUSED(read(plain.chopped(8)), "the grid has a gap: there is no row for x = 2 mm, z = 4 mm");
        VERIFY_REFUSED(read(plain + "2,4,3\n"), "the grid has two rows for x = 2 mm, z = 4 mm");
        VERIFY_REFUSED(read("x,V\n0,1\n1,1\n3,1\n"), "the grid is uneven");
        VERIFY_REFUSED(read(plain + "2,8,NaN\n"), "line 6");
        VERIFY_REFUSED(read("x,Bz [V]\n0,1\n1,1\n"), "Bz [V]");
        VERIFY_REFUSED(read("x,y,mass\n0,1,1\n"), "a field map needs columns");
        VERIFY_REFUSED(read("r,z,Bx\n0,1,1\n"), "mix");
        VERIFY_REFUSED(read("x,y,V\n"), "at least two places");
    }
};

QTEST_GUILESS_MAIN(FieldMapsTest)
#include "field_maps_test.moc"
