#pragma once

#include "core/engine/events/process_list.h"
#include "core/engine/events/sphere_tree.h"

namespace corpuscle {

/// Sorts out particles that overlap so many others that their pairs cannot be listed. Each is taken once, so
/// the time goes as N log N. Those that slip out of overlaps are left alone.
class Clumps {
public:
    using Index = SphereTree::Item;
    using Pair = std::pair<Index, Index>;

    /// A particle is crowded if more than so many others come nearer than `deep` times the sum of the radii.
    static constexpr std::size_t crowd = 32;
    static constexpr double deep = 0.9;

    struct Member {
        Index row = 0;
        /// In a periodic box, that of the image which lies beside the others.
        Vec3 position{};
    };
    /// Solid particles that hang together by their overlaps, and of which some are crowded.
    using Heap = std::vector<Member>;

    /// All must outlive it. Only the properties of `particles` are used.
    Clumps(const Particles& particles, const ConstVectors& position, const World& world,
           const ProcessList& processes);

    bool empty() const { return std::ranges::find(crowded_, true) == crowded_.end(); }
    bool isCrowded(Index i) const { return crowded_[i]; }

    /// Pairs that overlap and react at once, with each particle in at most one. Then pairs that overlap and
    /// merge, just enough to join all that hang together. The lower row comes first.
    std::vector<Pair> takeTransforms();
    /// Of the particles that are left.
    std::vector<Heap> takeHeaps();

private:
    using Test = bool (*)(const ProcessList::Ruling&);

    template <class Visit>
    void forEachPartner(Index i, double share, Test test, const Visit& visit);
    bool hasCrowd(Index i, Test test);
    template <class Join>
    void takeConnected(Index seed, double share, Test test, const Join& join);

    const Particles& particles_;
    ConstVectors position_;
    Vec3 period_;
    const ProcessList& processes_;
    std::vector<Index> rows_;
    /// One for each kind of particle.
    std::vector<SphereTree> trees_;
    std::vector<bool> crowded_, taken_;
};

} // namespace corpuscle
