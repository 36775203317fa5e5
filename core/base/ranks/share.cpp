#include "core/base/ranks/share.h"

#include "core/base/progress.h"
#include "core/base/ranks/ranks.h"

namespace corpuscle {
namespace {

class OtherRankFailed : public RunError {
public:
    OtherRankFailed() : RunError(Text::tr("another rank has failed")) {}
};

} // namespace

void Share::join(Ranks& ranks, const std::function<void(const Share&)>& work) {
    Share share;
    share.ranks_ = &ranks;
    share.rank_ = static_cast<std::size_t>(ranks.rank);
    share.size_ = static_cast<std::size_t>(ranks.size);
    try {
        work(share);
        share.checkOthers();
    } catch (const OtherRankFailed&) {
        ranks.engaged.clear();
        if (share.leads())
            throw;
    } catch (const Cancelled&) {
        // There is no time to wait for the others.
        throw;
    } catch (...) {
        ranks.agree(false);
        ranks.engaged.clear();
        throw;
    }
    ranks.engaged.clear();
}

void Share::lead(Ranks* ranks, const std::string& summons, const std::function<void(const Share&)>& work) {
    if (ranks == nullptr || ranks->engaged.test_and_set())
        return work({});
    for (int other = 1; other < ranks->size; ++other)
        ranks->send(other, summons);
    join(*ranks, work);
}

/// It comes before every exchange, so a rank that has failed knows which call the others will make next.
void Share::checkOthers() const {
    if (!ranks_->agree(true))
        throw OtherRankFailed();
}

void Share::broadcastBytes(std::span<std::byte> bytes) const {
    if (ranks_ == nullptr || bytes.empty())
        return;
    checkOthers();
    ranks_->broadcast(bytes);
}

void Share::broadcast(std::span<double>& column, AlignedDoubles& storage) const {
    std::size_t count = column.size();
    broadcast(count);
    if (!leads()) {
        resizeForReuse(storage, padded(count));
        std::ranges::fill(std::span(storage).subspan(count), 0.0);
        column = std::span(storage).first(count);
    }
    broadcastBytes(std::as_writable_bytes(column));
}

void Share::broadcast(std::span<const double>& column, AlignedDoubles& storage) const {
    // Rank 0 only reads it.
    std::span values(const_cast<double*>(column.data()), column.size());
    broadcast(values, storage);
    column = values;
}

void Share::gather(std::span<const Result> results) const {
    if (ranks_ == nullptr)
        return;
    std::vector<Ranks::Piece> pieces;
    for (const auto& [task, values] : results)
        pieces.push_back({static_cast<int>(task % size_), std::as_writable_bytes(values)});
    checkOthers();
    ranks_->exchange(pieces);
}

Deal::Deal(const Share& share, std::size_t rows, std::size_t turns, std::size_t unit) : share_(share) {
    const std::size_t count = share.ranks() == 1 ? 1 : share.ranks() * turns;
    const auto edge = [&](std::size_t piece) {
        return std::min(rows, (rows * piece / count + unit - 1) / unit * unit);
    };
    for (std::size_t piece = 0; piece < count; ++piece) {
        pieces_.push_back({edge(piece), edge(piece + 1)});
        if (share.takes(piece))
            own_.push_back(pieces_.back());
    }
}

bool Deal::ownsAnyOf(IndexRange rows) const {
    return std::ranges::any_of(own_, [rows](const IndexRange& piece) {
        return std::max(piece.begin, rows.begin) < std::min(piece.end, rows.end);
    });
}

void Deal::gather(std::span<double* const> columns, std::size_t width) const {
    std::vector<Share::Result> results;
    for (double* column : columns)
        for (std::size_t task = 0; task < pieces_.size(); ++task)
            results.push_back({task, {column + pieces_[task].begin * width, pieces_[task].size() * width}});
    share_.gather(results);
}

} // namespace corpuscle
