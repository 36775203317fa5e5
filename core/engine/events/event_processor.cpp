#include "core/engine/events/event_processor.h"

#include "core/base/cancellation.h"
#include "core/engine/events/heaps.h"
#include "core/model/particles/particle_fields.h"

namespace corpuscle {

EventProcessor::EventProcessor(const World& world, const ProcessList& processes, Lifespans& lifespans,
                               bool underForces, std::vector<ParticleId> linked, EventListener listener)
    : world_(world),
      processes_(processes),
      lifespans_(lifespans),
      underForces_(underForces),
      tracks_(world_),
      finder_(world_, processes, tracks_),
      schedule_(world_, processes, lifespans, tracks_),
      passages_(world_, processes, tracks_),
      impacts_(world_, tracks_),
      ledger_(world_, tracks_, processes.causes(), std::move(linked), std::move(listener)) {}

void EventProcessor::begin(const Segment& segment) {
    tracks_.begin(segment);
    finder_.begin();
    schedule_.begin();
    passages_.begin();
    impacts_.begin(finder_.pending());
}

std::optional<double> EventProcessor::firstCurvedImpact() const {
    // The newborn and the merged may be bent even if nothing is yet.
    double first = underForces_ ? schedule_.nextTime() : Process::never;
    for (const Contact& contact : finder_.pending())
        if ((tracks_.curved() ||
             (underForces_ && contact.ruling.response == ContactProcess::Response::Merge)) &&
            contact.time < first && !impacts_.rests(contact))
            first = contact.time;
    return first != Process::never ? std::optional(first) : std::nullopt;
}

SegmentOutcome EventProcessor::resolve(bool settles) {
    ledger_.begin();
    resting_ = {};
    anyRests_ = false;
    idleBounces_ = 0;
    while (std::min({finder_.nextTime(), schedule_.nextTime(), passages_.nextTime()}) != Process::never) {
        throwIfCancelled();
        if (passages_.nextTime() < std::min(finder_.nextTime(), schedule_.nextTime())) {
            if (const auto [time, i, version] = passages_.next(); tracks_.isStill(i, version))
                passThroughMedia(i, time);
        } else if (finder_.nextTime() < schedule_.nextTime()) {
            meet(finder_.next());
        } else if (const auto prediction = schedule_.next()) {
            fulfil(*prediction);
        }
        finder_.catchUp();
    }
    finder_.end();
    settles &= anyRests_ || finder_.sawOverlap();
    SegmentOutcome outcome = ledger_.finish(underForces_, settles);
    outcome.embedded = finder_.embedded();
    if (settles)
        settle(outcome);
    return outcome;
}

/// Begins an event. A second particle is given at its image nearest to the first. A push or a merge
/// `continues` from the track, so it must see just that.
void EventProcessor::open(EventType type, double time, std::initializer_list<Index> who, bool continues) {
    event_.time = tracks_.segment().from.time + time;
    event_.type = type;
    event_.in.clear();
    event_.out.clear();
    event_.place = {};
    event_.modelled = false;

    for (const Index i : who)
        event_.in.push_back(continues ? tracks_.particleAt(i, time) : tracks_.trueParticleAt(i, time));
    // A product starts its clock anew, so it must not inherit its parent's random key, and with it the same
    // lifespan.
    for (Particle& particle : event_.in)
        particle.luck = type == EventType::Decay ? particle.luck : 0;
    event_.position = event_.in.empty() ? Vec3{} : event_.in[0].position;
    if (who.size() == 2) {
        Particle &first = event_.in[0], &second = event_.in[1];
        const Vec3 apart = separation(second.position, first.position, world_.period());
        second.position = first.position + apart;
        event_.position = first.position + apart * (first.radius / (first.radius + second.radius));
    }
    event_.position = wrapped(event_.position, world_.period());
}

void EventProcessor::remove(Index i, Account account) {
    ledger_.record(event_, account);
    ledger_.bury(i, event_.in[0], account);
}

/// The event's products take the place of its parents. They join `brood`, or with 0 start their own.
void EventProcessor::deliver(double time, std::initializer_list<Index> parents, ParticleId brood,
                             Account account) {
    checkParticleLimit(tracks_.living() + event_.out.size() - parents.size(), world_);
    for (const Index parent : parents)
        ledger_.bury(parent, *std::ranges::find(event_.in, tracks_.particles().id[parent], &Particle::id),
                     Account::Births);
    const Index first = tracks_.size();
    if (!underForces_ && !processes_.anyContacts())
        brood = 0;
    else if (brood == 0)
        brood = tracks_.particles().nextId;
    for (Particle& product : event_.out) {
        product.brood = brood;
        tracks_.add(product, time, Account::Births);
    }
    welcome(first, time, account);
}

/// Records the event, whose products are the tracks from `first` on.
void EventProcessor::welcome(Index first, double time, Account account) {
    ledger_.record(event_, account);
    for (const Particle& product : event_.out)
        lifespans_.append(product);
    for (Index born = first; born < tracks_.size(); ++born) {
        finder_.updateLater(born, time);
        schedule_.update(born);
        passages_.update(born);
    }
}

void EventProcessor::predict(Index i, double time) {
    finder_.update(i, time);
    schedule_.update(i);
    passages_.update(i);
}

void EventProcessor::settle(SegmentOutcome& outcome) {
    const Particles before = outcome.stages.back().particles;
    Particles particles = before;
    for (Index i = 0; i < tracks_.size(); ++i)
        if (tracks_[i].alive())
            resting_.speedGain.push_back(impacts_.speedGain(i));
    const bool spread = finder_.sawHeap() && spreadHeaps(particles, world_, processes_);
    if (!settleOverlaps(particles, resting_, world_, processes_) && !spread)
        return;
    Amount& lost = outcome.ledger.removed[cause::overlaps];
    for (std::size_t i = 0; i < particles.size(); ++i)
        lost += Amount::of(before.mass[i], vectorAt(before.momentum, i), world_.kinematics) -
                Amount::of(before.mass[i], vectorAt(particles.momentum, i), world_.kinematics);
    outcome.stages.push_back({cause::overlaps, std::move(particles)});
}

} // namespace corpuscle
