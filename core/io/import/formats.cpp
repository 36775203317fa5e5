#include "core/io/import/formats.h"

#include "core/api/guard.h"
#include "core/io/atomic_file.h"
#include "core/io/import/archive.h"

#include <QFileInfo>

namespace corpuscle {
namespace {

std::shared_ptr<const Format> make(const Extension& format, const Registry& registry) {
    return registry.create<Format>({format.name}, World());
}

std::shared_ptr<const WritableFormat> makeIfWritable(const Extension& format, const Registry& registry) {
    return std::dynamic_pointer_cast<const WritableFormat>(make(format, registry));
}

/// Keeps a plugin's mistakes from the rest of the program, and its format alive for as long as its archive.
class CheckedArchive : public Archive {
public:
    CheckedArchive(QString name, std::shared_ptr<const Format> format, std::shared_ptr<const Archive> archive)
        : name_(std::move(name)),
          format_(std::move(format)),
          archive_(std::move(archive)),
          kind_(archive_->kind()),
          size_(archive_->size()),
          columns_(archive_->columns()) {
        checkEntryCount(size_);
    }

    Kind kind() const override { return kind_; }
    std::size_t size() const override { return size_; }
    QStringList columns() const override { return columns_; }

    ArchiveEntry read(std::size_t index) const override {
        ArchiveEntry entry = guarded(name_, [&] { return archive_->read(index); });
        bool even = true;
        forEachColumn([&](const auto& column) { even = even && column.size() == entry.particles.size(); },
                      std::as_const(entry.particles));
        if (!even)
            throw RunError(
                Text::tr("the plugin “%1” failed: %2").arg(name_, Text::tr("its columns differ in length")));
        entry.particles.sortById();
        entry.values.resize(static_cast<std::size_t>(columns_.size()), qQNaN());
        return entry;
    }

private:
    QString name_;
    std::shared_ptr<const Format> format_;
    std::shared_ptr<const Archive> archive_;
    Kind kind_;
    std::size_t size_;
    QStringList columns_;
};

template <class Claims>
std::shared_ptr<const Archive> openWithFirst(const InputFile& file, const Registry& registry,
                                             const Claims& claims) {
    for (const Extension* format : registry.extensions(Family::Format))
        if (auto archive = claims(*format) ? openWith(*format, file, registry) : nullptr)
            return archive;
    return nullptr;
}

} // namespace

std::shared_ptr<const Archive> openWith(const Extension& format, const InputFile& file,
                                        const Registry& registry) {
    const std::shared_ptr<const Format> reader = make(format, registry);
    return guarded(format.name, [&] {
        const std::shared_ptr<Archive> archive = reader->open(file);
        return archive ? std::make_shared<CheckedArchive>(format.name, reader, archive) : nullptr;
    });
}

std::shared_ptr<const Archive> openByContent(const InputFile& file, const Registry& registry) {
    return openWithFirst(file, registry, [&](const Extension& format) {
        return format.recognises && guarded(format.name, [&] { return format.recognises(file); });
    });
}

std::shared_ptr<const Archive> openByExtension(const InputFile& file, const Registry& registry) {
    return openWithFirst(file, registry, [&](const Extension& format) {
        return format.fileExtensions.contains(file.extension());
    });
}

std::optional<FrameExporter> FrameExporter::find(const QString& path, const Registry& registry) {
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const Extension* format : registry.extensions(Family::Format))
        if (auto writer =
                format->fileExtensions.contains(extension) ? makeIfWritable(*format, registry) : nullptr)
            return FrameExporter(format->name, std::move(writer));
    return std::nullopt;
}

QString FrameExporter::listExtensions(QStringList ours, const Registry& registry) {
    for (const Extension* format : registry.extensions(Family::Format))
        if (makeIfWritable(*format, registry))
            ours << format->fileExtensions.first();
    ours.removeDuplicates();
    if (ours.size() < 2)
        return '.' + ours.value(0);
    const QString last = '.' + ours.takeLast();
    return Text::tr("%1 or %2").arg('.' + ours.join(", ."), last);
}

void FrameExporter::write(const WritableFormat::Write& sink, const Particles& particles, const Clock& clock,
                          const World& world, const Progress& progress) const {
    guarded(name_, [&] { format_->writeFrame(sink, particles, clock, world, progress); });
}

void FrameExporter::write(const WritableFormat::Write& sink, const Scene& scene,
                          const Progress& progress) const {
    guarded(name_, [&] { format_->writeScene(sink, scene, progress); });
}

void exportFrames(const QString& path, const Archive& archive, const Registry& registry,
                  const Progress& progress) {
    const auto exporter = FrameExporter::find(path, registry);
    if (!exporter)
        throw InputError(Text::tr("cannot write %1: its name must end in %2")
                             .arg(path, FrameExporter::listExtensions({}, registry)));
    AtomicFile file(path);
    for (std::size_t index = 0; index < archive.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(archive.size()));
        Reading reading{registry};
        const Scene scene = sceneOf(archive, index, reading);
        exporter->write([&file](const QByteArray& text) { file.write(text); }, scene);
    }
    file.commit();
}

} // namespace corpuscle
