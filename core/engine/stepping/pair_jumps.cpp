#include "core/engine/stepping/pair_jumps.h"

#include "core/base/cancellation.h"
#include "core/engine/events/event_processor.h"
#include "core/engine/stepping/edge_jumps.h"
#include "core/engine/stepping/pair_links.h"

#include <queue>

namespace corpuscle {

namespace {

constexpr std::size_t mostEvents = 200'000, mostEventsEach = 1000;
constexpr double mostStretches = 10'000, mostReaches = 4;

/// A particle's chord, as the impulses so far have bent it.
struct Flight {
    Vec3 position, velocity;
    double since = 0;
    /// Before the last kick if that is taken again, and otherwise after it.
    Vec3 momentum;
    Vec3 force;
    /// What a unit of impulse adds to the chord's velocity, and to the final momentum.
    double mobility = 0, kept = 1;
    bool damped = false;
    std::uint32_t version = 0;

    Vec3 positionAt(double time) const { return position + velocity * (time - since); }
    /// A force makes it differ from the chord's. The energy is kept only if an impulse answers to this one.
    Vec3 trueVelocity(double ahead) const {
        return damped ? velocity : (momentum + force * ahead) * mobility;
    }
};

using Link = PairLinks::Link;

struct Meeting {
    double time = 0;
    bool wall = false;
    /// The link, or at a wall the row.
    std::size_t which = 0;
    /// At a wall the axis, or else 1 on the way out.
    std::size_t way = 0;
    /// The sum of the flights' versions, for which it holds.
    std::uint32_t version = 0;

    auto operator<=>(const Meeting&) const = default;
};

/// All that a stretch changes, so that it can be taken again.
struct Snapshot {
    std::vector<Flight> flights;
    std::vector<Event> bounces;
    Amount toTracers, toPins, toHeat;
};

class Replay {
public:
    Replay(PairShells& shells, const PairPassage& passage, Motion& motion)
        : shells_(shells), passage_(passage), particles_(passage.particles), world_(passage.world) {
        const ConstVectors force = motion.undampedForces();
        const Phase to = motion.phase();
        now_.flights.reserve(particles_.size());
        for (std::size_t i = 0; i < particles_.size(); ++i) {
            const Vec3 start = vectorAt(passage.from.position, i), momentum = vectorAt(to.momentum, i);
            // A bath gives a chord only this share of the thermal energy, so the chord counts as heavier.
            // With that, Boltzmann's distribution is kept at any rate.
            const Relaxation by(motion.leapFriction().rate(i) * passage.duration);
            const double share = by.lives == 0 ? 1
                                               : std::pow(by.mean, 2) + std::pow(by.sharedNoise, 2) +
                                                     std::pow(by.meanNoise, 2);
            const Vec3 opening = momentum - vectorAt(passage.from.momentum, i);
            now_.flights.push_back(
                {start, (vectorAt(to.position, i) - start) / passage.duration, 0, momentum,
                 passage.kicksAgain && by.lives == 0 ? opening * (2 / passage.duration)
                                                     : world_.flattened(vectorAt(force, i)),
                 particles_.fixed[i] != 0 ? 0
                                          : share / world_.kinematics.inertia(particles_.mass[i], momentum),
                 by.mean, by.lives > 0});
            if (!world_.hasWalls())
                flow_ += now_.flights.back().velocity / static_cast<double>(particles_.size());
        }
    }

    /// Whether smooth forces shape the impulses.
    bool anyForce() const {
        return std::ranges::any_of(
            now_.flights, [](const Flight& flight) { return !flight.damped && flight.force != Vec3{}; });
    }

    void averageForcesWith(const ConstVectors& last) {
        for (std::size_t i = 0; i < now_.flights.size(); ++i)
            if (Flight& flight = now_.flights[i]; !flight.damped)
                flight.force = (flight.force + world_.flattened(vectorAt(last, i))) / 2;
    }

    Snapshot run() {
        while (end_ < passage_.duration) {
            begin_ = end_;
            const Snapshot before = now_;
            for (double speed = 1.2 * fastest();; speed = 1.5 * farthest_ / (end_ - begin_)) {
                const double span =
                    std::max(shells_.reach() / (4 * speed), passage_.duration / mostStretches);
                end_ = begin_ + 1.5 * span < passage_.duration ? begin_ + span : passage_.duration;
                leeway_ = speed * (end_ - begin_);
                if (coverStretch())
                    break;
                now_ = before;
            }
        }
        return std::move(now_);
    }

private:
    double aheadOfMomenta(double time) const {
        return time - passage_.duration * (passage_.kicksAgain ? 0.5 : 1);
    }

