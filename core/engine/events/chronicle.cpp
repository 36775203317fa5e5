#include "core/engine/events/chronicle.h"

namespace corpuscle {
namespace {

/// In the order of Turn.
constexpr std::array turnCauses{
    "", cause::merges, cause::escapes, cause::captures, cause::detectors, cause::births};

} // namespace

void Chronicle::begin() {
    ledger_ = {};
    removed_ = {};
    legacies_.clear();
    recorded_ = 0;
    changed_ = false;
}

Amount Chronicle::amountOf(const Particle& particle) const {
    return Amount::of(particle.mass, particle.momentum, world_.kinematics);
}

/// Only the change of mass is booked, so a process that loses energy or momentum shows in the drift.
void Chronicle::bookRestMass(const Event& event) {
    removed_[RestMass].energy += event.massGained() * world_.lightSpeed * world_.lightSpeed;
    for (const Particle& product : event.out)
        if (product.fixed)
            removed_[Pinned] += amountOf(product);
}

void Chronicle::record(const Event& event, bool booksEnergy) {
    // In the order of EventType.
    constexpr std::array accounts{Bounces,  Merges,   Walls,    Escapes, RestMass,
                                  RestMass, RestMass, Captures, Gun,     Detectors};
    static_assert(accounts.size() == eventNames.size());
    const auto type = static_cast<std::size_t>(event.type);

    if (accounts.at(type) == RestMass) {
        bookRestMass(event);
    } else {
        Amount lost;
        for (const Particle& particle : event.in)
            lost += amountOf(particle);
        for (const Particle& particle : event.out)
            lost = lost - amountOf(particle);
        if (std::ranges::any_of(event.in, &Particle::fixed))
            removed_[Pinned] += {0, std::exchange(lost.momentum, {})};
        removed_[accounts[type]] += {booksEnergy ? lost.energy : 0, lost.momentum};
    }
    if (!event.place.isEmpty()) {
        Tally& tally = ledger_.tallies[event.place];
        tally = {tally.hits + 1, tally.energy + amountOf(event.in[0]).energy};
    }
    ++ledger_.events[type];
    ++recorded_;
    changed_ |= event.type != EventType::Hit || event.consumes();
    if (listener_)
        listener_(event);
}

/// The integrator has moved it to the end of the segment, and the forces have been at work all the way. What
/// they gave it after its end goes with it.
void Chronicle::bury(Index i, const Particle& last, Turn turn) {
    tracks_.end(i, turn);
    if (tracks_[i].force == Vector3d::Zero())
        return;
    constexpr std::array accounts{Births, Merges, Escapes, Captures, Detectors, Births};
    removed_[accounts.at(static_cast<std::size_t>(turn))] +=
        Amount::of(last.mass, toVec3(tracks_[i].momentumAt(tracks_.segment().duration)), world_.kinematics) -
        amountOf(last);
}

void Chronicle::mergeInto(Index i, Index heir, double time) {
    legacies_[i] = {time, tracks_[i].positionAt(time) - tracks_[heir].position, heir};
    tracks_.end(i, Turn::Merges);
}

std::optional<Chronicle::Index> Chronicle::presentForm(Index i, std::uint32_t version, double time,
                                                       double instant) const {
    if (tracks_[i].version != version)
        return std::nullopt;
    if (tracks_[i].alive())
        return i;
    const auto legacy = legacies_.find(i);
    return legacy != legacies_.end() && std::abs(legacy->second.time - time) <= instant
               ? presentForm(legacy->second.heir, 1, time, instant)
               : std::nullopt;
}

/// Where a particle that has merged would be now, had it stayed as it was beside its heir.
Vector3d Chronicle::ghostOf(Index i) const {
    const auto legacy = legacies_.find(i);
    return legacy == legacies_.end() ? tracks_.finalPosition(i)
                                     : Vector3d(ghostOf(legacy->second.heir) + legacy->second.offset);
}

Particles Chronicle::stage(Turn turn) const {
    std::vector<std::size_t> rows;
    rows.reserve(tracks_.living());
    for (Index i = 0; i < tracks_.size(); ++i)
        if (tracks_[i].appears <= turn && turn < tracks_[i].vanishes)
            rows.push_back(i);
    Particles particles = tracks_.finalParticles(rows);
    for (const auto& [i, legacy] : legacies_)
        if (const auto row = particles.indexOf(tracks_.particles().id[i]))
            setVectorAt(edit(particles.position), *row, toVec3(ghostOf(i)));
    return particles;
}

Aftermath Chronicle::finish(bool underForces, bool always) {
    constexpr std::array causes{cause::bounces,  cause::merges,    cause::walls, cause::escapes,
                                cause::captures, cause::detectors, cause::gun,   cause::restMass,
                                cause::births,   cause::pinned};
    static_assert(causes.size() == Accounts);
    Aftermath aftermath{.ledger = ledger_};
    for (std::size_t account = 0; account < Accounts; ++account)
        if (removed_[account] != Amount{})
            aftermath.ledger.removed[causes[account]] = removed_[account];
    aftermath.ledger.births = static_cast<std::int64_t>(tracks_.size() - tracks_.segment().particles->size());
    if (!changed_ && !always)
        return aftermath;
    if (!underForces) {
        aftermath.stages.push_back({{}, stage(Turn::Births)});
        return aftermath;
    }

    std::array<bool, turnCauses.size() + 1> happened{true};
    for (Index i = 0; i < tracks_.size(); ++i) {
        const Track& track = tracks_[i];
        happened.at(static_cast<std::size_t>(track.appears)) =
            happened.at(static_cast<std::size_t>(track.vanishes)) = true;
        if (track.appears == Turn::Births && track.alive() && tracks_.particles().fixed[i] == 0)
            aftermath.newborn.push_back(
                {tracks_.particles().id[i], tracks_.segment().duration - track.since});
    }
    for (std::size_t turn = 0; turn < turnCauses.size(); ++turn)
        if (happened[turn])
            aftermath.stages.push_back({turnCauses[turn], stage(static_cast<Turn>(turn))});
    return aftermath;
}

} // namespace corpuscle
