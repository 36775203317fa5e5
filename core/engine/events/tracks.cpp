#include "core/engine/events/tracks.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace corpuscle {

namespace {

/// A value under a misspelt key would be dropped in silence.
void checkColumns(const Particle& particle, const Particles& among) {
    for (auto key = particle.added.keyBegin(); key != particle.added.keyEnd(); ++key)
        among.column(*key);
}

} // namespace

void Tracks::begin(const Segment& segment) {
    segment_ = segment;
    particles_ = *segment.particles;
    slots_.assign(particles_.size(), unchanged);
    changed_.clear();
    living_ = slots_.size();
    rate_ = segment.duration > 0 ? 1 / segment.duration : 0;
    curved_ =
        rate_ != 0 && !std::ranges::equal(segment.from.momentum, segment.to.momentum, std::ranges::equal);
}

Track& Tracks::change(Index i) {
    if (slots_[i] == unchanged) {
        changed_.push_back(asIntegrated(i));
        slots_[i] = static_cast<Index>(changed_.size() - 1);
    }
    return changed_[slots_[i]];
}

/// Amanatides and Woo's walk: the next box lies beyond whichever face the way reaches first.
std::vector<Vec3> Tracks::boxesOnTheWay(Index i, const Vec3& period) const {
    constexpr double mostLaps = 1e6;
    const Vec3 from = (*this)[i].position, to = finalPosition(i);
    Vec3 box, last;
    for (std::size_t axis = 0; axis < 3 && period[axis] != 0; ++axis) {
        box[axis] = std::round((from[axis] - wrapped(from[axis], period[axis])) / period[axis]);
        last[axis] = std::round((to[axis] - wrapped(to[axis], period[axis])) / period[axis]);
    }
    if (!(largestComponent(last - box) <= mostLaps) || largestComponent(last) > 1e15)
        throw RunError(Text::tr("%1 crosses the box too often in one step; use a shorter time step")
                           .arg(describeParticle(particles_, i)));

    std::vector<Vec3> centres;
    while (box != last) {
        if (box != Vec3{})
            centres.push_back({box[0] * period[0], box[1] * period[1], box[2] * period[2]});
        const auto sense = [&](std::size_t axis) { return std::copysign(1.0, last[axis] - box[axis]); };
        const std::size_t axis = std::ranges::min({0U, 1U, 2U}, {}, [&](std::size_t along) {
            return box[along] == last[along]
                       ? HUGE_VAL
                       : ((box[along] + sense(along) / 2) * period[along] - from[along]) /
                             (to[along] - from[along]);
        });
        box[axis] += sense(axis);
    }
    return centres;
}

std::pair<double, double> Tracks::withinBox(const Vec3& from, const Vec3& to, const Vec3& period) {
    double entry = -HUGE_VAL, exit = HUGE_VAL;
    for (std::size_t axis = 0; axis < 3 && period[axis] != 0; ++axis) {
        const double way = to[axis] - from[axis], face = std::copysign(period[axis] / 2, way);
        if (way == 0 && std::abs(from[axis]) > period[axis] / 2)
            return {1, 0};
        if (way != 0) {
            entry = std::max(entry, (-face - from[axis]) / way);
            exit = std::min(exit, (face - from[axis]) / way);
        }
    }
    return {entry, exit};
}

Particle Tracks::particleAt(Index i, double time) const {
    Particle particle = particles_[i];
    const Track track = (*this)[i];
    particle.position = track.positionAt(time);
    particle.momentum = track.momentumAt(time);
    particle.properTime = track.properTimeAt(time);
    return particle;
}

/// The true momentum lies t(T − t)/2 · d²p/dt² short of the chord.
Particle Tracks::trueParticleAt(Index i, double time) const {
    Particle particle = particleAt(i, time);
    if (i < segment_.magneticField[0].size()) {
        const Track& track = (*this)[i];
        const Vec3 bend =
            particle.charge * mobilityAt(i, time) * cross(track.force, vectorAt(segment_.magneticField, i));
        particle.momentum =
            particle.momentum - bend * ((time - track.since) * (segment_.duration - time) / 2);
    }
    return particle;
}

Vec3 Tracks::finalPosition(Index i) const {
    return (*this)[i].version == 0 ? vectorAt(segment_.to.position, i)
                                   : (*this)[i].positionAt(segment_.duration);
}

