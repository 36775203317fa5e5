#pragma once

#include "core/base/index_range.h"
#include "core/base/vectors.h"

#include <functional>
#include <string>

namespace corpuscle {

class Ranks;

/// One rank's part in a sum that all ranks work on. They must make the same calls in the same order. Any call
/// throws RunError if another rank has failed.
class Share {
public:
    /// That of a process which does all the work.
    Share() = default;

    /// Runs `work` as this rank's part. If it throws, the other ranks give up too.
    static void join(Ranks& ranks, const std::function<void(const Share&)>& work);
    /// On rank 0: sends `summons` to the others, upon which they must join. It runs `work` alone if there are
    /// no `ranks`, or if they are in another sum.
    static void lead(Ranks* ranks, const std::string& summons, const std::function<void(const Share&)>& work);

    bool leads() const { return rank_ == 0; }
    std::size_t ranks() const { return size_; }
    /// Tasks go to the ranks in turn.
    bool takes(std::size_t task) const { return task % size_ == rank_; }

    /// Gives the others rank 0's value.
    template <class T>
        requires std::is_trivially_copyable_v<T>
    void broadcast(T& value) const {
        broadcastBytes(std::as_writable_bytes(std::span(&value, 1)));
    }
    /// The same for a column. On the others it then lies in `storage`, padded with zeros.
    void broadcast(std::span<double>& column, AlignedDoubles& storage) const;
    void broadcast(std::span<const double>& column, AlignedDoubles& storage) const;

    struct Result {
        std::size_t task = 0;
        std::span<double> values;
    };
    /// Gives all ranks the values that each task has worked out.
    void gather(std::span<const Result> results) const;

private:
    void broadcastBytes(std::span<std::byte> bytes) const;
    void checkOthers() const;

    Ranks* ranks_ = nullptr;
    std::size_t rank_ = 0, size_ = 1;
};

/// Some rows in equal pieces, which go to the ranks in turn. Several turns even out rows of unequal cost.
class Deal {
public:
    /// Each piece begins on a multiple of `unit`.
    Deal(const Share& share, std::size_t rows, std::size_t turns = 1, std::size_t unit = simdBlock);

    /// The pieces of this rank. A process that is alone has just one.
    const std::vector<IndexRange>& own() const { return own_; }
    bool ownsAnyOf(IndexRange rows) const;
    /// Gives all ranks each other's rows of these columns, in which a row is `width` numbers.
    void gather(std::span<double* const> columns, std::size_t width = 1) const;

private:
    Share share_;
    std::vector<IndexRange> pieces_, own_;
};

} // namespace corpuscle
