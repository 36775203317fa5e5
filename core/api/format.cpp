#include "core/api/format.h"

#include "core/model/scene/scene.h"

#include <QBuffer>
#include <QFileInfo>

namespace corpuscle {
namespace {

class SingleEntry : public Archive {
public:
    SingleEntry(ArchiveEntry entry, Kind kind) : entry_(std::move(entry)), kind_(kind) {}

    Kind kind() const override { return kind_; }
    std::size_t size() const override { return 1; }
    ArchiveEntry read(std::size_t /*index*/) const override { return entry_; }

private:
    ArchiveEntry entry_;
    Kind kind_;
};

} // namespace

struct InputFile::Source {
    std::optional<QByteArray> content;
};

InputFile::InputFile(QString path, Progress progress, ImportOptions options)
    : path_(std::move(path)),
      progress_(std::move(progress)),
      options_(std::move(options)),
      source_(std::make_shared<Source>()) {}

InputFile InputFile::inMemory(const QString& name, const QByteArray& content, ImportOptions options) {
    InputFile file(name, {}, std::move(options));
    file.source_->content = content;
    return file;
}

QString InputFile::extension() const {
    return QFileInfo(path_).suffix().toLower();
}

std::unique_ptr<QIODevice> InputFile::open() const {
    std::unique_ptr<QIODevice> device;
    if (source_->content) {
        auto buffer = std::make_unique<QBuffer>();
        buffer->setData(*source_->content);
        device = std::move(buffer);
    } else {
        device = std::make_unique<QFile>(path_);
    }
    if (!device->open(QIODevice::ReadOnly))
        throw InputError(device->errorString());
    return device;
}

std::unique_ptr<QIODevice> InputFile::openText() const {
    return open();
}

bool InputFile::startsWith(QByteArrayView signature) const {
    constexpr qint64 mostBlanks = 200;
    return open()->read(mostBlanks + signature.size()).trimmed().startsWith(signature);
}

std::shared_ptr<Archive> archiveOf(ArchiveEntry entry, Archive::Kind kind) {
    return std::make_shared<SingleEntry>(std::move(entry), kind);
}

void WritableFormat::writeScene(const Write& write, const Scene& scene, const Progress& progress) const {
    writeFrame(write, scene.present.particles, scene.present.clock, worldOf(scene.settings), progress);
}

void checkEntryCount(std::size_t count) {
    if (count > mostEntries)
        throw InputError(Text::tr("it holds more than %1 events or frames").arg(mostEntries));
}

} // namespace corpuscle
