#include "core/io/scene/scene_files.h"
#include "core/model/geometry/pieces.h"
#include "core/model/geometry/round_shapes.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QtEndian>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double pi = std::numbers::pi;
using Triangles = std::vector<Triangle>;

Values valuesOf(QByteArray json) {
    return Values(
        parameter::shape({}).read(QJsonDocument::fromJson(json.replace('\'', '"')).object()).toObject());
}

std::shared_ptr<const Shape> shapeOf(const QByteArray& json, const QByteArray& file = {}) {
    return shapeFrom(valuesOf(json), {{"part.stl", file}});
}

std::shared_ptr<const Shape> meshOf(const QByteArray& file) {
    return shapeOf("{'type': 'mesh', 'file': 'part.stl'}", file);
}

std::shared_ptr<const Shape> prismOf(const QByteArray& outline) {
    return shapeOf("{'type': 'prism', 'outline': " + outline + "}");
}

std::shared_ptr<const Shape> revolvedOf(const QByteArray& profile) {
    return shapeOf("{'type': 'revolved', 'profile': " + profile + "}");
}

Triangles cube(double side, const Vec3& centre = {}) {
    Values values = valuesOf("{'type': 'box'}");
    values.set("size", toJson({side, side, side}));
    values.set("position", toJson(centre));
    return shapeFrom(values)->surfaceMesh(0);
}

Triangles operator+(Triangles a, const Triangles& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

QByteArray asciiStl(const Triangles& triangles) {
    QByteArray text = "solid part\n";
    for (const Triangle& corners : triangles) {
        text += " facet normal 0 0 0\n  outer loop\n";
        for (const Vec3& corner : corners)
            text +=
                QString::asprintf("   vertex %.17g %.17g %.17g\n", corner[0], corner[1], corner[2]).toUtf8();
        text += "  endloop\n endfacet\n";
    }
    return text + "endsolid part\n";
}

QByteArray binaryStl(const Triangles& triangles) {
    QByteArray bytes = QByteArray("solid, though it is binary").leftJustified(80, ' ');
    const auto put = [&](auto number) {
        bytes.resize(bytes.size() + qsizetype{sizeof number});
        qToLittleEndian(number, bytes.end() - sizeof number);
    };
    put(static_cast<quint32>(triangles.size()));
    for (const auto& [a, b, c] : triangles) {
        for (const Vec3& vector : {Vec3{}, a, b, c})
            for (const double coordinate : vector)
                put(static_cast<float>(coordinate));
        put(quint16{});
    }
    return bytes;
}

double volumeOf(const Shape& shape) {
    double volume = 0;
    for (const auto& [a, b, c] : shape.surfaceMesh(400))
        volume += dot(a, cross(b, c)) / 6;
    return volume;
}

double areaOf(const Shape& shape) {
    double area = 0;
    for (const Triangle& corners : shape.surfaceMesh(400))
        area += length(areaNormal(corners)) / 2;
    return area;
}

Vec3 anyPoint(std::mt19937& random) {
    std::uniform_real_distribution<double> along(-3, 3);
    return {along(random), along(random), along(random)};
}

/// Such points lie on faces, edges and corners, and the ways between them run along and through those.
Vec3 latticePoint(std::mt19937& random) {
    const auto along = [&] { return static_cast<double>(random() % 11) / 2 - 2.5; };
    return {along(), along(), along()};
}

void addSolids() {
    QTest::addColumn<QByteArray>("json");
    QTest::addColumn<QByteArray>("file");
    QTest::addColumn<double>("volume");
    const auto add = [](const char* name, const QByteArray& json, double volume,
                        const QByteArray& file = {}) { QTest::newRow(name) << json << file << volume; };
    add("cone", "{'type': 'revolved', 'profile': [[-1, 0], [-1, 2], [2, 0]]}", 4 * pi);
    add("cone, closed and backwards",
        "{'type': 'revolved', 'axis': [1, 2, 2], 'profile': [[-1, 2], [-1, 0], [2, 0], [-1, 2]]}", 4 * pi);
    add("ring", "{'type': 'revolved', 'profile': [[-1, 1], [1, 1], [0, '200 cm'], [-1, 1]]}", 8 * pi / 3);
    add("cup", "{'type': 'revolved', 'profile': [[0, 0], [0, 1], [2, 1], [2, 2], [-1, 2], [-1, 0]]}",
        10 * pi);
    add("L",
        "{'type': 'prism', 'depth': 2, 'outline': [[0, 0], [0, 2], [-2, 2], [-2, -2], [0, -2], [2, -2], [2, "
        "0]]}",
        24);
    add("turned dart",
        "{'type': 'prism', 'rotation': [10, 20, 30], 'position': [0.2, 0, 0], 'outline': [[0, 0], [-2, 2], "
        "[0, -2], [2, 2]]}",
        4);
    add("cube in a hollow cube", "{'type': 'mesh', 'file': 'part.stl'}", 64 - 27 + 1,
        asciiStl(cube(4) + cube(3) + cube(1)));
    add("two cubes in mm",
        "{'type': 'mesh', 'file': 'part.stl', 'unit': 'mm', 'scale': 10, 'rotation': [0, 0, 40]}", 9,
        binaryStl(cube(200, {-100, 0, 0}) + cube(100, {100, 0, 0})));
}

} // namespace

class DrawnShapesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itsMeshEnclosesItsVolume_data() { addSolids(); }

    void itsMeshEnclosesItsVolume() {
        QFETCH(const QByteArray, json);
        QFETCH(const QByteArray, file);
        QFETCH(const double, volume);
        const auto shape = shapeOf(json, file);
        QVERIFY(!shape->isSheet());
        VERIFY_CLOSE(volumeOf(*shape), volume, 1e-4);
        for (const Polyline& line : shape->wireframe())
            for (const Vec3& point : line)
                VERIFY_NEAR(shape->distance(point), 0, 1e-14);
    }

    void crossingsAgreeWithInsideAndDistance_data() { addSolids(); }

    void crossingsAgreeWithInsideAndDistance() {
        QFETCH(const QByteArray, json);
        QFETCH(const QByteArray, file);
        QFETCH(const double, volume);
        const auto shape = shapeOf(json, file);
        std::mt19937 random(3);
        constexpr int trials = 5000;
        int within = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Vec3 from = anyPoint(random), to = anyPoint(random);
            bool inside = shape->contains(from);
            within += inside ? 1 : 0;
            QCOMPARE(shape->distance(from) < 0, inside);
            for (const Crossing& crossing : shape->crossings(from, to)) {
                const Vec3 point = from + (to - from) * crossing.share;
                VERIFY_NEAR(shape->distance(point), 0, 1e-14);
                VERIFY_NEAR(shape->distance(point + crossing.normal * 1e-7), 1e-7, 1e-11);
                QCOMPARE(dot(crossing.normal, to - from) > 0, inside);
                inside = !inside;
            }
            QCOMPARE(inside, shape->contains(to));
        }
        VERIFY_SHARE(within, trials, volume / 216);
    }

    void waysThroughEdgesAndCornersCountOnce_data() { addSolids(); }

    void waysThroughEdgesAndCornersCountOnce() {
        QFETCH(const QByteArray, json);
        QFETCH(const QByteArray, file);
        const auto shape = shapeOf(json, file);
        std::mt19937 random(4);
        for (int trial = 0; trial < 30'000; ++trial) {
            const Vec3 from = latticePoint(random), to = latticePoint(random);
            QCOMPARE(shape->crossings(from, to).size() % 2 == 1,
                     shape->contains(from) != shape->contains(to));
        }
    }

    void theyAgreeWithThePlainShapes_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QByteArray>("plain");
        const auto add = [](const char* name, const QByteArray& json, const QByteArray& plain) {
            QTest::newRow(name) << json << plain;
        };
        add("rod", "{'type': 'revolved', 'axis': [1, 2, 3], 'profile': [[-1, 0], [-1, 2], [1, 2], [1, 0]]}",
            "{'type': 'cylinder', 'axis': [1, 2, 3], 'radius': 2, 'length': 2}");
        add("thin tube", "{'type': 'revolved', 'profile': [[-1, 2], [0, 2], [1, 2]]}",
            "{'type': 'cylinder', 'radius': 2, 'inner_radius': 2, 'length': 2}");
        add("aperture", "{'type': 'revolved', 'profile': [[0, 1], [0, 2]]}",
            "{'type': 'cylinder', 'radius': 2, 'inner_radius': 1, 'length': 0}");
        add("plate",
            "{'type': 'prism', 'depth': 0, 'rotation': [5, 6, 7], 'outline': [[-1, -2], [1, -2], [1, 2], "
            "[-1, 2]]}",
            "{'type': 'box', 'size': [2, 4, 0], 'rotation': [5, 6, 7]}");
        add("cube", "{'type': 'mesh', 'file': 'part.stl', 'rotation': [5, 6, 7], 'position': [0, 1, 0]}",
            "{'type': 'box', 'size': [2, 2, 2], 'rotation': [5, 6, 7], 'position': [0, 1, 0]}");
    }

    void theyAgreeWithThePlainShapes() {
        QFETCH(const QByteArray, json);
        QFETCH(const QByteArray, plain);
        const auto shape = shapeOf(json, asciiStl(cube(2))), known = shapeOf(plain);
        QCOMPARE(shape->isSheet(), known->isSheet());
        QCOMPARE(shape->scale(), known->scale());
        std::mt19937 random(5);
        for (int trial = 0; trial < 3000; ++trial) {
            // Some ways are far longer than the shape.
            const Vec3 point = anyPoint(random), way = anyPoint(random) * (trial % 2 == 0 ? 1 : 1e6);
            VERIFY_NEAR(shape->distance(point), known->distance(point), 1e-14);
            const Crossings found = shape->crossings(point - way, point + way),
                            expected = known->crossings(point - way, point + way);
            QCOMPARE(found.size(), expected.size());
            for (qsizetype k = 0; k < found.size(); ++k)
                VERIFY_NEAR(found[k].share, expected[k].share, 1e-11);
        }
    }

    void aSheetIsCrossedOnceAtItsSeams() {
        const auto funnel = revolvedOf("[[0, 0], [0.1, 0.3], [0.7, 1.1]]");
        const auto square =
            shapeOf("{'type': 'prism', 'depth': 0, 'outline': [[-1, -1], [1, -1], [1, 1], [-1, 1]]}");
        for (int k = 0; k < 200; ++k)
            for (const auto& [shape, joint] :
                 {std::pair{funnel, Vec3{0.3 * std::cos(k), 0.3 * std::sin(k), 0.1}},
                  {funnel, Vec3{}},
                  {square, Vec3{k / 201.0, k / 201.0, 0}},
                  {square, Vec3{k / 201.0, -k / 201.0, 0}}}) {
                const Vec3 way{k * 1e-4, 0, 1};
                QCOMPARE(shape->crossings(joint - way, joint + way).size(), 1);
                QCOMPARE(shape->crossings(joint - way, joint).size() +
                             shape->crossings(joint, joint + way).size(),
                         1);
            }
    }

    void theTreeFindsWhatEachTriangleAloneWould() {
        Triangles bowl = Sphere({}, 2).surfaceMesh(16);
        std::erase_if(bowl, [](const Triangle& corners) { return corners[0][2] > 1; });
        const auto whole = meshOf(asciiStl(bowl));
        QVERIFY(whole->isSheet());
        std::vector<std::shared_ptr<const Shape>> parts;
        for (const Triangle& corners : bowl)
            parts.push_back(meshOf(asciiStl({corners})));
        std::mt19937 random(6);
        for (int trial = 0; trial < 500; ++trial) {
            const Vec3 from = anyPoint(random), to = anyPoint(random);
            double least = HUGE_VAL;
            qsizetype crossed = 0;
            for (const auto& part : parts) {
                least = std::min(least, part->distance(from));
                crossed += part->crossings(from, to).size();
            }
            VERIFY_NEAR(whole->distance(from), least, 1e-14);
            QCOMPARE(whole->crossings(from, to).size(), crossed);
        }
    }

    void aProfileRunsWithTheOutsideOnItsLeft() {
        const std::vector<Profile::Arc> arcs =
            revolvedOf("[[1, 1], [0, 1], [0, 0], [1, 0], [1, 1]]")->profile()->arcs;
        QCOMPARE(arcs.size(), 3);
        QCOMPARE(arcs[0].from, (Profile::Point{0, 0}));
        QCOMPARE(arcs[1].from, (Profile::Point{0, 1}));
        QCOMPARE(arcs[2].to, (Profile::Point{1, 0}));
    }

    void capsAreDelaunayTriangulations() {
        std::mt19937 random(7);
        std::uniform_real_distribution<double> radius(0.3, 2);
        for (int corners = 4; corners < 60; ++corners) {
            QJsonArray outline;
            double area = 0;
            for (int k = 0; k < corners; ++k)
                outline << toJson(rotated({radius(random), 0, 0}, {0, 0, 1}, -2 * pi * k / corners));
            for (int k = 0; k < corners; ++k)
                area += length(cross(toVec3(outline[k]), toVec3(outline[(k + 1) % corners]))) / 2;
            const auto sheet =
                shapeOf("{'type': 'prism', 'depth': 0, 'outline': " + QJsonDocument(outline).toJson() + "}");
            VERIFY_CLOSE(areaOf(*sheet), area, 1e-13);
            std::map<std::pair<Vec3, Vec3>, double> facing;
            for (Triangle triangle : sheet->surfaceMesh(0))
                for (int k = 0; k < 3; ++k, std::ranges::rotate(triangle, triangle.begin() + 1))
                    facing[std::minmax(triangle[1], triangle[2])] += std::acos(
                        dot(normalized(triangle[1] - triangle[0]), normalized(triangle[2] - triangle[0])));
            for (const auto& [edge, angles] : facing)
                QVERIFY(angles < pi + 1e-6);
        }
    }

    void eachPointCanBeDragged() {
        const auto prism =
            shapeOf("{'type': 'prism', 'position': [5, 0, 0], 'outline': [[0, 0], [2, 0], [2, 2], [0, 2]]}");
        QCOMPARE(prism->handles().size(), 5);
        QCOMPARE(toVec3(prism->handles()[2].valueAt({8, 4, 1})[2]), (Vec3{3, 4, 0}));
        // It would cross itself there.
        QCOMPARE(toVec3(prism->handles()[2].valueAt({4, 1, 0})[2]), (Vec3{2, 2, 0}));

        const auto ring =
            shapeOf("{'type': 'revolved', 'axis': [1, 0, 0], 'profile': [[0, 1], [1, 1], [1, 2], [0, 1]]}");
        QCOMPARE(ring->handles().size(), 3);
        QCOMPARE(ring->handles()[2].position, (Vec3{1, 2, 0}));
        QCOMPARE(toVec3(ring->handles()[0].valueAt({-1, 1.5, 0})[3]), (Vec3{-1, 1.5, 0}));

        const auto mesh = meshOf(asciiStl(cube(2)));
        VERIFY_CLOSE(mesh->handles()[0].valueAt(mesh->handles()[0].position * 3).toDouble(), 3, 1e-15);
    }

    void filesAsTheyAreSavedGiveTheSameCube_data() {
        QTest::addColumn<QByteArray>("file");
        const QByteArray text = asciiStl(cube(1));
        QTest::newRow("binary") << binaryStl(cube(1));
        QTest::newRow("binary, padded") << binaryStl(cube(1)) + "\r\n";
        QTest::newRow("capitals and CRLF") << text.toUpper().replace("\n", "\r\n\r\n");
        QTest::newRow("CR and tabs") << QByteArray(text).replace('\n', '\r').replace(' ', '\t');
        QTest::newRow("decimal commas") << QByteArray(text).replace('.', ',');
        QTest::newRow("plus signs") << QByteArray(text).replace(" 0.5", " +5.0E-001");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(text)));
        QTest::newRow("OBJ") << QByteArray(
            "# a cube\nmtllib a.mtl\no cube\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0 1.0\n"
            "v 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\nvn 0 0 1\nvt 0 0\ns off\nf 1 2 3 4 # base\n"
            "f -4 -3 -2 -1\nf 1/1 2/1 6/1 5/1\nf 2//1 3//1 7//1 6//1\nf 3 4 \\\n 8 7\nf 4 1 5 8");

        Triangles changed = cube(1);
        std::ranges::for_each(changed, std::ranges::reverse);
        QTest::newRow("inside out") << asciiStl(changed);
        for (const std::size_t face : {0U, 3U, 4U, 9U})
            std::ranges::reverse(changed[face]);
        QTest::newRow("wound both ways") << asciiStl(changed);
        const auto [a, b, c] = changed[0];
        QTest::newRow("needless triangles")
            << asciiStl(changed + Triangles{{a, a, b}, {a, b, (a + b) / 2}, {a, b, c}});
        changed[0] = {a, (a + b) / 2, c};
        QTest::newRow("split edge") << asciiStl(changed +
                                                Triangles{{(a + b) / 2, b, c}, {a, b, (a + b) / 2}});
        changed[0] = {a * (1 + 1e-7), b, c};
        QTest::newRow("rounded corner") << asciiStl(changed);
    }

    void filesAsTheyAreSavedGiveTheSameCube() {
        QFETCH(const QByteArray, file);
        const auto mesh = meshOf(file);
        QVERIFY(!mesh->isSheet());
        VERIFY_CLOSE(volumeOf(*mesh), 1, 1e-6);
        VERIFY_CLOSE(areaOf(*mesh), 6, 1e-6);
        QVERIFY(std::ranges::none_of(mesh->surfaceMesh(0), hasNoArea));
    }

    void aConcaveFaceKeepsItsArea() {
        VERIFY_CLOSE(areaOf(*meshOf("v -2 1 2\nv 0 1 -2\nv 2 1 2\nv 0 1 0\nf 1 2 3 4\n")), 4, 1e-14);
    }

    void brokenMeshesAreRefusedByName() {
        const QByteArray text = asciiStl(cube(1));
        VERIFY_REFUSED(meshOf(text.left(text.indexOf("endfacet", 300))), "part.stl: it is cut short");
        VERIFY_REFUSED(meshOf(binaryStl(cube(1)).chopped(60)), "announces 12 triangles and holds 10");
        VERIFY_REFUSED(meshOf(binaryStl({{Vec3{NAN, 0, 0}}})),
                       "part.stl: triangle 1: a coordinate is not a finite");
        VERIFY_REFUSED(meshOf("solid\nvertex 0 nan 0\n"), "line 2: a coordinate is not a finite");
        VERIFY_REFUSED(meshOf("v 0 0\n"), "line 1: expected three numbers");
        VERIFY_REFUSED(meshOf("v 0 0 0\nf 1 2 3\n"), "vertex “2”");
        VERIFY_REFUSED(meshOf(""), "no triangles");
        VERIFY_REFUSED(meshOf("v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n"), "no triangles");
        VERIFY_REFUSED(meshOf(asciiStl(cube(1) + cube(1, {1, 1, 0}))), "share the edge at (0.5, 0.5, 0)");
        VERIFY_REFUSED(meshOf(asciiStl(cube(1) + cube(1, {0.3, 0.2, 0.1}))), "overlap");
        VERIFY_REFUSED(meshOf(binaryStl(Triangles(500'001))), "more than 500000 triangles");
        VERIFY_REFUSED(shapeOf("{'type': 'mesh'}"), "needs a file");
        VERIFY_REFUSED(shapeOf("{'type': 'mesh', 'file': 'part.stl', 'unit': 'kg'}", text), "unit");
    }

    void badOutlinesAreRefused() {
        VERIFY_REFUSED(prismOf("[[0, 0], [1, 1], [1, 0], [0, 1]]"), "outline: it crosses");
        VERIFY_REFUSED(prismOf("[[0, 0], [1, 0], [2, 0]]"), "outline: it crosses or touches");
        VERIFY_REFUSED(prismOf("[[0, 0], [1, 0], [1, 0]]"), "3 different points");
        VERIFY_REFUSED(prismOf("[[0, 0, 1], [1, 0], [1, 1]]"), "third");
        VERIFY_REFUSED(revolvedOf("[[0, 1], [1, 2], [1, 1], [0, 2]]"), "profile: it crosses");
        VERIFY_REFUSED(revolvedOf("[[0, 1], [1, -1]]"), "negative");
        VERIFY_REFUSED(revolvedOf("[[0, 0], [1, 0]]"), "not on the axis");
        VERIFY_REFUSED(revolvedOf("[[0, 1], [1, 0], [2, 1]]"), "only at its ends");
        VERIFY_REFUSED(revolvedOf("[]"), "2 different points");
        VERIFY_REFUSED(shapeOf("{'type': 'box', 'size': [1, 0, 0]}"), "one edge");
    }

    void aSavedSceneKeepsItsMesh() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("part.stl"), binaryStl(cube(200)));
        writeFile(folder.filePath("a.json"),
                  R"({"particles": [{"mass": 1, "position": [-2, 0, 0], "velocity": [1, 0, 0]}],
            "processes": [{"type": "slab", "shape": {"type": "mesh", "file": "part.stl", "unit": "cm"}}]})");
        const Scene scene = load(folder.filePath("a.json"));
        QVERIFY(QFile::remove(folder.filePath("part.stl")));
        for (const char* name : {"b.json", "b.h5"}) {
            saveScene(folder.filePath(name), scene);
            VERIFY_CLOSE(runUntil(load(folder.filePath(name)), 4)[0].added["deposited"], 0.02, 1e-9);
        }
    }
};

QTEST_GUILESS_MAIN(DrawnShapesTest)
#include "drawn_shapes_test.moc"
