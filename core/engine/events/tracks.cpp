#include "core/engine/events/tracks.h"

#include "core/numerics/parallel.h"

namespace corpuscle {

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

Particle Tracks::particleAt(Index i, double time) const {
    Particle particle = particles_[i];
    const Track track = (*this)[i];
    particle.position = toVec3(track.positionAt(time));
    particle.momentum = toVec3(track.momentumAt(time));
    particle.properTime = track.properTimeAt(time);
    return particle;
}

/// The true momentum lies t(T − t)/2 · d²p/dt² short of the chord.
Particle Tracks::trueParticleAt(Index i, double time) const {
    Particle particle = particleAt(i, time);
    if (i < segment_.magneticField[0].size()) {
        const Track& track = (*this)[i];
        const Vector3d bend =
            particle.charge * mobilityAt(i, time) * track.force.cross(eigenAt(segment_.magneticField, i));
        particle.momentum = toVec3(toEigen(particle.momentum) -
                                   bend * ((time - track.since) * (segment_.duration - time) / 2));
    }
    return particle;
}

Vector3d Tracks::finalPosition(Index i) const {
    return (*this)[i].version == 0 ? eigenAt(segment_.to.position, i)
                                   : (*this)[i].positionAt(segment_.duration);
}

double Tracks::finalProperTime(Index i) const {
    return (*this)[i].version == 0 ? segment_.to.properTime[i] : (*this)[i].properTimeAt(segment_.duration);
}

Vector3d Tracks::velocityAt(Index i, double time) const {
    return (*this)[i].momentumAt(time) * mobilityAt(i, time);
}

double Tracks::mobilityAt(Index i, double time) const {
    return mobilityOf(i, (*this)[i].momentumAt(time));
}

void Tracks::push(Index i, double time, const Vector3d& impulse) {
    if (particles_.fixed[i] != 0)
        return;
    Track& track = change(i);
    const Vector3d before = velocityAt(i, time);
    Vector3d lead = track.chordVelocity - before;
    const double formerMobility = mobilityAt(i, time);
    track.properTime = track.properTimeAt(time);
    track.position = track.positionAt(time);
    track.momentum = track.momentumAt(time) + impulse;
    track.since = time;
    track.clockRate *= mobilityAt(i, time) / formerMobility;
    if (i < segment_.magneticField[0].size()) {
        // The magnetic force turns with the velocity, or it would do work for the rest of the way.
        const Vector3d turn =
            particles_.charge[i] * (velocityAt(i, time) - before).cross(eigenAt(segment_.magneticField, i));
        track.force += turn;
        lead += turn * (mobilityAt(i, time) * (segment_.duration - time) / 2);
    }
    track.chordVelocity = velocityAt(i, time) + lead;
    ++track.version;
}

void Tracks::end(Index i, Turn turn) {
    change(i).vanishes = turn;
    --living_;
}

Tracks::Index Tracks::add(Particle& particle, double time, Turn turn, std::span<const Index> parents) {
    Vector3d force = Vector3d::Zero();
    Vector3d lead = Vector3d::Zero();
    for (const Index parent : parents)
        if (const double mobility = mobilityAt(parent, time); mobility > 0 && !particle.fixed) {
            force += (*this)[parent].force;
            lead += ((*this)[parent].chordVelocity - velocityAt(parent, time)) / mobility;
        }
    particle.id = particles_.nextId;
    particle.born = segment_.from.time + time;
    particle.properTime = 0;
    particles_.append(particle);

    const Vector3d momentum = particle.fixed ? Vector3d::Zero() : toEigen(particle.momentum);
    const double mobility = 1 / kinematics_.inertia(particle.mass, toVec3(momentum));
    slots_.push_back(static_cast<Index>(changed_.size()));
    changed_.push_back({toEigen(particle.position), momentum, (momentum + lead) * mobility, force, time, 0,
                        particle.mass * mobility, 1, turn});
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
            setVectorAt(position, row, toVec3(finalPosition(i)));
            setVectorAt(momentum, row,
                        (*this)[i].version == 0 ? vectorAt(segment_.to.momentum, i)
                                                : toVec3((*this)[i].momentumAt(segment_.duration)));
            properTime[row] = finalProperTime(i);
        }
    });
    result.compact();
    return result;
}

} // namespace corpuscle