    RunError endlessBouncing(std::size_t row) const {
        return RunError(Text::tr("%1 never stops bouncing within one step; if a row of particles "
                                 "fills the box, leave a gap, and otherwise use a shorter time step")
                            .arg(describeParticle(particles_, row)));
    }

    double fastest() const {
        double most = 0;
        for (const Flight& flight : now_.flights)
            most = std::max(most, squaredLength(flight.velocity - flow_));
        return std::sqrt(most);
    }

    /// False if a particle has gone too far for the links.
    bool coverStretch() {
        throwIfCancelled();
        link();
        queue_ = {};
        for (std::size_t k = 0; k < links_.all.size(); ++k)
            foreseeShell(k, begin_);
        for (std::size_t i = 0; i < particles_.size(); ++i)
            foreseeWall(i, begin_);
        farthest_ = 0;
        for (std::size_t count = 0; !queue_.empty() && farthest_ <= leeway_;) {
            const Meeting next = queue_.top();
            queue_.pop();
            const std::size_t row = next.wall ? next.which : links_.all[next.which].first;
            if (next.version != (next.wall ? now_.flights[row].version : versionOf(links_.all[next.which])))
                continue;
            if (++count > mostEvents + mostEventsEach * particles_.size())
                throw endlessBouncing(row);
            next.wall ? meetWall(next) : meetShell(next);
        }
        if (farthest_ > leeway_)
            return false;
        for (const Link& pair : links_.all)
            keepOffShells(pair);
        return true;
    }

    void link() {
        const std::size_t count = particles_.size();
        const Vectors start = start_.cleared(count);
        for (std::size_t i = 0; i < count; ++i)
            setVectorAt(start, i, now_.flights[i].positionAt(begin_));
        links_.find(shells_, particles_, readOnly(start), 2 * leeway_, world_.period());
    }

    bool gives(std::size_t row, std::size_t partner) const { return givesWay(particles_, row, partner); }
    std::uint32_t versionOf(const Link& pair) const {
        return now_.flights[pair.first].version + now_.flights[pair.second].version;
    }
    Vec3 apartAt(const Link& pair, double time) const {
        return now_.flights[pair.first].positionAt(time) - now_.flights[pair.second].positionAt(time) +
               pair.image;
    }

    void foreseeShell(std::size_t which, double time) {
        const Link& pair = links_.all[which];
        const Vec3 apart = apartAt(pair, time),
                   velocity = now_.flights[pair.first].velocity - now_.flights[pair.second].velocity;
        const double along = dot(apart, velocity), speedSquared = squaredLength(velocity);
        for (const std::size_t out : {0U, 1U}) {
            if (speedSquared == 0 ||
                (out == 1 ? pair.zone == pair.shells->size() : pair.zone == 0 || along >= 0))
                continue;
            const double radius = (*pair.shells)[pair.zone + out - 1].radius;
            const double squared = along * along - speedSquared * (squaredLength(apart) - radius * radius);
            if (out == 0 && squared <= 0)
                continue;
            const double root = std::sqrt(std::max(squared, 0.0));
            const double due = time + std::max(0.0, ((out == 1 ? root : -root) - along) / speedSquared);
            if (due < end_)
                queue_.push({due, false, which, out, versionOf(pair)});
            return;
        }
    }

    void foreseeWall(std::size_t row, double time) {
        const Flight& flight = now_.flights[row];
        if (world_.boundary != Boundary::Reflect || !passage_.processes.tangible(particles_.species[row]))
            return;
        for (std::size_t axis = 0; axis < world_.dimensions; ++axis)
            if (const double velocity = flight.velocity[axis],
                limit = world_.size[axis] / 2 - particles_.radius[row];
                velocity != 0 && limit > 0) {
                const double wait =
                    (std::copysign(limit, velocity) - flight.positionAt(time)[axis]) / velocity;
                if (const double due = time + std::max(0.0, wait); due < end_)
                    queue_.push({due, true, row, axis, flight.version});
            }
    }

    void foreseeAll(std::size_t row, double time) {
        for (const std::size_t which : links_.of(row))
            foreseeShell(which, time);
        foreseeWall(row, time);
    }

