#include "core/engine/events/event_sweep.h"

#include "core/engine/events/chronicle.h"
#include "core/engine/events/impacts.h"
#include "core/engine/events/overlaps.h"
#include "core/engine/events/timetable.h"
#include "core/model/particle_fields.h"
#include "core/model/progress.h"
#include "core/numerics/bounce.h"
#include "core/numerics/periodic.h"

#include <bit>

namespace corpuscle {
namespace {

using Appointment = Timetable::Appointment;
using Contact = ContactFinder::Contact;
using Index = Tracks::Index;

/// More events than these in one step, and so many more for each particle, have no end.
constexpr std::size_t mostEvents = 200'000;
constexpr std::size_t mostEventsEach = 100;

const QString& wallName(Index axis, bool upper) {
    static const std::array<QString, 6> names{"x-", "x+", "y-", "y+", "z-", "z+"};
    return names.at(2 * axis + (upper ? 1 : 0));
}

} // namespace

class EventSweep::Work {
public:
    Work(const World& world, const Rules& rules, Lifespans& lifespans, bool underForces, std::stop_token stop,
         EventListener listener)
        : world_(world),
          rules_(rules),
          lifespans_(lifespans),
          underForces_(underForces),
          stop_(std::move(stop)),
          tracks_(world_),
          finder_(world_, rules, tracks_),
          timetable_(world_, rules, lifespans, tracks_),
          impacts_(world_, tracks_),
          chronicle_(world_, tracks_, std::move(listener)) {}

    void begin(const Segment& segment) {
        tracks_.begin(segment);
        finder_.begin();
        timetable_.begin();
        impacts_.begin(finder_.pending());
    }

    std::optional<double> firstCurvedImpact() const {
        // The newborn may be bent even if nothing is yet.
        double first = underForces_ ? timetable_.nextTime() : Process::never;
        for (const Contact& contact : finder_.pending())
            if (tracks_.curved() && contact.time < first && !impacts_.rests(contact))
                first = contact.time;
        return first != Process::never ? std::optional(first) : std::nullopt;
    }

    Aftermath resolve(bool settles) {
        chronicle_.begin();
        leaning_ = {};
        anyRests_ = false;
        idleBounces_ = 0;
        while (std::min(finder_.nextTime(), timetable_.nextTime()) != Process::never) {
            throwIfStopped(stop_);
            if (finder_.nextTime() < timetable_.nextTime())
                meet(finder_.next());
            else if (const auto appointment = timetable_.next())
                keep(*appointment);
        }
        settles &= anyRests_ || finder_.sawOverlap();
        Aftermath aftermath = chronicle_.finish(underForces_, settles);
        aftermath.embedded = finder_.embedded();
        if (settles)
            settle(aftermath);
        return aftermath;
    }

private:
    void meet(const Contact& contact) {
        if (chronicle_.recorded() + idleBounces_ > mostEvents + mostEventsEach * std::size_t{tracks_.size()})
            throw RunError(Text::tr("%1 never stops bouncing within one step; if a row of particles "
                                    "fills the box, leave a gap, and otherwise use a shorter time step")
                               .arg(describeParticle(tracks_.particles(), contact.first)));
        const bool wall = contact.kind == Contact::Kind::Wall, current = finder_.isCurrent(contact);
        if (contact.kind == Contact::Kind::Transform) {
            if (!(current && react(contact)) && contact.ruling.response == Process::Response::Merge)
                merge(contact);
        } else if (!current) {
            return;
        } else if (impacts_.rests(contact)) {
            anyRests_ = true;
            if (!wall)
                leaning_.pairs.emplace(tracks_.particles().id[contact.first],
                                       tracks_.particles().id[contact.second]);
        } else if (wall) {
            hitWall(contact);
        } else if (!react(contact)) {
            bounce(contact);
        }
    }

    void keep(const Appointment& appointment) {
        const auto [time, i, version, source, kind] = appointment;
        if (kind == Appointment::Kind::Shot) {
            open(EventType::Emit, time, {});
            // Shots that overlap at the muzzle must not push each other, so a gun's are all of one brood.
            if (rules_.entries()[source].transform(event_, randomFor(tracks_.particles().nextId, 1)))
                deliver(time, {}, -1 - ParticleId{source});
        } else if (kind == Appointment::Kind::Decay) {
            open(EventType::Decay, time, {i});
            event_.in[0].properTime = lifespans_.due(i);
            lifespans_.decay(event_);
            deliver(time, {i}, event_.in[0].brood);
        } else if (kind == Appointment::Kind::Capture) {
            open(EventType::Capture, time, {i});
            remove(i, Turn::Captures);
        } else {
            const Surface& surface = rules_.surfaces()[source];
            open(EventType::Hit, time, {i});
            event_.place = surface.name;
            if (surface.absorbs)
                return remove(i, Turn::Detectors);
            event_.out = event_.in;
            chronicle_.record(event_);
        }
    }

