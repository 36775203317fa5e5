#include "core/io/hdf5/hdf5_file.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/user.h"
#include "ui/charts/chart.h"
#include "ui/timeline/timeline_bar.h"
#include "ui/window/autosave.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

double timeOf(User& user) {
    return user.document().scene().present.clock.time;
}

void willAccept(User& user, const QMap<QString, QString>& typed) {
    user.willHandle([typed](QWidget* dialog) {
        for (const auto& [key, text] : typed.asKeyValueRange()) {
            auto* field = dialog->findChild<QLineEdit*>(key);

            QTest::mouseClick(field, Qt::LeftButton);
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        }
        QTest::mouseClick(dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok),
                          Qt::LeftButton);
    });
}

} // namespace

class TimelineWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theBarTheChartAndTheKeysMoveThroughTheRun() {
        User user(load("preset:hard-discs"));
        user.playUntil(0.4);
        const State end = user.document().scene().present;
        auto* bar = user.find<TimelineBar>("timeline");
        const auto onBar = [bar](double time) {
            return QPoint(qRound(bar->placeOf(time)), bar->height() / 2);
        };
        QTest::mousePress(bar, Qt::LeftButton, {}, onBar(0.35));
        for (const double time : {0.3, 0.2, 0.1})
            QTest::mouseMove(bar, onBar(time));
        QTest::mouseRelease(bar, Qt::LeftButton, {}, onBar(0.1));
        user.settle();
        VERIFY_NEAR(timeOf(user), 0.1, 0.003);
        QVERIFY(!user.document().timeline().marks().isEmpty());

        const std::int64_t step = user.document().scene().present.clock.step;
        user.press(Qt::Key_Comma);
        QVERIFY(user.particles() == run(load("preset:hard-discs"), step - 1).particles());

        user.document().setCharts(readValues(chartParameters()));
        user.settle();
        auto* chart = user.find<Chart>("energy-chart");
        QCOMPARE(chart->everything().curves[0].points.last().x(), 0.4);
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {},
                          QPoint(qRound(chart->placeOf(0.25)), chart->height() / 3));
        user.settle();
        VERIFY_NEAR(timeOf(user), 0.25, 0.004);
        user.playUntil(0.4);
        QVERIFY(user.document().scene().present == end);
    }

    void aRecordingHoldsEachNthStepOnceThroughPausesAndRewinds() {
        User user(load("preset:figure-eight"));
        const double dt = user.document().settings().integrator.values.number("dt");
        const QTemporaryDir folder;
        willAccept(user, {{"every", "5"}});
        user.willPickFile(folder.filePath("a.h5md"));
        user.clickButton("record");
        user.playUntil(32 * dt);
        user.player().seek(10 * dt);
        user.settle();
        user.playUntil(60 * dt);
        user.press(Qt::Key_R);
        VERIFY_CONTAINS(user.notice(), "13 frame");
        for (const std::int64_t index : {0, 7, 12}) {
            Reading reading{.registry = registry(), .index = index};
            VERIFY_NEAR(distance(loadScene(folder.filePath("a.h5md"), reading).present.particles[1].position,
                                 run(load("preset:figure-eight"), 5 * index)[1].position),
                        0, 1e-14);
        }
    }

    void aRecordingOfAPeriodicBoxCountsLaps() {
        User user(
            sceneFrom("{'world': {'boundary': 'periodic', 'size': [1, 1, 1]}, 'integrator': {'dt': 0.01}, "
                      "'particles': [{'velocity': [70, 0, 0]}]}"));
        const QTemporaryDir folder;
        willAccept(user, {{"every", "10"}});
        user.willPickFile(folder.filePath("a.h5md"));
        user.clickButton("record");
        user.playUntil(0.25);
        user.clickButton("record");
        const auto laps = hdf5::Reader(folder.filePath("a.h5md"))
                              .openArray("/particles/trajectory/image/value")
                              .readAll<double>();
        QVERIFY(laps.size() >= 9);
        QCOMPARE(laps[6], 14);
    }

    void theRunIsExportedAsPicturesAndAsAVideo() {
        User user(load("preset:orbit"));
        user.playUntil(1);
        const QTemporaryDir folder;
        for (const char* name : {"run.png", "run.mp4"}) {
            willAccept(user, {{"width", "201"}, {"height", "120"}, {"length", "0.2 s"}});
            user.willPickFile(folder.filePath(name));
            user.choose("export-video");
            QTRY_VERIFY(QApplication::activeModalWidget() == nullptr && user.player().idle());
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
                 7);
        QVERIFY(QImage(folder.filePath("run-00001.png")) != QImage(folder.filePath("run-00006.png")));
        QProcess probe;
        probe.start("ffprobe", {"-v", "error", "-show_entries", "stream=width,nb_frames", "-of", "csv",
                                folder.filePath("run.mp4")});
        QVERIFY(probe.waitForFinished());
        QCOMPARE(probe.readAll().trimmed(), "stream,202,6");
        QCOMPARE(timeOf(user), 1);
    }

    void unsavedWorkComesBackAfterACrash() {
        QDir(Autosave::folder()).removeRecursively();
        const QTemporaryDir folder;
        const auto copies = [] { return QDir(Autosave::folder()).entryList({"*.h5", "*.json"}); };
        Scene work;
        {
            User user;
            user.willPickFile(folder.filePath("lesson.h5"));
            user.choose("save");
            user.clickButton("place");
            user.clickAt({1, 1, 0});
            QTRY_COMPARE(copies().size(), 2);
            work = user.document().scene();
            // What a crash would leave: the files, with nobody holding their lock.
            for (const QString& name : copies())
                QVERIFY(QFile::copy(Autosave::folder() + '/' + name,
                                    Autosave::folder() + "/crashed." + QFileInfo(name).suffix()));
        }
        QCOMPARE(copies().size(), 2);
        User user;
        VERIFY_CONTAINS(user.notice(), "lesson.h5");
        user.click(user.find("remedy"));
        QVERIFY(user.document().scene().present == work.present && user.document().hasUnsavedWork());
        user.choose("save");
        QCOMPARE(load(folder.filePath("lesson.h5")).present.particles.size(), 1);
        QTRY_VERIFY(copies().isEmpty());
    }
};

QTEST_MAIN(TimelineWindowTest)
#include "timeline_test.moc"
