#include "core/engine/contacts/event_sweep.h"

#include "core/api/guard.h"
#include "core/engine/contacts/contact_finder.h"
#include "core/engine/contacts/overlaps.h"
#include "core/engine/source_sum.h"
#include "core/numerics/bounce.h"
#include "core/numerics/periodic.h"

#include <map>

namespace corpuscle {
namespace {

using Contact = ContactFinder::Contact;
using Index = Tracks::Index;

/// Inelastic particles can bounce endlessly in a finite time. After so many bounces within one step, a pair
/// that closes by less than `crawl` of its size in a step is taken to rest.
constexpr std::uint32_t rattle = 12;
constexpr double crawl = 0.01;

/// Resting particles sink at most this share of their size within a step, before they are pushed back out.
constexpr double deepestRest = 0.25;

/// More events than these in one step, and so many more for each particle, have no end.
constexpr std::size_t mostEvents = 200'000;
constexpr std::size_t mostEventsEach = 100;

Amount amountOf(const Kinematics& kinematics, double mass, const Vec3& momentum) {
    return {kinematics.kineticEnergy(mass, momentum), momentum};
}

} // namespace

class EventSweep::Work {
public:
    Work(const World& world, const ContactRules& rules, std::stop_token stop)
        : world_(world),
          rules_(rules),
          stop_(std::move(stop)),
          tracks_(world_),
          finder_(world_, rules, tracks_) {}

    void begin(const Segment& segment) {
        tracks_.begin(segment);
        finder_.begin();
        // With this off, rests() finds only those that their own forces press together.
        anySupport_ = false;
        anySupport_ =
            std::ranges::any_of(finder_.pending(), [this](const Contact& contact) { return rests(contact); });
    }

    std::optional<double> firstCurvedImpact() const {
        if (!tracks_.curved())
            return std::nullopt;
        std::optional<double> first;
        for (const Contact& contact : finder_.pending())
            if ((!first || contact.time < *first) && !rests(contact))
                first = contact.time;
        return first;
    }

    Aftermath resolve(bool settles) {
        aftermath_ = {};
        fates_.clear();
        leaning_ = {};
        anyRests_ = false;
        while (auto contact = finder_.next()) {
            if (stop_.stop_requested())
                throw Cancelled();
            if (aftermath_.events.size() > mostEvents + mostEventsEach * std::size_t{tracks_.size()})
                throw RunError(Text::tr("%1 never stops bouncing within one step; if a row of particles "
                                        "fills the box, leave a gap, and otherwise use a shorter time step")
                                   .arg(describeParticle(tracks_.particles(), contact->first)));
            if (contact->kind == Contact::Kind::Transform)
                transform(*contact);
            else if (finder_.isCurrent(*contact))
                meet(*contact);
        }
        settles &= anyRests_ || finder_.sawOverlap();
        if (settles || !aftermath_.events.empty())
            finish();
        if (settles)
            settle();
        return std::move(aftermath_);
    }

private:
    /// What became of a particle that is gone.
    struct Fate {
        double time = 0;
        /// Where it was, measured from its heir if it has one.
        Vector3d offset;
        /// Its first product; none if it escaped.
        std::optional<Index> heir;
    };

    /// Points the way that the first particle is pushed.
    Vector3d normalOf(const Contact& contact) const {
        const Track& track = tracks_[contact.first];
        if (contact.kind == Contact::Kind::Wall)
            return Vector3d::Unit(contact.second) * std::copysign(1.0, -track.chordVelocity[contact.second]);
        return toEigen(separation(toVec3(track.positionAt(contact.time)),
                                  toVec3(tracks_[contact.second].positionAt(contact.time)), world_.period()))
            .normalized();
    }

    /// How fast the first particle nears its partner or its wall, by some vector of each track.
    template <class Of>
    double closing(const Contact& contact, const Of& of) const {
        const Vector3d partner =
            contact.kind == Contact::Kind::Wall ? Vector3d::Zero() : Vector3d(of(contact.second));
        return (partner - of(contact.first)).dot(normalOf(contact));
    }

    double approach(const Contact& contact) const {
        return closing(contact, [&](Index i) { return tracks_.velocityAt(i, contact.time); });
    }

    /// The speed that its force can give a particle in one step.
    double speedGain(Index i) const {
        return tracks_[i].force.norm() * tracks_.mobilityAt(i, tracks_[i].since) * tracks_.segment().step;
    }

    double reachOf(const Contact& contact) const {
        return tracks_.particles().radius[contact.first] + tracks_.particles().radius[contact.second];
    }

    double chordApproach(const Contact& contact) const {
        return closing(contact, [this](Index i) { return tracks_[i].chordVelocity; });
    }

    /// Whether a pair that closes at this speed for a step would be too deep in each other to be pushed back
    /// out.
    bool plunges(const Contact& contact, double speed) const {
        return speed * tracks_.segment().step > deepestRest * reachOf(contact);
    }

