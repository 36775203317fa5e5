#include "core/engine/stepping/pair_links.h"

#include "core/engine/stepping/edge_jumps.h"
#include "core/numerics/neighbours/near_pairs.h"

#include <numeric>

namespace corpuscle {

void PairLinks::find(PairShells& shells, const Particles& particles, const ConstVectors& position,
                     double skin, const Vec3& period) {
    struct Neighbour {
        std::uint32_t row;
        double distance;
        Vec3 apart;
    };
    std::vector<std::vector<Neighbour>> found(particles.size());
    NeighbourList list(shells.reach() + skin, period);
    forEachBatch(list, {position}, [&](NearPairs& near) {
        for (std::size_t k = 0; k < near.count; ++k)
            if (const auto row = static_cast<std::uint32_t>(near.other[k]); row > near.centre[k])
                found[near.centre[k]].push_back({row, near.distance[k], vectorAt(near.apart, k)});
    });

    const Bodies bodies(particles, {});
    all.clear();
    firstOfRow_.assign(particles.size() + 1, 0);
    for (std::uint32_t i = 0; i < particles.size(); ++i)
        for (const auto& [j, distance, apart] : found[i]) {
            const PairShells::Shells& own = shells.of(i, j);
            const auto outer = std::ranges::upper_bound(own, distance, {}, &PairShells::Shell::radius);
            const bool near = (outer != own.end() && outer->radius - distance <= skin) ||
                              (outer != own.begin() && distance - outer[-1].radius <= skin);
            if (!near || !bodies.interact(i, j) || (!givesWay(particles, i, j) && !givesWay(particles, j, i)))
                continue;
            all.push_back({i, j, apart - (vectorAt(position, i) - vectorAt(position, j)), &own,
                           static_cast<std::size_t>(outer - own.begin())});
            ++firstOfRow_[i];
            ++firstOfRow_[j];
        }
    std::partial_sum(firstOfRow_.begin(), firstOfRow_.end(), firstOfRow_.begin());
    byRow_.resize(2 * all.size());
    for (std::size_t k = 0; k < all.size(); ++k)
        for (const std::uint32_t row : {all[k].first, all[k].second})
            byRow_[--firstOfRow_[row]] = k;
}

} // namespace corpuscle
