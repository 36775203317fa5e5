#pragma once

#include "core/io/scene/scene_files.h"
#include "tests/support/testing.h"

#include <QTemporaryDir>

namespace corpuscle::testing {

struct Imported {
    Reading reading{registry()};
    Scene scene;

    const Particles& particles() const { return scene.present.particles; }
    Particle operator[](std::size_t index) const { return particles()[index]; }
    QString remarks() const { return reading.remarks.join("; "); }
};

/// Writes a file, and reads it as a scene.
inline Imported importedWith(const ImportOptions& options, const QString& name, const QByteArray& text,
                             std::int64_t index = 0) {
    static const QTemporaryDir folder;
    writeFile(folder.filePath(name), text);
    Imported result{{.registry = registry(), .index = index, .options = options}};
    result.scene = loadScene(folder.filePath(name), result.reading);
    return result;
}

} // namespace corpuscle::testing
