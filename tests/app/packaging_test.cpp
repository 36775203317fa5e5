#include "tests/support/testing.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Its status, and all that it printed. There is no display.
QString outcomeOf(const QStringList& command) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("env",
                  QStringList{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM"} + command);
    process.waitForFinished(250'000);
    return QString("status %1: ").arg(process.exitCode()) + process.readAll();
}

} // namespace

class PackagingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowAnswersWithoutADisplay() {
        const QString program = built("bin/corpuscle");
        VERIFY_CONTAINS(outcomeOf({program, "--version"}), "status 0: corpuscle 0.");
        VERIFY_CONTAINS(outcomeOf({program, "preset:orbit", "-h"}), "status 0: Usage:");
        VERIFY_CONTAINS(outcomeOf({program, "--fulscreen"}), "status 2: corpuscle: Unknown option");
        const QString started = outcomeOf({program, "--frames", "1"});
        VERIFY_CONTAINS(started, "status 1: ");
        VERIFY_CONTAINS(started, "corpuscle: the window needs a display");
    }

    void theReferenceKeepsTheStarsOfUnits() {
        VERIFY_CONTAINS(outcomeOf({built("bin/corpuscle-cli"), "reference"}), R"(| J\*m |)");
    }

    void thePackageHasItsNoticesAndOnlySuggestsMpi() {
        if (QStandardPaths::findExecutable("dpkg-shlibdeps").isEmpty())
            QSKIP("Making a Debian package needs dpkg-dev.");
        const QTemporaryDir folder;
        VERIFY_CONTAINS(outcomeOf({"cpack", "--config", built("CPackConfig.cmake"), "-B", folder.path()}),
                        "status 0");
        const QString package = folder.filePath(QDir(folder.path()).entryList({"*.deb"}).value(0));
        const QString needed = outcomeOf({"dpkg-deb", "--field", package, "Depends", "Recommends"});
        VERIFY_CONTAINS(needed, "libqt6core");
        QVERIFY2(!needed.contains("mpi"), qPrintable(needed));
        VERIFY_CONTAINS(outcomeOf({"dpkg-deb", "--field", package, "Suggests"}), "openmpi-bin");

        QCOMPARE(outcomeOf({"dpkg-deb", "--extract", package, folder.filePath("root")}), "status 0: ");
        const QString share = folder.filePath("root/usr/share/");
        VERIFY_CONTAINS(outcomeOf({"zcat", share + "doc/corpuscle/changelog.gz"}), "## 0.1.0");
        VERIFY_CONTAINS(readFile(share + "doc/corpuscle/copyright"), "Particle Data Group");
        const QByteArray entry = readFile(share + "applications/org.corpuscle.Corpuscle.desktop");
        VERIFY_CONTAINS(entry, "Exec=corpuscle");
        QVERIFY(!entry.contains("x-hdf"));
    }
};

QTEST_GUILESS_MAIN(PackagingTest)
#include "packaging_test.moc"
