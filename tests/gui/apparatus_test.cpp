#include "core/base/units.h"
#include "core/run/edits/part_edits.h"
#include "tests/support/user.h"
#include "ui/sweep/knobs.h"
#include "ui/viewport/plane_cut.h"
#include "ui/viewport/tool.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QTableWidget>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

constexpr double mm = 1e-3;

Values lastPart(User& user) {
    return user.document().settings().forces.last().values;
}

Values lastShape(User& user) {
    return lastPart(user).record("shape");
}

void place(User& user, const QString& part, const Vec3& position) {
    user.click(user.find(part));
    user.clickAt(position);
}

QColor colorAt(User& user, const Vec3& position) {
    return user.viewport().capture().pixelColor(user.pointOf(position));
}

bool isBackground(const QColor& color) {
    return color.rgb() == backgroundFor(0xffffffff);
}

bool isGreen(const QColor& color) {
    return color.green() > color.red() + 60 && color.green() > color.blue() + 60;
}

/// Seen along y, without the grid.
Scene sideView(const QString& parts) {
    return sceneFrom("{'view': {'camera': {'height': 6, 'azimuth': 0, 'elevation': 0}, "
                     "'layers': [{'type': 'grid', 'visible': false}]}, " +
                     parts + "}");
}

QString readings(User& user, const QString& awaited) {
    const auto text = [&] {
        for (const QLabel* label : user.window().findChildren<QLabel*>("electrode-readings"))
            if (label->isVisible() && label->isEnabled())
                return label->text();
        return QString();
    };
    return QTest::qWaitFor([&] { return text().contains(awaited); }, 10'000) ? text() : QString();
}

} // namespace

class ApparatusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The steps of docs/lens.md.
    void theManualsLensHasItsFocalLength() {
        User user;
        user.choose("new-apparatus");
        user.clickButton("snap");
        user.showTab("Parts");
        for (const double x : {0, -20, 20})
            place(user, "electrode-tube", {(x + 1) * mm, -1 * mm, 0});
        user.clickAt({0, 5.5 * mm, 0});
        user.type("part/voltage", "-700 V");
        VERIFY_CONTAINS(readings(user, "700 V"), "It holds");
        user.clickButton("place");
        user.clickAt({-60 * mm, 0, 0});
        user.clickButton("select");
        user.type("selection/position.y", "1 mm");
        user.clickButton("play");
        QTRY_VERIFY_WITH_TIMEOUT(user.particles().position[0][0] > 70 * mm, 60'000);
        user.clickButton("play");
        const auto shown = [&](const QString& field) {
            return parseQuantity(user.find<QLineEdit>(field)->text(), dimension::velocity, QLocale());
        };
        // A finite-difference solution of the same lens gives 33.87 mm.
        VERIFY_CLOSE(-1 * mm * shown("selection/velocity.x") / shown("selection/velocity.y"), 33.87 * mm,
                     0.01);
    }

    void aPartIsMovedTurnedAndSizedAndEachIsUndone() {
        User user("preset:new-apparatus");
        user.showTab("Parts");
        user.clickButton("snap");
        place(user, "electrode-plate", {});
        const Values placed = lastShape(user);
        QCOMPARE(placed.vector("size"), Vec3({20 * mm, 1 * mm, 20 * mm}));
        user.drag({5 * mm, 0, 0}, {26 * mm, 19 * mm, 0});
        VERIFY_NEAR(distance(lastShape(user).vector("position"), {20 * mm, 20 * mm, 0}), 0, 1e-12);
        user.drag({30 * mm, 20 * mm, 0}, {40 * mm, 20 * mm, 0});
        VERIFY_NEAR(lastShape(user).vector("size")[0], 40 * mm, 1e-12);
        const Vec3 centre{20 * mm, 20 * mm, 0},
            arm = Vec3{20 * mm, 0.5 * mm, 0} + Vec3{20, 20, 0} * user.pixel();
        user.drag(centre + arm, centre + rotated(arm, unitVector(2), -0.5));
        QCOMPARE(lastShape(user).vector("rotation"), Vec3({0, 0, -30}));
        for (int undone = 0; undone < 3; ++undone)
            user.choose("undo");
        QCOMPARE(lastShape(user), placed);
    }

    void theFieldFollowsADragBeforeItEnds() {
        User user("preset:new-apparatus");
        user.showTab("Parts");
        place(user, "electrode-box", {});
        user.type("part/voltage", "100 V");
        const auto middleOfCharge = [&] {
            Bounds all;
            for (const Facet& facet : user.viewport().painter().primitives().facets)
                all.add(facet.corners[0]);
            return all.middle();
        };
        user.hold({-3 * mm, -3 * mm, 0});
        user.moveTo({37 * mm, -3 * mm, 0});
        QTRY_VERIFY(std::abs(middleOfCharge()[0] - 40 * mm) < mm);
        QVERIFY(user.document().inGesture());
        user.letGo();
    }

    void copiesGetNewNamesAndTheSelectionFollowsUndo() {
        User user("preset:new-apparatus");
        const QList<Component>& forces = user.document().settings().forces;
        user.showTab("Parts");
        place(user, "electrode-sphere", {});
        user.choose("duplicate");
        QCOMPARE(lastPart(user).text("name"), "electrode 2");
        QVERIFY(lastShape(user).vector("position")[1] < -10 * mm);
        user.choose("copy");
        user.hover({30 * mm, 0, 0});
        user.press(QKeySequence::Paste);
        QCOMPARE(lastPart(user).text("name"), "electrode 3");
        VERIFY_NEAR(lastShape(user).vector("position")[0], 30 * mm, user.pixel());
        user.clickAt({});
        user.press(Qt::Key_Delete);
        QCOMPARE(forces.size(), 3);
        QVERIFY(!user.viewport().selection().part());
        user.clickAt({30 * mm, 0, 0});
        user.choose("undo");
        QCOMPARE(forces.size(), 4);
        user.type("part/voltage", "5 V");
        QCOMPARE(lastPart(user).number("voltage"), 5);
    }

    void theInspectorReadsASphereAndABlankChargeIsNull() {
        User user("preset:new-apparatus");
        user.showTab("Parts");
        place(user, "electrode-sphere", {});
        // C = 4πε₀r.
        user.type("part/voltage", "1 kV");
        VERIFY_CONTAINS(readings(user, "1 kV"), "556.");
        QCOMPARE(user.find<QTableWidget>("capacitances")->item(0, 0)->text(), "556");
        user.type("part/charge", "-1 nC");
        VERIFY_CONTAINS(readings(user, "1 nC"), "1.79");
        user.type("part/charge", " ");
        QVERIFY(lastPart(user)["charge"].isNull());
        const QList<Knob> knobs = knobsOf(user.document().scene(), {}, user.workspace().registry);
        QCOMPARE(std::ranges::count(knobs, "forces.1.voltage", &Knob::path), 1);
        QCOMPARE(std::ranges::count(knobs, "forces.1.charge", &Knob::path), 0);
        place(user, "electrode-sphere", {7 * mm, 0, 0});
        VERIFY_CONTAINS(readings(user, "in contact"), "“electrode 2”");
    }

    void aLongSolveLeavesTheWindowFreeAndIsCancelled() {
        User user(sceneFrom("{'forces': [{'type': 'electrode', 'voltage': 1, 'shape': {'type': 'box'}}]}"));
        user.document().edit({}, [&](Scene& scene) {
            scene.settings.solver.values.set("field_tolerance", 1e-6);
            LoosePart copy =
                copyOf(apparatusIn(scene.settings, user.workspace().registry)[0], scene.settings);
            for (int k = 1; k < 8; ++k) {
                copy.values = movedTo(copy.extension->parameters, copy.values, {1.1 * k, 0.3 * k, 0.2 * k});
                addPart(scene, copy, user.workspace().registry);
            }
        });
        const QWidget* bar = user.window().findChild<QWidget*>("preparation");
        QTRY_VERIFY_WITH_TIMEOUT(bar->isVisible(), 30'000);
        user.click(user.find("preparation/cancel"));
        QVERIFY(enabledAmong(user.document().settings().forces).isEmpty());
        VERIFY_CONTAINS(user.notice(), "cancelled");
        QTRY_VERIFY(!bar->isVisible());
    }

    void aSolidHidesWhatIsInsideUntilItIsCutOpen() {
        User user(sideView("'forces': [{'type': 'electrode', 'shape': {'type': 'cylinder', 'radius': 2, "
                           "'inner_radius': 1, 'length': 3}}], 'particles': ["
                           "{'position': [0, 0.3, -0.8], 'radius': 0.2, 'color': '#00ff00'}, "
                           "{'position': [0, -3, 0.8], 'radius': 0.1, 'color': '#00ff00'}]"));
        const Vec3 inside{0, 0.3, -0.8};
        QVERIFY(!isGreen(colorAt(user, inside)));
        QVERIFY(!isBackground(colorAt(user, inside)));
        QVERIFY(isGreen(colorAt(user, {0, -3, 0.8})));
        user.clickAt(inside);
        QVERIFY(user.viewport().selection().part());
        user.clickButton("cut-open");
        user.press(Qt::Key_Escape);
        QVERIFY(isGreen(colorAt(user, inside)));
        user.clickAt(inside);
        QCOMPARE(user.document().selection().size(), 1);
        QCOMPARE(colorAt(user, {1.2, 0, 1}), colorAt(user, {-1.8, 0, -1}));
    }

    void aTranslucentSolidTintsOnlyWhatIsBehindItsFace() {
        User user(sideView("'forces': [{'type': 'dielectric', 'shape': {'type': 'box', 'size': [4, 2, 4]}}], "
                           "'particles': [{'position': [-1, 0, 0], 'radius': 0.4, 'color': '#00ff00'}, "
                           "{'position': [1, -2, 0], 'radius': 0.4, 'color': '#00ff00'}]"));
        const QColor inside = colorAt(user, {-1, 0, 0}), inFront = colorAt(user, {1, -2, 0});
        QVERIFY(isGreen(inside));
        QVERIFY(inside.blue() > 30);
        QVERIFY(inFront.blue() < 10);
    }

    void anInducedChargeColoursBothSides() {
        User user(sideView("'forces': [{'type': 'uniform-field', 'E': [100, 0, 0]}, "
                           "{'type': 'electrode', 'charge': 0, 'shape': {'type': 'sphere', 'radius': 2}}]"));
        QVERIFY(user.labels().contains("Surface charge"));
        const QColor right = colorAt(user, {1.7, 0, 0}), left = colorAt(user, {-1.7, 0, 0});
        QVERIFY(right.red() > 2 * right.blue());
        QVERIFY(left.blue() > 2 * left.red());
    }

    void theFirstFramingFindsApparatusOfAnySize_data() {
        QTest::addColumn<double>("size");
        QTest::newRow("chip") << 1e-6;
        QTest::newRow("room") << 30.0;
    }

    void theFirstFramingFindsApparatusOfAnySize() {
        QFETCH(double, size);
        User user(
            sceneFrom(QString("{'forces': [{'type': 'electrode', 'shape': {'type': 'sphere', 'radius': %1, "
                              "'position': [%2, 0, 0]}}]}")
                          .arg(size)
                          .arg(1000 * size)));
        VERIFY_NEAR(user.viewport().frame().height / size, 5, 2);
        QVERIFY(colorAt(user, {1000 * size, 0, 0}).lightness() > 100);
    }

    void outlinesBecomeAPrismAndARoundPart() {
        User user("preset:new-apparatus");
        user.showTab("Parts");
        user.clickButton("snap");
        const auto draw = [&](const QString& part, const Polyline& corners) {
            user.click(user.find(part));
            for (const Vec3& corner : corners)
                user.clickAt(corner * mm);
        };
        draw("electrode-prism", {{-60, 10}, {-40, 10}, {-40, 30}, {-60, 10}});
        QVERIFY(shapeFrom(lastShape(user))->contains({-42 * mm, 20 * mm, 0}));
        QVERIFY(!shapeFrom(lastShape(user))->contains({-58 * mm, 20 * mm, 0}));
        draw("electrode-revolved", {{0, -10}, {30, -10}, {30, -20}, {0, -10}});
        QVERIFY(shapeFrom(lastShape(user))->contains({28 * mm, 0, 12 * mm}));
        QVERIFY(!shapeFrom(lastShape(user))->contains({28 * mm, 0, 0}));
        draw("electrode-revolved", {{50, -10}, {60, 10}, {60, 10}});
        VERIFY_CONTAINS(user.notice(), "one side of the axis");
        user.press(Qt::Key_Escape);
        QCOMPARE(user.viewport().tool()->cursor(), Qt::ArrowCursor);
        QCOMPARE(user.document().settings().forces.size(), 3);
    }

    void aMeshIsImportedAndPastedIntoAnotherScene() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("wedge.obj"),
                  "v 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 2\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 1 4 3\n");
        writeFile(folder.filePath("notes.stl"), "These are not triangles.\n");
        User user("preset:new-apparatus");
        user.showTab("Parts");
        user.willPickFile(folder.filePath("notes.stl"));
        user.click(user.find("electrode-mesh"));
        VERIFY_CONTAINS(user.notice(), "notes.stl");
        user.willPickFile(folder.filePath("wedge.obj"));
        user.click(user.find("electrode-mesh"));
        QVERIFY(colorAt(user, {0.35, 0.35, 0}).lightness() > 100);
        user.choose("cut");
        QVERIFY(user.document().settings().files.isEmpty());
        user.document().replace(load("preset:new-electrostatics"));
        user.choose("paste");
        QCOMPARE(user.document().settings().files.keys(), QStringList{"wedge.obj"});
    }

    void aTurnedBoxHoldsTheTurnedPoints() {
        const Parameters parameters{parameter::shape({"shape"})};
        std::mt19937 random(17);
        const auto any = [&](double reach) { return std::uniform_real_distribution(-reach, reach)(random); };
        for (std::size_t trial = 0; trial < 300; ++trial) {
            const bool square = trial % 2 == 0;
            const auto angle = [&] { return square ? 90 * std::round(any(2)) : any(180); };
            const Vec3 centre{any(1), any(1), any(1)}, point{any(3), any(3), any(3)};
            const Values box = readValues(
                parameters, {{"shape", QJsonObject{{"type", "box"},
                                                   {"position", toJson(centre)},
                                                   {"size", toJson({1, 2, 3})},
                                                   {"rotation", toJson({angle(), angle(), angle()})}}}});
            const double degrees = angle();
            const Vec3 turned =
                centre + rotated(point - centre, unitVector(trial % 3), qDegreesToRadians(degrees));
            VERIFY_NEAR(
                shapeFrom(turnedBy(parameters, box, trial % 3, degrees).record("shape"))->distance(turned),
                shapeFrom(box.record("shape"))->distance(point), 1e-9);
        }
    }

    void aCutThroughATubeHasTheAreaOfItsWall() {
        const std::vector<Triangle> tube = Cylinder({}, {0, 0, 1}, {2, 1, 3}).surfaceMesh(256);
        const auto areaAcross = [&](std::size_t axis) {
            const PlaneCut plane{axis, 0};
            return Surface(plane.filled(plane.edgesOf(tube))).area;
        };
        VERIFY_CLOSE(areaAcross(2), 3 * std::numbers::pi, 2e-4);
        VERIFY_CLOSE(areaAcross(1), 6, 1e-9);
        VERIFY_CLOSE(areaAcross(0), 6, 1e-9);
    }
};

QTEST_MAIN(ApparatusTest)
#include "apparatus_test.moc"