double Tracks::finalProperTime(Index i) const {
    return (*this)[i].version == 0 ? segment_.to.properTime[i] : (*this)[i].properTimeAt(segment_.duration);
}

Vec3 Tracks::velocityAt(Index i, double time) const {
    return (*this)[i].momentumAt(time) * mobilityAt(i, time);
}

double Tracks::mobilityAt(Index i, double time) const {
    return mobilityOf(i, (*this)[i].momentumAt(time));
}

void Tracks::push(Index i, double time, const Vec3& impulse) {
    if (particles_.fixed[i] != 0)
        return;
    Track& track = change(i);
    const Vec3 before = velocityAt(i, time);
    Vec3 lead = track.chordVelocity - before;
    const double formerMobility = mobilityAt(i, time);
    track.properTime = track.properTimeAt(time);
    track.position = track.positionAt(time);
    track.momentum = track.momentumAt(time) + impulse;
    track.since = time;
    track.clockRate *= mobilityAt(i, time) / formerMobility;
    // Magnetism and drag turn with the velocity, or they would do the wrong work for the rest of the way.
    Vec3 turn;
    if (i < segment_.magneticField[0].size())
        turn =
            particles_.charge[i] * cross(velocityAt(i, time) - before, vectorAt(segment_.magneticField, i));
    if (i < segment_.damping.size() && segment_.damping[i] * segment_.duration <= 1)
        turn -= impulse * segment_.damping[i];
    track.force += turn;
    lead += turn * (mobilityAt(i, time) * (segment_.duration - time) / 2);
    track.chordVelocity = velocityAt(i, time) + lead;
    ++track.version;
}

Vec3 Tracks::pin(Index i) {
    Track& track = change(i);
    particles_.fixed.set(i, 1);
    track.momentum = track.chordVelocity = {};
    track.clockRate = 1;
    return std::exchange(track.force, {}) * (segment_.duration - track.since);
}

void Tracks::setColumns(Index i, const Particle& particle) {
    checkColumns(particle, particles_);
    for (AddedColumn& column : particles_.added)
        column.values.set(i, particle.added.value(column.parameter.key));
}

void Tracks::end(Index i, Account account) {
    change(i).vanishes = account;
    --living_;
}

Tracks::Index Tracks::add(Particle& particle, double time, Account account, std::span<const Index> parents) {
    Vec3 force = Vec3{};
    Vec3 lead = Vec3{};
    for (const Index parent : parents)
        if (const double mobility = mobilityAt(parent, time); mobility > 0 && !particle.fixed) {
            force += (*this)[parent].force;
            lead += ((*this)[parent].chordVelocity - velocityAt(parent, time)) / mobility;
        }
    checkColumns(particle, particles_);
    particle.id = particles_.nextId;
    particle.born = segment_.from.time + time;
    particle.properTime = 0;
    // Its track holds its motion, and columns of zeros take no memory.
    const Vec3 position = std::exchange(particle.position, {}), given = std::exchange(particle.momentum, {});
    particles_.append(particle);
    particle.position = position;
    particle.momentum = given;

    const Vec3 momentum = particle.fixed ? Vec3{} : particle.momentum;
    const double mobility = 1 / kinematics_.inertia(particle.mass, momentum);
    slots_.push_back(static_cast<Index>(changed_.size()));
    changed_.push_back({particle.position, momentum, (momentum + lead) * mobility, force, time, 0,
                        particle.mass * mobility, 1, account});
    ++living_;
    return size() - 1;
}

Particles Tracks::finalParticles(std::span<const std::size_t> rows) const {
    Particles result = particles_;
    result.position = result.momentum = {};
    result.properTime = {};
    forEachColumnAtOnce(
        rows.size(),
        [&](auto& column) {
            if (column.size() == 0)
                column.resize(rows.size());
            else if (rows.size() < size())
                column.keep(rows);
        },
        result);
    const Vectors position = edit(result.position), momentum = edit(result.momentum);
    const std::span<double> properTime = result.properTime.edit();
    parallelRanges(rows.size(), [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            const auto i = static_cast<Index>(rows[row]);
            setVectorAt(position, row, finalPosition(i));
            setVectorAt(momentum, row,
                        (*this)[i].version == 0 ? vectorAt(segment_.to.momentum, i)
                                                : (*this)[i].momentumAt(segment_.duration));
            properTime[row] = finalProperTime(i);
        }
    });
    result.compact();
    return result;
}

} // namespace corpuscle
