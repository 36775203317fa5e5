#include "core/engine/events/clumps.h"

#include "core/base/periodic.h"
#include "core/engine/events/overlaps.h"

#include <map>

namespace corpuscle {
namespace {

using Next = SphereTree::Next;
using Ruling = ProcessList::Ruling;

/// A particle gives up on a kind after so many of it have turned out to be no partners. The built-in
/// processes treat all of a kind alike, so with them that loses nothing.
constexpr int mostRefusals = 16;

auto kindOfRow(const Particles& particles, std::size_t i) {
    return std::tuple(particles.species[i], particles.charge[i] > 0, particles.charge[i] < 0,
                      particles.fixed[i] != 0, particles.radius[i] == 0);
}

bool reacts(const Ruling& ruling) {
    return ruling.surelyReacts;
}

bool merges(const Ruling& ruling) {
    return ruling.response == ContactProcess::Response::Merge;
}

bool isSolid(const Ruling& ruling) {
    return ruling.solid();
}

bool touches(const Ruling& ruling) {
    return ruling.response != ContactProcess::Response::PassThrough;
}

} // namespace

Clumps::Clumps(const Particles& particles, const ConstVectors& position, const World& world,
               const ProcessList& processes)
    : particles_(particles),
      position_(position),
      period_(world.period()),
      processes_(processes),
      crowded_(particles.size()),
      taken_(particles.size()) {
    std::map<decltype(kindOfRow(particles, 0)), std::vector<SphereTree::Entry>> kinds;
    for (Index i = 0; i < particles.size(); ++i)
        if (processes.holdsItsGround(particles, i)) {
            rows_.push_back(i);
            kinds[kindOfRow(particles, i)].push_back({vectorAt(position, i), particles.radius[i], i});
        }
    for (auto& [kind, entries] : kinds)
        trees_.emplace_back(std::move(entries), period_);
    for (const Index i : rows_)
        crowded_[i] = hasCrowd(i, touches);
}

/// Visits those that overlap it, pass the test and are not yet taken, for as long as `visit` returns true.
template <class Visit>
void Clumps::forEachPartner(Index i, double share, Test test, const Visit& visit) {
    bool goesOn = true;
    int refusals = 0;
    const auto offer = [&](Index j) {
        if (j == i)
            return Next::GoOn;
        if (taken_[j])
            return Next::RemoveAndGoOn;
        if (!test(processes_.decide(particles_, std::min(i, j), std::max(i, j))))
            return ++refusals < mostRefusals ? Next::GoOn : Next::Stop;
        goesOn = visit(j);
        return goesOn ? Next::GoOn : Next::Stop;
    };
    for (std::size_t kind = 0; kind < trees_.size() && goesOn; ++kind, refusals = 0)
        trees_[kind].search(vectorAt(position_, i), particles_.radius[i], share, std::cref(offer));
}

bool Clumps::hasCrowd(Index i, Test test) {
    std::size_t count = 0;
    forEachPartner(i, deep, test, [&count](Index /*partner*/) { return ++count <= crowd; });
    return count > crowd;
}

/// Takes all that hang together with the seed, breadth first. `join` receives each with the place, in the
/// order of taking, of the one that it overlaps. A seed that stays alone is not taken.
template <class Join>
void Clumps::takeConnected(Index seed, double share, Test test, const Join& join) {
    std::vector<Index> members{seed};
    for (std::size_t place = 0; place < members.size(); ++place)
        forEachPartner(members[place], share, test, [&](Index j) {
            taken_[seed] = taken_[j] = true;
            join(Pair(members[place], j), place);
            members.push_back(j);
            return true;
        });
}

std::vector<Clumps::Pair> Clumps::takeTransforms() {
    std::vector<Pair> pairs;
    for (const Index i : rows_)
        if (!taken_[i])
            forEachPartner(i, 1, reacts, [&](Index j) {
                taken_[i] = taken_[j] = true;
                pairs.emplace_back(std::minmax(i, j));
                return false;
            });
    for (const Index i : rows_)
        if (!taken_[i])
            takeConnected(i, 1, merges, [&](const Pair& pair, std::size_t /*place*/) {
                pairs.emplace_back(std::minmax(pair.first, pair.second));
            });
    return pairs;
}

std::vector<Clumps::Heap> Clumps::takeHeaps() {
    std::vector<Heap> heaps;
    for (const Index seed : rows_) {
        if (taken_[seed] || !crowded_[seed] || !hasCrowd(seed, isSolid))
            continue;
        Heap& heap = heaps.emplace_back(Heap{{seed, vectorAt(position_, seed)}});
        takeConnected(seed, 1 - touching, isSolid, [&](const Pair& pair, std::size_t place) {
            const Vec3 apart =
                separation(vectorAt(position_, pair.second), vectorAt(position_, pair.first), period_);
            heap.push_back({pair.second, heap[place].position + apart});
        });
    }
    return heaps;
}

} // namespace corpuscle
