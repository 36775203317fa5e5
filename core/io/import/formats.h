#pragma once

#include "core/api/format.h"
#include "core/api/registry.h"

// The formats that plugins offer are asked in the registry's order, which does not follow from how they were
// loaded.

namespace corpuscle {

/// Null if the format declines the file. What its entries hold is checked as they are read. Throws Error.
std::shared_ptr<const Archive> openWith(const Extension& format, const InputFile& file,
                                        const Registry& registry);

/// With the first format that recognises the file, and does not decline it; else null. Throws Error.
std::shared_ptr<const Archive> openByContent(const InputFile& file, const Registry& registry);
/// The same among the formats that name its extension.
std::shared_ptr<const Archive> openByExtension(const InputFile& file, const Registry& registry);

/// Writes frames in the format that a plugin offers for a file's extension.
class FrameExporter {
public:
    /// Nothing if no format writes such files.
    static std::optional<FrameExporter> find(const QString& path, const Registry& registry);
    /// For messages, as in ".h5, .csv or .xyz": the extensions `ours`, then one of each format that writes.
    static QString listExtensions(QStringList ours, const Registry& registry);

    /// Throws Error.
    void write(const WritableFormat::Write& sink, const Particles& particles, const Clock& clock,
               const World& world, const Progress& progress = {}) const;
    void write(const WritableFormat::Write& sink, const Scene& scene, const Progress& progress = {}) const;

private:
    FrameExporter(QString name, std::shared_ptr<const WritableFormat> format)
        : name_(std::move(name)), format_(std::move(format)) {}

    QString name_;
    std::shared_ptr<const WritableFormat> format_;
};

/// Writes every entry as a frame, in the format that the name asks for. The old file stays as it was unless
/// the new one is whole. Throws Error.
void exportFrames(const QString& path, const Archive& archive, const Registry& registry,
                  const Progress& progress);

} // namespace corpuscle
