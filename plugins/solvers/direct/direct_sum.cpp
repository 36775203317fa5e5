#include "plugins/solvers/direct/direct_sum.h"

#include "core/base/parallel.h"
#include "plugins/solvers/direct/pair_kernels.h"

#include <algorithm>

namespace corpuscle::direct {
namespace {

/// Up to here, visiting each pair twice is quicker than summing across lanes.
constexpr std::size_t fewParticles = 32;

/// Below this, waking a thread costs more than it saves.
constexpr std::size_t threadedPairs = 40'000;

/// A tile's columns fit the first-level cache up to this size.
constexpr std::size_t largestTile = 512;

/// Equal shares of the particles, in whole blocks.
class Tiles {
public:
    Tiles(std::size_t particles, std::size_t count) : particles_(particles), count_(count) {}

    IndexRange operator[](std::size_t tile) const { return {edge(tile), edge(tile + 1)}; }

private:
    std::size_t edge(std::size_t tile) const {
        return std::min(particles_, padded(particles_ * tile / count_));
    }

    std::size_t particles_;
    std::size_t count_;
};

/// A multiple of four, so that two threads have equal work in every round.
std::size_t tileCount(std::size_t particles) {
    return (particles + 4 * largestTile - 1) / (4 * largestTile) * 4;
}

template <class Work>
void forTargets(const Sources& sources, const Sources& targets, const std::stop_token& stop,
                const Share& share, std::span<double* const> results, const Work& work) {
    const std::size_t count = targets.size();
    if (sources.size() * count < 2 * threadedPairs)
        return work({0, count});
    const std::size_t each = padded(std::max<std::size_t>(1, threadedPairs / sources.size()));
    // The work of an energy grows from row to row.
    const Deal deal(share, count, &targets == &sources ? 16 : 1);
    for (const IndexRange& rows : deal.own())
        parallelFor((rows.size() + each - 1) / each, [&](std::size_t part) {
            if (!stop.stop_requested())
                work({rows.begin + part * each, std::min(rows.end, rows.begin + (part + 1) * each)});
        });
    deal.gather(results);
}

} // namespace

void addForces(const PairLaw& law, const Sources& sources, const Vectors& force, const std::stop_token& stop,
               const Share& share) {
    const std::size_t count = sources.size();
    if (count <= fewParticles)
        return corpuscle::addForcesOn(law, sources, sources, {0, count}, force);
    if (count * count / 2 < threadedPairs)
        return addMutualForces(law, sources, {0, count}, {0, count}, force);

    // A round-robin tournament: no tile plays twice in a round, so no two threads write to one.
    const std::size_t players = tileCount(count);
    const std::size_t rounds = players - 1;
    const Tiles tiles(count, players);
    for (std::size_t round = 0; round < rounds && !stop.stop_requested(); ++round) {
        const auto tilesOf = [&](std::size_t match) {
            return std::array{tiles[(round + match) % rounds],
                              tiles[match == 0 ? rounds : (round + rounds - match) % rounds]};
        };
        parallelFor(players / 2, [&](std::size_t match) {
            if (!share.takes(match))
                return;
            const auto [home, away] = tilesOf(match);
            if (round == 0) {
                addMutualForces(law, sources, home, home, force);
                addMutualForces(law, sources, away, away, force);
            }
            addMutualForces(law, sources, home, away, force);
        });
        std::vector<Share::Result> results;
        for (std::size_t match = 0; match < players / 2 && share.ranks() > 1; ++match)
            for (const IndexRange& tile : tilesOf(match))
                for (const std::span<double> column : force)
                    results.push_back({match, column.subspan(tile.begin, tile.size())});
        share.gather(results);
    }
}

void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets, const Vectors& force,
                 const std::stop_token& stop, const Share& share) {
    forTargets(sources, targets, stop, share, std::array{force[0].data(), force[1].data(), force[2].data()},
               [&](IndexRange range) { corpuscle::addForcesOn(law, sources, targets, range, force); });
}

void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets,
                     std::span<double> energy, const std::stop_token& stop, const Share& share) {
    forTargets(sources, targets, stop, share, std::array{energy.data()},
               [&](IndexRange range) { corpuscle::addPotentialsAt(law, sources, targets, range, energy); });
}

} // namespace corpuscle::direct