    bool touchedAtStart(const Contact& contact) const {
        const ConstVectors& start = tracks_.segment().from.position;
        return std::max(contact.first, contact.second) < start[0].size() &&
               length(separation(vectorAt(start, contact.first), vectorAt(start, contact.second),
                                 world_.period())) < (1 + touching) * reachOf(contact);
    }

    /// A bounce that the forces would undo within a step cannot be followed: the two are at rest on each
    /// other.
    bool rests(const Contact& contact) const {
        const bool wall = contact.kind == Contact::Kind::Wall;
        if (contact.kind == Contact::Kind::Transform || (wall && world_.boundary == Boundary::Absorb))
            return false;
        const double step = tracks_.segment().step;
        const double pull = closing(contact, [&](Index i) {
            return Vector3d(tracks_[i].force * tracks_.mobilityAt(i, contact.time));
        });
        const double speed = approach(contact);
        if (speed <= std::max(0.0, pull * step))
            return wall || !plunges(contact, speed + pull * step / 2);
        if (wall || speed * step >= crawl * reachOf(contact))
            return false;
        // In a pile the forces on neighbours are alike, and it is the floor that presses them together.
        if (anySupport_ && touchedAtStart(contact) &&
            speed <= std::min(speedGain(contact.first), speedGain(contact.second)))
            return true;
        return std::max(contact.versions[0], contact.versions[1]) >= rattle &&
               contact.ruling.process->restitution() < 1;
    }

    void meet(const Contact& contact) {
        const bool wall = contact.kind == Contact::Kind::Wall;
        if (rests(contact)) {
            anyRests_ = true;
            if (!wall)
                leaning_.pairs.emplace(tracks_.particles().id[contact.first],
                                       tracks_.particles().id[contact.second]);
        } else if (!wall) {
            bounce(contact);
        } else if (world_.boundary == Boundary::Reflect) {
            reflect(contact);
        } else {
            record(eventOf(EventType::Escape, contact.time, {contact.first}), cause::escapes);
            bury(contact.first, contact.time, std::nullopt);
        }
    }

    void reflect(const Contact& contact) {
        const Index i = contact.first;
        Event event = eventOf(EventType::Wall, contact.time, {i});
        const Vector3d normal = normalOf(contact);
        event.position = toVec3(toEigen(event.position) - normal * event.in[0].radius);
        tracks_.push(i, contact.time, normal * (-2 * tracks_[i].momentumAt(contact.time).dot(normal)));
        event.out = {tracks_.particleAt(i, contact.time)};
        record(std::move(event), cause::walls);
        finder_.update(i, contact.time);
    }

    void bounce(const Contact& contact) {
        const Index i = contact.first, j = contact.second;
        const double time = contact.time, restitution = contact.ruling.process->restitution();
        Event event = eventOf(EventType::Bounce, time, {i, j});
        const Vector3d normal = normalOf(contact);
        const auto bodyOf = [](const Particle& particle) {
            return BouncingBody{particle.mass, particle.momentum, particle.fixed};
        };
        double impulse = (1 + restitution) * stoppingImpulse(bodyOf(event.in[0]), bodyOf(event.in[1]),
                                                             toVec3(normal), world_.kinematics);
        // In a step that is far too long, the forces would carry them through each other even so. Holding
        // them apart takes more, and the energy that this makes up is numerical error, so it is left to the
        // drift.
        const double mobility = tracks_.mobilityAt(i, time) + tracks_.mobilityAt(j, time);
        const double remaining = chordApproach(contact) - impulse * mobility;
        const bool forced = tracks_.curved() && (impulse <= 0 || plunges(contact, remaining));
        impulse += forced ? remaining / mobility : 0;
        tracks_.push(i, time, normal * impulse);
        tracks_.push(j, time, normal * -impulse);
        event.out = {tracks_.particleAt(i, time), tracks_.particleAt(j, time)};
        const double booked = aftermath_.removed[cause::bounces].energy;
        record(std::move(event), cause::bounces);
        if (forced)
            aftermath_.removed[cause::bounces].energy = booked;
        for (const Index moved : {i, j})
            if (tracks_.particles().fixed[moved] == 0)
                finder_.update(moved, time);
    }

    /// The particle itself, or what it has become in this very instant.
    std::optional<Index> presentForm(Index i, std::uint32_t version, double time) const {
        if (tracks_[i].alive)
            return tracks_[i].version == version ? std::optional(i) : std::nullopt;
        const Fate& fate = fates_.at(i);
        const bool justNow = std::abs(fate.time - time) <= ContactFinder::instant * tracks_.segment().step;
        return justNow && fate.heir && tracks_[i].version == version + 1 ? presentForm(*fate.heir, 1, time)
                                                                         : std::nullopt;
    }

