#include "core/io/recording/recorder.h"

#include "core/base/error.h"
#include "core/io/durability.h"
#include "core/io/recording/h5md_writer.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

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
    ExportingWriter(QFileDevice& file, const FrameExporter& exporter) : file_(file), exporter_(exporter) {}

    void append(const RecordedFrame& frame) override {
        const auto write = [this](const QByteArray& bytes) {
            if (file_.write(bytes) != bytes.size())
                throw RunError(writeFailure(file_));
        };
        exporter_.write(write, frame.particles, frame.clock, worldOf(frame.settings));
    }

private:
    QFileDevice& file_;
    const FrameExporter& exporter_;
};

std::optional<FrameExporter> exporterFor(const QString& path, const Registry& registry) {
    if (path.endsWith(".h5md", Qt::CaseInsensitive))
        return std::nullopt;
    if (auto exporter = FrameExporter::find(path, registry))
        return exporter;
    throw InputError(Text::tr("cannot record into %1: the name must end in %2")
                         .arg(path, FrameExporter::listExtensions({"h5md"}, registry)));
}

} // namespace

Recorder::Recorder(const QString& path, const Registry& registry)
    : path_(QFileInfo(path).isSymLink() ? QFileInfo(path).symLinkTarget() : path),
      exporter_(exporterFor(path, registry)) {
    if (const QFileInfo target(path_); target.exists() && !(target.isFile() && target.isWritable()))
        throw InputError(
            Text::tr("cannot write %1: it is not an ordinary file that may be changed").arg(path));
    file_.setFileName(path_ + '.' + QUuid::createUuid().toString(QUuid::Id128).left(8));
    if (!file_.open(QIODevice::ReadWrite | QIODevice::NewOnly | QIODevice::Unbuffered))
        throw InputError(Text::tr("cannot write %1: %2").arg(path, file_.errorString()));
    thread_ = std::thread(&Recorder::work, this);
}

Recorder::~Recorder() {
    stop();
    if (!inPlace_)
        file_.remove();
}

bool Recorder::isBehind() const {
    return failure_.isEmpty() && waiting_.size() > 1 &&
           (waitingParticles_ > mostWaitingParticles ||
            std::chrono::steady_clock::now() - waiting_.front().second > patience);
}

bool Recorder::behind() const {
    const std::lock_guard lock(mutex_);
    return isBehind();
}

void Recorder::waitWhileBehind() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !isBehind(); });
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
    try {
        std::unique_ptr<FrameWriter> writer;
        // When what has been written must be committed.
        constexpr Moment none = Moment::max();
        Moment due = none;
        while (!finishing_ || !waiting_.empty() || due != none) {
            const auto wanted = [this] { return finishing_ || !waiting_.empty(); };
            due != none ? void(changed_.wait_until(lock, due, wanted)) : changed_.wait(lock, wanted);
            const RecordedFrame* frame = waiting_.empty() ? nullptr : &waiting_.front().first;
            lock.unlock();
            const auto relock = qScopeGuard([&] { lock.lock(); });
            if (frame != nullptr) {
                if (!writer && exporter_)
                    writer = std::make_unique<ExportingWriter>(file_, *exporter_);
                else if (!writer)
                    writer = std::make_unique<H5mdWriter>(file_, *frame);
                writer->append(*frame);
                due = std::min(due, std::chrono::steady_clock::now() + (inPlace_ ? patience : 0ms));
                const std::lock_guard taking(mutex_);
                waitingParticles_ -= weightOf(*frame);
                waiting_.pop_front();
                changed_.notify_all();
            }
            if (due != none && (frame == nullptr || std::chrono::steady_clock::now() >= due)) {
                writer->commit();
                due = none;
                if (!syncToDisk(file_) || (!inPlace_ && !renameOver(file_.fileName(), path_)))
                    throw RunError(writeFailure(file_));
                inPlace_ = true;
            }
        }
    } catch (const std::exception& error) {
        failure_ = messageOf(error).replace(file_.fileName(), path_);
        changed_.notify_all();
    }
}

} // namespace corpuscle
