#include "core/engine/footprints.h"

#include <bit>

namespace corpuscle {
namespace {

constexpr std::size_t mostFollowed = 1024;
constexpr std::size_t mostPrints = 4096;

} // namespace

void Footprints::choose(const Column<ParticleId>& ids) {
    // Choosing by id keeps the same particles while others come and go.
    const auto every = static_cast<ParticleId>(std::bit_ceil((ids.size() + mostFollowed - 1) / mostFollowed));
    rows_.clear();
    for (std::size_t row = 0; row < ids.size() && rows_.size() < mostFollowed; ++row)
        if (ids[row] % every == 0)
            rows_.push_back(row);
    population_ = ids;
    followed_ = ids;
    followed_.keep(rows_);
}

void Footprints::rewindTo(double time) {
    std::erase_if(prints_, [time](const Footprint& print) { return print.time > time; });
}

void Footprints::record(double time, const Column<ParticleId>& ids, const ConstVectors& position) {
    if (!prints_.empty() && prints_.back().time == time)
        prints_.pop_back();
    if (prints_.size() == mostPrints) {
        for (std::size_t i = 1; i < mostPrints / 4; ++i)
            prints_[i] = std::move(prints_[2 * i]);
        prints_.erase(prints_.begin() + mostPrints / 4, prints_.begin() + mostPrints / 2);
    }
    if (!ids.sharesWith(population_))
        choose(ids);
    Footprint& print = prints_.emplace_back(Footprint{time, followed_});
    for (std::size_t axis = 0; axis < 3; ++axis) {
        print.position[axis].resize(rows_.size());
        std::ranges::transform(rows_, print.position[axis].edit().begin(),
                               [&](std::size_t row) { return position[axis][row]; });
    }
}

} // namespace corpuscle