    /// All pairs that are due at one instant transform, even where an earlier one has already used up a
    /// partner.
    void transform(const Contact& contact) {
        const auto i = presentForm(contact.first, contact.versions[0], contact.time);
        const auto j = presentForm(contact.second, contact.versions[1], contact.time);
        if (!i || !j || i == j)
            return;
        Event event = eventOf(EventType::Merge, contact.time, {*i, *j});
        guarded(*contact.ruling.name, [&] { contact.ruling.process->transform(event); });
        const std::array parents{*i, *j};
        const Index firstBorn = tracks_.size();
        for (Particle& product : event.out) {
            product.id = noParticle;
            product.id = tracks_.particles().id[tracks_.add(product, contact.time, parents,
                                                            1.0 / static_cast<double>(event.out.size()))];
        }
        for (const Index parent : parents)
            bury(parent, contact.time, event.out.empty() ? std::nullopt : std::optional(firstBorn));
        record(std::move(event), cause::merges);
        for (Index born = firstBorn; born < tracks_.size(); ++born)
            finder_.update(born, contact.time);
    }

    /// The second particle is given at its image nearest to the first.
    Event eventOf(EventType type, double time, std::initializer_list<Index> who) const {
        Event event{tracks_.segment().from.time + time, type};
        for (const Index i : who)
            event.in.push_back(tracks_.particleAt(i, time));
        const Particle& first = event.in.front();
        event.position = first.position;
        if (Particle& second = event.in.back(); who.size() == 2) {
            const Vector3d apart = toEigen(separation(second.position, first.position, world_.period()));
            second.position = toVec3(toEigen(first.position) + apart);
            event.position =
                toVec3(toEigen(first.position) + apart * (first.radius / (first.radius + second.radius)));
        }
        event.position = wrapped(event.position, world_.period());
        return event;
    }

    void record(Event event, const char* cause) {
        Amount lost;
        for (const Particle& particle : event.in)
            lost += amountOf(world_.kinematics, particle.mass, particle.momentum);
        for (const Particle& particle : event.out)
            lost = lost - amountOf(world_.kinematics, particle.mass, particle.momentum);
        if (std::ranges::any_of(event.in, &Particle::fixed))
            aftermath_.removed[cause::pinned] += {0, std::exchange(lost.momentum, {})};
        aftermath_.removed[cause] += lost;
        aftermath_.events.push_back(std::move(event));
    }

    void bury(Index i, double time, std::optional<Index> heir) {
        fates_[i] = {time, tracks_[i].positionAt(time) - (heir ? tracks_[*heir].position : Vector3d::Zero()),
                     heir};
        tracks_.end(i);
    }

    /// Where a particle that is gone would be now, had it stayed as it was beside its heir, or at its wall.
    Vector3d ghostOf(Index i, const Particles& all) const {
        if (tracks_[i].alive)
            return eigenAt(all.position, i);
        const Fate& fate = fates_.at(i);
        return fate.heir ? Vector3d(ghostOf(*fate.heir, all) + fate.offset) : fate.offset;
    }

    void finish() {
        Particles all = tracks_.finalParticles();
        std::vector<ParticleId> born, transformed, escaped;
        for (auto i = static_cast<Index>(tracks_.segment().particles->size()); i < tracks_.size(); ++i)
            born.push_back(all.id[i]);
        for (const auto& [i, fate] : fates_) {
            setVectorAt(edit(all.position), i, toVec3(ghostOf(i, all)));
            (fate.heir ? transformed : escaped).push_back(all.id[i]);
        }
        auto& stages = aftermath_.stages;
        stages.push_back({{}, all});
        stages.back().particles.remove(born);
        for (const auto& [why, gone] :
             {std::pair(cause::merges, &transformed), std::pair(cause::escapes, &escaped)})
            if (!gone->empty()) {
                all.remove(*gone);
                stages.push_back({why, all});
            }
    }

    void settle() {
        Particles particles = aftermath_.stages.back().particles;
        for (Index i = 0; i < tracks_.size(); ++i)
            if (tracks_[i].alive)
                leaning_.speedGain.push_back(speedGain(i));
        const Particles before = particles;
        if (!settleOverlaps(particles, leaning_, world_, rules_))
            return;
        Amount& lost = aftermath_.removed[cause::overlaps];
        for (std::size_t i = 0; i < particles.size(); ++i)
            lost += amountOf(world_.kinematics, before.mass[i], vectorAt(before.momentum, i)) -
                    amountOf(world_.kinematics, before.mass[i], vectorAt(particles.momentum, i));
        aftermath_.stages.push_back({cause::overlaps, std::move(particles)});
    }

    World world_;
    const ContactRules& rules_;
    std::stop_token stop_;
    Tracks tracks_;
    ContactFinder finder_;
    Aftermath aftermath_;
    std::map<Index, Fate> fates_;
    Leaning leaning_;
    bool anySupport_ = false;
    bool anyRests_ = false;
};

EventSweep::EventSweep(const World& world, const ContactRules& rules, std::stop_token stop)
    : work_(std::make_unique<Work>(world, rules, std::move(stop))) {}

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
