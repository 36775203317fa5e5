#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

/// Its status, and all that it printed.
QString shell(const QString& script, const QString& folder) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start("bash", {"-ec", script});
    process.waitForFinished(250'000);
    return QString("status %1: ").arg(process.exitCode()) + process.readAll();
}

} // namespace

class InstalledTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMovedInstallationBuildsChecksAndRunsANewPlugin() {
        const QTemporaryDir folder;
        const auto in = [&folder](const QString& script) { return shell(script, folder.path()); };
        VERIFY_CONTAINS(
            in("cmake --install '" + built("") + "' --prefix first >/dev/null; mv first 'my prefix'"),
            "status 0");
        const QString source = QDir(QDir::currentPath() + "/..").canonicalPath();
        QCOMPARE(in("ldd 'my prefix'/bin/* 'my prefix'/lib/corpuscle/* | grep -F '" + source +
                    "' || grep -rF '" + source + "' 'my prefix/lib/cmake' || true"),
                 "status 0: ");
        VERIFY_CONTAINS(in("'my prefix/bin/corpuscle-cli' new-plugin soft-atoms | bash -e"), "status 0");
        QVERIFY(readFile(folder.filePath("soft-atoms/plugin.cpp")).count('\n') <= 30);

        const QString plugin = " soft-atoms/build/soft-atoms.so",
                      use = " preset:orbit --set forces.1.type=soft-atoms --plugin" + plugin;
        VERIFY_CONTAINS(in("'my prefix/bin/corpuscle-cli' check-plugin" + plugin),
                        "status 0: ok      soft-atoms");
        VERIFY_CONTAINS(in("'my prefix/bin/corpuscle-cli' run --steps 10" + use), R"("steps":10)");
        VERIFY_CONTAINS(in("'my prefix/bin/corpuscle' --frames 3" + use), R"("frames":3)");
        VERIFY_CONTAINS(in("'my prefix/bin/corpuscle-cli' new-plugin soft-atoms"), "already holds files");
        VERIFY_CONTAINS(in("PATH=\"$PWD/my prefix/bin:$PATH\"; . 'my "
                           "prefix/share/bash-completion/completions/corpuscle'; COMP_LINE='corpuscle-cli "
                           "run --unt' COMP_POINT=99 "
                           "COMP_WORDS=(corpuscle-cli run --unt) COMP_CWORD=2; _corpuscle corpuscle-cli "
                           "--unt run; echo $COMPREPLY"),
                        "status 0: --until");
    }

    void everyKindOfExampleBuildsOutsideTheTreeAndKeepsItsContracts() {
        const QTemporaryDir folder;
        const auto in = [&folder](const QString& script) { return shell(script, folder.path()); };
        VERIFY_CONTAINS(in("cmake --install '" + built("") + "' --prefix prefix >/dev/null"), "status 0");
        // One project for all spares configuring each. The manual's own plugin is among them.
        const QByteArray manual = readFile("../docs/plugins.md");
        const qsizetype begin = manual.indexOf("```cpp\n") + 7;
        QVERIFY(QDir(folder.path()).mkdir("screened"));
        writeFile(folder.filePath("screened/plugin.cpp"),
                  manual.sliced(begin, manual.indexOf("```", begin) - begin));
        QStringList names{"screened"};
        for (const QString kind : {"field", "bond", "splitting", "medium", "format"}) {
            names << "my-" + kind;
            VERIFY_CONTAINS(in("prefix/bin/corpuscle-cli new-plugin my-" + kind + " --kind " + kind),
                            "status 0");
        }
        QString project = "cmake_minimum_required(VERSION 3.25)\nproject(all CXX)\nfind_package(Corpuscle "
                          "REQUIRED HINTS prefix)\n";
        for (const QString& name : std::as_const(names))
            project += QString("corpuscle_add_plugin(%1 SOURCES %1/plugin.cpp)\n").arg(name);
        writeFile(folder.filePath("CMakeLists.txt"), project.toUtf8());
        VERIFY_CONTAINS(in("cmake -B build >/dev/null && cmake --build build -j2"), "status 0");
        for (const QString& name : std::as_const(names))
            VERIFY_CONTAINS(in("prefix/bin/corpuscle-cli check-plugin build/" + name + ".so"),
                            "status 0: ok      " + name);
    }

    void checkPluginNamesWhatIsBroken() {
        const QString report =
            shell(built("bin/corpuscle-cli") + " check-plugin " + built("test-plugins/awkward.so"), {});
        VERIFY_CONTAINS(report, "status 1");
        VERIFY_CONTAINS(report, "FAILED  broken-nan restarts exactly");
    }

    void theReferenceInTheManualIsCurrent() {
        QCOMPARE(shell(built("bin/corpuscle-cli") + " reference | diff - ../docs/reference.md", {}),
                 "status 0: ");
    }
};

QTEST_GUILESS_MAIN(InstalledTest)
#include "installed_test.moc"