    void remove(Index i, Turn turn) {
        chronicle_.record(event_);
        chronicle_.bury(i, event_.in[0], turn);
    }

    void hitWall(const Contact& contact) {
        const Index i = contact.first;
        const bool absorbs = world_.boundary == Boundary::Absorb;
        open(absorbs ? EventType::Escape : EventType::Wall, contact.time, {i});
        event_.place = wallName(contact.second, event_.position[contact.second] > 0);
        if (absorbs)
            return remove(i, Turn::Escapes);
        const Vector3d normal = impacts_.normalOf(contact);
        event_.position = toVec3(toEigen(event_.position) - normal * event_.in[0].radius);
        tracks_.push(i, contact.time, normal * (-2 * tracks_[i].momentumAt(contact.time).dot(normal)));
        event_.out = {tracks_.particleAt(i, contact.time)};
        chronicle_.record(event_);
        predict(i, contact.time);
    }

    void bounce(const Contact& contact) {
        const Index i = contact.first, j = contact.second;
        const double time = contact.time, restitution = contact.ruling.decider->traits.restitution;
        open(EventType::Bounce, time, {i, j});
        const Vector3d normal = impacts_.normalOf(contact);
        const auto bodyOf = [](const Particle& particle) {
            return BouncingBody{particle.mass, particle.momentum, particle.fixed};
        };
        const auto isSlow = [this](const Particle& particle) {
            return world_.kinematics.inertia(particle.mass, particle.momentum) < 1.001 * particle.mass;
        };
        double impulse = bounceImpulse(bodyOf(event_.in[0]), bodyOf(event_.in[1]), toVec3(normal),
                                       restitution, world_.kinematics);

        // In a step that is far too long, the forces would carry them through each other even so. Holding
        // them apart takes more, and the energy that this makes up is numerical error, so it is left to the
        // drift. That estimate holds for slow bodies without magnetism; others only have their chords turned.
        const double mobility = tracks_.mobilityAt(i, time) + tracks_.mobilityAt(j, time);
        const double remaining = impacts_.chordApproach(contact) - impulse * mobility;
        const bool forced = tracks_.curved() && (impulse <= 0 || impacts_.plunges(contact, remaining)) &&
                            tracks_.segment().magneticField[0].empty() &&
                            std::ranges::all_of(event_.in, isSlow);
        impulse = forced ? impulse + remaining / mobility : std::max(impulse, 0.0);

        tracks_.push(i, time, normal * impulse);
        tracks_.push(j, time, normal * -impulse);
        if (impulse != 0) {
            event_.out = {tracks_.particleAt(i, time), tracks_.particleAt(j, time)};
            chronicle_.record(event_, !forced);
        } else {
            ++idleBounces_;
        }
        if (const double closing = impacts_.chordApproach(contact); closing > 0 && (forced || impulse == 0)) {
            // A hair more, so that rounding does not bring the same contact back.
            const double parting =
                closing + 1e-12 * (tracks_[i].chordVelocity.norm() + tracks_[j].chordVelocity.norm());
            tracks_.steer(i, normal * (parting * tracks_.mobilityAt(i, time) / mobility));
            tracks_.steer(j, normal * (-parting * tracks_.mobilityAt(j, time) / mobility));
        }
        for (const Index moved : {i, j})
            if (tracks_.particles().fixed[moved] == 0)
                predict(moved, time);
    }

    /// All pairs that are due at one instant merge, even where an earlier one has already used up a partner.
    void merge(const Contact& contact) {
        const double time = contact.time, instant = ContactFinder::instant * tracks_.segment().step;
        const auto i = chronicle_.presentForm(contact.first, contact.versions[0], time, instant);
        const auto j = chronicle_.presentForm(contact.second, contact.versions[1], time, instant);
        if (!i || !j || i == j)
            return;
        open(EventType::Merge, time, {*i, *j});
        if (!contact.ruling.decider->transform(event_, randomForPair()) || event_.out.size() != 1)
            throw RunError(Text::tr("the process “%1” must merge a pair into one particle")
                               .arg(contact.ruling.decider->name));
        const std::array parents{*i, *j};
        const Index heir = tracks_.add(event_.out[0], time, Turn::Merges, parents);
        for (const Index parent : parents)
            chronicle_.mergeInto(parent, heir, time);
        welcome(heir, time);
    }

    bool react(const Contact& contact) {
        if (contact.ruling.reactor == nullptr)
            return false;
        open(EventType::Production, contact.time, {contact.first, contact.second});
        if (!contact.ruling.reactor->transform(event_, randomForPair()))
            return false;
        deliver(contact.time, {contact.first, contact.second},
                event_.in[0].brood != 0 ? event_.in[0].brood : event_.in[1].brood);
        return true;
    }

