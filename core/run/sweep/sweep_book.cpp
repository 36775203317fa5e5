#include "core/run/sweep/sweep_book.h"

#include "core/io/durability.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/json_text.h"

namespace corpuscle {
namespace {

/// As it was typed, near enough.
QByteArray cellOf(const QJsonValue& value) {
    return value.isDouble() ? value.toVariant().toByteArray()
                            : textCell(value.isString() ? value.toString() : jsonTextOf(value));
}

} // namespace

SweepBook::SweepBook(const Sweep& sweep, const QString& journal) : sweep_(sweep), journal_(journal) {
    if (journal.isEmpty())
        return;
    if (!journal_.open(QIODevice::ReadWrite | QIODevice::Append))
        throw InputError(writeFailure(journal_));
    journal_.seek(0);
    // A line that was cut off is no JSON.
    while (!journal_.atEnd())
        if (auto result = RunResult::fromJson(journal_.readLine()))
            enter(std::move(*result));
    sinceSync_.start();
}

bool SweepBook::enter(RunResult result) {
    const bool failed = !result.error.isEmpty();
    const bool sound =
        result.run < sweep_.size() && (failed || std::ssize(result.numbers) == sweep_.results().size());
    if (const std::size_t run = result.run; !sound || !results_.emplace(run, std::move(result)).second)
        return false;
    failed_ += failed ? 1 : 0;
    return true;
}

std::optional<std::size_t> SweepBook::exchange(std::optional<RunResult> result) {
    const std::lock_guard lock(mutex_);
    if (result && enter(*result) && journal_.isOpen()) {
        if (journal_.write('\n' + result->toJson()) < 0 || !journal_.flush() ||
            (sinceSync_.hasExpired(2000) && sinceSync_.restart() > 0 && !syncToDisk(journal_)))
            throw RunError(writeFailure(journal_));
    }
    while (results_.contains(next_))
        ++next_;
    return next_ < sweep_.size() ? std::optional(next_++) : std::nullopt;
}

std::size_t SweepBook::finished() const {
    const std::lock_guard lock(mutex_);
    return results_.size();
}

std::size_t SweepBook::failed() const {
    const std::lock_guard lock(mutex_);
    return failed_;
}

void SweepBook::forEachResult(const std::function<void(const RunResult&)>& visit) const {
    const std::lock_guard lock(mutex_);
    for (const auto& [run, result] : results_)
        visit(result);
}

void SweepBook::writeTable(AtomicFile& file) {
    QList<LogColumn> columns;
    for (const SweepAxis& axis : sweep_.plan().axes)
        columns.append({axis.path});
    file.write(headingsOf(columns + sweep_.results()) + ",error\n");
    forEachResult([&](const RunResult& result) {
        QByteArray row;
        for (const Override& change : sweep_.changesFor(result.run))
            row += cellOf(change.value) + ',';
        for (std::size_t k = 0; std::cmp_less(k, sweep_.results().size()); ++k) {
            if (result.error.isEmpty() && std::isfinite(result.numbers[k]))
                appendNumber(row, result.numbers[k]);
            row += ',';
        }
        file.write(row + textCell(result.error) + '\n');
    });
    file.commit();
    if (journal_.isOpen())
        journal_.remove();
}

} // namespace corpuscle
