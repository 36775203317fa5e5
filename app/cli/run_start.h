#pragma once

#include "app/cli/run_options.h"
#include "core/model/scene/scene.h"
#include "core/run/bookmark.h"

namespace corpuscle {

/// Where a run begins: in the scene that it was given, or at a checkpoint that the same command has left.
class RunStart {
public:
    /// Reads the scene. Throws InputError.
    RunStart(const QCommandLineParser& parser, const RunOptions& options, const Registry& registry);

    /// Takes the checkpoint's scene instead, if there is one. Throws InputError if it is another run's.
    void takeCheckpoint();

    /// The scene as it was given.
    const QString& address() const { return options_.scene; }

    Scene scene;
    /// The files that no output may replace.
    QStringList inputs;
    /// That of this run, with the marks of the logs that the scene has come with.
    Bookmark bookmark;
    /// Whether the same command has been given before, and has come this far.
    bool resumes = false;

private:
    bool goesOnInPlace();
    void adopt(Scene saved, const Bookmark& found);
    QString fingerprintFor(const QStringList& files) const;

    const RunOptions& options_;
    const Registry& registry_;
    QString checkpoint_;
    qint64 every_;
    bool overwrites_;
    /// The scene is its own checkpoint.
    bool inPlace_;
};

} // namespace corpuscle
