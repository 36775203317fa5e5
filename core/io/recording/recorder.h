#pragma once

#include "core/io/import/formats.h"
#include "core/io/recording/frame_writer.h"

#include <QFile>

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace corpuscle {

/// Records frames into an H5MD file, or one in a plugin's format, on a thread of its own. Whenever the
/// program dies, the file is sound, and lacks at most the last second.
class Recorder {
public:
    /// Any old file stays until the first frame is on the disk. Throws InputError.
    Recorder(const QString& path, const Registry& registry);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Writes what is waiting, but cannot report a failure.
    ~Recorder();

    /// Throws RunError if an earlier frame could not be written.
    void add(RecordedFrame frame);
    /// Whether the disk is not keeping up. The run must then wait, or a crash would lose more.
    bool behind() const;
    void waitWhileBehind();
    /// Waits until all is on the disk. Throws RunError.
    void finish();

    const QString& path() const { return path_; }

private:
    using Moment = std::chrono::steady_clock::time_point;

    void work();
    bool isBehind() const;
    void stop();

    QString path_;
    QFile file_;
    /// Nothing for H5MD.
    std::optional<FrameExporter> exporter_;
    bool inPlace_ = false;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    /// With the moment at which each came. The first is being written.
    std::deque<std::pair<RecordedFrame, Moment>> waiting_;
    std::size_t waitingParticles_ = 0;
    bool finishing_ = false;
    QString failure_;
    std::thread thread_;
};

} // namespace corpuscle
