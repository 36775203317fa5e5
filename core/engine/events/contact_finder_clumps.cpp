// How contacts are found where so many particles overlap that their pairs cannot be listed.

#include "core/base/cancellation.h"
#include "core/engine/events/clumps.h"
#include "core/engine/events/contact_finder.h"

namespace corpuscle {

/// Whether some particle has a crowd of neighbours that it overlaps, or cannot touch.
bool ContactFinder::looksDense() const {
    const Particles& particles = tracks_.particles();
    const ConstVectors& position = tracks_.segment().from.position;
    return std::ranges::any_of(grid_.sampleOfFullCells(), [&](Index i) {
        throwIfCancelled();
        std::size_t count = 0;
        grid_.forEachNeighbour(i, [&](Index j) {
            if (length(separation(vectorAt(position, i), vectorAt(position, j), world_.period())) <=
                    particles.radius[i] + particles.radius[j] ||
                processes_.decide(particles, std::min(i, j), std::max(i, j)).response ==
                    ContactProcess::Response::PassThrough)
                ++count;
        });
        return count > Clumps::crowd;
    });
}

/// It leaves the queue in no order.
void ContactFinder::predictClumps(Clumps& clumps) {
    anyClump_ = true;
    doomed_.resize(tracks_.size());
    for (const auto& [i, j] : clumps.takeTransforms()) {
        doomed_[i] = doomed_[j] = true;
        queue_.push_back({.kind = Contact::Kind::Transform,
                          .first = i,
                          .second = j,
                          .ruling = processes_.decide(tracks_.particles(), i, j),
                          .crowded = clumps.isCrowded(i) || clumps.isCrowded(j)});
    }
    for (const Clumps::Heap& heap : clumps.takeHeaps()) {
        sawOverlap_ = true;
        heaped_.resize(tracks_.size());
        for (const Clumps::Member& member : heap)
            heaped_[member.row] = true;
    }
}

/// What a clump has turned into lies inside whatever heap is left of it, and so counts as part of that.
BoxGrid::Family ContactFinder::familyOf(Index i) const {
    const Particles& particles = tracks_.particles();
    const bool heaped = i < heaped_.size() ? heaped_[i]
                                           : sawHeap() && tracks_[i].appears == Account::Merges &&
                                                 particles.born[i] == tracks_.segment().from.time;
    BoxGrid::Family family = families_.of(particles, i);
    if (heaped || (anyClump_ && particles.brood[i] == broodOfClumps()))
        family.group = Families::reservedGroup;
    return family;
}

} // namespace corpuscle
