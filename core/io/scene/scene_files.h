#pragma once

#include "core/io/atomic_file.h"
#include "core/io/scene/reading.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

enum class FileFormat { Hdf5, Json, Table, Xyz };

/// By its extension, in any case; nothing if scenes are not written as that.
std::optional<FileFormat> formatOf(const QString& path);

/// Those of every file that loadScene() reads, without their dots.
QStringList readableExtensions();

/// Reads `preset:NAME` or a file. Throws InputError, naming the file and the cause.
Scene loadScene(const QString& address, Reading& reading);

/// A file that a scene is about to be written to. Making it first finds a bad name or place before a long
/// run.
class SceneOutput {
public:
    explicit SceneOutput(const QString& path);

    /// A table holds the particles alone, and `force`.
    void write(const Scene& scene, const VectorColumn& force = {}, const Progress& progress = {});
    void commit() { file_.commit(); }

private:
    FileFormat format_;
    AtomicFile file_;
};

/// The old file stays as it was unless the new one is written whole. Throws Error.
void saveScene(const QString& path, const Scene& scene, const VectorColumn& force = {},
               const Progress& progress = {});

} // namespace corpuscle
