#include "core/run/writers.h"

#include <QFileInfo>

namespace corpuscle {
namespace {

Population populationOf(const Physics& physics, const Registry& registry) {
    Population population = Population::Steady;
    for (const auto& use : registry.createAll<Process>(physics, {})) {
        if (dynamic_cast<const SourceProcess*>(use.part.get()) != nullptr)
            return Population::Unbounded;
        if (dynamic_cast<const BathProcess*>(use.part.get()) == nullptr)
            population = Population::Multiplying;
    }
    return population;
}

} // namespace

RunWriter::RunWriter(const QString& content, const QString& path)
    : kind_(content + '.' + QFileInfo(path).suffix().toLower()), path_(path) {
    sinceFlush_.start();
}

QString RunWriter::name() const {
    return QFileInfo(path_).fileName();
}

bool RunWriter::continueFrom(const QList<LogMark>& marks) {
    const auto found = std::ranges::find_if(
        marks, [this](const LogMark& mark) { return mark.kind == kind_ && reaches(mark.file); });
    if (found != marks.end())
        resumedAt_ = *found;
    return resumedAt_.has_value();
}

std::optional<FileMark> RunWriter::resumedFileAt() const {
    return resumedAt_ ? std::optional(resumedAt_->file) : std::nullopt;
}

std::optional<LogMark> RunWriter::mark() {
    std::optional<LogMark> mark;
    attempt([&] { mark = LogMark{name(), kind_, sync(), lastStep()}; });
    return mark;
}

bool RunWriter::flushIsDue() {
    constexpr qint64 milliseconds = 100;
    if (!sinceFlush_.hasExpired(milliseconds))
        return false;
    sinceFlush_.start();
    return true;
}

void PeriodicWriter::begin(Run& run) {
    open();
    lastStep_ = resumedAt().value_or(LogMark{.step = run.clock().step - every_}).step;
    afterSteps(run);
}

std::int64_t PeriodicWriter::stepsUntilDue(const Run& run) const {
    return failure().isEmpty() ? every_ - (run.clock().step - lastStep_) : never;
}

void PeriodicWriter::afterSteps(Run& run) {
    if (stepsUntilDue(run) > 0)
        return;
    write(run);
    lastStep_ = run.clock().step;
}

SeriesWriter::SeriesWriter(const QString& path, std::int64_t every, const Physics& physics,
                           const Registry& registry)
    : PeriodicWriter("series", path, every), log_(path, registry.eventTypes(physics), physics.observables) {}

void SeriesWriter::afterSteps(Run& run) {
    PeriodicWriter::afterSteps(run);
    if (flushIsDue())
        attempt([this] { log_.flush(); });
}

void SeriesWriter::write(Run& run) {
    const Sample& sample = run.sample();
    attempt([&] { log_.write(sample, run.simulation().eventCounts()); });
}

RecordingWriter::RecordingWriter(const QString& path, std::int64_t every, const Physics& physics,
                                 const Registry& registry)
    : PeriodicWriter("recording", path, every), recorder_(path, registry, populationOf(physics, registry)) {}

void RecordingWriter::open() {
    if (const auto mark = resumedFileAt())
        recorder_.resume(*mark);
}

void RecordingWriter::write(Run& run) {
    attempt([&] {
        recorder_.waitWhileBehind();
        recorder_.add({run.settings(), run.simulation().particles(), run.clock()});
    });
}

void EventWriter::afterSteps(Run& /*run*/) {
    if (flushIsDue())
        attempt([this] { log_.flush(); });
}

void EventWriter::onEvent(const Event& event) {
    attempt([&] { log_.write(event); });
}

void EventWriter::takeBackEvents() {
    attempt([this] { log_.takeBack(); });
}

} // namespace corpuscle
