#include "core/base/ranks/ranks.h"

#include <mpi.h>

#include <vector>

namespace corpuscle {
namespace {

/// MPI's default is to end all ranks on any error.
class MpiRanks : public Ranks {
public:
    MpiRanks() {
        int provided = 0;
        MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank);
        MPI_Comm_size(MPI_COMM_WORLD, &size);
        MPI_Comm machine = MPI_COMM_NULL;
        MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
        MPI_Comm_size(machine, &onThisMachine);
        MPI_Comm_free(&machine);
    }
    ~MpiRanks() override { MPI_Finalize(); }

    void send(int to, const std::string& bytes) override {
        MPI_Send(bytes.data(), static_cast<int>(bytes.size()), MPI_CHAR, to, 0, MPI_COMM_WORLD);
    }

    std::optional<Message> receive() override {
        int arrived = 0, length = 0;
        MPI_Status status;
        // The first probe may only move a message along.
        for (int probe = 0; probe < 2 && arrived == 0; ++probe)
            MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &arrived, &status);
        if (arrived == 0)
            return std::nullopt;
        MPI_Get_count(&status, MPI_CHAR, &length);
        Message message{status.MPI_SOURCE, std::string(static_cast<std::size_t>(length), '\0')};
        MPI_Recv(message.bytes.data(), length, MPI_CHAR, message.from, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        return message;
    }

    void abort(int status) override { MPI_Abort(MPI_COMM_WORLD, status); }

    void broadcast(std::span<std::byte> bytes) override {
        MPI_Bcast(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, 0, MPI_COMM_WORLD);
    }

    /// Messages between two ranks arrive in order, so one tag serves all pieces.
    void exchange(std::span<const Piece> pieces) override {
        constexpr int tag = 1;
        std::vector<MPI_Request> requests;
        for (const auto& [owner, bytes] : pieces) {
            const auto length = static_cast<int>(bytes.size());
            if (owner != rank)
                MPI_Irecv(bytes.data(), length, MPI_BYTE, owner, tag, MPI_COMM_WORLD,
                          &requests.emplace_back());
            // Each begins with its neighbour, so that not all send to one at once.
            for (int step = 1; step < size && owner == rank; ++step)
                MPI_Isend(bytes.data(), length, MPI_BYTE, (rank + step) % size, tag, MPI_COMM_WORLD,
                          &requests.emplace_back());
        }
        MPI_Waitall(static_cast<int>(requests.size()), requests.data(), MPI_STATUSES_IGNORE);
    }

    bool agree(bool yes) override {
        int all = yes ? 1 : 0;
        MPI_Allreduce(MPI_IN_PLACE, &all, 1, MPI_INT, MPI_MIN, MPI_COMM_WORLD);
        return all != 0;
    }
};

} // namespace

extern "C" Ranks* corpuscleJoinRanks() {
    return new MpiRanks;
}

} // namespace corpuscle
