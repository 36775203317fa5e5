#include "tests/support/testing.h"

#include <QImage>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

struct Result {
    int status = 0;
    QByteArray output;
    QString errors;

    QJsonValue operator[](const char* key) const {
        return QJsonDocument::fromJson(output).object().value(key);
    }
};

Result start(const QString& program, const QStringList& arguments, const QStringList& environment = {}) {
    QProcess process;
    process.start("env", environment + QStringList{built("bin/" + program)} + arguments);
    process.waitForFinished(120'000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput(), process.readAllStandardError()};
}

Result cli(const QStringList& arguments) {
    return start("corpuscle-cli", arguments, {"-u", "DISPLAY"});
}

} // namespace

class ProgramsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runWritesItsSummaryStateAndSeries() {
        const QTemporaryDir folder;
        const Result result =
            cli({"run", "preset:figure-eight", "--steps", "25", "--every", "10", "--threads", "1", "--series",
                 folder.filePath("s.csv"), "--events", folder.filePath("e.jsonl"), "-o",
                 folder.filePath("a.h5"), "-o", folder.filePath("a.csv")});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, "");
        QCOMPARE(result["steps"], 25);
        QCOMPARE(result["solver"], "direct");
        VERIFY_CLOSE(result["energy"]["kinetic"].toDouble() + result["energy"]["potential"].toDouble(),
                     -1.28714199, 1e-7);
        const QByteArrayList rows = readFile(folder.filePath("s.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[0].startsWith("time [s],step,particles,kinetic [J]"));
        QCOMPARE(rows[3].split(',')[1], "20");
        QVERIFY(QFile::exists(folder.filePath("e.jsonl")));
        QVERIFY(load(folder.filePath("a.h5")).present.particles ==
                load(folder.filePath("a.csv")).present.particles);
        QCOMPARE(cli({"run", folder.filePath("a.h5"), "--until", "100 ms"})["steps"], 25);
    }

    void aLogNeverReplacesAnInputAndAnIdleGroupIsReported() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("in.csv"), "x,mass\n1,2\n");
        writeFile(folder.filePath("a.json"),
                  R"({"particles": "in.csv", "forces": [{"type": "drag", "group": "ions"}]})");
        QCOMPARE(
            cli({"run", folder.filePath("a.json"), "--steps", "1", "--series", folder.filePath("in.csv")})
                .status,
            2);
        QCOMPARE(readFile(folder.filePath("in.csv")), "x,mass\n1,2\n");
        VERIFY_CONTAINS(cli({"run", folder.filePath("a.json"), "--steps", "1"}).errors,
                        "no particle is in the group “ions”");
    }

    void listPutsTheNameFirst() {
        QVERIFY(cli({"list", "presets"}).output.startsWith("sandbox "));
        VERIFY_CONTAINS(cli({"list", "integrators"}).output, "\nleapfrog ");
        VERIFY_CONTAINS(cli({"list", "forces", "--plugin", built("examples/harmonic-trap.so")}).output,
                        "\nharmonic-trap ");
    }

    void failureHasAStatusAMessageAndLeavesTheOldFile_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const QStringList sound{"preset:figure-eight", "--steps", "1000"};
        QTest::newRow("no extent") << QStringList{"preset:sandbox"} << 2 << "--steps";
        QTest::newRow("bad count") << QStringList{"preset:sandbox", "--steps", "1.5"} << 2 << "whole number";
        QTest::newRow("past") << QStringList{"preset:sandbox", "--until", "-1"} << 2 << "clock";
        QTest::newRow("no file") << QStringList{"absent.h5", "--steps", "1"} << 2
                                 << "absent.h5: No such file";
        QTest::newRow("bad preset") << QStringList{"preset:sandbx", "--steps", "1"} << 2 << "“sandbox”";
        QTest::newRow("bad option") << sound + QStringList{"--stesp"} << 2 << "stesp";
        QTest::newRow("bad output") << sound + QStringList{"-o", "a.doc"} << 2 << ".h5";
        QTest::newRow("missing plugin")
            << sound + QStringList{"--set", "forces.1.type=harmonic-trap"} << 2 << "--plugin";
        QTest::newRow("failing plugin") << sound + QStringList{"--plugin", built("test-plugins/awkward.so"),
                                                               "--set", "forces.1.type=broken-throws"}
                                        << 1 << "broken-throws";
    }
    void failureHasAStatusAMessageAndLeavesTheOldFile() {
        QFETCH(const QStringList, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.h5"), "old");
        const Result result = cli(QStringList{"run", "-o", folder.filePath("a.h5")} + arguments);
        QCOMPARE(result.status, status);
        VERIFY_CONTAINS(result.errors, message);
        QCOMPARE(result.output, "");
        QCOMPARE(readFile(folder.filePath("a.h5")), "old");
    }

    void theWindowPlaysFramesAndTakesItsPicture() {
        const QTemporaryDir folder;
        const Result result = start("corpuscle", {"preset:figure-eight", "--frames", "10", "--size",
                                                  "1366x768", "--screenshot", folder.filePath("a.png")});
        QCOMPARE(result.status, 0);
        QCOMPARE(result["frames"], 10);
        QCOMPARE(result["particles"], 3);
        QVERIFY(result["steps"].toInt() >= 10 && result["longest_stall_ms"].isDouble());
        QCOMPARE(QImage(folder.filePath("a.png")).size(), QSize(1366, 768));
    }

    void withoutOpenGlTheWindowSaysSo() {
        const Result result = start("corpuscle", {"--frames", "1"}, {"QT_XCB_GL_INTEGRATION=none"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "OpenGL 3.3");
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "programs_test.moc"