    /// The event's products take the place of its parents. They join `brood`, or with 0 start their own.
    void deliver(double time, std::initializer_list<Index> parents, ParticleId brood) {
        checkParticleLimit(tracks_.living() + event_.out.size() - parents.size(), world_);
        for (const Index parent : parents)
            chronicle_.bury(parent,
                            *std::ranges::find(event_.in, tracks_.particles().id[parent], &Particle::id),
                            Turn::Births);
        const Index first = tracks_.size();
        if (!underForces_ && !rules_.anyContacts())
            brood = 0;
        else if (brood == 0)
            brood = tracks_.particles().nextId;
        for (Particle& product : event_.out) {
            product.brood = brood;
            tracks_.add(product, time, Turn::Births);
        }
        welcome(first, time);
    }

    /// Records the event, whose products are the tracks from `first` on.
    void welcome(Index first, double time) {
        chronicle_.record(event_);
        for (const Particle& product : event_.out)
            lifespans_.append(product);
        for (Index born = first; born < tracks_.size(); ++born)
            predict(born, time);
    }

    void predict(Index i, double time) {
        finder_.update(i, time);
        timetable_.update(i);
    }

    RandomStream randomFor(ParticleId id, std::uint64_t occasion) const {
        return {world_.seed, id, RandomStream::Purpose::Event, occasion};
    }

    /// A pair may meet any number of times, and a particle several others at once.
    RandomStream randomForPair() const {
        constexpr std::uint64_t scatter = 0x9e3779b97f4a7c15;
        return randomFor(event_.in[0].id, std::bit_cast<std::uint64_t>(event_.time) +
                                              scatter * static_cast<std::uint64_t>(event_.in[1].id));
    }

    /// Begins an event. A second particle is given at its image nearest to the first.
    void open(EventType type, double time, std::initializer_list<Index> who) {
        event_.time = tracks_.segment().from.time + time;
        event_.type = type;
        event_.in.clear();
        event_.out.clear();
        event_.place = {};
        event_.modelled = false;
        // A push or a merge carries on from the track, so it must see just that.
        const bool continues = event_.is(knocks | typesOf(EventType::Merge));
        for (const Index i : who)
            event_.in.push_back(continues ? tracks_.particleAt(i, time) : tracks_.trueParticleAt(i, time));
        // What lives on in a product starts its clock anew, and must not meet the same luck again.
        for (Particle& particle : event_.in)
            particle.luck = type == EventType::Decay ? particle.luck : 0;
        event_.position = event_.in.empty() ? Vec3{} : event_.in[0].position;
        if (who.size() == 2) {
            Particle &first = event_.in[0], &second = event_.in[1];
            const Vec3 apart = separation(second.position, first.position, world_.period());
            second.position = sum(first.position, apart);
            event_.position = sum(first.position, apart, first.radius / (first.radius + second.radius));
        }
        event_.position = wrapped(event_.position, world_.period());
    }

    void settle(Aftermath& aftermath) {
        const Particles before = aftermath.stages.back().particles;
        Particles particles = before;
        for (Index i = 0; i < tracks_.size(); ++i)
            if (tracks_[i].alive())
                leaning_.speedGain.push_back(impacts_.speedGain(i));
        if (!settleOverlaps(particles, leaning_, world_, rules_))
            return;
        Amount& lost = aftermath.ledger.removed[cause::overlaps];
        for (std::size_t i = 0; i < particles.size(); ++i)
            lost += Amount::of(before.mass[i], vectorAt(before.momentum, i), world_.kinematics) -
                    Amount::of(before.mass[i], vectorAt(particles.momentum, i), world_.kinematics);
        aftermath.stages.push_back({cause::overlaps, std::move(particles)});
    }

    World world_;
    const Rules& rules_;
    Lifespans& lifespans_;
    bool underForces_;
    std::stop_token stop_;
    Tracks tracks_;
    ContactFinder finder_;
    Timetable timetable_;
    Impacts impacts_;
    Chronicle chronicle_;
    /// The one that is under way. It is used over and over, to spare its memory.
    Event event_;
    Leaning leaning_;
    bool anyRests_ = false;
    /// Contacts that only turned chords.
    std::size_t idleBounces_ = 0;
};

EventSweep::EventSweep(const World& world, const Rules& rules, Lifespans& lifespans, bool underForces,
                       std::stop_token stop, EventListener listener)
    : work_(std::make_unique<Work>(world, rules, lifespans, underForces, std::move(stop),
                                   std::move(listener))) {}

EventSweep::~EventSweep() = default;

void EventSweep::begin(const Segment& segment) {
    work_->begin(segment);
}

std::optional<double> EventSweep::firstCurvedImpact() const {
    return work_->firstCurvedImpact();
}

Aftermath EventSweep::resolve(bool settles) {
    return work_->resolve(settles);
}

} // namespace corpuscle
