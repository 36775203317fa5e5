#include "core/model/scene/generated_sets.h"
#include "tests/support/user.h"
#include "ui/charts/chart.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>

#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

void typeInto(QWidget* dialog, const char* name, const QString& text) {
    auto* field = dialog->findChild<QWidget*>(name);
    QTest::mouseClick(field, Qt::LeftButton);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Tab);
}

void push(QWidget* dialog, const char* name) {
    QTest::mouseClick(dialog->findChild<QPushButton*>(name), Qt::LeftButton);
}

QWidget* open(User& user) {
    user.choose("sweep");
    QWidget* dialog = user.window().findChild<QDialog*>("sweep");
    return QTest::qWaitForWindowActive(dialog) ? dialog : nullptr;
}

bool isIdle(QWidget* dialog) {
    return dialog->findChild<QWidget*>("vary")->isEnabled();
}

} // namespace

class SweepWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rutherfordsCurveNeedsNoScriptAndTheClusterGetsTheSameRows() {
        const QTemporaryDir folder;
        User user("preset:rutherford");
        const Scene before = user.document().scene();
        QWidget* dialog = open(user);
        typeInto(dialog, "to", "100 fm");
        push(dialog, "run");
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(dialog), 30'000);
        const QList<QPointF> points =
            static_cast<Chart*>(dialog->findChild<QChartView*>("chart"))->everything().curves.at(0).points;
        QCOMPARE(points.size(), 21);
        for (const QPointF& point : points)
            VERIFY_NEAR(point.y(),
                        360 / std::numbers::pi * std::atan2(45.5e-15, 2 * point.x() * 184.13 / 193.13), 1.2);
        QVERIFY(user.document().scene().present == before.present);

        user.willPickFile(folder.filePath("window.csv"));
        push(dialog, "export");
        QString command;
        user.willPickFile(folder.filePath("it's $mine.h5"));
        user.willHandle(
            [&](QWidget* shown) {
                command = shown->findChild<QPlainTextEdit*>()->toPlainText();
                QTest::keyClick(shown, Qt::Key_Escape);
            },
            "command");
        push(dialog, "cluster");
        QProcess shell;
        shell.setWorkingDirectory(folder.path());
        shell.start("sh", {"-c", "PATH=$0; " + command, built("bin")});
        QVERIFY(shell.waitForFinished(60'000));
        const QByteArrayList ours = readFile(folder.filePath("window.csv")).split('\n');
        const QByteArrayList theirs = readFile(folder.filePath("it's $mine.csv")).split('\n');
        QCOMPARE(theirs.size(), ours.size());
        QCOMPARE(theirs[5].split(',').first(18), ours[5].split(',').first(18));
    }

    void seedsMoveWhatTheGeneratorDialogMadeAndHitsArePlotted() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("gate.json"), R"({"processes": [{"type": "detector", "name": "gate"}]})");
        User user(folder.filePath("gate.json"));
        user.choose("generate-gas");
        user.type("generator/count", "200");
        user.type("generator/speed_spread", "3");
        user.click(user.find("generator/add"));
        user.press(QKeySequence::Undo);
        QVERIFY(generatedSetsOf(user.document().settings()).isEmpty());
        user.press(QKeySequence::Redo);
        QWidget* dialog = open(user);
        typeInto(dialog, "count", "2");
        typeInto(dialog, "seeds", "6");
        typeInto(dialog, "until", "1 s");
        user.pick("sweep/result", "Hits: gate");
        push(dialog, "run");
        QTRY_VERIFY_WITH_TIMEOUT(isIdle(dialog), 60'000);
        const auto curves = static_cast<Chart*>(dialog->findChild<QChartView*>("chart"))->everything().curves;
        const double mean = curves.at(0).points.at(0).y();
        QVERIFY(mean > 1);
        QVERIFY(curves.at(1).points.at(0).y() > mean);
    }

    void aRangeTakesOnlyTheRightUnit() {
        User user("preset:rutherford");
        QWidget* dialog = open(user);
        user.pick("sweep/vary", "Particle: Momentum x");
        const auto* end = dialog->findChild<QLineEdit*>("to");
        const QString before = end->text();
        typeInto(dialog, "to", "100 MeV");
        QCOMPARE(end->text(), before);
        typeInto(dialog, "to", "100 MeV/c");
        QCOMPARE(end->text(), "100 MeV/c");
    }

    void aLongSweepStopsAndAFailedRunIsExplained() {
        Scene scene =
            unitless("{'integrator': {'type': 'leapfrog', 'dt': 0.01}, 'forces': [{'type': 'gravity'}], "
                     "'particles': [{'position': [0, 1], 'velocity': [1, 0]}, {'fixed': true}]}");
        // A layer whose plugin this user lacks does no harm while it is hidden.
        std::ranges::find(scene.settings.layers, "centre-marker", &Component::type)
            ->values.set("visible", false);
        User user(scene);
        QWidget* dialog = open(user);
        typeInto(dialog, "until", "1 yr");
        push(dialog, "run");
        QVERIFY(!isIdle(dialog));
        QTest::qWait(300);
        push(dialog, "run");
        QVERIFY(isIdle(dialog));
        VERIFY_CONTAINS(dialog->findChild<QLabel*>("status")->text(), "at the same point");
    }
};

QTEST_MAIN(SweepWindowTest)
#include "sweep_test.moc"
