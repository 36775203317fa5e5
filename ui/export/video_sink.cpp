#include "ui/export/video_sink.h"

#include "core/base/error.h"
#include "core/io/durability.h"
#include "ui/export/image_export.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace corpuscle {
namespace {

class PictureSink : public VideoSink {
public:
    explicit PictureSink(const QString& path) : stem_(path.chopped(4)) {
        // The dialog has asked about another name, and left-over frames would join the new ones.
        if (QFileInfo::exists(nameOf(1)))
            throw InputError(Text::tr("%1 is already there; choose another name").arg(nameOf(1)));
    }

    void add(const QImage& frame) override { saveImage(frame, nameOf(++count_)); }

private:
    QString nameOf(int number) const { return stem_ + QString("-%1.png").arg(number, 5, 10, QChar('0')); }

    QString stem_;
    int count_ = 0;
};

class Encoder : public VideoSink {
public:
    Encoder(const QString& path, QSize size, int framesPerSecond)
        : path_(path),
          folder_(QFileInfo(path).absoluteDir().filePath(".corpuscle")),
          draft_(folder_.filePath("film." + QFileInfo(path).suffix())) {
        if (!canEncode())
            throw InputError(Text::tr("a video needs the program ffmpeg; install it, or export .png frames"));
        if (!folder_.isValid())
            throw InputError(Text::tr("cannot write %1: %2").arg(path, folder_.errorString()));
        // Players want even sizes and this pixel format. They take untagged HD video for BT.709, whereas
        // ffmpeg would convert by BT.601.
        const QString filters =
            "pad=ceil(iw/2)*2:ceil(ih/2)*2,"
            "scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p,"
            "setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv";
        ffmpeg_.start("ffmpeg", {"-v", "error", "-f", "rawvideo", "-pixel_format", "bgr0", "-video_size",
                                 QString("%1x%2").arg(size.width()).arg(size.height()), "-framerate",
                                 QString::number(framesPerSecond), "-i", "pipe:", "-vf", filters, "-crf",
                                 "20", "file:" + draft_});
    }
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    ~Encoder() override {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    void add(const QImage& frame) override {
        ffmpeg_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (ffmpeg_.bytesToWrite() > 0)
            if (!ffmpeg_.waitForBytesWritten(-1))
                fail();
    }

    void finish() override {
        ffmpeg_.closeWriteChannel();
        if (!ffmpeg_.waitForFinished(-1) || ffmpeg_.exitStatus() != QProcess::NormalExit ||
            ffmpeg_.exitCode() != 0)
            fail();
        if (!renameOver(draft_, path_))
            throw RunError(Text::tr("cannot write %1: %2").arg(path_, qt_error_string(errno)));
    }

private:
    [[noreturn]] void fail() {
        ffmpeg_.waitForFinished(1000);
        throw RunError(Text::tr("ffmpeg failed: %1")
                           .arg(QString::fromUtf8(ffmpeg_.readAllStandardError()).trimmed().right(400)));
    }

    QString path_;
    QTemporaryDir folder_;
    QString draft_;
    QProcess ffmpeg_;
};

} // namespace

bool VideoSink::canEncode() {
    return !QStandardPaths::findExecutable("ffmpeg").isEmpty();
}

std::unique_ptr<VideoSink> VideoSink::create(const QString& path, QSize size, int framesPerSecond) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "png")
        return std::make_unique<PictureSink>(path);
    if (suffix != "mp4" && suffix != "webm")
        throw InputError(Text::tr("cannot write %1: its name must end in .mp4, .webm or .png").arg(path));
    return std::make_unique<Encoder>(path, size, framesPerSecond);
}

} // namespace corpuscle