    /// Returns what the particle has gained by the end of the step, in motion and against the smooth forces.
    Amount push(std::size_t row, double time, const Vec3& impulse) {
        Flight& flight = now_.flights[row];
        const Amount before = Amount::of(particles_.mass[row], flight.momentum, world_.kinematics);
        flight.position = flight.positionAt(time);
        flight.since = time;
        flight.velocity += impulse * flight.mobility;
        flight.momentum += impulse * flight.kept;
        ++flight.version;
        const double way =
            length(flight.positionAt(end_) - vectorAt(start_.columns(), row) - flow_ * (end_ - begin_));
        // A tracer that is squeezed between two others gains speed without end.
        if (way > mostReaches * shells_.reach() * (end_ - begin_) / passage_.duration * mostStretches)
            throw endlessBouncing(row);
        farthest_ = std::max(farthest_, way);
        Amount gained = Amount::of(particles_.mass[row], flight.momentum, world_.kinematics) - before;
        gained.energy += dot(flight.force, impulse) * flight.mobility * aheadOfMomenta(time);
        return gained;
    }

    /// The impulse along the normal, and whether it gets across. One that grazes may be leaving in truth
    /// while its chord arrives, and then the chord decides.
    static std::pair<double, bool> answer(double rise, double mobility, double speed, double chordSpeed) {
        const auto at = [&](double along) {
            return impulseAt({.energy = rise}, 1 / mobility, along / mobility, {});
        };
        const auto [impulse, passes] = at(speed);
        return speed > 0 && passes == (chordSpeed + impulse * mobility > 0) ? std::pair(impulse, passes)
                                                                            : at(chordSpeed);
    }

    void meetShell(const Meeting& meeting) {
        Link& pair = links_.all[meeting.which];
        const std::size_t i = pair.first, j = pair.second;
        const Flight &a = now_.flights[i], &b = now_.flights[j];
        const double sense = meeting.way == 1 ? 1 : -1, ahead = aheadOfMomenta(meeting.time);
        const double rise = sense * (*pair.shells)[pair.zone + meeting.way - 1].rise;
        const Vec3 normal = normalized(apartAt(pair, meeting.time)) * sense;
        const auto [impulse, passes] =
            answer(rise, (gives(i, j) ? a.mobility : 0) + (gives(j, i) ? b.mobility : 0),
                   dot(a.trueVelocity(ahead) - b.trueVelocity(ahead), normal),
                   std::max(dot(a.velocity - b.velocity, normal), 1e-9 * length(a.velocity - b.velocity)));
        if (passes)
            pair.zone = pair.zone + 2 * meeting.way - 1;

        Amount lost{passes ? -rise : 0};
        if (gives(i, j))
            lost = lost - push(i, meeting.time, normal * impulse);
        if (gives(j, i))
            lost = lost - push(j, meeting.time, normal * -impulse);
        if (particles_.tracer[i] != 0 || particles_.tracer[j] != 0)
            now_.toTracers += lost;
        else if (a.damped || b.damped)
            now_.toHeat += lost;
        else if (!gives(i, j) || !gives(j, i))
            now_.toPins.momentum += lost.momentum;
        for (const auto& [row, partner] : {std::pair(i, j), {j, i}})
            if (gives(row, partner))
                foreseeAll(row, meeting.time);
    }

    void meetWall(const Meeting& meeting) {
        const std::size_t row = meeting.which;
        const Flight& flight = now_.flights[row];
        Vec3 normal;
        normal[meeting.way] = std::copysign(1.0, flight.velocity[meeting.way]);
        const Vec3 velocity = flight.trueVelocity(aheadOfMomenta(meeting.time));
        const Vec3 impulse = normal * answer(std::numeric_limits<double>::max(), flight.mobility,
                                             dot(velocity, normal), dot(flight.velocity, normal))
                                          .first;

        Particle particle = particles_[row];
        particle.position = flight.positionAt(meeting.time);
        particle.momentum = velocity / flight.mobility;
        particle.momentum[meeting.way] = -impulse[meeting.way] / 2;
        particle.properTime = passage_.from.properTime[row];
        Event bounce{.time = passage_.from.time + meeting.time,
                     .type = EventType::Wall,
                     .position = particle.position + normal * particle.radius,
                     .in = {particle},
                     .place = wallName(meeting.way, normal[meeting.way] > 0)};
        particle.momentum += impulse;
        bounce.out = {particle};
        now_.bounces.push_back(std::move(bounce));
        if (const Amount gained = push(row, meeting.time, impulse); flight.damped)
            now_.toHeat += Amount{0, impulse} - gained;
        foreseeAll(row, meeting.time);
    }

