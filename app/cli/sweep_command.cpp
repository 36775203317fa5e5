#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/progress_line.h"
#include "app/cli/run_options.h"
#include "app/startup.h"
#include "core/api/registry.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/io/output_paths.h"
#include "core/run/ranks/join_ranks.h"
#include "core/run/sweep/sweep_book.h"
#include "core/run/sweep/worker_pool.h"

#include <thread>

namespace corpuscle {
namespace {

using namespace std::chrono_literals;

// Rank 0 keeps the book, and works too. The others send it the sweep's fingerprint and then a result, nothing
// at first, or `farewell`; it answers all but the last with the next run, or with nothing.
constexpr const char* farewell = "farewell";

SweepPlan planFrom(const QCommandLineParser& parser, const RunOptions& options) {
    SweepPlan plan{.scene = options.scene,
                   .overrides = options.overrides,
                   .index = options.index,
                   .extent = options.extent,
                   .seeds = countFrom(parser, "seeds", 1),
                   .measures = parser.values("measure"),
                   .keep = parser.value("keep"),
                   .importOptions = options.importOptions};
    for (const QString& text : parser.values("vary"))
        plan.axes << SweepAxis::parse(text);
    return plan;
}

void prepareOutputs(const Sweep& sweep, const QString& table, const Registry& registry) {
    const QStringList inputs = sweep.inputs() + registry.addedPaths();
    const QStringList outputs{table, SweepBook::journalFor(sweep, table)};
    checkOutputsAreApart(inputs, outputs);
    if (const auto& kept = sweep.kept())
        for (const QString& remark : kept->prepare(inputs, outputs))
            printRemark(remark);
    // A table that cannot be written is found out before the runs.
    const AtomicFile trial(table);
}

WorkerPool poolFor(const Sweep& sweep, std::size_t runs, const Ranks* ranks,
                   const WorkerPool::Exchange& exchange) {
    if (ranks == nullptr)
        return {sweep, runs, threadCount(), exchange};
    const auto size = static_cast<std::size_t>(ranks->size);
    return {sweep, (runs + size - 1) / size, threadsFor(*ranks), exchange};
}

void assist(const Sweep& sweep, Ranks& ranks) {
    const std::string fingerprint = sweep.fingerprint().toStdString();
    std::mutex talking;
    WorkerPool pool = poolFor(sweep, sweep.size(), &ranks, [&](const std::optional<RunResult>& result) {
        const std::lock_guard lock(talking);
        ranks.send(0, fingerprint + (result ? result->toJson().toStdString() : ""));
        const std::string answer = awaitMessage(ranks).bytes;
        return answer.empty() ? std::nullopt : std::optional<std::size_t>(std::stoull(answer));
    });
    while (!pool.waitFor(1s))
        continue;
    ranks.send(0, fingerprint + farewell);
}

/// Returns how many have said farewell.
int answerAssistants(Ranks& ranks, SweepBook& book, const QByteArray& fingerprint) {
    int gone = 0;
    while (const auto message = ranks.receive()) {
        const QByteArray bytes = QByteArray::fromStdString(message->bytes);
        if (!bytes.startsWith(fingerprint))
            throw InputError(Text::tr("rank %1 has another scene, plugin or command").arg(message->from));
        if (bytes == fingerprint + farewell) {
            ++gone;
            continue;
        }
        const auto next = book.exchange(RunResult::fromJson(bytes.sliced(fingerprint.size())));
        ranks.send(message->from, next ? std::to_string(*next) : "");
    }
    return gone;
}

QString tallyOf(const Sweep& sweep, const SweepBook& book) {
    return Text::tr("%1 of %2 runs").arg(book.finished()).arg(sweep.size());
}

Interrupted interruptedAfter(const QString& tally) {
    return {Text::tr("interrupted after %1; the same command goes on from there").arg(tally).toStdString(),
            interruption()};
}

void handOutRuns(const Sweep& sweep, SweepBook& book, Ranks* ranks) {
    std::optional<ProgressLine> progress{std::in_place};
    WorkerPool pool =
        poolFor(sweep, sweep.size() - book.finished(), ranks, std::bind_front(&SweepBook::exchange, &book));
    for (int assistants = ranks != nullptr ? ranks->size - 1 : 0;;) {
        const bool idle = pool.waitFor(assistants > 0 ? 1ms : 50ms);
        if (assistants > 0)
            assistants -= answerAssistants(*ranks, book, sweep.fingerprint());
        if (idle && assistants == 0)
            return;
        if (idle)
            std::this_thread::sleep_for(1ms);
        if (interruption() != 0) {
            // A run that is saving its state gets the time to finish. Others may be in work that cannot be
            // called off, such as making their particles. All that is finished is in the journal.
            pool.stopWithin(400ms);
            progress.reset();
            leave(interruptedAfter(tallyOf(sweep, book)), ranks);
        }
        if (progress->isDue())
            progress->show(tallyOf(sweep, book));
    }
}

/// Returns how many runs have failed.
std::size_t lead(const Sweep& sweep, const QString& path, const Registry& registry, Ranks* ranks) {
    QElapsedTimer timer;
    timer.start();
    for (const QString& remark : sweep.remarks())
        printRemark(remark);
    prepareOutputs(sweep, path, registry);
    SweepBook book(sweep, path);
    const std::size_t resumed = book.finished();
    noteInterruptions();
    handOutRuns(sweep, book, ranks);

    const Progress watch([&](double /*done*/) {
        if (interruption() != 0)
            throw interruptedAfter(tallyOf(sweep, book));
        return true;
    });
    if (const auto& kept = sweep.kept())
        kept->removeStale(std::bind_front(&SweepBook::hasSucceeded, &book), watch);
    AtomicFile table(path);
    book.writeTable(table, watch);
    printJson({{"runs", static_cast<qint64>(sweep.size())},
               {"failed", static_cast<qint64>(book.failed())},
               {"resumed", static_cast<qint64>(resumed)},
               {"ranks", ranks != nullptr ? ranks->size : 1},
               {"seconds", secondsOn(timer)}});
    return book.failed();
}

} // namespace

void sweepCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("Runs a scene for every combination of some values and seeds: "
                                              "on all cores, or under mpirun or srun on all ranks."));
    RunOptions::declare(parser, "sweep");
    parser.addOptions(
        {{"vary", Text::tr("Take each of V1,V2,… or FROM:TO:COUNT, which :log may follow. May be repeated."),
          "PATH=VALUES"},
         {"seeds", Text::tr("Run each with this many seeds, counting up from the scene's."), "N", "1"},
         {"measure",
          Text::tr("Add a column for a particle at the end, as in particles.0.angle. May be repeated."),
          "PATH"},
         {"keep", Text::tr("Save each run's final state in this folder."), "FOLDER"},
         {"table", Text::tr("Write a row for each run: .csv."), "FILE"}});
    parseArguments(parser, arguments);
    outliveReaders();
    const RunOptions options(parser);
    Registry registry;
    loadPlugins(registry, parser);
    const Sweep sweep(planFrom(parser, options), registry);
    const QString table = parser.value("table");
    if (!table.endsWith(".csv", Qt::CaseInsensitive))
        throw InputError(Text::tr("give --table a file whose name ends in .csv"));

    const std::unique_ptr<Ranks> ranks = joinRanks();
    std::size_t failed = 0;
    try {
        if (ranks && ranks->rank > 0)
            assist(sweep, *ranks);
        else
            failed = lead(sweep, table, registry, ranks.get());
    } catch (const std::exception& error) {
        if (!ranks)
            throw;
        leave(error, ranks.get());
    }
    // The ranks part in good order, and the launcher passes on the status of this one.
    if (failed > 0)
        throw RunError(Text::tr("%Ln run(s) failed; the table's last column says why", nullptr,
                                static_cast<int>(failed)));
}

} // namespace corpuscle
