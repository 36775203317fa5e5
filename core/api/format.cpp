#include "core/api/format.h"

#include "core/api/input/spool.h"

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
    std::mutex preparing;
    /// Null until they are needed.
    std::shared_ptr<Spool> unpacked, converted;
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
    const QFileInfo name(path_.toLower());
    return (name.suffix() == "gz" ? QFileInfo(name.completeBaseName()) : name).suffix();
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
    if (!isGzip(*device))
        return device;
    const std::lock_guard lock(source_->preparing);
    if (!source_->unpacked)
        source_->unpacked = unpackGzip(*device, progress_);
    return source_->unpacked->open();
}

std::unique_ptr<QIODevice> InputFile::openText() const {
    std::unique_ptr<QIODevice> bytes = open();
    const auto marked = QStringConverter::encodingForData(bytes->peek(4));
    QStringDecoder decoder = marked ? QStringDecoder(*marked) : decoderFor(options_.encoding);
    if (QStringConverter::encodingForName(decoder.name()) == QStringConverter::Utf8)
        return bytes;
    const std::lock_guard lock(source_->preparing);
    if (!source_->converted)
        source_->converted = convertToUtf8(*bytes, std::move(decoder), progress_);
    return source_->converted->open();
}

bool InputFile::startsWith(QByteArrayView signature) const {
    constexpr qint64 mostBlanks = 200;
    return open()->read(mostBlanks + signature.size()).trimmed().startsWith(signature);
}

std::shared_ptr<Archive> archiveOf(ArchiveEntry entry, Archive::Kind kind) {
    return std::make_shared<SingleEntry>(std::move(entry), kind);
}

void checkEntryCount(std::size_t count) {
    if (count > mostEntries)
        throw InputError(Text::tr("it holds more than %1 events or frames").arg(mostEntries));
}

} // namespace corpuscle
