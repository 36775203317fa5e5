#include "core/api/input/spool.h"

#include <QDir>
#include <QScopeGuard>
#include <zlib.h>

namespace corpuscle {
namespace {

constexpr qint64 bytesAtOnce = 1 << 18;
/// Numbers as text shrink 3 to 10 times. A file that was made to fill the disk shrinks 1000 times.
constexpr qint64 freelyUnpackedMebibytes = 512, greatestRatio = 100;

class SpoolReader : public QIODevice {
public:
    explicit SpoolReader(std::shared_ptr<Spool> spool) : spool_(std::move(spool)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    qint64 size() const override { return spool_->size(); }

protected:
    qint64 readData(char* data, qint64 most) override { return spool_->read(pos(), data, most); }
    qint64 writeData(const char* /*data*/, qint64 /*count*/) override { return -1; }

private:
    std::shared_ptr<Spool> spool_;
};

/// Empty at the end.
QByteArray nextPiece(QIODevice& file, const Progress& progress) {
    progress.report(static_cast<double>(file.pos()) / static_cast<double>(std::max<qint64>(file.size(), 1)));
    QByteArray piece = file.read(bytesAtOnce);
    if (piece.isEmpty() && !file.atEnd())
        throw InputError(file.errorString());
    return piece;
}

} // namespace

Spool::Spool() {
    check(file_.open());
}

void Spool::check(bool succeeded) const {
    if (!succeeded)
        throw RunError(
            Text::tr("the file's text cannot be kept in %1: %2; the variable TMPDIR names another folder")
                .arg(QDir::tempPath(), file_.errorString()));
}

void Spool::append(QByteArrayView bytes) {
    check(file_.write(bytes.data(), bytes.size()) == bytes.size() && file_.flush());
    size_ += bytes.size();
}

std::unique_ptr<QIODevice> Spool::open() {
    return std::make_unique<SpoolReader>(shared_from_this());
}

qint64 Spool::read(qint64 from, char* data, qint64 most) {
    const std::lock_guard lock(seeking_);
    return file_.seek(from) ? file_.read(data, most) : -1;
}

bool isGzip(QIODevice& file) {
    return file.peek(2) == "\x1f\x8b";
}

std::shared_ptr<Spool> unpackGzip(QIODevice& file, const Progress& progress) {
    constexpr int gzipOnly = 16;
    z_stream stream{};
    if (inflateInit2(&stream, gzipOnly + MAX_WBITS) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&stream] { inflateEnd(&stream); });
    auto spool = std::make_shared<Spool>();
    QByteArray packed, unpacked(bytesAtOnce, 0);
    for (int state = Z_OK;;) {
        if (stream.avail_in == 0) {
            packed = nextPiece(file, progress);
            stream.next_in = reinterpret_cast<Bytef*>(packed.data());
            stream.avail_in = static_cast<uInt>(packed.size());
        }
        // Files that were packed one by one may lie end to end, and zeros may pad the last.
        if (state == Z_STREAM_END) {
            if (stream.avail_in == 0)
                return spool;
            if (*stream.next_in == 0) {
                ++stream.next_in;
                --stream.avail_in;
                continue;
            }
            inflateReset(&stream);
        }
        stream.next_out = reinterpret_cast<Bytef*>(unpacked.data());
        stream.avail_out = bytesAtOnce;
        state = inflate(&stream, Z_NO_FLUSH);
        if (state == Z_BUF_ERROR)
            throw InputError(Text::tr("the compressed file is cut off"));
        if (state != Z_OK && state != Z_STREAM_END)
            throw InputError(Text::tr("the compressed file is damaged"));
        spool->append(QByteArrayView(unpacked).chopped(stream.avail_out));
        if (spool->size() > std::max(freelyUnpackedMebibytes << 20U, greatestRatio * file.pos()))
            throw InputError(
                Text::tr("it unpacks to more than %1 MiB and %2 times its size, which is the limit; "
                         "if that is right, unpack it with gunzip")
                    .arg(freelyUnpackedMebibytes)
                    .arg(greatestRatio));
    }
}

std::shared_ptr<Spool> convertToUtf8(QIODevice& file, QStringDecoder decoder, const Progress& progress) {
    auto spool = std::make_shared<Spool>();
    const bool byIcu = !QStringConverter::encodingForName(decoder.name());
    QStringEncoder encoder(QStringConverter::Utf8);
    for (QByteArray piece; !(piece = nextPiece(file, progress)).isEmpty();) {
        const QString text = decoder(piece);
        spool->append(QByteArray(encoder(text)));
        // Qt 6.4 does not count the errors of ICU, which only leaves a substitute for each.
        const bool substituted =
            byIcu && (text.contains(QChar::ReplacementCharacter) || text.contains(u'\x1a'));
        if (substituted || decoder.hasError() || encoder.hasError())
            throw InputError(
                Text::tr("the text is not %1; choose its encoding with --encoding").arg(decoder.name()));
    }
    return spool;
}

} // namespace corpuscle
