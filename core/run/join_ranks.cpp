#include "core/run/join_ranks.h"

#include "core/base/error.h"
#include "core/base/library_folder.h"

#include <QLibrary>

namespace corpuscle {

std::unique_ptr<Ranks> joinRanks() {
    // Open MPI's launcher, MPICH's, and srun. A batch script itself has none of these.
    int launched = 0;
    for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"})
        if (launched == 0)
            launched = qEnvironmentVariableIntValue(name);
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

} // namespace corpuscle
