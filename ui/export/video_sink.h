#pragma once

#include <QImage>

#include <memory>

namespace corpuscle {

/// Takes the frames of a film. Each call throws Error; what was not finished leaves no video behind.
class VideoSink {
public:
    /// `path` ends in .mp4 or .webm for a video, or in .png for pictures that are numbered from
    /// NAME-00001.png on.
    static std::unique_ptr<VideoSink> create(const QString& path, QSize size, int framesPerSecond);
    /// Whether ffmpeg is there.
    static bool canEncode();

    VideoSink() = default;
    VideoSink(const VideoSink&) = delete;
    VideoSink& operator=(const VideoSink&) = delete;
    virtual ~VideoSink() = default;

    virtual void add(const QImage& frame) = 0;
    virtual void finish() {}
};

} // namespace corpuscle
