#include "tests/support/user.h"

#include <QDockWidget>
#include <QHeaderView>
#include <QLineEdit>
#include <QScreen>
#include <QTableView>
#include <QToolTip>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene threeCharges(const QStringList& overrides = {}) {
    return sceneFrom("{'world': {'dimensions': 2}, 'view': {'camera': {'height': 10}}, 'particles': ["
                     "{'position': [-2, 0], 'charge': 1.602176634e-19, 'radius': 0.3}, {'position': [0, 1], "
                     "'charge': '-3 uC', 'radius': 0.3},"
                     " {'position': [2, 0], 'charge': '2 uC', 'radius': 0.3}]}",
                     overrides);
}

QColor colorAt(User& user, const Vec3& position) {
    // From the screen itself.
    QTest::qWait(100);
    const QPoint point = user.viewport().mapTo(&user.window(), user.pointOf(position));
    return user.window()
        .screen()
        ->grabWindow(user.window().winId(), point.x(), point.y(), 1, 1)
        .toImage()
        .pixelColor(0, 0);
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placingFollowsThePointerAndTheModifiers() {
        User user;
        user.clickButton("place");
        user.clickAt({1, 2, 0});
        user.clickAt({-3, 1, 0}, Qt::ShiftModifier | Qt::ControlModifier);
        user.drag({0, -2, 0}, {1.2, -2, 0});
        VERIFY_NEAR(distance(user.particles()[0].position, {1, 2, 0}), 0, user.pixel());
        QVERIFY(user.particles()[0].charge == 5e-6 && user.particles()[0].mass == 0.02 &&
                user.particles()[0].radius == 0.1);
        QVERIFY(user.particles()[1].charge == -5e-6 && user.particles()[1].fixed);
        VERIFY_NEAR(user.particles()[2].momentum[0] / 0.02, 1.2 / 0.48, 3 * user.pixel());
    }

    void particlesAreDrawnWhereTheyArePicked() {
        User user(threeCharges());
        const auto check = [&] {
            QVERIFY(colorAt(user, {2.15, 0.15, 0}).red() > 2 * colorAt(user, {2.15, 0.15, 0}).blue());
            QVERIFY(colorAt(user, {0.15, 1.15, 0}).blue() > 2 * colorAt(user, {0.15, 1.15, 0}).red());
        };
        check();
        user.clickAt({2.15, 0.15, 0});
        QVERIFY(user.document().selection() == Selection{3});
        auto* dock = user.window().findChild<QDockWidget*>("scene-dock");
        dock->setFloating(true);
        dock->setGeometry(0, 0, 100, 100);
        // Moving the viewport to another window and back remakes its native surface.
        QWidget* centre = user.window().takeCentralWidget();
        centre->show();
        QVERIFY(QTest::qWaitForWindowExposed(centre));
        user.window().setCentralWidget(centre);
        user.settle();
        check();
    }

    void selectMoveAndDelete() {
        User user(threeCharges());
        user.clickAt({-2, 0, 0});
        user.clickAt({2, 0, 0}, Qt::ShiftModifier);
        user.drag({2, 0, 0}, {3, -2, 0});
        VERIFY_NEAR(distance(user.particles()[0].position, {-1, -2, 0}), 0, 2 * user.pixel());
        QCOMPARE(user.document().undoStack().count(), 1);
        user.drag({-1.8, 3, 0}, {1, -3, 0});
        QVERIFY(user.document().selection() == (Selection{1, 2}));
        user.press(Qt::Key_Delete);
        QVERIFY(user.particles().size() == 1 && user.document().selection().empty());
        user.press(QKeySequence::Undo);
        user.press(QKeySequence::Undo);
        QVERIFY(user.document().scene() == threeCharges());
    }

    void escapeGivesUpADrag() {
        User user(threeCharges());
        user.hold({2, 0, 0});
        user.moveTo({3, 3, 0});
        user.press(Qt::Key_Escape);
        user.letGo();
        QVERIFY(user.document().scene() == threeCharges() && user.document().undoStack().count() == 0);
    }

    void aDraggedParticleStaysUnderThePointerWhileTheRunGoesOn() {
        User user(threeCharges({"forces.0={'type': 'uniform-field', 'E': [0, 1]}"}));
        user.press(Qt::Key_Space);
        user.hold({2, 0, 0});
        user.moveTo({3, 2, 0});
        const Particle held = user.particles()[2];
        const std::int64_t step = user.document().scene().present.clock.step;
        QTRY_VERIFY(user.document().scene().present.clock.step > step + 30);
        QVERIFY(user.particles()[2].position == held.position &&
                user.particles()[2].momentum == held.momentum);
        user.letGo();
        QTRY_VERIFY(user.particles()[2].position[1] > held.position[1]);
        VERIFY_NEAR(user.player().snapshot().totals.drift, 0, 1e-18);
    }

    void fieldsTakeUnitsAndPassingThroughChangesNoBit() {
        User user(threeCharges());
        user.clickAt({-2, 0, 0});
        QCOMPARE(user.find<QLineEdit>("selection/charge")->text(), "1.602e-19 C");
        user.click(user.find("selection/charge"));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Tab, Qt::Key_Tab, Qt::Key_Tab})
            user.press(key);
        QCOMPARE(user.document().undoStack().count(), 0);
        user.type("selection/mass", "20 g");
        user.type("selection/velocity.y", "0.6 c");
        VERIFY_CLOSE(user.particles()[0].momentum[1], 0.02 * 0.75 * 299792458, 1e-14);
        const QString former = user.find<QLineEdit>("dt")->text();
        user.type("dt", "2 us");
        QCOMPARE(user.document().settings().integrator.values.number("dt"), 2e-6);
        user.press(QKeySequence::Undo);
        QCOMPARE(user.find<QLineEdit>("dt")->text(), former);
    }

    void whatIsTypedCountsWithoutEnterAndSpaceWorksAButton() {
        User user(threeCharges());
        user.click(user.find("dt"));
        QTest::keyClicks(user.find("dt"), "0.25");
        user.clickButton("step");
        QCOMPARE(user.document().scene().present.clock.time, 0.25);
        user.clickAt({2, 0, 0});
        user.click(user.find("selection/momentum.y"));
        user.press(Qt::Key_Tab);
        user.press(Qt::Key_Space);
        QVERIFY(user.particles()[2].fixed && !user.player().playing());
    }

    void aBadValueSaysWhyAndChangesNothing() {
        User user(threeCharges());
        user.clickAt({-2, 0, 0});
        user.type("selection/charge", "5 kg");
        VERIFY_CONTAINS(QToolTip::text(), "does not convert to C");
        user.type("selection/velocity.x", "2 c");
        VERIFY_CONTAINS(user.notice(), "speed of light");
        QVERIFY(user.document().scene() == threeCharges());
    }

    void severalAreEditedAtOnce() {
        User user(threeCharges());
        user.press(QKeySequence::SelectAll);
        QCOMPARE(user.find<QLineEdit>("selection/position.y")->placeholderText(), "mixed");
        user.type("selection/position.y", "3");
        QVERIFY(user.particles()[0].position == (Vec3{-2, 3, 0}) &&
                user.particles()[1].position == (Vec3{0, 3, 0}));
    }

    void theTableSortsAndSharesTheSelection() {
        User user(threeCharges());
        const auto* table = user.find("particles-dock")->findChild<QTableView*>();
        QTest::mouseClick(table->horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table->columnViewportPosition(1) + 15, 8});
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(0, 0)).center());
        QVERIFY(user.document().selection() == Selection{2});
        user.clickAt({2, 0, 0});
        QCOMPARE(table->selectionModel()->selectedRows().first().row(), 2);
    }

    void theWheelZoomsAtThePointer() {
        User user(threeCharges());
        const QPointF point = user.pointOf({2, 1, 0});
        const double pixel = user.pixel();
        QWheelEvent wheel(point, user.viewport().mapToGlobal(point), {}, {0, 360}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&user.viewport(), &wheel);
        VERIFY_CLOSE(user.pixel(), pixel / 1.728, 1e-12);
        QVERIFY((user.pointOf({2, 1, 0}) - point).manhattanLength() <= 2);
    }

    void inThreeDimensionsTheCameraOrbitsAndPlacingLandsOnThePlane() {
        User user(threeCharges({"world.dimensions=3"}));
        const QPoint before = user.pointOf({2, 0, 0});
        QTest::mousePress(&user.viewport(), Qt::RightButton, {}, {50, 50});
        QTest::mouseMove(&user.viewport(), {150, 80});
        QTest::mouseRelease(&user.viewport(), Qt::RightButton, {}, {150, 80});
        QVERIFY((user.pointOf({2, 0, 0}) - before).manhattanLength() > 10);
        user.clickButton("place");
        user.clickAt({1, -3, 0});
        VERIFY_NEAR(distance(user.particles()[3].position, {1, -3, 0}), 0, 2 * user.pixel());
        QVERIFY(user.particles()[3].position[2] == 0);
    }

    void bodiesAMetreApartAtAnAstronomicalUnitStayApart() {
        User user(sceneFrom("{'particles': [{'position': [1.5e11, 0]}, {'position': [150000000001, 0]}]}"));
        QVERIFY((user.pointOf({1.5e11, 0, 0}) - user.pointOf({1.5e11 + 1, 0, 0})).manhattanLength() > 50);
        user.clickAt({1.5e11 + 1, 0, 0});
        QVERIFY(user.document().selection() == Selection{2});
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
