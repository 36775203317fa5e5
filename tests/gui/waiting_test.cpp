#include "core/api/view/visualization.h"
#include "tests/support/user.h"

#include <QDir>
#include <QPushButton>
#include <QTemporaryDir>
#include <QThread>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Tells on which thread it sums its field, and goes on for as long as it is told to.
class SlowLayer : public Visualization {
public:
    static inline std::atomic<bool> endless = false, onWindowThread = false;
    static inline std::atomic<int> sums = 0;

    Traits traits() const override { return {.drawsField = true}; }

    void drawField(const Viewing& /*viewing*/, const Particles& /*particles*/, Field& field,
                   Primitives& /*out*/) const override {
        ++sums;
        if (QThread::currentThread() == QCoreApplication::instance()->thread())
            onWindowThread = true;
        for (; endless && !onWindowThread; QThread::msleep(5))
            field.at(std::array{Vec3{9, 9, 0}});
    }
};

void addSlowLayer(User& user) {
    user.workspace().registry.add(
        {{{.name = "slow", .label = "Slow", .help = "For tests.", .byDefault = true},
          Family::Visualization,
          [](const Values& /*values*/, const Context& /*context*/) {
              return std::make_unique<SlowLayer>();
          }}});
    Q_EMIT user.workspace().pluginsChanged();
    user.settle();
    SlowLayer::sums = 0;
}

void willAccept(User& user, const QString& name) {
    user.willHandle([](QWidget* dialog) { QTest::keyClick(dialog, Qt::Key_Return); }, name);
}

void cancel(QWidget* dialog) {
    QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
}

/// So slowly that the goal is still far off when the test has done its part.
void crawlTo(User& user, double time) {
    user.player().setSpeed(0.01);
    user.player().playUntil(time);
}

bool arrives(User& user) {
    user.player().setSpeed(10);
    return QTest::qWaitFor([&] { return !user.player().playing(); }, 10'000);
}

double timeOf(User& user) {
    return user.document().scene().present.clock.time;
}

} // namespace

class WaitingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { SlowLayer::endless = false; }

    void savingKeepsTheTimeThatARunIsToStopAt() {
        const QTemporaryDir folder;
        User user("preset:orbit");
        crawlTo(user, 1.234);
        user.willPickFile(folder.filePath("run.h5"));
        user.press(QKeySequence::Save);
        QVERIFY(QFile::exists(folder.filePath("run.h5")));
        QVERIFY(user.player().playing());
        QVERIFY(arrives(user));
        QCOMPARE(timeOf(user), 1.234);
    }

    void savingKeepsTheWaitForAnEvent() {
        const QTemporaryDir folder;
        User user(unitless(
            "{'world': {'boundary': 'reflect', 'size': [2, 2, 2]}, 'particles': [{'velocity': [1, 0]}]}"));
        user.player().setSpeed(0.01);
        user.choose("run-to-event");
        user.willPickFile(folder.filePath("run.h5"));
        user.press(QKeySequence::Save);
        QVERIFY(arrives(user));
        VERIFY_NEAR(timeOf(user), 1, 0.01);
    }

    void aVisitToTheValidationKeepsTheGoalToo() {
        User user("preset:orbit");
        crawlTo(user, 1.234);
        user.press(Qt::Key_U);
        QVERIFY(!user.player().playing());
        QTest::keyClick(user.find("validation"), Qt::Key_Escape);
        QVERIFY(user.player().playing());
        QVERIFY(arrives(user));
        QCOMPARE(timeOf(user), 1.234);
    }

    void aPauseDoesNotStartAnotherScene() {
        User user("preset:orbit");
        crawlTo(user, 1);
        {
            const Player::Pause pause(user.player());
            user.document().replace(load("preset:orbit"));
        }
        QVERIFY(!user.player().playing());
    }

    void anImageSumsItsFieldsOnAnotherThreadAndCanBeCancelled() {
        const QTemporaryDir folder;
        User user("preset:orbit");
        addSlowLayer(user);
        willAccept(user, "image-size");
        user.willPickFile(folder.filePath("whole.png"));
        user.choose("export-image");
        QVERIFY(SlowLayer::sums > 0);

        SlowLayer::endless = true;
        willAccept(user, "image-size");
        user.willPickFile(folder.filePath("cancelled.png"));
        user.willHandle(cancel, "progress");
        user.choose("export-image");
        QVERIFY(user.allAnswered());
        QVERIFY(!SlowLayer::onWindowThread);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"whole.png"});
    }

    void aVideoCanBeCancelledInTheMiddleOfASum() {
        const QTemporaryDir folder;
        User user("preset:orbit");
        user.playUntil(0.1);
        addSlowLayer(user);
        SlowLayer::endless = true;
        willAccept(user, "video-options");
        user.willPickFile(folder.filePath("run.png"));
        user.willHandle(
            [](QWidget* dialog) {
                QTimer::singleShot(500, dialog, [dialog] {
                    cancel(dialog);
                    QTimer::singleShot(200, [] { SlowLayer::endless = false; });
                });
            },
            "video-progress");
        user.choose("export-video");
        QVERIFY(user.allAnswered());
        QVERIFY(!SlowLayer::onWindowThread);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList());
        VERIFY_NEAR(timeOf(user), 0.1, 1e-9);
    }
};

QTEST_MAIN(WaitingTest)
#include "waiting_test.moc"
