// How a track that has changed finds its next partners.

#include "core/engine/events/contact_finder.h"

namespace corpuscle {
namespace {

/// A track gets a vicinity once it has looked at more than so many neighbours so often.
constexpr std::size_t manyNeighbours = 256;
constexpr int mostLongSearches = 8;

} // namespace

Vicinity* ContactFinder::vicinityOf(Index i) {
    const auto found = vicinities_.find(i);
    return found != vicinities_.end() ? &found->second : nullptr;
}

void ContactFinder::predictNeighbours(Index i, double now) {
    Vicinity* vicinity = vicinityOf(i);
    if (vicinity != nullptr && vicinity->holdsFor(tracks_, i, now, world_.period())) {
        vicinity->longSearches = mostLongSearches;
        return predictWithin(*vicinity, i, now);
    }
    if (vicinity != nullptr)
        vicinity->expire();
    Box box = sweptBox(i, now);
    const bool busy = vicinity != nullptr && vicinity->longSearches >= mostLongSearches && box.half >= 0;
    const double skin = busy ? tracks_.particles().radius[i] : 0;
    box.half += skin;
    grid_.place(i, box);
    neighbours_.clear();
    grid_.forEachNeighbour(i, [&](Index j) {
        if (tracks_[j].alive())
            neighbours_.push_back(j);
        else
            ++idlePairs_;
    });
    for (const Index j : neighbours_)
        announce(i, j, now);

    if (busy) {
        // Unless this list proves useful, the next must wait. A light body strays from its way at each hit.
        vicinity->longSearches = 0;
        vicinity->box = box;
        vicinity->gather(tracks_, i, now, neighbours_, skin, world_.period(), [&](Index j) {
            const Vicinity* other = vicinityOf(j);
            return other != nullptr && other->lastsBeyond(now);
        });
        if (vicinity->lastsBeyond(now))
            return predictWithin(*vicinity, i, now);
    }
    if (neighbours_.size() > manyNeighbours)
        ++vicinities_[i].longSearches;
    for (const Index j : neighbours_)
        predictPair(std::min(i, j), std::max(i, j), now, tracks_.segment().duration);
}

/// Track `i` has changed, which the vicinity of its neighbour `j` did not foresee.
void ContactFinder::announce(Index i, Index j, double now) {
    if (Vicinity* vicinity = vicinityOf(j); vicinity != nullptr && vicinity->lastsBeyond(now))
        if (const auto place = std::ranges::lower_bound(vicinity->near, i);
            place == vicinity->near.end() || *place != i)
            vicinity->near.insert(place, i);
}

void ContactFinder::predictWithin(const Vicinity& vicinity, Index i, double now) {
    grid_.place(i, vicinity.box);
    for (const Index j : vicinity.near)
        if (tracks_[j].alive()) {
            announce(i, j, now);
            predictPair(std::min(i, j), std::max(i, j), now, vicinity.until);
        }
    if (vicinity.until < tracks_.segment().duration)
        enqueue({vicinity.until, Contact::Kind::Review, i, i, {tracks_[i].version, tracks_[i].version}});
}

void ContactFinder::review(const Contact& contact) {
    if (!isCurrent(contact))
        return;
    if (Vicinity* vicinity = vicinityOf(contact.first))
        vicinity->expire();
    update(contact.first, contact.time);
}

void ContactFinder::bequeath(Index parent, Index heir) {
    grid_.place(parent, {});
    if (auto entry = vicinities_.extract(parent)) {
        entry.key() = heir;
        vicinities_.insert(std::move(entry));
    }
}

} // namespace corpuscle
