#include "core/io/recording/recorder.h"

#include "core/base/error.h"
#include "core/io/recording/h5md_reader.h"
#include "core/io/recording/h5md_writer.h"

#include "core/model/particles/image_counts.h"

#include <QScopeGuard>

namespace corpuscle {
namespace {

using namespace std::chrono_literals;

/// A frame waits about this long to be written, and as long again to be committed.
constexpr auto patience = 400ms;
constexpr std::size_t mostWaitingParticles = 2'000'000;

/// A frame of few particles still has its settings.
std::size_t weightOf(const RecordedFrame& frame) {
    return frame.particles.size() + 1000;
}

class ExportingWriter : public FrameWriter {
public:
    ExportingWriter(GrowingFile& file, const FrameExporter& exporter) : file_(file), exporter_(exporter) {}

    void append(const RecordedFrame& frame) override {
        Particles particles = frame.particles;
        removeImageCounts(particles);
        const qint64 before = file_.size();
        try {
            exporter_.write([this](const QByteArray& bytes) { file_.write(bytes); }, particles, frame.clock,
                            worldOf(frame.settings));
        } catch (const Error&) {
            file_.truncate(before);
            throw;
        }
    }

private:
    GrowingFile& file_;
    const FrameExporter& exporter_;
};

bool namesH5md(const QString& path) {
    return path.endsWith(".h5md", Qt::CaseInsensitive);
}

std::optional<FrameExporter> exporterFor(const QString& path, const Registry& registry) {
    if (namesH5md(path))
        return std::nullopt;
    if (auto exporter = FrameExporter::find(path, registry))
        return exporter;
    throw InputError(Text::tr("cannot record into %1: the name must end in %2")
                         .arg(path, FrameExporter::listExtensions({"h5md"}, registry)));
}

} // namespace

bool recordsImageCounts(const QString& path, const World& world) {
    return namesH5md(path) && world.boundary == Boundary::Periodic;
}

Recorder::Recorder(const QString& path, const Registry& registry, Population population)
    : registry_(registry), population_(population), exporter_(exporterFor(path, registry)), file_(path) {
    thread_ = std::thread(&Recorder::work, this);
}

Recorder::~Recorder() {
    stop();
}

bool Recorder::reaches(const FileMark& mark) const {
    if (exporter_)
        return file_.reaches(mark);
    try {
        const H5mdReader old{hdf5::Reader(path())};
        const auto check = mark.entries > 0 && std::cmp_less_equal(mark.entries, old.size())
                               ? old.checkOf(static_cast<std::size_t>(mark.entries - 1))
                               : std::nullopt;
        return check && check->rows == mark.checksum;
    } catch (const InputError&) {
        return false;
    }
}

// An HDF5 file cannot be cut back to what it was, so its frames are written anew.
void Recorder::resume(const FileMark& mark) {
    const std::lock_guard lock(mutex_);
    try {
        if (exporter_) {
            file_.reopenAt(mark);
            writer_ = std::make_unique<ExportingWriter>(file_, *exporter_);
            frames_ = mark.entries;
        } else {
            within(path(), [&] {
                H5mdReader(hdf5::Reader(path()))
                    .replay(static_cast<std::size_t>(mark.entries), registry_,
                            [this](const RecordedFrame& frame) {
                                write(frame);
                                // The file's structures wait in memory until then.
                                if (frames_ % 100'000 == 0)
                                    writer_->commit();
                            });
            });
        }
        committed_ = commit();
    } catch (const RunError& error) {
        throw RunError(file_.withPath(messageOf(error)));
    }
}

void Recorder::write(const RecordedFrame& frame) {
    if (!writer_) {
        file_.beginDraft();
        if (exporter_)
            writer_ = std::make_unique<ExportingWriter>(file_, *exporter_);
        else
            writer_ = std::make_unique<H5mdWriter>(file_.device(), frame, population_);
    }
    writer_->append(frame);
    ++frames_;
}

FileMark Recorder::commit() {
    writer_->commit();
    file_.sync();
    if (const auto* h5md = dynamic_cast<const H5mdWriter*>(writer_.get()))
        return {.checksum = h5md->lastCheck().rows, .entries = frames_};
    return file_.mark(frames_);
}

FileMark Recorder::mark() {
    std::unique_lock lock(mutex_);
    urgent_ = true;
    changed_.notify_all();
    changed_.wait(lock, [this] { return !failure_.isEmpty() || (waiting_.empty() && allCommitted_); });
    urgent_ = false;
    if (!failure_.isEmpty())
        throw RunError(failure_);
    return committed_;
}

bool Recorder::isBehind(std::size_t spared) const {
    return failure_.isEmpty() && waiting_.size() > spared &&
           (waitingParticles_ > mostWaitingParticles ||
            timePerParticle_ * static_cast<double>(waitingParticles_) > patience / 2 ||
            std::chrono::steady_clock::now() - waiting_.front().second > patience);
}

bool Recorder::behind() const {
    const std::lock_guard lock(mutex_);
    return isBehind(1);
}

void Recorder::waitWhileBehind() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !isBehind(0); });
}

void Recorder::add(RecordedFrame frame) {
    const std::lock_guard lock(mutex_);
    if (!failure_.isEmpty())
        throw RunError(failure_);
    waitingParticles_ += weightOf(frame);
    waiting_.emplace_back(std::move(frame), std::chrono::steady_clock::now());
    changed_.notify_all();
}

void Recorder::stop() {
    if (const std::lock_guard lock(mutex_); std::exchange(finishing_, true))
        return;
    changed_.notify_all();
    thread_.join();
}

void Recorder::finish() {
    stop();
    if (!failure_.isEmpty())
        throw RunError(failure_);
}

void Recorder::work() {
    std::unique_lock lock(mutex_);
    const auto unlocked = [&lock](const auto& task) {
        lock.unlock();
        const auto relock = qScopeGuard([&] { lock.lock(); });
        return task();
    };
    try {
        // When what has been written must be committed.
        Moment due;
        while (!finishing_ || !waiting_.empty() || !allCommitted_) {
            if (allCommitted_)
                changed_.wait(lock, [this] { return finishing_ || !waiting_.empty(); });
            else
                changed_.wait_until(lock, due, [this] { return finishing_ || urgent_ || !waiting_.empty(); });
            const bool idle = waiting_.empty();
            if (!idle) {
                const RecordedFrame& frame = waiting_.front().first;
                const Moment began = std::chrono::steady_clock::now();
                unlocked([&] { write(frame); });
                timePerParticle_ =
                    (std::chrono::steady_clock::now() - began) / static_cast<double>(weightOf(frame));
                if (std::exchange(allCommitted_, false))
                    due = std::chrono::steady_clock::now() + (file_.isDraft() ? 0ms : patience);
                waitingParticles_ -= weightOf(frame);
                waiting_.pop_front();
                changed_.notify_all();
            }
            if (!allCommitted_ && (idle || std::chrono::steady_clock::now() >= due)) {
                committed_ = unlocked([this] { return commit(); });
                allCommitted_ = true;
                changed_.notify_all();
            }
        }
    } catch (const std::exception& error) {
        failure_ = file_.withPath(messageOf(error));
        changed_.notify_all();
    }
}

} // namespace corpuscle