    /// Rounding must not show a pair that ends just at a shell on its other side.
    void keepOffShells(const Link& pair) {
        Flight &a = now_.flights[pair.first], &b = now_.flights[pair.second];
        const Vec3 apart = apartAt(pair, end_);
        const double distance = length(apart), margin = 1e-14 * (distance + largestComponent(a.position));
        double wanted = distance;
        if (pair.zone > 0)
            wanted = std::max(wanted, (*pair.shells)[pair.zone - 1].radius + margin);
        if (pair.zone < pair.shells->size())
            wanted = std::min(wanted, (*pair.shells)[pair.zone].radius - margin);
        if (wanted == distance || a.velocity == b.velocity)
            return;
        const bool first = gives(pair.first, pair.second);
        (first ? a : b).position += apart * ((wanted / distance - 1) * (first ? 1 : -1));
        ++(first ? a : b).version;
    }

    PairShells& shells_;
    const PairPassage& passage_;
    const Particles& particles_;
    const World& world_;
    Snapshot now_;
    Vec3 flow_;

    /// The stretch under way. Its links hold while no particle leaves the flow by more than the leeway.
    double begin_ = 0, end_ = 0, leeway_ = 0, farthest_ = 0;
    VectorBuffer start_;
    PairLinks links_;
    std::priority_queue<Meeting, std::vector<Meeting>, std::greater<>> queue_;
};

/// A tracer among moving hard cores gains speed without end, as in Fermi's acceleration.
void checkTracers(const PairPassage& passage, const Motion& motion) {
    const Particles& particles = passage.particles;
    const Kinematics& kinematics = passage.world.kinematics;
    double ofOthers = 0, ofTracers = 0;
    std::size_t fastest = 0;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const double speed =
            squaredLength(kinematics.velocity(particles.mass[i], vectorAt(passage.from.momentum, i)));
        if (particles.tracer[i] == 0)
            ofOthers = std::max(ofOthers, speed);
        else if (speed > ofTracers)
            std::tie(ofTracers, fastest) = std::pair(speed, i);
    }
    if (ofOthers == 0 || ofTracers < 1e4 * ofOthers)
        return;
    Ledger ledger;
    motion.storeFlows(ledger);
    if (-ledger.removed.value(cause::tracers).energy >
        0.99 * kinematics.kineticEnergy(particles.mass[fastest], vectorAt(passage.from.momentum, fastest)))
        throw RunError(Text::tr("%1 is caught between hard cores that close in on it, and a tracer "
                                "cannot push them back; make it an ordinary particle")
                           .arg(describeParticle(particles, fastest)));
}

} // namespace

std::vector<Event> applyPairJumps(PairShells& shells, const PairPassage& passage, Motion& motion) {
    if (shells.reach() == 0)
        return {};
    checkTracers(passage, motion);
    if (passage.kicksAgain)
        motion.kick(-passage.duration / 2);
    Replay replay(shells, passage, motion);
    const auto place = [&](const Snapshot& end, const Snapshot& moved) {
        for (std::size_t i = 0; i < end.flights.size(); ++i)
            if (end.flights[i].version + moved.flights[i].version > 0)
                setVectorAt(motion.editPositions(), i, end.flights[i].positionAt(passage.duration));
    };
    // With the first force alone, the step would not be reversible, and the energy would drift. So a trial
    // finds the last.
    std::optional<Snapshot> trial;
    if (passage.kicksAgain && replay.anyForce()) {
        trial = Replay(replay).run();
        place(*trial, *trial);
        replay.averageForcesWith(motion.undampedForces());
    }
    Snapshot end = replay.run();
    place(end, trial ? *trial : end);
    for (std::size_t i = 0; i < end.flights.size(); ++i)
        setVectorAt(motion.editMomenta(), i, end.flights[i].momentum);
    if (passage.kicksAgain)
        motion.kick(passage.duration / 2);
    motion.book(flow::Tracers, end.toTracers);
    motion.book(flow::Pinned, end.toPins);
    motion.book(motion.leapFriction().mainCause(), end.toHeat);
    return std::move(end.bounces);
}

} // namespace corpuscle
