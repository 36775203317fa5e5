#include "core/engine/ledger/event_ledger.h"

#include <unordered_map>

#include <ranges>

namespace corpuscle {

EventLedger::EventLedger(const World& world, Tracks& tracks, const QStringList& processCauses,
                         std::vector<ParticleId> linked, EventListener listener)
    : world_(world),
      tracks_(tracks),
      listener_(std::move(listener)),
      linked_(std::move(linked)),
      causes_(QStringList{{},
                          cause::merges,
                          cause::escapes,
                          cause::captures,
                          cause::bounces,
                          cause::walls,
                          cause::restMass,
                          cause::pinned} +
              processCauses + QStringList{cause::births}),
      removed_(static_cast<std::size_t>(causes_.size())) {}

std::size_t EventLedger::placeOf(Account account) const {
    return std::min(static_cast<std::size_t>(account), removed_.size() - 1);
}

void EventLedger::begin() {
    ledger_ = {};
    std::ranges::fill(removed_, Amount());
    legacies_.clear();
    recorded_ = 0;
    changed_ = false;
}

Amount EventLedger::amountOf(const Particle& particle) const {
    return Amount::of(particle.mass, particle.momentum, world_.kinematics);
}

/// Only the change of mass is booked, so a process that loses energy or momentum shows in the drift.
void EventLedger::bookRestMass(const Event& event) {
    removed_[placeOf(Account::RestMass)].energy += event.massGained() * world_.lightSpeed * world_.lightSpeed;
    for (const Particle& product : event.out)
        if (product.fixed)
            removed_[placeOf(Account::Pinned)] += amountOf(product);
}

void EventLedger::book(const Event& event, Account account, bool booksEnergy) {
    changed_ = true;
    if (account == Account::RestMass) {
        bookRestMass(event);
    } else {
        Amount lost;
        for (const Particle& particle : event.in)
            lost += amountOf(particle);
        for (const Particle& particle : event.out)
            lost = lost - amountOf(particle);
        if (std::ranges::any_of(event.in, &Particle::fixed))
            removed_[placeOf(Account::Pinned)] += {0, std::exchange(lost.momentum, {})};
        removed_[placeOf(account)] += {booksEnergy ? lost.energy : 0, lost.momentum};
    }
}

void EventLedger::report(const Event& event) {
    if (!event.place.isEmpty()) {
        Tally& tally = ledger_.tallies[event.place];
        tally = {tally.hits + 1, tally.energy + (event.in.empty() ? 0 : amountOf(event.in[0]).energy)};
    }
    ledger_.events.add(event.type);
    ++recorded_;

    if (listener_)
        listener_(event);
}

/// The integrator has moved it to the end of the segment, and the forces have been at work all the way. What
/// they gave it after its end goes with it.
void EventLedger::bury(Index i, const Particle& last, Account account) {
    tracks_.end(i, account);
    if (tracks_[i].force == Vec3{})
        return;
    removed_[placeOf(account)] +=
        Amount::of(last.mass, tracks_[i].momentumAt(tracks_.segment().duration), world_.kinematics) -
        amountOf(last);
}

void EventLedger::mergeInto(Index i, Index heir, double time) {
    legacies_[i] = {time, tracks_[i].positionAt(time) - tracks_[heir].position, heir, heir};
    tracks_.end(i, Account::Merges);
}

/// A clump makes long lines of heirs, so each line is walked only once, as in a union-find.
std::optional<EventLedger::Index> EventLedger::presentForm(Index i, std::uint32_t version, double time,
                                                           double instant) {
    Index form = i;
    for (; tracks_[form].version == version && !tracks_[form].alive(); version = 1) {
        const auto legacy = legacies_.find(form);
        if (legacy == legacies_.end() || std::abs(legacy->second.time - time) > instant)
            return std::nullopt;
        form = legacy->second.shortcut;
    }
    if (tracks_[form].version != version)
        return std::nullopt;
    while (i != form)
        i = std::exchange(legacies_.at(i).shortcut, form);
    return form;
}

/// Puts each particle that has merged where it would be now, had it stayed as it was beside its heir.
void EventLedger::placeGhosts(Particles& particles) const {
    std::unordered_map<Index, Vec3> ghosts;
    // An heir comes after its parents.
    for (const auto& [i, legacy] : std::views::reverse(legacies_)) {
        const auto heir = ghosts.find(legacy.heir);
        const Vec3 ghost =
            (heir != ghosts.end() ? heir->second : tracks_.finalPosition(legacy.heir)) + legacy.offset;
        ghosts[i] = ghost;
        if (const auto row = particles.indexOf(tracks_.particles().id[i]))
            setVectorAt(edit(particles.position), *row, ghost);
    }
}

QMap<ParticleId, ParticleId> EventLedger::heirs() const {
    const Particles& particles = tracks_.particles();
    QMap<ParticleId, ParticleId> all = particles.heirs;
    if (linked_.empty())
        return all;
    std::unordered_map<std::size_t, Index> lastHeirs;
    for (const auto& [i, legacy] : std::views::reverse(legacies_)) {
        const auto later = lastHeirs.find(legacy.heir);
        const Index last = later != lastHeirs.end() ? later->second : legacy.heir;
        lastHeirs[i] = last;
    }
    for (const ParticleId id : linked_)
        if (const auto row = particles.indexOfHeir(id); row && lastHeirs.contains(*row))
            all[id] = particles.id[lastHeirs[*row]];
    return all;
}

/// The particles after the changes of all accounts up to `last`.
Particles EventLedger::stage(Account last) const {
    std::vector<std::size_t> rows;
    rows.reserve(tracks_.living());
    for (Index i = 0; i < tracks_.size(); ++i)
        if (tracks_[i].appears <= last && last < tracks_[i].vanishes)
            rows.push_back(i);
    Particles particles = tracks_.finalParticles(rows);
    if (last >= Account::Merges && !legacies_.empty())
        particles.heirs = heirs();
    if (last < Account::Merges)
        placeGhosts(particles);
    return particles;
}

SegmentOutcome EventLedger::finish(bool underForces, bool always) {
    SegmentOutcome outcome{.ledger = ledger_};
    for (std::size_t place = 0; place < removed_.size(); ++place)
        if (removed_[place] != Amount{})
            outcome.ledger.removed[causes_[static_cast<qsizetype>(place)]] += removed_[place];
    outcome.ledger.births = static_cast<std::int64_t>(tracks_.size() - tracks_.segment().particles->size());
    if (!changed_ && !always)
        return outcome;
    if (!underForces) {
        outcome.stages.push_back({{}, stage(Account::Births)});
        return outcome;
    }

    QVarLengthArray<Account, 8> stages{Account::Start};
    for (Index i = 0; i < tracks_.size(); ++i) {
        const Track& track = tracks_[i];
        for (const Account account : {track.appears, track.vanishes})
            if (account != Account::Never && !stages.contains(account))
                stages.append(account);
        if (track.appears == Account::Births && track.alive() && tracks_.particles().fixed[i] == 0)
            outcome.newborn.push_back({tracks_.particles().id[i], tracks_.segment().duration - track.since});
    }
    std::ranges::sort(stages);
    for (const Account account : stages)
        outcome.stages.push_back({causes_[static_cast<qsizetype>(placeOf(account))], stage(account)});
    return outcome;
}

} // namespace corpuscle
