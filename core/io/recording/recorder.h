#pragma once

#include "core/io/growing_file.h"
#include "core/io/import/formats.h"
#include "core/io/recording/frame_writer.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace corpuscle {

/// Whether a recording of this name would keep the particles' image counts, if they had any.
bool recordsImageCounts(const QString& path, const World& world);

/// Records frames into an H5MD file, or one in a plugin's format, on a thread of its own. Whenever the
/// program dies, the file is sound, and lacks at most the last second.
class Recorder {
public:
    /// Any old file stays until the first frame is on the disk. Throws InputError.
    Recorder(const QString& path, const Registry& registry, Population population = Population::Unbounded);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Writes what is waiting, but cannot report a failure.
    ~Recorder();

    /// Whether the old file has the frames that were there at the mark.
    bool reaches(const FileMark& mark) const;
    /// Before any frame is added: goes on from such a mark. Throws Error.
    void resume(const FileMark& mark);

    /// Throws RunError if an earlier frame could not be written.
    void add(RecordedFrame frame);
    /// Whether the disk is not keeping up. The run must then wait, or a crash would lose more.
    bool behind() const;
    void waitWhileBehind();
    /// Waits until the frames so far are on the disk. Throws RunError.
    FileMark mark();
    /// The same, and it takes no more.
    void finish();

    const QString& path() const { return file_.path(); }

private:
    using Moment = std::chrono::steady_clock::time_point;

    void work();
    void write(const RecordedFrame& frame);
    FileMark commit();
    /// So many frames may wait in any case.
    bool isBehind(std::size_t spared) const;
    void stop();

    const Registry& registry_;
    Population population_;
    /// Nothing for H5MD.
    std::optional<FrameExporter> exporter_;
    GrowingFile file_;
    std::unique_ptr<FrameWriter> writer_;
    qint64 frames_ = 0;

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    /// With the moment at which each came. The first is being written.
    std::deque<std::pair<RecordedFrame, Moment>> waiting_;
    std::size_t waitingParticles_ = 0;
    /// What writing the last frame took.
    std::chrono::duration<double> timePerParticle_{1e-5};
    /// What is on the disk, and whether that is all that has been written.
    FileMark committed_;
    bool allCommitted_ = true;
    /// Somebody waits for a commit.
    bool urgent_ = false;
    bool finishing_ = false;
    QString failure_;
    std::thread thread_;
};

} // namespace corpuscle
