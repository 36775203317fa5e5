// What happens when a track meets another, or a wall of the box.

#include "core/engine/events/event_processor.h"

#include <bit>

namespace corpuscle {

namespace {

/// More events than these in one step, and so many more for each particle, have no end.
constexpr std::size_t mostEvents = 200'000;
constexpr std::size_t mostEventsEach = 100;

} // namespace

const QString& wallName(std::size_t axis, bool upper) {
    static const std::array<QString, 6> names{"x-", "x+", "y-", "y+", "z-", "z+"};
    return names.at(2 * axis + (upper ? 1 : 0));
}

void EventProcessor::meet(Contact contact) {
    if (contact.kind == Contact::Kind::Review)
        return finder_.review(contact);
    if (ledger_.recorded() + idleBounces_ > mostEvents + mostEventsEach * std::size_t{tracks_.size()})
        throw RunError(Text::tr("%1 never stops bouncing within one step; if a row of particles "
                                "fills the box, leave a gap, and otherwise use a shorter time step")
                           .arg(describeParticle(tracks_.particles(), contact.first)));
    const bool wall = contact.kind == Contact::Kind::Wall, current = finder_.isCurrent(contact);
    if (current && !processes_.media().empty() && !catchUpWithMedia(contact))
        return;
    if (contact.kind == Contact::Kind::Transform) {
        if (!(current && react(contact)) && contact.ruling.response == ContactProcess::Response::Merge)
            merge(contact);
    } else if (!current) {
        return;
    } else if (impacts_.rests(contact)) {
        anyRests_ = true;
        if (!wall)
            resting_.pairs.emplace(tracks_.particles().id[contact.first],
                                   tracks_.particles().id[contact.second]);
    } else if (wall) {
        hitWall(contact);
    } else if (!react(contact)) {
        bounce(contact);
    }
}

/// Hands both tracks to the media that they have been passing through. Returns whether they are still there.
bool EventProcessor::catchUpWithMedia(Contact& contact) {
    const std::array tracks{contact.first, contact.second};
    for (std::size_t k = 0; k < (contact.kind == Contact::Kind::Wall ? 1 : 2); ++k) {
        if (!passThroughMedia(tracks[k], contact.time))
            return false;
        contact.versions[k] = tracks_[tracks[k]].version;
    }
    return true;
}

void EventProcessor::hitWall(const Contact& contact) {
    const Index i = contact.first;
    const bool absorbs = contact.escapes;
    open(absorbs ? EventType::Escape : EventType::Wall, contact.time, {i}, !absorbs);
    event_.place = wallName(contact.second, event_.position[contact.second] > 0);
    if (absorbs)
        return remove(i, Account::Escapes);
    const Vec3 normal = impacts_.normalOf(contact);
    event_.position = event_.position - normal * event_.in[0].radius;
    tracks_.push(i, contact.time, normal * (-2 * dot(tracks_[i].momentumAt(contact.time), normal)));
    event_.out = {tracks_.particleAt(i, contact.time)};
    ledger_.record(event_, Account::Walls);
    predict(i, contact.time);
}

void EventProcessor::bounce(const Contact& contact) {
    const Index i = contact.first, j = contact.second;
    const double time = contact.time;
    open(EventType::Bounce, time, {i, j}, true);
    const Vec3 normal = impacts_.normalOf(contact);
    const auto isSlow = [this](const Particle& particle) {
        return world_.kinematics.inertia(particle.mass, particle.momentum) < 1.001 * particle.mass;
    };
    double impulse =
        contact.ruling.decider->call(&ContactProcess::impulse, event_.in[0], event_.in[1], normal);

    // In a step that is far too long, the forces would carry them through each other even so. Holding
    // them apart takes more, and the energy that this makes up is numerical error, so it is left to the
    // drift. That estimate holds for slow bodies without magnetism; others only have their chords turned.
    const double mobility = tracks_.mobilityAt(i, time) + tracks_.mobilityAt(j, time);
    const double remaining = impacts_.chordApproach(contact) - impulse * mobility;
    const bool forced = tracks_.curved() && (impulse <= 0 || impacts_.plunges(contact, remaining)) &&
                        tracks_.segment().magneticField[0].empty() && std::ranges::all_of(event_.in, isSlow);
    impulse = forced ? impulse + remaining / mobility : std::max(impulse, 0.0);

    tracks_.push(i, time, normal * impulse);
    tracks_.push(j, time, normal * -impulse);
    if (impulse != 0) {
        event_.out = {tracks_.particleAt(i, time), tracks_.particleAt(j, time)};
        ledger_.record(event_, Account::Bounces, !forced);
    } else {
        ++idleBounces_;
    }
    if (const double closing = impacts_.chordApproach(contact); closing > 0 && (forced || impulse == 0)) {
        // A hair more, so that rounding does not bring the same contact back.
        const double parting =
            closing + 1e-12 * (length(tracks_[i].chordVelocity) + length(tracks_[j].chordVelocity));
        tracks_.steer(i, normal * (parting * tracks_.mobilityAt(i, time) / mobility));
        tracks_.steer(j, normal * (-parting * tracks_.mobilityAt(j, time) / mobility));
    }
    for (const Index moved : {i, j})
        if (tracks_.particles().fixed[moved] == 0)
            predict(moved, time);
}

/// All pairs that are due at one instant merge, even where an earlier one has already used up a partner.
void EventProcessor::merge(const Contact& contact) {
    const double time = contact.time, instant = ContactFinder::instant * tracks_.segment().step;
    const auto i = ledger_.presentForm(contact.first, contact.versions[0], time, instant);
    const auto j = ledger_.presentForm(contact.second, contact.versions[1], time, instant);
    if (!i || !j || i == j)
        return;
    open(EventType::Merge, time, {*i, *j}, true);
    RandomStream random = randomForPair();
    if (!contact.ruling.decider->call(&ContactProcess::transform, event_, random) || event_.out.size() != 1)
        throw RunError(Text::tr("the process “%1” must merge a pair into one particle")
                           .arg(contact.ruling.decider->name));
    for (const AddedColumn& column : tracks_.particles().added)
        if (column.parameter.additive)
            event_.out[0].added[column.parameter.key] = column.values[*i] + column.values[*j];
    const std::array parents{*i, *j};
    const Index heir = tracks_.add(event_.out[0], time, Account::Merges, parents);
    for (const Index parent : parents) {
        ledger_.mergeInto(parent, heir, time);
        finder_.bequeath(parent, heir);
    }
    welcome(heir, time, Account::Merges);
}

bool EventProcessor::react(const Contact& contact) {
    if (contact.ruling.reactor == nullptr)
        return false;
    open(EventType::Production, contact.time, {contact.first, contact.second}, false);
    RandomStream random = randomForPair();
    if (!contact.ruling.reactor->call(&ContactProcess::transform, event_, random))
        return false;
    const ParticleId inherited = event_.in[0].brood != 0 ? event_.in[0].brood : event_.in[1].brood;
    deliver(contact.time, {contact.first, contact.second},
            contact.crowded ? finder_.broodOfClumps() : inherited, Account::RestMass);
    return true;
}

/// A pair may meet any number of times, and a particle several others at once.
RandomStream EventProcessor::randomForPair() const {
    constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15;
    return {world_.seed, event_.in[0].id, RandomStream::Purpose::Event,
            std::bit_cast<std::uint64_t>(event_.time) +
                scatter * static_cast<std::uint64_t>(event_.in[1].id)};
}

} // namespace corpuscle
