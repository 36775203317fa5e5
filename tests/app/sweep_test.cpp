#include "core/io/scene/scene_files.h"
#include "core/run/fingerprint.h"
#include "core/run/sweep/sweep_book.h"
#include "tests/app/bench.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>
#include <numbers>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

using Row = QMap<QString, QString>;

/// A folder with a scene in it, and sweeps there.
class Lab {
public:
    explicit Lab(QByteArray scene) {
        writeFile(path("scene.json"), scene.replace('\'', '"'));
        process.setWorkingDirectory(folder_.path());
    }

    QString path(const QString& name) const { return folder_.filePath(name); }
    QStringList journals() const { return QDir(folder_.path()).entryList({"*.partial"}); }

    QStringList filesIn(const QString& name) const { return QDir(path(name)).entryList(QDir::Files); }
    QStringList column(const QString& name) const {
        QStringList cells;
        for (const Row& row : rows())
            cells << row.value(name, "no such column");
        return cells;
    }

    /// Starts a sweep on one thread, and returns once its journal holds a run.
    bool startAndFinishOneRun(const QString& arguments) {
        for (const QString& name : journals())
            QFile::remove(path(name));
        start(arguments + " --threads 1");
        return QTest::qWaitFor(
            [&] { return !journals().isEmpty() && !readFile(path(journals()[0])).isEmpty(); }, 60'000);
    }
    int endWith(int signal) {
        kill(static_cast<pid_t>(process.processId()), signal);
        return process.waitForFinished(60'000) ? process.exitCode() : -1;
    }

    void start(const QString& arguments, int ranks = 1) {
        startOnRanks(process, QStringList{built("bin/corpuscle-cli"), "sweep"} + arguments.split(' '), ranks);
    }
    int sweep(const QString& arguments, int ranks = 1) {
        start(arguments, ranks);
        process.waitForFinished(120'000);
        summary = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
        complaint = QString::fromUtf8(process.readAllStandardError());
        return process.exitCode();
    }

    /// Only the last cell may hold a comma.
    QList<Row> rows() const {
        const QStringList lines = QString::fromUtf8(readFile(path("t.csv"))).split('\n', Qt::SkipEmptyParts);
        const QStringList names = lines.first().split(',');
        QList<Row> all;
        for (const QString& line : lines.sliced(1)) {
            Row& row = all.emplace_back();
            for (qsizetype k = 0; k < names.size(); ++k)
                row[names[k].section(" [", 0, 0).remove('"')] =
                    line.section(',', k, k + 1 < names.size() ? k : -1);
        }
        return all;
    }

    QProcess process;
    QJsonObject summary;
    QString complaint;

private:
    QTemporaryDir folder_;
};

const QByteArray falling =
    "{'relativity': false, 'forces': [{'type': 'uniform-field', 'E': [1, 0, 0]}], "
    "'observables': [{'type': 'sum', 'formula': 'x', 'name': 'way'}], 'particles': [{'charge': 1}]}";
const QByteArray gas = "{'world': {'boundary': 'reflect'}, 'processes': [{'type': 'collisions'}], "
                       "'particles': [{'generator': 'gas', 'count': 200, 'radius': 0.1, 'speed_spread': 3}]}";

QJsonArray valuesIn(const QString& text) {
    QJsonArray values;
    for (const QJsonValue& value : SweepAxis::parse("a.b=" + text).values)
        values << value;
    return values;
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void valuesAreListsOrRanges() {
        QCOMPARE(valuesIn("1, 2.5,5 uC,"), QJsonArray({1, 2.5, "5 uC"}));
        QCOMPARE(valuesIn(R"([1,0],max(x,y),"a,b")"), QJsonArray({QJsonArray{1, 0}, "max(x,y)", "a,b"}));
        QCOMPARE(valuesIn("-0.1:0.3:5"), QJsonArray({-0.1, 0, 0.1, 0.2, 0.3}));
        QCOMPARE(valuesIn("1 mm:1 m:4:log"), QJsonArray({0.001, 0.01, 0.1, 1}));
        VERIFY_REFUSED(valuesIn("0:1:4:log"), "logarithmic");
        VERIFY_REFUSED(valuesIn("0:1:99999999999999999999"), "range");
        VERIFY_REFUSED(valuesIn(""), "--vary");
        VERIFY_REFUSED(valuesIn("1 m:2 kg:3"), "different kinds");
        VERIFY_REFUSED(valuesIn("100:200MeV:3"), "both ends");
    }

    void rowsComeInOrderWithTheirResultsAndStates() {
        Lab lab(falling);
        QCOMPARE(
            lab.sweep(
                "scene.json --until 1 --vary particles.0.charge=1,2,3 --vary particles.0.mass=1,4 --seeds 2 "
                "--measure particles.0.vx --keep ends --table t.csv"),
            0);
        const QList<Row> rows = lab.rows();
        QCOMPARE(rows.size(), 12);
        for (int k = 0; k < 12; ++k) {
            const int charge = 1 + k / 4, mass = k / 2 % 2 == 0 ? 1 : 4;
            const double speed = 1.0 * charge / mass;
            QCOMPARE(rows[k]["particles.0.charge"].toInt(), charge);
            QCOMPARE(rows[k]["seed"].toInt(), 1 + k % 2);
            VERIFY_CLOSE(rows[k]["kinetic"].toDouble(), mass * speed * speed / 2, 1e-12);
            VERIFY_CLOSE(rows[k]["way"].toDouble(), speed / 2, 1e-12);
            VERIFY_CLOSE(rows[k]["particles.0.vx"].toDouble(), speed, 1e-12);
        }
        VERIFY_CLOSE(load(lab.path("ends/run-12.h5")).present.particles.momentum[0][0], 3, 1e-12);
        QVERIFY(lab.journals().isEmpty());
    }

    void threadsAndRanksGiveTheSameTable() {
        Lab lab(gas);
        const QString sweep =
            "scene.json --until 0.2 --vary particles.0.count=50,200,-1 --seeds 5 --table t.csv";
        QCOMPARE(lab.sweep(sweep + " --threads 1"), 1);
        const QByteArray table = readFile(lab.path("t.csv"));
        QVERIFY(lab.rows()[0]["kinetic"] != lab.rows()[1]["kinetic"]);
        for (const int ranks : {1, 3}) {
            QFile::remove(lab.path("t.csv"));
            QVERIFY2(lab.sweep(sweep, ranks) == 1, qPrintable(lab.complaint));
            QCOMPARE(lab.summary["ranks"].toInt(), ranks);
            QCOMPARE(readFile(lab.path("t.csv")), table);
        }
    }

    void aFailedRunGetsARowThatSaysWhy() {
        Lab lab("{'forces': [{'type': 'gravity'}], 'particles': [{}, {'position': [1, 0]}]}");
        QCOMPARE(lab.sweep("scene.json --steps 1 --vary particles.1.position.0=0,1,=far --table t.csv"), 1);
        QCOMPARE(lab.summary["failed"].toInt(), 2);
        const QList<Row> rows = lab.rows();
        QVERIFY(!rows[0]["error"].isEmpty() && rows[0]["kinetic"].isEmpty());
        QCOMPARE(rows[1]["error"], "");
        VERIFY_CONTAINS(rows[2]["error"], "position");
        VERIFY_CONTAINS(rows[2]["particles.1.position.0"], "'=far");
    }

    void aWrongPlanIsRefusedBeforeAnyRun() {
        Lab lab(falling);
        writeFile(lab.path("bodies.csv"), "x,y\n1,2\n");
        writeFile(lab.path("other.csv"), "x,y\n3,4\n");
        QVERIFY(QFile::link("scene.json", lab.path("link.csv")));
        QVERIFY(QFile::link("run-1.h5", lab.path("ahead.csv")));
        for (const auto& [arguments, cause] : QList<std::pair<QString, QString>>{
                 {"scene.json --vary particles.0.chrage=1,2 --table t.csv", "“charge”"},
                 {"scene.json --measure particles.0.angel --table t.csv", "“angle”"},
                 {"scene.json --measure particles.1.x --table t.csv", "no particle 1"},
                 {"scene.json --vary seed=1,2 --seeds 2 --table t.csv", "twice"},
                 {"scene.json --vary time=0:1:2000 --seeds 2000 --table t.csv", "at most"},
                 {"bodies.csv --table bodies.csv", "would replace the input"},
                 {"scene.json --vary particles=bodies.csv,other.csv --table other.csv",
                  "would replace the input"},
                 {"scene.json --table link.csv", "would replace the input"},
                 {"scene.json --keep t.csv --table t.csv", "are one file"},
                 {"scene.json --keep . --table ahead.csv", "are one file"},
                 {"scene.json --vary particles.0.momentum.0=100MeV:200MeV:2 --table t.csv",
                  "does not convert"},
                 {"scene.json", "--table"}}) {
            QCOMPARE(lab.sweep(arguments + " --until 1"), 2);
            VERIFY_CONTAINS(lab.complaint, cause);
        }
        QVERIFY(!QFile::exists(lab.path("t.csv")) && lab.journals().isEmpty());
    }

    void aPluginsColumnAndEventsAreMeasured() {
        Lab lab(
            R"({"processes": [{"type": "slab"}], "particles": [{"position": [-1, 0], "velocity": [2, 0]}]})");
        QCOMPARE(lab.sweep("scene.json --until 2 --vary processes.0.stopping_power=1,5 --measure "
                           "particles.0.deposited --table t.csv --plugin " +
                           built("examples/slab.so")),
                 0);
        const QList<Row> rows = lab.rows();
        VERIFY_CLOSE(rows[0]["particles.0.deposited"].toDouble(), 1, 1e-10);
        VERIFY_CLOSE(rows[1]["particles.0.deposited"].toDouble(), 2, 1e-10);
        QCOMPARE(rows[0]["stop"].toInt(), 0);
        QCOMPARE(rows[1]["stop"].toInt(), 1);
    }

    void aKilledSweepGoesOnWhereItWas() {
        Lab lab(gas);
        const QString sweep = "scene.json --until 0.5 --seeds 40 --table t.csv";
        QCOMPARE(lab.sweep(sweep), 0);
        const QByteArray whole = readFile(lab.path("t.csv"));
        for (const int signal : {SIGKILL, SIGINT}) {
            lab.start(sweep + " --threads 1");
            QVERIFY(QTest::qWaitFor(
                [&] {
                    return !lab.journals().isEmpty() &&
                           readFile(lab.path(lab.journals()[0])).count('\n') >= 3;
                },
                30'000));
            kill(static_cast<pid_t>(lab.process.processId()), signal);
            lab.process.waitForFinished();
            const QString journal = lab.path(lab.journals().value(0));
            // The last line is cut short, and a digit of the first has changed.
            QByteArray kept = readFile(journal).chopped(5);
            kept[kept.indexOf('5')] = '6';
            writeFile(journal, kept);
            QCOMPARE(lab.sweep("scene.json --until 0.01 --seeds 40 --table t.csv"), 0);
            QCOMPARE(lab.summary["resumed"].toInt(), 0);
            QCOMPARE(lab.sweep(sweep), 0);
            QCOMPARE(lab.summary["resumed"].toInt(), kept.count('\n') - 2);
            QCOMPARE(readFile(lab.path("t.csv")), whole);
        }
    }

    void aRangeOfAnglesStaysInItsUnit() {
        Lab lab("{'particles': [{'generator': 'disc', 'central_mass': 1, 'count': 3}]}");
        QCOMPARE(lab.sweep("scene.json --steps 0 --table t.csv --vary entries.0.tilt=0:5deg:3"), 0);
        QCOMPARE(lab.column("entries.0.tilt"), (QStringList{"0", "2.5", "5"}));
    }

    void aRangeWithUnitsGivesWhatAListDoes() {
        Lab lab("{'particles': [{'species': 'p'}]}");
        const QString sweep = "scene.json --steps 0 --table t.csv --vary particles.0.momentum.0=";
        QCOMPARE(lab.sweep(sweep + "0,100MeV/c,200MeV/c"), 0);
        const QStringList listed = lab.column("kinetic");
        QCOMPARE(lab.sweep(sweep + "0:200MeV/c:3"), 0);
        for (int k = 0; k < 3; ++k) {
            VERIFY_CLOSE(lab.rows()[k]["particles.0.momentum.0"].toDouble(), 100 * k * mevOverC, 1e-13);
            VERIFY_CLOSE(lab.rows()[k]["kinetic"].toDouble(), listed[k].toDouble(), 1e-12);
        }
    }

    void whatIsVariedIsWhatIsMeasured() {
        Lab lab("{'particles': [{'generator': 'ring', 'count': 4, 'fixed': true}, {'velocity': [1, 0]}]}");
        const QString sweep = "scene.json --steps 0 --table t.csv ";
        QCOMPARE(lab.sweep(sweep + "--vary particles.1.velocity.0=2,3 --measure particles.1.speed"), 2);
        VERIFY_CONTAINS(lab.complaint, "entries.1");
        QCOMPARE(lab.sweep(sweep + "--set particles.2={} --measure particles.2.speed"), 2);
        VERIFY_CONTAINS(lab.complaint, "ids.3");
        QCOMPARE(lab.sweep(sweep + "--vary particles.4.mass=2,3 --measure particles.4.mass"), 0);
        QCOMPARE(lab.column("particles.4.mass"), QStringList({"2", "3"}));
        QCOMPARE(lab.sweep(sweep + "--vary entries.1.mass=4,5 --measure ids.5.mass"), 0);
        QCOMPARE(lab.column("ids.5.mass"), QStringList({"4", "5"}));
        QCOMPARE(lab.sweep(sweep + "--vary particles.0.diameter=2,4 --measure particles.0.x"), 0);
        QCOMPARE(lab.column("particles.0.x"), QStringList({"1", "2"}));
    }

    void eachDetectorAndWallHasItsColumn() {
        Lab lab("{'world': {'boundary': 'absorb', 'dimensions': 2}, 'particles': [{'velocity': [1, 0]}], "
                "'processes': [{'type': 'detector', 'name': 'near', 'position': [1, 0]}, "
                "{'type': 'detector', 'name': ' ', 'position': [-3, 0]}]}");
        QCOMPARE(lab.sweep("scene.json --until 2 --vary particles.0.velocity.0=1,3 --table t.csv"), 0);
        QCOMPARE(lab.column("hits.near"), QStringList({"1", "1"}));
        QCOMPARE(lab.column("hits.detector"), QStringList({"0", "0"}));
        QCOMPARE(lab.column("hits.x+"), QStringList({"0", "1"}));
        QCOMPARE(lab.column("hits.y-"), QStringList({"0", "0"}));
        QVERIFY(!lab.rows()[0].contains("hits.z+"));
        QCOMPARE(lab.sweep("scene.json --until 2 --vary processes.0.name=a,b --table t.csv"), 0);
        QCOMPARE(lab.column("hits.a"), QStringList({"1", "0"}));
        QCOMPARE(lab.column("hits.b"), QStringList({"0", "1"}));
    }

    void keepingRemovesStaleStatesAndNothingElse() {
        Lab lab(falling);
        const QString sweep = "scene.json --steps 1 --keep k --table t.csv ";
        QCOMPARE(lab.sweep(sweep + "--seeds 10"), 0);
        QCOMPARE(lab.sweep(sweep + "--seeds 4"), 0);
        saveScene(lab.path("k/run-9.h5"), sceneFrom("{}"));
        writeFile(lab.path("k/notes.txt"), "mine");
        const auto onlyMine = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        QVERIFY(QFile::setPermissions(lab.path("k/run-1.h5"), onlyMine));
        QCOMPARE(lab.sweep(sweep + "--vary particles.0.mass=1,-1,2"), 1);
        QCOMPARE(lab.filesIn("k"), QStringList({"notes.txt", "run-1.h5", "run-3.h5", "run-9.h5"}));
        QCOMPARE(QFile::permissions(lab.path("k/run-1.h5")), onlyMine);

        const QByteArray mine = readFile(lab.path("k/run-9.h5"));
        QCOMPARE(lab.sweep(sweep + "--seeds 9"), 2);
        VERIFY_CONTAINS(lab.complaint, "run-9.h5 is not marked");
        QCOMPARE(readFile(lab.path("k/run-9.h5")), mine);
        QCOMPARE(lab.sweep("k/run-3.h5 --steps 1 --keep k/../k --table t.csv"), 2);
        VERIFY_CONTAINS(lab.complaint, "would replace the input");
    }

    void aSignalEndsAnEndlessRunAndLosesNoOther() {
        Lab lab(gas);
        const QString sweep = "scene.json --until 1e9 --vary time=1e9,0 --table t.csv";
        const auto onlyMine = QFile::ReadOwner | QFile::WriteOwner | QFile::ReadUser | QFile::WriteUser;
        writeFile(lab.path("t.csv"), "old");
        QVERIFY(QFile::setPermissions(lab.path("t.csv"), onlyMine));
        for (const int signal : {SIGINT, SIGTERM}) {
            QVERIFY(lab.startAndFinishOneRun(sweep));
            QCOMPARE(lab.endWith(signal), 128 + signal);
            VERIFY_CONTAINS(QString::fromUtf8(lab.process.readAllStandardError()), "after 1 of 2 runs");
            QCOMPARE(QFile::permissions(lab.path(lab.journals().value(0))), onlyMine);
            QCOMPARE(readFile(lab.path("t.csv")), "old");
        }
    }

    void everyInputCountsWhenResuming() {
        Lab lab("{'particles': 'a.csv'}");
        writeFile(lab.path("a.csv"), "x,y\n1,2\n");
        writeFile(lab.path("b.csv"), "x,y\n3,4\n");
        const SweepPlan plan{.scene = lab.path("scene.json"),
                             .extent = {.steps = 1},
                             .axes = {SweepAxis::parse("particles=a.csv,b.csv")}};
        const auto fingerprintAfter = [&](const std::function<void(SweepPlan&)>& change) {
            SweepPlan changed = plan;
            change(changed);
            return Sweep(changed, registry()).fingerprint();
        };
        const Sweep sweep(plan, registry());
        const QByteArray first = sweep.fingerprint();
        writeFile(lab.path("b.csv"), "x,y\n3,4\n");
        QCOMPARE(sweep.run(1, {}).error, "");
        QCOMPARE(fingerprintAfter([&](SweepPlan& p) { p.scene = lab.path("./scene.json"); }), first);
        QVERIFY(fingerprintAfter([](SweepPlan& p) { p.index = -1; }) != first);
        QVERIFY(fingerprintAfter([](SweepPlan& p) { p.extent.steps = 2; }) != first);
        QVERIFY(fingerprintAfter([](SweepPlan& p) { p.overrides << Override::parse("time=1"); }) != first);
        QVERIFY(fingerprintAfter([](SweepPlan& p) { p.measures << "particles.0.x"; }) != first);
        QVERIFY(fingerprintAfter([](SweepPlan& p) { p.importOptions.units = UnitSet("length=au"); }) !=
                first);
        QVERIFY(fingerprintAfter([](SweepPlan& p) { p.importOptions.encoding = "latin1"; }) != first);
        QVERIFY(fingerprintOf({}, registry(), {}) != fingerprintOf({}, Registry(), {}));
        writeFile(lab.path("b.csv"), "x,y\n3,55\n");
        QVERIFY(Sweep(plan, registry()).fingerprint() != first);
        VERIFY_REFUSED(sweep.run(1, {}), "b.csv has changed");
    }

    void aRunWhoseStateIsMissingIsMadeAgain() {
        Lab lab(falling);
        const Sweep sweep(
            {.scene = lab.path("scene.json"), .extent = {.steps = 1}, .seeds = 2, .keep = lab.path(".")},
            registry());
        for (const std::size_t run : {0, 1})
            SweepBook(sweep, lab.path("t.csv")).exchange(sweep.run(run, {}));
        QVERIFY(QFile::remove(lab.path("run-1.h5")));
        SweepBook book(sweep, lab.path("t.csv"));
        QCOMPARE(book.finished(), 1);
        QCOMPARE(book.exchange(std::nullopt), std::optional<std::size_t>(0));
    }

    void aCommandTypedIntoSlurmsShellIsAlone() {
        Lab lab(falling);
        // As under srun --mpi=pmi2 -n 4 --pty bash: the shell is the task, and leads its session.
        const QString script =
            "set -m; export SLURM_TASK_PID=$$ SLURM_PROCID=0 SLURM_PTY_PORT=1 PMI_SIZE=4 "
            "SLURM_STEP_NUM_TASKS=4; \"$0\" sweep scene.json --steps 1 --table t.csv; exit $?";
        lab.process.start("setsid", {"-w", "bash", "-c", script, built("bin/corpuscle-cli")});
        QVERIFY(lab.process.waitForFinished(60'000));
        QCOMPARE(lab.process.exitCode(), 0);
        QCOMPARE(lab.rows().size(), 1);
    }

    void anAbsorbedAlphaHasRutherfordsAngle() {
        Lab lab("{}");
        QCOMPARE(lab.sweep("preset:rutherford --until 200zs --vary particles.1.position.1=10fm:100fm:4 "
                           "--measure particles.1.angle --table t.csv"),
                 0);
        for (const Row& row : lab.rows()) {
            // Far away, it would have more momentum, and so be aimed nearer.
            const double impact = row["particles.1.position.1"].toDouble() * 184.13 / 193.13;
            VERIFY_NEAR(row["particles.1.angle"].toDouble() * std::numbers::pi / 180,
                        2 * std::atan(45.5e-15 / (2 * impact)), 0.02);
        }
    }
};

QTEST_GUILESS_MAIN(SweepTest)
#include "sweep_test.moc"
