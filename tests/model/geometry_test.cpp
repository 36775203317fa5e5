#include "core/model/geometry/shape.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double pi = std::numbers::pi;

std::shared_ptr<const Shape> shapeOf(QByteArray json) {
    return shapeFrom(Values(
        parameter::shape({}).read(QJsonDocument::fromJson(json.replace('\'', '"')).object()).toObject()));
}

Vec3 anyPoint(std::mt19937& random) {
    std::uniform_real_distribution<double> along(-3, 3);
    return {along(random), along(random), along(random)};
}

void addSolids() {
    QTest::addColumn<QByteArray>("json");
    QTest::addColumn<double>("volume");
    QTest::newRow("sphere") << QByteArray(
                                   "{'type': 'sphere', 'position': [0.5, 0, -0.2], 'radius': '150 cm'}")
                            << 4.5 * pi;
    QTest::newRow("box") << QByteArray("{'type': 'box', 'size': [1, 2, 3]}") << 6.0;
    QTest::newRow("turned box")
        << QByteArray("{'type': 'Box', 'position': [0.3, 0, 0], 'size': [1, 2, 3], 'rotation': [10, 20, 30]}")
        << 6.0;
    QTest::newRow("rod") << QByteArray("{'type': 'cylinder', 'axis': [1, 2, 2], 'length': 3}") << 3 * pi;
    QTest::newRow("tube") << QByteArray("{'type': 'cylinder', 'radius': 2, 'inner_radius': 1, 'length': 2}")
                          << 6 * pi;
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsMeshEnclosesItsVolume_data() { addSolids(); }

    void itsMeshEnclosesItsVolume() {
        QFETCH(const QByteArray, json);
        QFETCH(const double, volume);
        const auto shape = shapeOf(json);
        double enclosed = 0;
        for (const auto& [a, b, c] : shape->surfaceMesh(200)) {
            enclosed += dot(a, cross(b, c)) / 6;
            VERIFY_NEAR(shape->distance(a), 0, 1e-14);
        }
        VERIFY_CLOSE(enclosed, volume, 1e-3);
    }

    void crossingsAgreeWithInsideAndDistance_data() { addSolids(); }

    void crossingsAgreeWithInsideAndDistance() {
        QFETCH(const QByteArray, json);
        const auto shape = shapeOf(json);
        std::mt19937 random(3);
        qsizetype seen = 0;
        for (int trial = 0; trial < 2000; ++trial) {
            const Vec3 from = anyPoint(random), to = anyPoint(random);
            bool inside = shape->contains(from);
            QCOMPARE(shape->distance(from) < 0, inside);
            for (const Crossing& crossing : shape->crossings(from, to)) {
                const Vec3 point = from + (to - from) * crossing.share;
                VERIFY_NEAR(shape->distance(point), 0, 1e-12);
                VERIFY_NEAR(shape->distance(point + crossing.normal * 1e-7), 1e-7, 1e-11);
                QCOMPARE(dot(crossing.normal, to - from) > 0, inside);
                inside = !inside;
                ++seen;
            }
            QCOMPARE(inside, shape->contains(to));
            // Nothing is nearer than the distance says.
            QVERIFY(shape->crossings(from, from + normalized(to) * (0.999 * std::abs(shape->distance(from))))
                        .isEmpty());
        }
        QVERIFY(seen > 200);
    }

    void aCrossingAtAJointCountsOnce() {
        for (const char* json :
             {"{'type': 'box', 'size': [0, 2, 2]}", "{'type': 'cylinder', 'axis': [1, 0, 0], 'length': 0}",
              "{'type': 'box', 'position': [2, 0, 0], 'size': [4, 2, 2]}",
              "{'type': 'sphere', 'position': [2, 0, 0], 'radius': 2}"}) {
            const auto shape = shapeOf(json);
            QCOMPARE(shape->crossings({-1, 0, 0}, {}).size() + shape->crossings({}, {1, 0, 0}).size(), 1);
            QCOMPARE(shape->crossings({1, 0, 0}, {}).size() + shape->crossings({}, {-1, 0, 0}).size(), 1);
        }
    }

    void anApertureHasAHoleAndNoInside() {
        const auto aperture = shapeOf("{'type': 'cylinder', 'radius': 2, 'inner_radius': 1, 'length': 0}");
        QCOMPARE(aperture->crossings({0.5, 0, -1}, {0.5, 0, 1}).size(), 0);
        QCOMPARE(aperture->crossings({1.5, 0, -1}, {1.5, 0, 1}).size(), 1);
        QCOMPARE(aperture->stretchesInside({1.5, 0, -1}, {1.5, 0, 1}).size(), 0);
        QCOMPARE(aperture->distance({}), 1);
    }

    void aWayThroughATubeHasTwoStretches() {
        const Stretches inside = shapeOf("{'type': 'cylinder', 'radius': 2, 'inner_radius': 1}")
                                     ->stretchesInside({-4, 0, 0}, {4, 0, 0});
        QCOMPARE(inside, (Stretches{{0.25, 0.375}, {0.625, 0.75}}));
    }

    void thePlaneCutsASphereInACircle() {
        double around = 0;
        for (const Polyline& piece :
             shapeOf("{'type': 'sphere', 'position': [0, 0, 3], 'radius': 5}")->section())
            around += distance(piece[0], piece[1]);
        VERIFY_CLOSE(around, 8 * pi, 2e-3);
    }

    void handlesSizeIt() {
        const auto box =
            shapeOf("{'type': 'box', 'position': [1, 0, 0], 'size': [2, 2, 0], 'rotation': [0, 0, 90]}");
        QCOMPARE(box->handles().size(), 2);
        VERIFY_NEAR(distance(box->handles()[0].position, {1, 1, 0}), 0, 1e-15);
        VERIFY_NEAR(distance(toVec3(box->handles()[0].valueAt({1, 3, 0})), {6, 2, 0}), 0, 1e-15);
    }

    void withoutATypeItIsTheDefaultShapeChanged() {
        const QJsonValue read = parameter::shape({}, {{"type", "sphere"}, {"radius", 3}})
                                    .read(QJsonObject{{"position", toJson({1, 0, 0})}});
        QCOMPARE(shapeFrom(Values(read.toObject()))->distance({5, 0, 0}), 1);
    }

    void badShapesAreRefused() {
        VERIFY_REFUSED(shapeOf("{'type': 'spere'}"), "sphere");
        VERIFY_REFUSED(shapeOf("{'radius': 1}"), "radius");
        VERIFY_REFUSED(shapeOf("{'type': 'sphere', 'size': [1, 1, 1]}"), "size");
        VERIFY_REFUSED(shapeOf("{'type': 'cylinder', 'inner_radius': 2}"), "inner radius");
        VERIFY_REFUSED(shapeOf("{'type': 'cylinder', 'axis': [0, 0, 0]}"), "axis");
    }
};

QTEST_GUILESS_MAIN(GeometryTest)
#include "geometry_test.moc"
