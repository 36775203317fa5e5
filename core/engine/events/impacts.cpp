#include "core/engine/events/impacts.h"

#include "core/base/periodic.h"
#include "core/engine/events/overlaps.h"

namespace corpuscle {
namespace {

/// Inelastic particles can bounce endlessly in a finite time. After so many bounces within one step, a pair
/// that closes by less than `crawl` of its size in a step is taken to rest.
constexpr std::uint32_t rattle = 12;
constexpr double crawl = 0.01;
/// Resting particles sink at most this share of their size within a step, before they are pushed back out.
constexpr double deepestRest = 0.25;

} // namespace

void Impacts::begin(const std::vector<Contact>& pending) {
    anySupport_ =
        std::ranges::any_of(pending, [this](const Contact& contact) { return rests(contact, false); });
}

Vec3 Impacts::normalOf(const Contact& contact) const {
    const Track& track = tracks_[contact.first];
    if (contact.kind == Contact::Kind::Wall)
        return unitVector(contact.second) * std::copysign(1.0, -track.chordVelocity[contact.second]);
    return normalized(separation(track.positionAt(contact.time),
                                 tracks_[contact.second].positionAt(contact.time), world_.period()));
}

/// How fast the first particle nears its partner or its wall, by some vector of each track.
template <class Of>
double Impacts::closing(const Contact& contact, const Of& of) const {
    const Vec3 partner = contact.kind == Contact::Kind::Wall ? Vec3{} : of(contact.second);
    return dot(partner - of(contact.first), normalOf(contact));
}

double Impacts::chordApproach(const Contact& contact) const {
    return closing(contact, [this](Index i) { return tracks_[i].chordVelocity; });
}

double Impacts::speedGain(Index i) const {
    return length(tracks_[i].force) * tracks_.mobilityAt(i, tracks_[i].since) * tracks_.segment().step;
}

double Impacts::reachOf(const Contact& contact) const {
    return tracks_.particles().radius[contact.first] + tracks_.particles().radius[contact.second];
}

bool Impacts::plunges(const Contact& contact, double speed) const {
    return speed * tracks_.segment().step > deepestRest * reachOf(contact);
}

bool Impacts::touchedAtStart(const Contact& contact) const {
    const ConstVectors& start = tracks_.segment().from.position;
    return std::max(contact.first, contact.second) < start[0].size() &&
           length(separation(vectorAt(start, contact.first), vectorAt(start, contact.second),
                             world_.period())) < (1 + touching) * reachOf(contact);
}

bool Impacts::rests(const Contact& contact, bool inPile) const {
    const bool wall = contact.kind == Contact::Kind::Wall;
    if (contact.kind == Contact::Kind::Transform || contact.escapes)
        return false;
    const double step = tracks_.segment().step;
    const double pull =
        closing(contact, [&](Index i) { return tracks_[i].force * tracks_.mobilityAt(i, contact.time); });
    const double speed = closing(contact, [&](Index i) { return tracks_.velocityAt(i, contact.time); });
    if (speed <= std::max(0.0, pull * step))
        return wall || !plunges(contact, speed + pull * step / 2);
    if (wall || speed * step >= crawl * reachOf(contact))
        return false;
    // In a pile the forces on neighbours are alike, and it is the floor that presses them together.
    if (inPile && touchedAtStart(contact) &&
        speed <= std::min(speedGain(contact.first), speedGain(contact.second)))
        return true;
    return std::max(contact.versions[0], contact.versions[1]) >= rattle &&
           !contact.ruling.decider->call(&ContactProcess::elastic);
}

} // namespace corpuscle
