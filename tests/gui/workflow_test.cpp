#include "core/io/scene/scene_files.h"
#include "tests/support/user.h"

#include <QChartView>
#include <QDockWidget>
#include <QLineSeries>
#include <QMessageBox>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QUndoView>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

QList<QPointF> energyCurve(User& user, qsizetype index) {
    const auto* view = user.find<QChartView>("energy-chart");
    return static_cast<QLineSeries*>(view->chart()->series()[index])->points();
}

} // namespace

class WorkflowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placeRunChartUndoRedoSaveReopen() {
        const QTemporaryDir folder;
        User user;
        user.clickButton("place");
        user.clickAt({-1, 0, 0});
        user.clickAt({1, 0, 0});
        QCOMPARE(user.particles().size(), 2);
        const Scene placed = user.document().scene();
        const double energy =
            8.9875517862e9 * 25e-12 / distance(user.particles()[0].position, user.particles()[1].position);

        user.clickButton("play");
        QTRY_VERIFY_WITH_TIMEOUT(user.document().scene().present.clock.time > 0.3, 30'000);
        user.press(Qt::Key_Space);
        const Scene ran = user.document().scene();
        QVERIFY(!user.player().playing() && user.particles()[1].position[0] > 1.05);
        const QList<QPointF> kinetic = energyCurve(user, 0);
        QVERIFY(kinetic.size() > 2 && kinetic.first().y() == 0 && kinetic.last().y() > 0);
        VERIFY_CLOSE(energyCurve(user, 2).last().y(), energy, 2e-4);
        VERIFY_CLOSE(energyCurve(user, 2).last().y(), energyCurve(user, 2).first().y(), 1e-9);

        user.press(QKeySequence::Undo);
        QVERIFY(user.document().scene() == placed && energyCurve(user, 0).isEmpty());
        user.press(QKeySequence::Undo);
        QCOMPARE(user.particles().size(), 1);
        user.clickButton("redo");
        user.press(QKeySequence::Redo);
        QVERIFY(user.document().scene() == ran);

        QVERIFY(user.window().isWindowModified());
        user.willPickFile(folder.filePath("lab"));
        user.press(QKeySequence::Save);
        QVERIFY(!user.window().isWindowModified());
        user.press(QKeySequence::New);
        QCOMPARE(user.particles().size(), 0);
        user.willPickFile(folder.filePath("lab.h5"));
        user.press(QKeySequence::Open);
        QVERIFY(user.document().scene() == ran && energyCurve(user, 0) == kinetic);

        user.press(Qt::Key_R);
        QVERIFY(user.document().scene() == placed);
        user.willAnswer(QMessageBox::Discard);
        user.choose(folder.filePath("lab.h5"));
        QTRY_VERIFY(user.document().scene() == ran);
    }

    void unsavedWorkIsNotLostByClosing() {
        const QTemporaryDir folder;
        User user;
        user.clickButton("place");
        user.clickAt({});
        user.willAnswer(QMessageBox::Cancel);
        user.choose("quit");
        QVERIFY(user.window().isVisible() && user.allAnswered());
        user.willAnswer(QMessageBox::Save);
        user.willPickFile(folder.filePath("kept.h5"));
        QVERIFY(user.window().close());
        QCOMPARE(load(folder.filePath("kept.h5")).present.particles.size(), 1);
    }

    void aBadFileLeavesTheOpenScene() {
        const QTemporaryDir folder;
        User user("preset:figure-eight");
        const Scene before = user.document().scene();
        saveScene(folder.filePath("cut.h5"), before);
        writeFile(folder.filePath("cut.h5"), readFile(folder.filePath("cut.h5")).left(3000));
        user.willPickFile(folder.filePath("cut.h5"));
        user.willAnswer(QMessageBox::Ok);
        user.choose("open");
        VERIFY_CONTAINS(user.lastMessage(), "cut.h5: the file is cut off");
        QVERIFY(user.document().scene() == before);
    }

    void aForcePluginIsLoadedAddedAndEdited() {
        User user(
            unitless("{'integrator': {'type': 'rk4'}, 'particles': [{'position': [1, 0], 'mass': 3}]}"));
        user.willPickFile(built("examples/harmonic-trap.so"));
        user.choose("load-plugin");
        user.click(user.find("add-forces"));
        user.choose("Harmonic trap");
        user.type("harmonic-trap/stiffness", "0.012 kN/m");
        user.clickButton("play");
        QTRY_VERIFY_WITH_TIMEOUT(user.document().scene().present.clock.time > 0.2, 30'000);
        VERIFY_NEAR(user.particles()[0].position[0], std::cos(2 * user.document().scene().present.clock.time),
                    1e-10);
    }

    void aSceneWaitsForItsMissingPlugin() {
        User user(unitless("{'forces': [{'type': 'harmonic-trap'}], 'particles': [{'position': [1, 0]}]}"));
        VERIFY_CONTAINS(user.notice(), "harmonic-trap");
        user.willPickFile(built("test-plugins/outdated.so"));
        user.willAnswer(QMessageBox::Ok);
        user.choose("load-plugin");
        user.willPickFile(built("examples/harmonic-trap.so"));
        user.choose("load-plugin");
        user.clickButton("step");
        QVERIFY(user.particles()[0].momentum[0] < 0);

        user.choose("manage-plugins");
        const auto* table = user.find("plugin-manager")->findChild<QTableWidget*>();
        QCOMPARE(table->item(table->rowCount() - 2, 1)->text(), "Failed");
        VERIFY_CONTAINS(table->item(table->rowCount() - 2, 2)->text(), "org.corpuscle.Plugin/0");
    }

    void docksAreRememberedAndCanBeReset() {
        User user;
        user.choose("Inspector");
        user.window().close();
        MainWindow next(registry(), sceneFrom("{}"));
        const auto* inspector = next.findChild<QDockWidget*>("inspector-dock");
        QVERIFY(inspector->isHidden());
        next.findChild<QAction*>("reset-layout")->trigger();
        QVERIFY(!inspector->isHidden());
    }

    void aClickInTheHistoryGoesBackThere() {
        User user;
        user.clickButton("place");
        for (const double x : {-2, 0, 2})
            user.clickAt({x, 0, 0});
        user.window().findChild<QDockWidget*>("history-dock")->raise();
        const auto* history = user.window().findChild<QUndoView*>();
        QTest::mouseClick(history->viewport(), Qt::LeftButton, {},
                          history->visualRect(history->model()->index(1, 0)).center());
        QCOMPARE(user.particles().size(), 1);
    }
};

QTEST_MAIN(WorkflowTest)
#include "workflow_test.moc"
