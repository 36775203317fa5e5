#pragma once

#include "core/io/atomic_file.h"
#include "core/io/import/formats.h"
#include "core/io/scene/reading.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// Those that need no plugin.
enum class FileFormat { Hdf5, Json, Table };

/// By its extension, in any case.
std::optional<FileFormat> formatOf(const QString& path);

/// Whether a file of this name keeps the settings and the start too, and not just particles.
bool holdsWholeScene(const QString& path);

/// Those of every file that loadScene() reads, without their dots.
QStringList readableExtensions(const Registry& registry);

/// Reads `preset:NAME` or a file. Throws InputError, naming the file and the cause.
Scene loadScene(const QString& address, Reading& reading);

/// A file that a scene is about to be written to. Making it first finds a bad name or place before a long
/// run.
class SceneOutput {
public:
    SceneOutput(const QString& path, const Registry& registry);

    /// Makes a whole scene a checkpoint. Reading::bookmark gives it back.
    void setBookmark(const QJsonObject& bookmark) { bookmark_ = bookmark; }
    /// A table holds the particles alone, and `force`.
    void write(const Scene& scene, const VectorColumn& force = {}, const Progress& progress = {});
    void commit() { file_.commit(); }

private:
    std::optional<FrameExporter> exporter_;
    AtomicFile file_;
    QJsonObject bookmark_;
};

/// Writes .h5, .json or .csv. The old file stays as it was unless the new one is written whole. Throws Error.
void saveScene(const QString& path, const Scene& scene, const VectorColumn& force = {},
               const Progress& progress = {});

/// The same, also in the formats of plugins.
void exportScene(const QString& path, const Scene& scene, const Registry& registry,
                 const VectorColumn& force = {}, const Progress& progress = {});

} // namespace corpuscle
