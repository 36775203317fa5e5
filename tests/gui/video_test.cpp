#include "tests/support/testing.h"
#include "ui/export/video_sink.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace corpuscle;
using namespace corpuscle::testing;

namespace {

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, QStringList{"-v", "error"} + arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

} // namespace

class VideoTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void coloursAreEncodedAndTaggedAsBt709_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("MP4") << "a.mp4";
        QTest::newRow("WebM") << "a.webm";
    }
    void coloursAreEncodedAndTaggedAsBt709() {
        QFETCH(const QString, name);
        const QTemporaryDir folder;
        const QString path = folder.filePath(name);
        constexpr int red = 20, green = 220, blue = 60;
        constexpr qsizetype pixels = qsizetype{64} * 32;
        QImage frame(64, 32, QImage::Format_RGB32);
        frame.fill(qRgb(red, green, blue));
        const auto sink = VideoSink::create(path, frame.size(), 30);
        sink->add(frame);
        sink->finish();
        QCOMPARE(outputOf("ffprobe",
                          {"-show_entries", "stream=color_range,color_space,color_transfer,color_primaries",
                           "-of", "csv", path})
                     .trimmed(),
                 "stream,tv,bt709,bt709,bt709");

        const QByteArray planes = outputOf("ffmpeg", {"-i", path, "-f", "rawvideo", "pipe:"});
        QCOMPARE(planes.size(), pixels * 3 / 2);
        const auto sample = [&](qsizetype at) { return static_cast<unsigned char>(planes[at]); };
        const double luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue;
        VERIFY_NEAR(sample(0), 16 + luma * 219 / 255, 1.5);
        VERIFY_NEAR(sample(pixels), 128 + (blue - luma) / 1.8556 * 224 / 255, 1.5);
        VERIFY_NEAR(sample(pixels * 5 / 4), 128 + (red - luma) / 1.5748 * 224 / 255, 1.5);
    }
};

QTEST_GUILESS_MAIN(VideoTest)
#include "video_test.moc"
