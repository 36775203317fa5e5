#include "core/base/periodic.h"
#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>
#include <linux/capability.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// A folder with a scene in it, and the command line at work there.
class Bench {
public:
    explicit Bench(int particles) {
        writeFile(
            path("scene.json"),
            QString(
                R"({"integrator": {"dt": 1e-3}, "world": {"boundary": "periodic"}, "particles": [{"generator": "gas", "count": %1, "speed_spread": 1}]})")
                .arg(particles)
                .toUtf8());
        process.setWorkingDirectory(folder_.path());
    }

    QString path(const QString& name) const { return folder_.filePath(name); }
    QStringList files() const { return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden); }

    void start(const QString& arguments) {
        process.start(built("bin/corpuscle-cli"), QStringList{"run"} + arguments.split(' '));
    }
    int finish() {
        return process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit
                   ? process.exitCode()
                   : -1;
    }
    int run(const QString& arguments) {
        start(arguments);
        return finish();
    }
    bool waitFor(const QString& name) const {
        return QTest::qWaitFor([&] { return QFileInfo::exists(path(name)); }, 30'000);
    }

    Scene frame(const QString& name, std::int64_t index) const {
        Reading reading{.registry = registry(), .index = index};
        return loadScene(path(name), reading);
    }

    /// As a full disk does, this makes a write fail part of the way.
    void limitFilesTo(rlim_t bytes) {
        process.setChildProcessModifier([bytes] {
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        });
    }

    QProcess process;

private:
    QTemporaryDir folder_;
};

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
            bench.start("a.h5 --steps 100000 --checkpoint a.h5 --checkpoint-every 0");
            QThread::msleep(std::uniform_int_distribution(60U, 300U)(random));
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
            kill(static_cast<pid_t>(bench.process.processId()), signal);
            QThread::usleep(200);
        }
        QCOMPARE(bench.finish(), 128 + signal);
        VERIFY_CONTAINS(bench.process.readAllStandardError(), kept);
        const Scene scene = load(bench.path(kept));
        QVERIFY(run(load(bench.path("scene.json")), scene.present.clock.step).scene.present == scene.present);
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
