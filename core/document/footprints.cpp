#include "core/document/footprints.h"

#include <bit>

namespace corpuscle {
namespace {

constexpr std::size_t mostFollowed = 1024;
constexpr std::size_t mostWatched = 64;
constexpr std::size_t mostPrints = 4096;
/// For one print.
constexpr qsizetype mostVertices = 512;
constexpr std::size_t mostPoints = 1'500'000;

VectorColumn pickRows(const ConstVectors& all, std::span<const std::size_t> rows) {
    VectorColumn picked;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        picked[axis].resize(rows.size());
        std::ranges::transform(rows, picked[axis].edit().begin(),
                               [&](std::size_t row) { return all[axis][row]; });
    }
    return picked;
}

} // namespace

void Footprints::watch(std::span<const ParticleId> ids) {
    ids = ids.first(std::min(ids.size(), mostWatched));
    if (std::ranges::equal(ids, watched_))
        return;
    watched_.assign(ids.begin(), ids.end());
    followed_.reset();
}

void Footprints::choose(const Particles& properties) {
    // Choosing by id keeps the same particles while others come and go.
    const auto moving = static_cast<std::size_t>(std::ranges::count(properties.fixed.read(), 0));
    every_ = static_cast<ParticleId>(std::bit_ceil((moving + mostFollowed - 1) / mostFollowed));
    rows_.clear();
    for (std::size_t row = 0; row < properties.size(); ++row)
        if (const ParticleId id = properties.id[row];
            (id % every_ == 0 && properties.fixed[row] == 0 && rows_.size() < mostFollowed) ||
            std::ranges::binary_search(watched_, id))
            rows_.push_back(row);
    chosenFrom_ = properties;
    Particles followed = properties;
    if (rows_.size() < properties.size())
        forEachColumn([this](auto& column) { column.keep(rows_); }, followed);
    followed.position = followed.momentum = {};
    followed.properTime = followed.born = {};
    followed.brood = followed.luck = {};
    followed.added.clear();
    followed_ = std::make_shared<const Particles>(std::move(followed));
}

void Footprints::rewindTo(double time) {
    std::erase_if(prints_, [time](const Footprint& print) { return print.time > time; });
    vertices_.removeIf([time](const Vertex& vertex) { return vertex.time > time; });
    followed_.reset();
    reached_ = std::min(reached_, time);
}

void Footprints::resumeAt(double time) {
    // Trails have no gaps.
    if (prints_.empty() || time < prints_.front().time || time > reached_)
        rewindTo(-std::numeric_limits<double>::infinity());
    vertices_.removeIf([time](const Vertex& vertex) { return vertex.time >= time; });
}

void Footprints::record(const Particles& properties, const Phase& phase) {
    if (!prints_.empty() && prints_.back().time > phase.time)
        return;
    if (!prints_.empty() && prints_.back().time == phase.time) {
        vertices_ = prints_.back().vertices + vertices_;
        prints_.pop_back();
    }
    if (prints_.size() >= mostPrints || prints_.size() * rows_.size() >= mostPoints)
        thin();
    if (!followed_ || !properties.id.sharesWith(chosenFrom_.id))
        choose(properties);
    prints_.push_back({phase.time, followed_, pickRows(phase.position, rows_),
                       pickRows(phase.momentum, rows_), std::exchange(vertices_, {})});
}

void Footprints::record(const Event& event) {
    if (!event.consumes() || (!prints_.empty() && event.time < prints_.back().time))
        return;
    for (const auto* side : {&event.in, &event.out})
        for (const Particle& particle : *side)
            if (particle.id % every_ == 0 && vertices_.size() < mostVertices)
                vertices_.append({particle.id, side == &event.out, event.time, event.position,
                                  particle.species, particle.charge, particle.color});
}

/// Halves the older prints where they lie closer than they would if spread evenly, so the whole run stays
/// covered.
void Footprints::thin() {
    const std::size_t older = prints_.size() * 3 / 4;
    const double gap = 2 * (prints_[older].time - prints_[0].time) / static_cast<double>(older);
    std::size_t kept = 1;
    for (std::size_t i = 1; i < prints_.size(); ++i)
        if (i >= older || prints_[i].time - prints_[kept - 1].time >= 0.75 * gap)
            std::swap(prints_[kept++], prints_[i]);
        else
            prints_[i + 1].vertices = (prints_[i].vertices + prints_[i + 1].vertices).mid(0, mostVertices);
    prints_.resize(kept);
}

} // namespace corpuscle
