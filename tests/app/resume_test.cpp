#include "tests/app/bench.h"

#include <QThread>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

const QString logs =
    " --series s.csv --series s.jsonl --events e.csv --events e.jsonl --record r.xyz --record r.h5md";
const QStringList logNames{"s.csv", "s.jsonl", "e.csv", "e.jsonl", "r.xyz", "r.h5md"};

/// Kaons are fired and decay in a periodic box, so particles come and go and cross its faces.
void writeBusyScene(const Bench& bench) {
    writeFile(bench.path("busy.json"), R"({
        "world": {"boundary": "periodic", "size": [1, 1, 1]}, "integrator": {"dt": "20 ps"},
        "forces": [{"type": "uniform-field", "B": [0, 0, 1]}],
        "processes": [{"type": "decay"}, {"type": "detector", "position": [0.3, 0, 0]},
                      {"type": "gun", "species": "K_S", "momentum": ["0.3 GeV/c", 0, 0], "rate": 2e8}],
        "particles": [{"species": "pi+", "momentum": [0, "0.2 GeV/c", "0.1 GeV/c"], "name": "first"}]})");
}

QString differingFiles(const Bench& a, const Bench& b, const QStringList& names) {
    QStringList differing;
    for (const QString& name : names)
        if (a.read(name) != b.read(name))
            differing << name;
    return differing.join(' ');
}

} // namespace

class ResumeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunThatIsKilledAgainAndAgainEndsWithTheSameFiles_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("births and deaths") << "busy.json --steps 3000 --every 7 --checkpoint c.h5 -o end.h5";
        QTest::newRow("bounces, until a time")
            << "preset:hard-discs --until 20.0001 --every 50 --checkpoint c.json -o end.json";
    }
    void aRunThatIsKilledAgainAndAgainEndsWithTheSameFiles() {
        QFETCH(const QString, command);
        Bench whole, broken;
        writeBusyScene(whole);
        writeBusyScene(broken);
        QCOMPARE(whole.run(command + logs), 0);

        // It does little but save, so the kills fall at all stages of that.
        const QString checkpoint = command.contains("c.h5") ? "c.h5" : "c.json";
        std::mt19937 random(3);
        for (const int signal : {SIGKILL, SIGTERM, SIGKILL, SIGKILL, SIGHUP, SIGKILL}) {
            const QByteArray before = broken.files().contains(checkpoint) ? broken.read(checkpoint) : "";
            broken.start(command + logs + " --checkpoint-every 0");
            QVERIFY(broken.waitFor(checkpoint));
            QVERIFY(QTest::qWaitFor([&] { return broken.read(checkpoint) != before; }, 30'000));
            QThread::msleep(std::uniform_int_distribution(0U, 150U)(random));
            broken.send(signal);
            QVERIFY(broken.finish() != 0);
        }
        broken.errors();
        QCOMPARE(broken.run(command + logs), 0);
        VERIFY_CONTAINS(broken.errors(), "going on from the checkpoint");
        QCOMPARE(differingFiles(whole, broken, logNames + QStringList{command.section(' ', -1)}), "");
    }

    void aSignalWithinALongStepChangesNoByte() {
        Bench whole, broken;
        const QString command =
            "preset:argon --steps 2 --set integrator.dt=2e-11 --checkpoint c.h5 -o end.csv" + logs;
        QCOMPARE(whole.run(command), 0);
        broken.start(command + " --checkpoint-every 0");
        QVERIFY(broken.waitFor("c.h5"));
        broken.send(SIGTERM);
        broken.finish();
        QCOMPARE(broken.run(command), 0);
        QCOMPARE(differingFiles(whole, broken, logNames + QStringList{"end.csv"}), "");
    }

    void aFinishedRunIsNotRepeated() {
        Bench whole, again;
        const QString command = "scene.json --steps 10 --every 3 --checkpoint c.h5 -o end.csv" + logs;
        QCOMPARE(whole.run(command), 0);
        QCOMPARE(again.run(command), 0);
        QFile::remove(again.path("end.csv"));
        QCOMPARE(again.run(command), 0);
        QCOMPARE(differingFiles(whole, again, logNames + QStringList{"end.csv"}), "");
    }

    void aCheckpointThatIsGivenAsTheSceneGoesOnWithItsLogs() {
        Bench whole, parts;
        QCOMPARE(whole.run("scene.json --steps 30 --every 4" + logs), 0);
        QCOMPARE(parts.run("scene.json --steps 10 --every 4 --checkpoint c.h5" + logs), 0);
        for (int round = 0; round < 2; ++round)
            QCOMPARE(parts.run("c.h5 --steps 10 --every 4 --checkpoint c.h5" + logs), 0);
        QCOMPARE(differingFiles(whole, parts, logNames), "");
    }

    void aChangeIsMadeOnceThoughItsRunIsInterrupted() {
        Bench bench;
        QCOMPARE(bench.run("scene.json --steps 1 --checkpoint c.h5"), 0);
        const QString command =
            "c.h5 --steps 3000 --checkpoint c.h5 --set particles.0.position.0=0 --series s.csv";
        QFile::copy(bench.path("c.h5"), bench.path("copy.h5"));
        bench.start(command + " --checkpoint-every 0");
        QVERIFY(QTest::qWaitFor([&] { return bench.read("c.h5") != bench.read("copy.h5"); }, 30'000));
        bench.send(SIGTERM);
        QCOMPARE(bench.finish(), 128 + SIGTERM);
        QCOMPARE(bench.run(command), 0);
        QCOMPARE(bench.run("copy.h5 --steps 3000 --set particles.0.position.0=0 -o whole.h5"), 0);
        QVERIFY(load(bench.path("c.h5")).present == load(bench.path("whole.h5")).present);
    }

    void anotherRunsCheckpointIsRefused_data() {
        QTest::addColumn<QString>("command");
        for (const char* command : {"scene.json --steps 11", "scene.json --steps 10 --set seed=2",
                                    "scene.json --steps 10 --every 2", "preset:orbit --steps 10"})
            QTest::newRow(command) << command;
    }
    void anotherRunsCheckpointIsRefused() {
        QFETCH(const QString, command);
        Bench bench;
        const QString files = " --checkpoint c.h5 --series s.csv";
        QCOMPARE(bench.run("scene.json --steps 10" + files), 0);
        const QByteArray checkpoint = bench.read("c.h5"), series = bench.read("s.csv");
        QCOMPARE(bench.run(command + files), 2);
        VERIFY_CONTAINS(bench.errors(), "--overwrite");
        QVERIFY(bench.read("c.h5") == checkpoint);
        QCOMPARE(bench.read("s.csv"), series);
        QCOMPARE(bench.run(command + files + " --overwrite"), 0);
        QVERIFY(bench.read("c.h5") != checkpoint);
    }

    void aLogThatHasLostItsBeginningIsRefused() {
        for (const QString& name : QStringList{"s.csv", "e.csv", "r.xyz", "r.h5md"}) {
            Bench bench;
            const QString command = "scene.json --steps 10 --checkpoint c.h5" + logs;
            QCOMPARE(bench.run(command), 0);
            writeFile(bench.path(name), bench.read(name).chopped(20));
            QCOMPARE(bench.run(command), 2);
            VERIFY_CONTAINS(bench.errors(), name + " does not hold the run");
        }
    }

    void aLogThatWasLeftOutForAWhileIsNotReplaced() {
        Bench bench;
        QCOMPARE(bench.run("scene.json --steps 10 --checkpoint c.h5 --series s.csv"), 0);
        const QByteArray series = bench.read("s.csv");
        QCOMPARE(bench.run("c.h5 --steps 10 --checkpoint c.h5"), 0);
        QCOMPARE(bench.run("c.h5 --steps 10 --checkpoint c.h5 --series s.csv"), 2);
        QCOMPARE(bench.read("s.csv"), series);
    }

    void aCommandThatCouldNotWriteItsResultDoesNotRunFurther() {
        Bench bench(2000);
        QCOMPARE(bench.run("scene.json --steps 1 --checkpoint c.h5"), 0);
        const QString command = "c.h5 --steps 2 --checkpoint c.h5 -o end.json";
        bench.limitFilesTo(650'000);
        QCOMPARE(bench.run(command), 1);
        bench.limitFilesTo(RLIM_INFINITY);
        QCOMPARE(bench.run(command), 0);
        QCOMPARE(load(bench.path("end.json")).present.clock.step, 3);
    }

    void twoRunsDoNotWriteOneLog() {
        Bench bench;
        const QString command =
            "scene.json --steps 100000000000 --every 1000 --series s.csv --checkpoint c.h5 "
            "--checkpoint-every 0.05";
        QProcess first;
        first.setWorkingDirectory(bench.path("."));
        first.start(built("bin/corpuscle-cli"), QStringList{"run"} + command.split(' '));
        const auto end = qScopeGuard([&first] {
            first.kill();
            first.waitForFinished();
        });
        QVERIFY(bench.waitFor("c.h5"));
        QCOMPARE(bench.run(command), 2);
        VERIFY_CONTAINS(bench.errors(), "another run is still writing it");
    }
};

QTEST_GUILESS_MAIN(ResumeTest)
#include "resume_test.moc"
