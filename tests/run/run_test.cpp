#include "core/run/run.h"
#include "tests/support/testing.h"

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

class Visitor : public RunObserver {
public:
    explicit Visitor(std::int64_t every, std::int64_t pauseAt = never) : every_(every), pauseAt_(pauseAt) {}

    std::int64_t stepsUntilDue(const Run& run) const override { return every_ - run.steps() % every_; }
    void afterSteps(Run& run) override {
        if (run.steps() % every_ == 0)
            seen << static_cast<qint64>(run.sample().step);
    }
    bool wantsPause(const Run& run) const override { return run.steps() == pauseAt_; }

    QList<qint64> seen;

private:
    std::int64_t every_, pauseAt_;
};

/// In its first step it bounces off the wall at y = 0.5 and crosses a detector. In its second, it passes x =
/// 1, where the force fails.
Scene doomed() {
    return unitless("{'world': {'boundary': 'reflect', 'size': [10, 1, 10]}, 'integrator': {'dt': 0.8}, "
                    "'forces': [{'type': 'broken-throws'}], "
                    "'processes': [{'type': 'detector', 'position': [0.2, 0]}], 'particles': [{'position': "
                    "[0, 0], 'velocity': [1, 1]}]}");
}

} // namespace

class RunTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void observersAreServedOnTimeAndChangeNoBit() {
        const Scene scene = load("preset:figure-eight", {"integrator.type=leapfrog"});
        Visitor sevens(7), tens(10, 20);
        Run watched(scene, registry(), {{&sevens, &tens}});
        QVERIFY(!watched.advance({30}));
        QCOMPARE(watched.steps(), 20);
        QVERIFY(watched.advance({10}));
        QCOMPARE(sevens.seen, (QList<qint64>{7, 14, 21, 28}));
        QCOMPARE(tens.seen, (QList<qint64>{10, 20, 30}));

        Run alone(scene, registry());
        alone.advance({30});
        QVERIFY(watched.scene().present == alone.scene().present);
    }

    void aFailureAmongManyStepsKeepsTheLastGoodOne() {
        Simulation simulation(
            unitless("{'integrator': {'type': 'leapfrog', 'dt': 0.03}, 'forces': [{'type': 'broken-nan'}]}")
                .settings,
            doomed().present, registry());
        VERIFY_REFUSED(simulation.advance(100), "not finite");
        QCOMPARE(simulation.clock().step, 33);
        VERIFY_CLOSE(simulation.particles()[0].position[0], 0.99, 1e-14);
    }

    void aFailedStepErasesNoEarlierEvent() {
        Scene scene = doomed();
        // The history is so long that it takes no more wall hits, though the ledger counts them.
        const Event bounce;
        while (scene.events.size() < EventHistory::mostBounceEvents)
            scene.events.append(bounce);
        Run run(scene, registry(), {.keptEvents = allEvents});
        VERIFY_REFUSED(run.advance({5}), "past the table");
        QCOMPARE(run.scene().present.ledger.events[EventType::Wall], 1);
        QCOMPARE(run.events().size(), EventHistory::mostBounceEvents + 1);
    }

    void theEventsOfAFailedStepAreTakenBack() {
        // The third shot is one too many, and comes in the same step as the other two.
        Run run(unitless("{'world': {'particle_limit': 2}, 'integrator': {'dt': 5}, 'processes': [{'type': "
                         "'gun', 'momentum': [1, 0]}]}"),
                registry(), {.keptEvents = allEvents});
        VERIFY_REFUSED(run.advance({1}), "particle limit");
        QCOMPARE(run.events().size(), 0);
        QCOMPARE(run.scene().present.particles.size(), 0);
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "run_test.moc"
