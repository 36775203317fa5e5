#include "core/run/sweep/sweep_book.h"

#include "core/io/checksum.h"
#include "core/io/durability.h"
#include "core/io/text/delimited_text.h"
#include "core/io/text/json_text.h"
#include "core/run/sweep/measures.h"

#include <QFileInfo>

#include <set>

namespace corpuscle {
namespace {

/// As it was typed, near enough.
QByteArray cellOf(const QJsonValue& value) {
    return value.isDouble() ? value.toVariant().toByteArray()
                            : textCell(value.isString() ? value.toString() : jsonTextOf(value));
}

QByteArray withChecksum(const QByteArray& entry) {
    return entry + '\t' +
           QByteArray::number(
               qint64{Checksum::of(entry.constData(), static_cast<std::size_t>(entry.size()))});
}

/// Empty if the line was cut off or damaged.
QByteArray entryIn(const QByteArray& line) {
    const QByteArray entry = line.left(line.lastIndexOf('\t'));
    return withChecksum(entry) == line ? entry : QByteArray();
}

} // namespace

QString SweepBook::journalFor(const Sweep& sweep, const QString& table) {
    return table + '.' + sweep.fingerprint() + ".partial";
}

SweepBook::SweepBook(const Sweep& sweep, const QString& table) : sweep_(sweep) {
    if (table.isEmpty())
        return;
    journal_.setFileName(journalFor(sweep, table));
    if (const QFileInfo file(journal_); file.isSymLink() || (file.exists() && !file.isFile()))
        throw InputError(Text::tr("cannot write %1: it is not an ordinary file").arg(file.filePath()));
    // It holds the table's numbers, so it is no more open to others than the table is.
    const QIODevice::OpenMode mode = QIODevice::ReadWrite | QIODevice::Append;
    if (!(QFile::exists(table)
              ? journal_.open(mode, QFile::permissions(table) | QFile::ReadOwner | QFile::WriteOwner)
              : journal_.open(mode)))
        throw InputError(writeFailure(journal_));
    journal_.seek(0);
    const std::optional<KeptStates>& kept = sweep.kept();
    while (!journal_.atEnd())
        if (auto result = RunResult::fromJson(entryIn(journal_.readLine().trimmed()));
            result && (!kept || !result->error.isEmpty() || kept->holds(result->run)))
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
        if (journal_.write('\n' + withChecksum(result->toJson())) < 0 || !journal_.flush() ||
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

bool SweepBook::hasSucceeded(std::size_t run) const {
    const std::lock_guard lock(mutex_);
    const auto found = results_.find(run);
    return found != results_.end() && found->second.error.isEmpty();
}

void SweepBook::forEachResult(const std::function<void(const RunResult&)>& visit) const {
    const std::lock_guard lock(mutex_);
    for (const auto& [run, result] : results_)
        visit(result);
}

void SweepBook::writeTable(AtomicFile& file, const Progress& progress) {
    const QList<SweepAxis>& axes = sweep_.plan().axes;
    std::set<QString> otherPlaces;
    forEachResult([&](const RunResult& result) {
        for (const QString& place : result.otherHits.keys())
            otherPlaces.insert(place);
    });
    QList<LogColumn> columns;
    for (const SweepAxis& axis : axes)
        columns.append({axis.path});
    columns += sweep_.results();
    for (const QString& place : otherPlaces)
        columns << hitColumn(place);
    file.write(headingsOf(columns) + ",error\n");
    forEachResult([&](const RunResult& result) {
        progress.report(static_cast<double>(result.run) / static_cast<double>(sweep_.size()));
        QByteArray row;
        for (qsizetype axis = 0; const qsizetype place : sweep_.placesOf(result.run))
            row += cellOf(axes[axis++].values[place]) + ',';
        std::vector<double> numbers = result.numbers;
        for (const QString& place : otherPlaces)
            numbers.push_back(result.otherHits[place].toDouble());
        for (std::size_t k = 0; std::cmp_less(k, columns.size() - axes.size()); ++k) {
            if (result.error.isEmpty() && std::isfinite(numbers[k]))
                appendNumber(row, numbers[k]);
            row += ',';
        }
        file.write(row + textCell(result.error) + '\n');
    });
    file.commit();
    if (journal_.isOpen())
        journal_.remove();
}

} // namespace corpuscle
