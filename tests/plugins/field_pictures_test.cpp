#include "core/api/view/visualization.h"
#include "core/engine/forces/field_sampler.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double pixel = 0.01;

/// Of a flat world, in a view of 8 m by 6 m.
Primitives drawn(const QString& layer, const QString& forces, const QStringList& overrides = {}) {
    const Scene scene = sceneFrom("{'world': {'dimensions': 2}, 'forces': [" + forces + "]}", overrides);
    FieldSampler field(scene.settings, scene.present, registry());
    Primitives out;
    registry()
        .create<Visualization>(registry().component(Family::Visualization, layer), worldOf(scene.settings))
        ->drawField({.view = {{}, 8, 6, pixel, 0.5}, .probes = {{1, 0, 0}}}, scene.present.particles, field,
                    out);
    return out;
}

std::vector<Polyline> linesIn(const Primitives& picture) {
    std::vector<Polyline> lines;
    for (const LinePoint& point : picture.lines)
        (point.width == 0 ? lines.emplace_back() : lines.back()).push_back(point.position);
    return lines;
}

const QString uprightWire = "{'type': 'wire', 'points': [[0, 0, -100], [0, 0, 100]]}";

} // namespace

class FieldPicturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void linesAroundAWireAreClosedCirclesAtEqualGaps() {
        std::vector<double> radii;
        for (const Polyline& line : linesIn(drawn("magnetic-lines", uprightWire))) {
            radii.push_back(length(line[0]));
            QVERIFY(line.front() == line.back());
            QVERIFY(cross(line[0], line[1])[2] > 0);
            for (const Vec3& point : line)
                VERIFY_NEAR(length(point), radii.back(), 0.2 * pixel);
        }
        std::ranges::sort(radii);
        QVERIFY(radii.size() >= 9);
        for (std::size_t k = 1; k < 9; ++k)
            VERIFY_NEAR(radii[k] - radii[k - 1], 32 * pixel, 0.2 * pixel);
    }

    void linesOfAMagnetCloseThroughItOrLeaveThePicture() {
        int closed = 0;
        for (const Polyline& line :
             linesIn(drawn("magnetic-lines",
                           "{'type': 'magnet', 'remanence': [1, 0, 0], 'shape': {'size': [3, 1, 1]}}"))) {
            closed += line.front() == line.back() ? 1 : 0;
            QVERIFY(line.front() == line.back() || std::min(length(line.front()), length(line.back())) > 7.4);
        }
        QVERIFY(closed >= 6);
    }

    void aUniformFieldAndAFormulaGetEvenLines() {
        for (const char* force :
             {"{'type': 'uniform-field', 'B': [2, 0, 0]}", "{'type': 'formula', 'Bx': '2'}"}) {
            std::vector<double> heights;
            for (const Polyline& line : linesIn(drawn("magnetic-lines", force)))
                heights.push_back(line[0][1]);
            std::ranges::sort(heights);
            QCOMPARE(heights.size(), 19);
            VERIFY_NEAR(heights.back() - heights.front(), 18 * 32 * pixel, 1e-9);
        }
    }

    void dotsPointOutOfTheScreenAndCrossesIntoIt() {
        const Primitives picture = drawn("magnetic-arrows", "{'type': 'formula', 'Bz': 'x'}");
        QVERIFY(picture.arrows.empty());
        QVERIFY(picture.lines.size() > 100);
        for (const Polyline& line : linesIn(picture)) {
            const bool slants = line.size() == 2 && line[0][1] != line[1][1];
            QCOMPARE(slants, line[0][0] < 0);
        }
        QVERIFY(drawn("magnetic-lines", "{'type': 'formula', 'Bz': 'x'}").lines.empty());
    }

    void arrowsCircleAWire() {
        const Primitives picture = drawn("magnetic-arrows", uprightWire);
        QVERIFY(picture.arrows.size() > 100);
        for (const Arrow& arrow : picture.arrows)
            VERIFY_NEAR(cross(normalized(arrow.from + arrow.to), normalized(arrow.to - arrow.from))[2], 1,
                        1e-9);
    }

    void aProbeTellsWhereBPoints() {
        VERIFY_CONTAINS(drawn("probes", uprightWire).labels[0].text, "B = 200 nT along (0, 1, 0)");
        QVERIFY(drawn("probes", uprightWire).arrows.at(0).to[1] > 0);
        VERIFY_CONTAINS(drawn("probes", "{'type': 'uniform-field', 'B': [0, 0, -1]}").labels[0].text,
                        "B = 1 T into the screen");
    }

    void scalesFollowSmallApparatusRatherThanAnElectron() {
        const QString forces =
            "{'type': 'coulomb'}, {'type': 'field-region', 'E': [400, 0], 'size': [1, 1, 1]}";
        const QStringList electron{R"(particles=[{"species": "e-", "position": [3, 2]}])"};
        VERIFY_CONTAINS(drawn("field-arrows", forces, electron).keys.at(0).text, "500 V/m");
        VERIFY_CONTAINS(drawn("potential-map", forces, electron).keys.at(0).high, "200 V");
        VERIFY_CONTAINS(drawn("equipotentials", forces, electron).keys.at(0).text, "50 V");
    }

    void linesOfERunEvenlyFromOneSphereToTheShellAroundIt() {
        const QString forces =
            "{'type': 'electrode', 'name': 'a', 'voltage': 100, 'shape': {'type': 'sphere'}}, "
            "{'type': 'electrode', 'name': 'b', 'voltage': 0, 'shape': {'type': 'sphere', 'radius': 2}}";
        std::vector<double> angles;
        for (const Polyline& line : linesIn(drawn("field-lines", forces))) {
            VERIFY_NEAR(length(line.front()), 1, 2 * pixel);
            VERIFY_NEAR(length(line.back()), 2, 1e-9);
            angles.push_back(std::atan2(line[0][1], line[0][0]));
        }
        std::ranges::sort(angles);
        QVERIFY(angles.size() >= 16);
        for (std::size_t k = 1; k < angles.size(); ++k)
            VERIFY_CLOSE(angles[k] - angles[k - 1], 2 * std::numbers::pi / static_cast<double>(angles.size()),
                         0.2);
        for (const Arrow& arrow : drawn("field-arrows", forces).arrows)
            VERIFY_NEAR(length(arrow.from + arrow.to) / 2, 1.5, 0.5);
        QCOMPARE(drawn("potential-map", forces).keys.at(0).high, "100 V");
    }
};

QTEST_GUILESS_MAIN(FieldPicturesTest)
#include "field_pictures_test.moc"
