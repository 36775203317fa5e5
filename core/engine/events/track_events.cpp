// What happens to one track alone: decays, emissions, and its way through boundaries and media.

#include "core/engine/events/event_processor.h"

#include <bit>

namespace corpuscle {

namespace {

/// A track that has changed so often within one segment has no end.
constexpr std::uint32_t mostChanges = 5'000'000;
/// A track is set off a surface by this share of the lengths around it, which is far more than rounding.
constexpr double clearance = 1e-13;

template <class Kind>
RandomStream randomFor(const Active<Kind>& process, const Event& event) {
    return process.context->random(event.in[0].id, std::bit_cast<std::uint64_t>(event.time));
}

} // namespace

void EventProcessor::fulfil(const Prediction& prediction) {
    const double time = prediction.time;
    const Index i = prediction.track;
    if (prediction.kind == Prediction::Kind::Emission)
        return produce(processes_.sources()[prediction.source], time);
    if (!passThroughMedia(i, time))
        return;

    if (prediction.kind == Prediction::Kind::Decay) {
        open(EventType::Decay, time, {i}, false);
        event_.in[0].properTime = lifespans_.due(i);
        lifespans_.decay(event_);
        deliver(time, {i}, event_.in[0].brood, Account::RestMass);
    } else if (prediction.kind == Prediction::Kind::Capture) {
        open(EventType::Capture, time, {i}, false);
        remove(i, Account::Captures);
    } else {
        cross(prediction);
    }
}

void EventProcessor::produce(const Active<SourceProcess>& source, double time) {
    open(EventType::Emit, time, {}, false);
    RandomStream random(world_.seed, tracks_.particles().nextId, RandomStream::Purpose::Event, 1);
    source.call(&SourceProcess::produce, event_, random);
    // Particles that overlap where they start must not push each other, so a source's are all of one brood.
    if (!event_.out.empty())
        deliver(time, {}, -1 - ParticleId{source.index}, source.account);
}

void EventProcessor::cross(const Prediction& crossing) {
    const Active<BoundaryProcess>& boundary = processes_.boundaries()[crossing.source];
    const Index i = crossing.track;
    const Vec3 normal = schedule_.normalOf(crossing);
    open(EventType::Hit, crossing.time, {i}, false);
    event_.out = event_.in;
    RandomStream random = randomFor(boundary, event_);
    apply(boundary, i, crossing.time, boundary.call(&BoundaryProcess::cross, event_, normal, random));

    // A way that begins on the surface would, by rounding, cross it again or slip through.
    if (const Track track = tracks_[i]; track.alive() && track.version != crossing.version) {
        tracks_.push(i, crossing.time, {});
        const double gap = clearance * (length(track.positionAt(crossing.time)) +
                                        length(boundary.shape->centre()) + boundary.shape->scale());
        tracks_.shift(i, world_.flattened(normal) * std::copysign(gap, dot(track.chordVelocity, normal)));
        predict(i, crossing.time);
    }
}

/// Hands a track to the media that it has passed through since it last changed. Returns whether it is still
/// there.
bool EventProcessor::passThroughMedia(Index i, double time) {
    QVarLengthArray<double, 8> lengths;
    for (const Active<AlongStepProcess>& medium : processes_.media())
        lengths.append(passages_.lengthInside(medium, i, time));
    if (std::ranges::none_of(lengths, [](double inside) { return inside > 0; }))
        return true;

    for (qsizetype k = 0; const Active<AlongStepProcess>& medium : processes_.media()) {
        const double inside = lengths[k++];
        if (inside == 0 || tracks_.particles().fixed[i] != 0)
            continue;
        open(EventType::Hit, time, {i}, true);
        event_.out = event_.in;
        RandomStream random = randomFor(medium, event_);
        apply(medium, i, time, medium.call(&AlongStepProcess::alongStep, event_, inside, random));
        if (!tracks_[i].alive())
            return false;
    }
    // Even if nothing has changed, this part of the way is done with.
    tracks_.push(i, time, {});
    predict(i, time);
    return true;
}

/// Carries out what a boundary or a medium has left in the event. Whoever calls it predicts anew for the
/// track.
template <class Kind>
void EventProcessor::apply(const Active<Kind>& process, Index i, double time, bool recorded) {
    if (tracks_[i].version > mostChanges)
        throw RunError(Text::tr("the process “%1” never lets go of %2 within one step")
                           .arg(process.name, describeParticle(tracks_.particles(), i)));
    // Light that has lost all its momentum is gone.
    std::erase_if(event_.out, [](const Particle& out) { return out.mass == 0 && out.momentum == Vec3{}; });
    if (event_.out.empty())
        return remove(i, process.account);
    if (recorded && event_.is(birthEvents()))
        return deliver(time, {i}, event_.in[0].brood, process.account);

    if (event_.out != event_.in) {
        Particle allowed = event_.in[0];
        allowed.momentum = event_.out[0].momentum;
        allowed.added = event_.out[0].added;
        allowed.fixed |= event_.out[0].fixed && allowed.momentum == Vec3{} && allowed.mass > 0;
        if (event_.out.size() != 1 || event_.out[0] != allowed || !isFinite(allowed.momentum))
            throw RunError(Text::tr("the process “%1” may change only the momentum and the added columns of "
                                    "a particle, or pin it at rest, unless its event creates new ones")
                               .arg(process.name));

        // The ledger follows the track, whose momentum in a magnetic field is not quite the one that was
        // shown.
        Event change{.in = {tracks_.particleAt(i, time)}};
        tracks_.push(i, time, world_.flattened(allowed.momentum - event_.in[0].momentum));
        tracks_.setColumns(i, allowed);
        change.out = {tracks_.particleAt(i, time)};
        ledger_.book(change, process.account);
        if (allowed.fixed && !event_.in[0].fixed)
            ledger_.pin(i);
    }
    if (recorded)
        ledger_.report(event_);
}

} // namespace corpuscle
