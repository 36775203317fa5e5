#include "core/run/ranks/join_ranks.h"

#include "core/base/error.h"
#include "core/base/library_folder.h"
#include "core/base/parallel.h"

#include <QLibrary>

#include <unistd.h>

#include <thread>

namespace corpuscle {
namespace {

/// Whether srun has started this program on all tasks of the step that the environment describes, by itself
/// or through a script. A command that is typed into `srun --pty bash` inherits that environment too, but it
/// is alone.
bool startedBySrun() {
    const pid_t task = qEnvironmentVariableIntValue("SLURM_TASK_PID");
    if (task <= 0)
        return false;
    if (task == getpid() || qEnvironmentVariableIntValue("SLURM_PROCID") != 0 ||
        !qEnvironmentVariableIsSet("SLURM_PTY_PORT"))
        return true;
    // An srun that is typed into that shell passes the port on. But only the task that has the terminal leads
    // its session, and only an interactive shell gives each command a process group of its own.
    const pid_t session = getsid(task);
    const bool hasTerminal = session == task || session < 0;
    return !hasTerminal || getpgrp() == task;
}

int ranksLaunched() {
    // Open MPI's launcher and MPICH's may themselves run inside a step of Slurm's.
    if (qEnvironmentVariableIsSet("OMPI_COMM_WORLD_SIZE"))
        return qEnvironmentVariableIntValue("OMPI_COMM_WORLD_SIZE");
    // Neither a batch script nor the shell of a plain salloc is a step.
    if (qEnvironmentVariableIsSet("MPI_LOCALNRANKS") || !qEnvironmentVariableIsSet("SLURM_STEP_NUM_TASKS"))
        return qEnvironmentVariableIntValue("PMI_SIZE");
    return startedBySrun() ? qEnvironmentVariableIntValue("SLURM_STEP_NUM_TASKS") : 1;
}

} // namespace

std::unique_ptr<Ranks> joinRanks() {
    const int launched = ranksLaunched();
    if (launched <= 1)
        return nullptr;
    QLibrary library(libraryFolder() + "/libcorpuscle_mpi.so");
    // MPI loads plugins of its own, which look for its symbols.
    library.setLoadHints(QLibrary::ExportExternalSymbolsHint);
    const auto join = reinterpret_cast<Ranks* (*)()>(library.resolve("corpuscleJoinRanks"));
    if (join == nullptr)
        throw RunError(
            Text::tr("several ranks need MPI, which cannot be loaded: %1").arg(library.errorString()));
    std::unique_ptr<Ranks> ranks(join());
    if (ranks->size != launched)
        throw RunError(Text::tr("%1 ranks were started, but MPI joined %2; try srun --mpi=pmix, or mpirun")
                           .arg(launched)
                           .arg(ranks->size));
    return ranks;
}

std::size_t threadsFor(const Ranks& ranks) {
    return std::clamp<std::size_t>(std::thread::hardware_concurrency() /
                                       static_cast<std::size_t>(ranks.onThisMachine),
                                   1, threadCount());
}

Ranks::Message awaitMessage(Ranks& ranks) {
    for (;; std::this_thread::sleep_for(std::chrono::microseconds(50)))
        if (std::optional<Ranks::Message> message = ranks.receive())
            return std::move(*message);
}

} // namespace corpuscle
