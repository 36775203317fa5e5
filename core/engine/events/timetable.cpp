#include "core/engine/events/timetable.h"

#include "core/engine/events/crossings.h"
#include "core/numerics/periodic.h"

namespace corpuscle {
namespace {

using Appointment = Timetable::Appointment;
using enum Appointment::Kind;

constexpr auto later = [](const Appointment& a, const Appointment& b) {
    return a.time != b.time ? a.time > b.time
                            : std::tie(a.kind, a.track, a.source) > std::tie(b.kind, b.track, b.source);
};

} // namespace

void Timetable::enqueue(const Appointment& appointment) {
    queue_.push_back(appointment);
    std::ranges::push_heap(queue_, later);
}

std::optional<Appointment> Timetable::next() {
    std::ranges::pop_heap(queue_, later);
    const Appointment appointment = queue_.back();
    queue_.pop_back();
    if (appointment.kind == Shot)
        predictShot(appointment.source, std::nextafter(shots_[appointment.source], Process::never));
    else if (!tracks_.isStill(appointment.track, appointment.version))
        return std::nullopt;
    return appointment;
}

void Timetable::begin() {
    queue_.clear();
    for (const Index i : lifespans_.mortal())
        predictDecay(i);
    for (Index i = 0; i < tracks_.size() && !(rules_.surfaces().empty() && rules_.drains().empty()); ++i)
        predictCrossings(i);
    shots_.resize(rules_.entries().size());
    for (std::uint32_t gun = 0; gun < shots_.size(); ++gun)
        predictShot(gun, tracks_.segment().from.time);
}

void Timetable::update(Index i) {
    predictDecay(i);
    if (!rules_.surfaces().empty() || !rules_.drains().empty())
        predictCrossings(i);
}

void Timetable::predictShot(std::uint32_t gun, double notBefore) {
    const Segment& segment = tracks_.segment();
    shots_[gun] = rules_.entries()[gun].nextShot(notBefore);
    if (shots_[gun] < segment.to.time)
        enqueue({std::clamp(shots_[gun] - segment.from.time, 0.0, segment.duration), 0, 0, gun, Shot});
}

void Timetable::predictDecay(Index i) {
    const double due = lifespans_.due(i);
    if (!(due <= tracks_.finalProperTime(i)))
        return;
    const Track& track = tracks_[i];
    const double wait = due > track.properTime ? (due - track.properTime) / track.clockRate : 0;
    enqueue({std::min(track.since + wait, tracks_.segment().duration), i, track.version, 0, Decay});
}

void Timetable::predictCrossings(Index i) {
    const Vec3 from = toVec3(tracks_[i].position), to = toVec3(tracks_.finalPosition(i));
    predictCrossings(i, from, to);
    // The rest of a way that leaves a periodic box lies on its other side.
    if (const Vec3 inside = wrapped(to, world_.period()); inside != to)
        predictCrossings(i, sum(from, sum(inside, to, -1)), inside);
}

void Timetable::predictCrossings(Index i, const Vec3& from, const Vec3& to) {
    const Track& track = tracks_[i];
    const Particles& particles = tracks_.particles();
    const auto add = [&](const std::optional<double>& share, std::uint32_t source, Appointment::Kind kind) {
        if (share)
            enqueue(
                {std::lerp(track.since, tracks_.segment().duration, *share), i, track.version, source, kind});
    };
    for (const Rules::Drain& drain : rules_.drains())
        if (drain.group.isEmpty() || drain.group == particles.group[i])
            add(capture(drain.sink, from, to), 0, Capture);
    for (std::uint32_t k = 0; k < rules_.surfaces().size(); ++k)
        for (const auto& share : crossings(rules_.surfaces()[k], from, to))
            if (share && (rules_.surfaces()[k].seesNeutrals || particles.charge[i] != 0) &&
                rules_.tangible(particles.species[i]))
                add(share, k, Hit);
}

} // namespace corpuscle
