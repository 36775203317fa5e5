#pragma once

#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <sys/resource.h>

#include <csignal>

namespace corpuscle::testing {

/// Under mpirun, if there are several ranks.
inline void startOnRanks(QProcess& process, QStringList command, int ranks) {
    if (ranks > 1)
        command =
            QStringList{"mpirun", "--allow-run-as-root", "--oversubscribe", "-np", QString::number(ranks)} +
            command;
    process.start(command.first(), command.sliced(1));
}

/// A folder with a scene in it, and the command line at work there.
class Bench {
public:
    explicit Bench(int particles = 5) {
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

    void start(const QString& arguments, int ranks = 1) {
        startOnRanks(process, QStringList{built("bin/corpuscle-cli"), "run"} + arguments.split(' '), ranks);
    }
    int finish() {
        return process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit
                   ? process.exitCode()
                   : -1;
    }
    int run(const QString& arguments, int ranks = 1) {
        start(arguments, ranks);
        return finish();
    }
    void send(int signal) const { kill(static_cast<pid_t>(process.processId()), signal); }
    QString errors() { return QString::fromUtf8(process.readAllStandardError()); }
    QByteArray read(const QString& name) const { return readFile(path(name)); }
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

} // namespace corpuscle::testing
