#include "core/document/player.h"
#include "core/model/particles/particle_fields.h"
#include "tests/support/testing.h"

#include <QSignalSpy>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

Scene cloudScene(std::size_t count = 6) {
    Scene scene = unitless("{'softening': {'length': 0.1}, 'forces': [{'type': 'coulomb'}]}");
    addCloud(scene, count, 1);
    return scene;
}

Edit setting(std::size_t index, const QString& key, const QJsonValue& value) {
    return [=](Scene& scene) {
        Particle particle = scene.present.particles[index];
        applyValues(particle, Values({{key, value}}), worldOf(scene.settings));
        scene.present.particles.set(index, particle);
    };
}

void runFor(Document& document, std::int64_t steps) {
    const Outcome end = run(document.scene(), steps);
    Series series = document.scene().series;
    series.append(end.totals);
    document.advance(end.scene.present, series, {});
    document.closeRun();
}

/// Makes one undo entry, or none if it happens to change nothing.
void actAtRandom(Document& document, std::mt19937& random) {
    const double value = std::uniform_real_distribution(0.5, 2.0)(random);
    const std::size_t count = document.particles().size();
    const std::size_t index = count == 0 ? 0 : random() % count;
    switch (count == 0 ? 0 : random() % 10) {
    case 0:
        document.edit("add", [&](Scene& scene) {
            scene.present.particles.add({.position = {value, 0, 0}, .charge = 1, .name = "new"});
        });
        break;
    case 1:
        document.edit("remove", [&](Scene& scene) {
            scene.present.particles.remove(std::vector{document.particles().id[index]});
        });
        break;
    case 2:
        document.edit("mass", setting(index, "mass", value));
        break;
    case 3:
        document.edit("pin", setting(index, "fixed", value > 1));
        break;
    case 4:
        document.edit("dt", [&](Scene& scene) { scene.settings.integrator.values.set("dt", value / 100); });
        break;
    case 5:
        document.edit("space",
                      [&](Scene& scene) { scene.settings.world.set("dimensions", value > 1 ? 3 : 2); });
        break;
    case 6:
        value > 1 ? document.reset() : document.makeThisTheStart();
        break;
    case 7:
        document.beginGesture("drag");
        document.updateGesture(setting(index, "position", toJson({value, 1, 0})));
        runFor(document, 3);
        document.updateGesture(setting(index, "position", toJson({value, 2, 0})));
        document.endGesture();
        break;
    default:
        runFor(document, 1 + static_cast<int>(random() % 20));
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void randomEditsRunsUndosAndRedosRestoreEveryBit() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            std::mt19937 random(seed);
            Document document(cloudScene());
            QUndoStack& stack = document.undoStack();
            // Shared columns would change along with a faulty edit, so the future is remembered too.
            const auto fingerprint = [&] {
                return std::pair(document.scene(), run(document.scene(), 2).totals);
            };
            std::vector expected{fingerprint()};
            for (int turn = 0; turn < 120; ++turn) {
                if (const auto choice = random() % 10; choice < 3) {
                    stack.undo();
                } else if (choice < 5) {
                    stack.redo();
                } else {
                    const auto before = static_cast<std::size_t>(stack.index());
                    actAtRandom(document, random);
                    if (static_cast<std::size_t>(stack.index()) > before) {
                        expected.resize(before + 1);
                        expected.push_back(fingerprint());
                    }
                }
                QVERIFY(fingerprint() == expected.at(static_cast<std::size_t>(stack.index())));
            }
            stack.setIndex(0);
            QVERIFY(document.scene() == cloudScene());
        }
    }

    void resetKeepsEditedPropertiesAndSettings() {
        const Particle original = cloudScene().present.particles[2];
        Document document(cloudScene());
        runFor(document, 50);
        document.edit("", setting(2, "mass", 2 * original.mass));
        document.edit("", setting(2, "charge", 7));
        document.edit("", [](Scene& scene) { scene.settings.softening.set("length", 0.5); });
        document.reset();
        QCOMPARE(document.scene().present.clock.time, 0);
        QVERIFY(document.scene().series.empty());
        QVERIFY(document.particles()[2].position == original.position);
        QCOMPARE(document.particles()[2].momentum[0], 2 * original.momentum[0]);
        QCOMPARE(document.particles()[2].charge, 7);
        QCOMPARE(document.settings().softening.number("length"), 0.5);
    }

    void aRefusedOrEmptyEditLeavesNoTrace() {
        Document document(cloudScene());
        const QSignalSpy refusals(&document, &Document::refused);
        QVERIFY(!document.edit("", setting(0, "mass", 0)));
        QVERIFY(document.edit("", setting(0, "radius", 0)));
        QCOMPARE(refusals.size(), 1);
        QCOMPARE(document.undoStack().count(), 0);
        QVERIFY(document.scene() == cloudScene());
    }

    void selectionFollowsIdsAndIdsAreNotReused() {
        Document document(cloudScene());
        document.select({6, 3});
        document.edit("", [](Scene& scene) {
            scene.present.particles.remove(std::vector<ParticleId>{1, 6});
        });
        QVERIFY(document.selection() == Selection{3});
        document.edit("", [](Scene& scene) { scene.present.particles.add({}); });
        QCOMPARE(document.particles().id[4], 7);
        document.undoStack().setIndex(0);
        QVERIFY(document.selection() == (Selection{3, 6}));
    }

    void historyForgetsTheOldestPastItsBudget() {
        Document document(cloudScene(20'000), 1'100'000);
        for (int edit = 1; edit <= 20; ++edit)
            document.edit("", setting(0, "charge", edit));
        while (document.undoStack().canUndo())
            document.undoStack().undo();
        // Each entry holds a column of 160 kB, and some of the chart history.
        QCOMPARE(document.particles().charge[0], 15);
        QVERIFY(document.hasUnsavedWork());
    }

    void speedAndPausesChangeNoBit() {
        Document document(cloudScene());
        Player player(document, registry());
        for (const double speed : {0.5, 4.0, Player::flatOut}) {
            const std::int64_t before = document.scene().present.clock.step;
            player.setSpeed(speed);
            player.setPlaying(true);
            QTRY_VERIFY(document.scene().present.clock.step > before + 20);
            player.step();
            QTRY_VERIFY(player.idle());
        }
        QVERIFY(document.scene().present ==
                run(cloudScene(), document.scene().present.clock.step).scene.present);
        VERIFY_CONTAINS(document.undoStack().undoText(), "Run to");
        QVERIFY(!document.hasUnsavedWork());
    }

    void anEditWhilePlayingLandsBetweenTwoStepsAndUndoPauses() {
        Document document(cloudScene());
        Player player(document, registry());
        player.setPlaying(true);
        QTRY_VERIFY(document.scene().present.clock.step > 0);
        const Scene before = document.scene();
        document.edit("", setting(0, "charge", 9));
        const Scene after = document.scene();
        QTRY_VERIFY(document.scene().present.clock.step > before.present.clock.step + 20);
        QVERIFY(document.scene().present ==
                run(after, document.scene().present.clock.step - after.present.clock.step).scene.present);
        document.undoStack().undo();
        QVERIFY(!player.playing());
        document.undoStack().undo();
        QTRY_VERIFY(player.idle());
        QVERIFY(document.scene() == before);
        QVERIFY(player.snapshot().force == run(before, 0).force);
    }

    void aFailingPluginPausesAtTheLastGoodState() {
        Document document(
            unitless("{'integrator': {'type': 'leapfrog', 'dt': 0.3}, 'forces': [{'type': 'broken-throws'}], "
                     "'particles': [{'velocity': [1, 0]}]}"));
        Player player(document, registry());
        player.setPlaying(true);
        QTRY_VERIFY(!player.playing());
        VERIFY_CONTAINS(player.snapshot().error, "broken-throws");
        QCOMPARE(document.scene().present.clock.step, 3);
    }
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "document_test.moc"
