#include "tests/support/user.h"

#include <QClipboard>
#include <QLabel>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene nucleus(const QStringList& overrides = {}) {
    return sceneFrom("{'world': {'dimensions': 2}, 'forces': [{'type': 'coulomb'}], 'integrator': {'type': "
                     "'rk4'}, 'view': {'camera': {'height': 10}, 'grid_spacing': 1, 'place': {}},"
                     " 'particles': [{'charge': '-20 uC', 'radius': 0.3, 'fixed': true}, {'position': [3, "
                     "0], 'velocity': [0, 2], 'charge': '5 uC', 'mass': '20 g', 'radius': 0.2}]}",
                     overrides);
}

QString fact(User& user, const QString& name) {
    const auto labels = user.find("inspector-dock")->findChildren<QLabel*>();
    const auto found = std::ranges::find(labels, name, &QLabel::accessibleName);
    return found != labels.end() ? (*found)->text() : QString();
}

double distanceToDashes(User& user, const Vec3& point) {
    double nearest = 1e9;
    for (const LinePoint& dash : user.viewport().painter().primitives().lines)
        nearest = dash.width == 1.6F ? std::min(nearest, distance(dash.position, point)) : nearest;
    return nearest;
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aimingShowsThePathThatTheParticleThenTakes() {
        User user(nucleus());
        user.press(Qt::Key_F6);
        user.hold({-5, 2, 0});
        user.moveTo({-3, 2.5, 0});
        Scene aimed = user.document().scene();
        aimed.present.particles.add({.position = {-5, 2, 0},
                                     .momentum = {0.02 * 2 / 0.48, 0.02 * 0.5 / 0.48, 0},
                                     .mass = 0.02,
                                     .charge = 5e-6});
        const Vec3 later = runUntil(aimed, 1)[2].position;
        QTRY_VERIFY(distanceToDashes(user, later) < 0.3);
        user.letGo();
        VERIFY_NEAR(distance(runUntil(user.document().scene(), 1)[2].position, later), 0, 0.2);
        QVERIFY(distanceToDashes(user, later) > 1);
    }

    void thePaletteOffersBodies() {
        User user(nucleus());
        user.clickButton("place");
        user.pick("body", "Earth");
        user.clickAt({-3, 2, 0});
        VERIFY_CLOSE(user.particles()[2].mass, 5.972e24, 1e-4);
        QCOMPARE(user.particles()[2].charge, 0);
    }

    void theTipOfAnArrowSetsTheVelocity() {
        User user(nucleus());
        user.clickAt({3, 0, 0});
        user.drag({3, 0.96, 0}, {4.44, 0, 0});
        VERIFY_NEAR(distance(user.particles()[1].momentum, {0.06, 0, 0}), 0, 0.002);
        QVERIFY(user.particles()[1].position == (Vec3{3, 0, 0}) && user.document().undoStack().count() == 1);
    }

    void snappingLandsOnTheGrid() {
        User user(nucleus());
        user.clickButton("snap");
        user.drag({3.1, 0.1, 0}, {-2.2, 3.3, 0});
        user.clickButton("place");
        user.clickAt({4.3, -1.8, 0});
        QVERIFY(user.particles()[1].position == (Vec3{-2, 3, 0}) &&
                user.particles()[2].position == (Vec3{4, -2, 0}));
    }

    void aDragStopsAtAReflectingWall() {
        User user(nucleus({"world.boundary=reflect", "world.size=[8, 8]"}));
        user.drag({3, 0, 0}, {6, 0, 0});
        QCOMPARE(user.particles()[1].position[0], 3.8);
    }

    void probesStayWhereTheyArePut() {
        User user(nucleus({"particles.1.tracer=true"}));
        user.clickButton("snap");
        user.press(Qt::Key_F7);
        user.clickAt({-2, 0, 0});
        VERIFY_CONTAINS(user.labels().join('|'), "V = -89.9 kV");
        user.drag({-2, 0, 0}, {0, 4, 0});
        user.press(Qt::Key_Period);
        QVERIFY(user.document().settings().probes == (QList<Vec3>{{0, 4, 0}}));
        VERIFY_CONTAINS(user.labels().join('|'), "E = 11.2 kV/m");
        user.clickAt({0, 4, 0}, Qt::ShiftModifier);
        QVERIFY(user.document().settings().probes.isEmpty() && user.labels().filter("kV").isEmpty());
    }

    void theRulerMeasuresBetweenCentres() {
        User user(nucleus());
        user.press(Qt::Key_F8);
        user.drag({0.1, 0.1, 0}, {3.1, 0, 0});
        QVERIFY(user.labels().contains("3 m"));
        user.choose("clear-probes");
        QVERIFY(!user.labels().contains("3 m"));
        user.press(Qt::Key_F5);
        user.clickAt({3, 0, 0});
        QVERIFY(user.document().selection() == Selection{2});
    }

    void platesAreDraggedByTheirHandle() {
        User user(nucleus({"forces.1={'type': 'plates', 'position': [-4, 1]}"}));
        user.drag({-4, 1, 0}, {-3, -2, 0});
        VERIFY_NEAR(distance(user.document().settings().forces[1].values.vector("position"), {-3, -2, 0}), 0,
                    user.pixel());
        QVERIFY(user.labels().contains("+5 kV"));
    }

    void copyPasteCutAndDuplicate() {
        User user(nucleus());
        user.clickAt({3, 0, 0});
        user.press(QKeySequence::Copy);
        user.hover({-4, 2, 0});
        user.press(QKeySequence::Paste);
        VERIFY_NEAR(distance(user.particles()[2].position, {-4, 2, 0}), 0, user.pixel());
        QVERIFY(user.particles()[2].momentum == user.particles()[1].momentum &&
                user.document().selection() == Selection{3});
        user.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(user.particles()[3].position[1], user.particles()[2].position[1] - 1);
        user.press(QKeySequence::Cut);
        QCOMPARE(user.particles().size(), 3);
        QGuiApplication::clipboard()->setText("shopping list");
        user.press(QKeySequence::Paste);
        VERIFY_CONTAINS(user.notice(), "clipboard");
    }

    void circularOrbitHereAndItsElements() {
        User user(nucleus());
        user.clickAt({3, 0, 0});
        user.choose("orbit");
        VERIFY_NEAR(length(runUntil(user.document().scene(), 2)[1].position), 3, 1e-9);
        user.press(QKeySequence::SelectAll);
        QCOMPARE(fact(user, "Semi-major axis"), "3 m");
        QCOMPARE(fact(user, "Period"), "4.87 s");
        QCOMPARE(fact(user, "Total charge"), "-15 µC");
    }

    void theSelectionDoesNotSlideAfterAMerge() {
        User user(nucleus({"processes.0={'type': 'collisions', 'merge': 'always'}",
                           "particles.1.velocity=[-30, 0]", "particles.2={'position': [5, 3]}"}));
        user.clickAt({3, 0, 0});
        user.choose("run-to-event");
        QTRY_VERIFY_WITH_TIMEOUT(!user.player().playing(), 30'000);
        QVERIFY(user.particles().size() == 2 && user.document().selection().empty());
        VERIFY_NEAR(user.document().scene().present.clock.time, 0.083, 0.002);
    }

    void aGeneratorAddsAndSelectsItsParticles() {
        User user(nucleus());
        user.choose("generate-line");
        user.type("generator/count", "7");
        user.type("generator/position.y", "3");
        user.click(user.find("generator/fixed"));
        user.click(user.find("generator/add"));
        QCOMPARE(user.document().selection().size(), 7);
        QVERIFY(user.particles()[2].position == (Vec3{-3, 3, 0}) && user.particles()[8].fixed &&
                user.particles()[8].charge == 5e-6);
        // The other plate of a capacitor needs only its place.
        user.choose("generate-line");
        user.type("generator/position.y", "-3");
        user.click(user.find("generator/add"));
        QVERIFY(user.particles().size() == 16 && user.particles()[15].fixed);
        // What would be out of sight is brought into view.
        user.choose("generate-line");
        user.type("generator/position.y", "300");
        user.click(user.find("generator/add"));
        QVERIFY(user.viewport().rect().contains(user.pointOf({0, 300, 0})));
    }

    void theCameraFollowsAndFits() {
        User user(nucleus());
        user.clickAt({3, 0, 0});
        user.choose("follow-selection");
        user.press(Qt::Key_Period);
        QVERIFY(user.viewport().frame().target == user.particles()[1].position);
        user.choose("follow-centre");
        VERIFY_NEAR(user.viewport().frame().target[0], 3 * 0.02 / 1.02, 1e-4);
        user.press(Qt::Key_Home);
        VERIFY_NEAR(user.viewport().frame().target[0], 1.5, 1e-4);
        QVERIFY(user.viewport().frame().width > 3 && user.viewport().frame().width < 6);
        user.choose("70°");
        QCOMPARE(user.document().settings().camera.number("field_of_view"), 70);
    }
};

QTEST_MAIN(ToolsTest)
#include "tools_test.moc"
