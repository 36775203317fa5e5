#include "core/base/periodic.h"
#include "core/model/particles/image_counts.h"
#include "tests/app/bench.h"

#include <QThread>
#include <linux/capability.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <unistd.h>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Whether a scene is what so many steps make of the bench's.
bool isOnCourse(const Bench& bench, const Scene& scene) {
    const Particles expected = run(load(bench.path("scene.json")), scene.present.clock.step).particles();
    return distance(expected[expected.size() - 1].position,
                    scene.present.particles[expected.size() - 1].position) < 1e-12;
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillDuringASaveLeavesTheOldSceneOrTheNew() {
        Bench bench(100'000);
        QCOMPARE(bench.run("scene.json --steps 1 -o a.h5"), 0);
        std::mt19937 random(1);
        std::int64_t step = 1;
        for (int round = 0; round < 12; ++round) {
            // It does nothing but save.
            const auto saved = [&] { return QFileInfo(bench.path("a.h5")).lastModified(); };
            const QDateTime before = saved();
            bench.start("a.h5 --steps 100000 --checkpoint a.h5 --checkpoint-every 0");
            QVERIFY(QTest::qWaitFor([&] { return saved() != before; }, 30'000));
            QThread::msleep(std::uniform_int_distribution(0U, 100U)(random));
            bench.process.kill();
            bench.finish();
            const Scene scene = load(bench.path("a.h5"));
            QVERIFY(scene.present.particles.size() == 100'000 && scene.present.clock.step >= step);
            step = scene.present.clock.step;
        }
        QVERIFY(step > 1 && isOnCourse(bench, load(bench.path("a.h5"))));
    }

    void aKillDuringARecordingKeepsWhatWasThereTwoSecondsBefore() {
        std::mt19937 random(2);
        for (int round = 0; round < 4; ++round) {
            Bench bench(2000);
            bench.start("scene.json --steps 100000000 --record a.h5md --every 200 --checkpoint now.h5 "
                        "--checkpoint-every 0.05");
            QVERIFY(bench.waitFor("now.h5") && bench.waitFor("a.h5md"));
            const std::int64_t reached = load(bench.path("now.h5")).present.clock.step;
            QThread::msleep(round == 0 ? 2000 : std::uniform_int_distribution(0U, 700U)(random));
            bench.process.kill();
            bench.finish();
            const Scene last = bench.frame("a.h5md", -1);
            QVERIFY(round > 0 || last.present.clock.time >= 1e-3 * static_cast<double>(reached));
            QCOMPARE(last.present.particles.size(), 2000);
            const Particle first = bench.frame("a.h5md", 0).present.particles[1999];
            VERIFY_NEAR(
                length(separation(last.present.particles[1999].position,
                                  first.position + first.momentum * last.present.clock.time, {10, 10, 10})),
                0, 1e-6);
        }
    }

    void aSignalSavesTheStateToGoOnFrom_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<QString>("output");
        QTest::addColumn<QString>("kept");
        QTest::newRow("SIGINT") << SIGINT << "a.h5"
                                << "a.h5";
        QTest::newRow("a closed terminal") << SIGHUP << "a.json"
                                           << "a.json";
        QTest::newRow("SIGTERM, with only a table asked for") << SIGTERM << "a.csv"
                                                              << "interrupted.h5";
    }
    void aSignalSavesTheStateToGoOnFrom() {
        QFETCH(const int, signal);
        QFETCH(const QString, output);
        QFETCH(const QString, kept);
        Bench bench(50);
        bench.start("scene.json --steps 100000000000 --every 100000 --series s.csv --record r.h5md -o " +
                    output);
        QVERIFY(bench.waitFor("r.h5md"));
        // Twice in quick succession, as `timeout` does.
        for (int k = 0; k < 2; ++k) {
            bench.send(signal);
            QThread::usleep(200);
        }
        QCOMPARE(bench.finish(), 128 + signal);
        VERIFY_CONTAINS(bench.process.readAllStandardError(), kept);
        const Scene scene = load(bench.path(kept));
        Scene plain = scene;
        removeImageCounts(plain.present.particles);
        QVERIFY(run(load(bench.path("scene.json")), scene.present.clock.step).scene.present == plain.present);
        QVERIFY(bench.files().contains("s.csv") && bench.files().contains(output));
    }

    void aFullDiskLosesNothing() {
        Bench bench(5000);
        for (const QString name : {"a.h5", "a.json", "a.csv"}) {
            writeFile(bench.path(name), "old");
            bench.limitFilesTo(100'000);
            QCOMPARE(bench.run("scene.json --steps 1 -o " + name), 1);
            VERIFY_CONTAINS(bench.process.readAllStandardError(), name + ": File too large");
            QCOMPARE(readFile(bench.path(name)), "old");
        }
        bench.limitFilesTo(20'000'000);
        QCOMPARE(bench.run("scene.json --steps 100000000 --every 100 --record a.h5md"), 1);
        VERIFY_CONTAINS(bench.process.readAllStandardError(), "a.h5md: File too large");
        QCOMPARE(bench.frame("a.h5md", -1).present.particles.size(), 5000);
        QCOMPARE(bench.files().size(), 5);
    }

    void oneOutputThatFailsCostsNoOther() {
        Bench bench(200), whole(200);
        const QString command =
            "scene.json --steps 400 --record r.xyz --series s.csv -o end.csv --checkpoint c.h5";
        QCOMPARE(whole.run(command), 0);
        bench.limitFilesTo(1'000'000);
        QCOMPARE(bench.run(command), 1);
        VERIFY_CONTAINS(bench.errors(), "r.xyz: File too large");
        QCOMPARE(bench.read("s.csv"), whole.read("s.csv"));
        QCOMPARE(bench.read("end.csv"), whole.read("end.csv"));
        QVERIFY(whole.read("r.xyz").startsWith(bench.read("r.xyz")));

        bench.limitFilesTo(RLIM_INFINITY);
        QCOMPARE(bench.run(command), 0);
        QVERIFY(bench.read("r.xyz") == whole.read("r.xyz"));
    }

    void aResultThatCannotBeWrittenIsRescued() {
        Bench bench(2000);
        bench.limitFilesTo(650'000);
        QCOMPARE(bench.run("scene.json --steps 3 -o a.json"), 1);
        VERIFY_CONTAINS(bench.errors(), "rescued.h5");
        QCOMPARE(load(bench.path("rescued.h5")).present.clock.step, 3);
    }

    void aFailedStepKeepsTheLogsAndTheLastGoodState() {
        Bench bench;
        writeFile(bench.path("s.json"),
                  R"json({"integrator": {"type": "leapfrog", "dt": 0.125}, "particles": [{}],
                                            "forces": [{"type": "formula", "fx": "sqrt(1.1-t)"}]})json");
        QCOMPARE(bench.run("s.json --until 2 --series s.csv -o end.csv"), 1);
        VERIFY_CONTAINS(bench.errors(), "end.csv.failed.h5");
        QVERIFY(!bench.files().contains("end.csv"));
        QCOMPARE(load(bench.path("end.csv.failed.h5")).present.clock.time, 1);
        QCOMPARE(bench.read("s.csv").count('\n'), 10);
    }

    void noOutputReplacesAnInputOrAnotherOutput_data() {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"-o scene.json", "-o ./real/../scene.json", "-o soft.json", "-o hard.json",
              "--checkpoint scene.json", "-o deep/../../scene.json", "-o a.csv --series a.csv",
              "-o a.csv -o a.csv", "-o a.h5 --checkpoint a.h5", "--series dangling.csv --events later.csv",
              "--series real/inner/a.csv --events deep/a.csv"})
            QTest::newRow(options) << options;
    }
    void noOutputReplacesAnInputOrAnotherOutput() {
        QFETCH(const QString, options);
        Bench bench;
        QDir().mkpath(bench.path("real/inner"));
        QFile::link("scene.json", bench.path("soft.json"));
        QFile::link("later.csv", bench.path("dangling.csv"));
        QFile::link("real/inner", bench.path("deep"));
        QCOMPARE(link(qPrintable(bench.path("scene.json")), qPrintable(bench.path("hard.json"))), 0);
        const QByteArray scene = bench.read("scene.json");
        const QStringList files = bench.files();
        QCOMPARE(bench.run("scene.json --steps 1 " + options), 2);
        VERIFY_CONTAINS(bench.errors(), "a name of its own");
        QCOMPARE(bench.read("scene.json"), scene);
        QCOMPARE(bench.files(), files);
    }

    void aPrivateFileStaysPrivate() {
        Bench bench;
        const QStringList names{"a.h5", "a.csv", "s.csv", "e.jsonl", "r.xyz", "r.h5md", "c.h5"};
        for (const QString& name : names) {
            writeFile(bench.path(name), "");
            QFile::setPermissions(bench.path(name), QFile::ReadOwner | QFile::WriteOwner);
        }
        const QFile::Permissions before = QFile::permissions(bench.path("a.h5"));
        QCOMPARE(
            bench.run("scene.json --steps 1 -o a.h5 -o a.csv --series s.csv --events e.jsonl --record r.xyz "
                      "--record r.h5md --checkpoint c.h5"),
            0);
        for (const QString& name : names)
            QCOMPARE(QFile::permissions(bench.path(name)), before);
        QCOMPARE(bench.frame("r.xyz", 1).present.particles.size(), 5);
        QCOMPARE(bench.frame("r.h5md", 1).present.particles.size(), 5);
    }

    void anOptionWithTwoValuesIsRefused() {
        Bench bench;
        QCOMPARE(bench.run("scene.json --steps 1 --steps 2"), 2);
        VERIFY_CONTAINS(bench.errors(), "--steps takes one value");
    }

    void aSummaryThatCannotBePrintedIsAFailure() {
        Bench bench;
        bench.process.setStandardOutputFile("/dev/full");
        QCOMPARE(bench.run("scene.json --steps 1 -o a.h5"), 1);
        VERIFY_CONTAINS(bench.errors(), "standard output");
        QVERIFY(bench.files().contains("a.h5"));
    }

    void aReadOnlyFolderIsRefusedBeforeTheRun() {
        Bench bench(5);
        QDir().mkdir(bench.path("locked"));
        writeFile(bench.path("locked/a.h5"), "old");
        QFile::setPermissions(bench.path("locked"), QFile::Permissions(0x5555));
        const auto unlock =
            qScopeGuard([&] { QFile::setPermissions(bench.path("locked"), QFile::Permissions(0x7777)); });
        // Root may write anywhere, unless it gives that right up.
        bench.process.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); });
        for (const QString option :
             {"-o locked/a.h5", "--record locked/a.h5md", "--checkpoint locked/a.h5"}) {
            QCOMPARE(bench.run("scene.json --steps 100000000000 " + option), 2);
            VERIFY_CONTAINS(bench.process.readAllStandardError(), "Permission denied");
        }
        QCOMPARE(readFile(bench.path("locked/a.h5")), "old");
    }

    /// HDF5's own way would empty the file first, and then fail on the lock.
    void aFileThatAnotherProcessHoldsIsReplacedAndStaysWholeForIt() {
        Bench bench(5);
        for (const QString name : {"a.h5", "a.h5md"}) {
            const QString option = name == "a.h5" ? " -o " : " --record ";
            QCOMPARE(bench.run("scene.json --steps 1" + option + name), 0);
            const QByteArray before = readFile(bench.path(name));
            QFile held(bench.path(name));
            QVERIFY(held.open(QIODevice::ReadWrite) && flock(held.handle(), LOCK_EX) == 0);
            QCOMPARE(bench.run("scene.json --steps 7" + option + name), 0);
            QCOMPARE(held.readAll(), before);
            VERIFY_CLOSE(bench.frame(name, -1).present.clock.time, 0.007, 1e-12);
        }
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"
