#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/progress_line.h"
#include "app/cli/run_options.h"
#include "app/startup.h"
#include "core/api/registry.h"
#include "core/base/file_identity.h"
#include "core/base/parallel.h"
#include "core/base/stopwatch.h"
#include "core/run/join_ranks.h"
#include "core/run/sweep/sweep_book.h"
#include "core/run/sweep/worker_pool.h"

#include <QDir>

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

void prepareOutputs(const Sweep& sweep, const QString& table) {
    if (!table.endsWith(".csv", Qt::CaseInsensitive))
        throw InputError(Text::tr("give --table a file whose name ends in .csv"));
    const QString& keep = sweep.plan().keep;
    for (const QString& input : sweep.inputs())
        if (const QFileInfo file(identityOf(input));
            file.filePath() == identityOf(table) ||
            (!keep.isEmpty() && file.path() == identityOf(keep) && file.fileName().startsWith("run-")))
            throw InputError(Text::tr("the sweep would write over %1, which it reads").arg(input));
    if (!keep.isEmpty() && !QDir().mkpath(keep))
        throw InputError(Text::tr("cannot make the folder %1").arg(keep));
}

/// Ranks on one machine share its cores, unless the launcher has already given each its own.
WorkerPool poolFor(const Sweep& sweep, std::size_t runs, const Ranks* ranks,
                   const WorkerPool::Exchange& exchange) {
    if (ranks == nullptr)
        return {sweep, runs, threadCount(), exchange};
    const auto size = static_cast<std::size_t>(ranks->size);
    const std::size_t share =
        std::thread::hardware_concurrency() / static_cast<std::size_t>(ranks->onThisMachine);
    return {sweep, (runs + size - 1) / size, std::clamp<std::size_t>(share, 1, threadCount()), exchange};
}

void assist(const Sweep& sweep, Ranks& ranks) {
    const std::string fingerprint = sweep.fingerprint().toStdString();
    std::mutex talking;
    WorkerPool pool = poolFor(sweep, sweep.size(), &ranks, [&](const std::optional<RunResult>& result) {
        const std::lock_guard lock(talking);
        ranks.send(0, fingerprint + (result ? result->toJson().toStdString() : ""));
        std::optional<Ranks::Message> answer;
        while (!(answer = ranks.receive()))
            std::this_thread::sleep_for(50us);
        return answer->bytes.empty() ? std::nullopt : std::optional<std::size_t>(std::stoull(answer->bytes));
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

void lead(const Sweep& sweep, const QString& path, Ranks* ranks) {
    QElapsedTimer timer;
    timer.start();
    for (const QString& remark : sweep.remarks())
        printRemark(remark);
    AtomicFile table(path);
    const QByteArray fingerprint = sweep.fingerprint();
    SweepBook book(sweep, path + '.' + fingerprint + ".partial");
    const std::size_t resumed = book.finished();
    const auto tally = [&] { return Text::tr("%1 of %2 runs").arg(book.finished()).arg(sweep.size()); };
    noteInterruptions();
    {
        ProgressLine progress;
        WorkerPool pool =
            poolFor(sweep, sweep.size() - resumed, ranks, std::bind_front(&SweepBook::exchange, &book));
        for (int assistants = ranks != nullptr ? ranks->size - 1 : 0;;) {
            const bool idle = pool.waitFor(assistants > 0 ? 1ms : 50ms);
            if (assistants > 0)
                assistants -= answerAssistants(*ranks, book, fingerprint);
            if (idle && assistants == 0)
                break;
            if (idle)
                std::this_thread::sleep_for(1ms);
            if (interruption() != 0)
                throw Interrupted(Text::tr("interrupted after %1; the same command goes on from there")
                                      .arg(tally())
                                      .toStdString(),
                                  interruption());
            if (progress.isDue())
                progress.show(tally());
        }
    }
    book.writeTable(table);
    if (book.failed() > 0)
        printRemark(Text::tr("%Ln run(s) failed; the table's last column says why", nullptr,
                             static_cast<int>(book.failed())));
    printJson({{"runs", static_cast<qint64>(sweep.size())},
               {"failed", static_cast<qint64>(book.failed())},
               {"resumed", static_cast<qint64>(resumed)},
               {"ranks", ranks != nullptr ? ranks->size : 1},
               {"seconds", secondsOn(timer)}});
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
    const RunOptions options(parser);
    Registry registry;
    loadPlugins(registry, parser);
    const Sweep sweep(planFrom(parser, options), registry);
    prepareOutputs(sweep, parser.value("table"));

    const std::unique_ptr<Ranks> ranks = joinRanks();
    try {
        if (ranks && ranks->rank > 0)
            assist(sweep, *ranks);
        else
            lead(sweep, parser.value("table"), ranks.get());
    } catch (const std::exception& error) {
        if (!ranks)
            throw;
        printRemark(messageOf(error));
        ranks->abort(exitStatusOf(error));
    }
}

} // namespace corpuscle
