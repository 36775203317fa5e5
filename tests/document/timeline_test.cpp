#include "core/document/player.h"
#include "tests/support/testing.h"

#include <ranges>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Chaotic, with events, so that any difference grows.
Scene busyScene(const QString& integrator = "leapfrog") {
    return sceneFrom(
        "{'world': {'boundary': 'reflect', 'size': [1, 1, 1]}, 'forces': [{'type': 'uniform-field', 'B': [0, "
        "0, 0.2]}],"
        " 'processes': [{'type': 'reactions'}, {'type': 'decay'}], 'integrator': {'dt': 1e-10, 'type': '" +
        integrator +
        "'}, 'view': {'steps_per_frame': 7},"
        " 'particles': [{'generator': 'gas', 'species': 'K+', 'count': 12, 'size': [1, 1, 1], 'radius': "
        "0.03, 'energy': '20 MeV'}]}");
}

/// A document that is played, and all that it has shown.
class Session : public QObject {
public:
    explicit Session(const Scene& scene) : document(scene), player(document, registry()) {
        connect(&document, &Document::changed, this, [this] {
            if (!document.rewound())
                seen[document.scene().present.clock.step] = document.scene();
        });
        settle();
    }

    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return player.idle(); }, 30'000));
    }

    void playPast(std::int64_t step) {
        player.setPlaying(true);
        QVERIFY(QTest::qWaitFor([&] { return present().clock.step >= step; }, 30'000));
        player.setPlaying(false);
        settle();
    }

    void seek(double time) {
        player.seek(time);
        settle();
    }

    const State& present() const { return document.scene().present; }

    Document document;
    Player player;
    std::map<std::int64_t, Scene> seen;
};

Edit setField(double tesla) {
    return [tesla](Scene& scene) { scene.settings.forces[0].values.set("B", toJson({0, 0, tesla})); };
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMomentComesBackWithTheSameBits_data() {
        QTest::addColumn<QString>("integrator");
        QTest::newRow("leapfrog") << "leapfrog";
        QTest::newRow("adaptive") << "adaptive";
    }
    void everyMomentComesBackWithTheSameBits() {
        QFETCH(const QString, integrator);
        Session session(busyScene(integrator));
        session.playPast(40);
        session.document.edit("field", setField(0.5));
        session.player.playUntil(session.present().clock.time + 3.456e-9);
        session.settle();
        // A drag, while it runs.
        session.player.setPlaying(true);
        session.document.beginGesture("slide");
        for (int move = 1; move <= 8; ++move) {
            session.document.updateGesture(setField(0.1 * move));
            QTest::qWait(25);
        }
        session.document.endGesture();
        session.playPast(session.present().clock.step + 40);

        const std::map<std::int64_t, Scene> firstTime = session.seen;
        const Scene end = session.document.scene();
        QVERIFY(firstTime.size() > 10 && end.events.size() > 10);
        for (const auto& [step, scene] : firstTime | std::views::reverse) {
            session.seek(scene.present.clock.time);
            QCOMPARE(session.present().clock.step, step);
            QVERIFY(session.present().particles == scene.present.particles &&
                    session.document.scene().events == scene.events);
        }
        // Playing on meets each edit again.
        session.seek(0);
        session.player.playUntil(end.present.clock.time);
        session.settle();
        QVERIFY(session.present() == end.present && session.document.settings() == end.settings &&
                session.document.scene().events == end.events);
    }

    void steppingBackAndOnGoesOneStepEachWay() {
        Session session(busyScene());
        session.playPast(30);
        const State last = session.present();
        for (int step = 0; step < 5; ++step)
            session.player.stepBack();
        session.settle();
        QVERIFY(session.present().particles == run(busyScene(), last.clock.step - 5).particles());
        QCOMPARE(session.document.scene().series.last().step, static_cast<double>(last.clock.step - 5));
        for (int step = 0; step < 5; ++step)
            session.player.step();
        session.settle();
        QVERIFY(session.present() == last);
    }

    void anEarlierEditStartsANewFutureAndUndoBringsTheOldOneBack() {
        Session session(busyScene());
        session.playPast(60);
        const State old = session.present();
        session.seek(2e-9);
        session.document.edit("title", [](Scene& scene) { scene.settings.about.set("title", "Kept"); });
        QVERIFY(session.document.rewound());
        session.document.edit("field", setField(1));
        QCOMPARE(session.document.timeline().last().step, 20);
        session.player.playUntil(old.clock.time);
        session.settle();
        QVERIFY(session.present().particles != old.particles);

        session.document.undoStack().undo();
        session.document.undoStack().undo();
        session.seek(1);
        QVERIFY(session.present() == old && session.document.settings().about.text("title") == "Kept");
    }

    void aLongRunKeepsToItsBudgetAndToItsEdits() {
        Scene scene = unitless("{}");
        addCloud(scene, 1000, 1);
        constexpr std::size_t budget = 2'000'000;
        Timeline timeline(scene, budget);
        for (std::int64_t step = 1; step <= 3000; ++step) {
            scene.present.clock.advance(1);
            scene.present.particles.position[0].edit()[0] = static_cast<double>(step);
            step % 700 == 0 ? timeline.branch(scene) : timeline.extend(scene, 0.05);
            QVERIFY(timeline.bytes() <= budget);
        }
        QCOMPARE(timeline.branchTimes(), QList<double>({700, 1400, 2100, 2800}));
        for (std::int64_t step = 0; step <= 3000; step += 97) {
            const State found = timeline.checkpointBefore(step, 1e9, scene.settings).present;
            QVERIFY(found.clock.step <= step && found.clock.step > step - 50);
            QVERIFY(step == 0 || found.particles.position[0][0] == found.clock.time);
        }
    }

    void thePastTakesATenthOfTheMemory() {
        constexpr std::size_t gib = std::size_t{1} << 30U;
        for (const std::size_t memory : {gib / 2, 4 * gib, 16 * gib}) {
            const MemoryBudget budget = MemoryBudget::within(memory);
            QVERIFY(budget.history + budget.timeline <= memory / 10);
            QVERIFY(budget.timeline > memory / 25);
            QVERIFY(budget.history > budget.timeline);
        }
        QCOMPARE(MemoryBudget::within(1024 * gib).history, gib);
        QVERIFY(MemoryBudget::ofMachine().timeline > 0);
    }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "timeline_test.moc"
