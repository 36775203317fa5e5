#include "core/engine/events/tracks.h"

namespace corpuscle {

void Tracks::begin(const Segment& segment) {
    segment_ = segment;
    particles_ = *segment.particles;
    tracks_.resize(particles_.size());
    living_ = tracks_.size();
    curved_ = false;
    const double rate = segment.duration > 0 ? 1 / segment.duration : 0;
    for (Index i = 0; i < size(); ++i) {
        Track& track = tracks_[i];
        track = {eigenAt(segment.from.position, i), eigenAt(segment.from.momentum, i), Vector3d::Zero(),
                 Vector3d::Zero()};
        track.force = (eigenAt(segment.to.momentum, i) - track.momentum) * rate;
        track.properTime = segment.from.properTime[i];
        track.clockRate = (segment.to.properTime[i] - track.properTime) * rate;
        const bool straight = track.force == Vector3d::Zero();
        // A difference of positions would lose digits that the velocity still has.
        track.chordVelocity =
            straight ? velocityAt(i, 0) : (eigenAt(segment.to.position, i) - track.position) * rate;
        curved_ |= !straight;
    }
}

Particle Tracks::particleAt(Index i, double time) const {
    Particle particle = particles_[i];
    particle.position = toVec3(tracks_[i].positionAt(time));
    particle.momentum = toVec3(tracks_[i].momentumAt(time));
    particle.properTime = tracks_[i].properTimeAt(time);
    return particle;
}

/// The true momentum lies t(T − t)/2 · d²p/dt² short of the chord.
Particle Tracks::trueParticleAt(Index i, double time) const {
    Particle particle = particleAt(i, time);
    if (i < segment_.magneticField[0].size()) {
        const Track& track = tracks_[i];
        const Vector3d bend =
            particle.charge * mobilityAt(i, time) * track.force.cross(eigenAt(segment_.magneticField, i));
        particle.momentum = toVec3(toEigen(particle.momentum) -
                                   bend * ((time - track.since) * (segment_.duration - time) / 2));
    }
    return particle;
}

Vector3d Tracks::finalPosition(Index i) const {
    return tracks_[i].version == 0 ? eigenAt(segment_.to.position, i)
                                   : tracks_[i].positionAt(segment_.duration);
}

double Tracks::finalProperTime(Index i) const {
    return tracks_[i].version == 0 ? segment_.to.properTime[i] : tracks_[i].properTimeAt(segment_.duration);
}

Vector3d Tracks::velocityAt(Index i, double time) const {
    return tracks_[i].momentumAt(time) * mobilityAt(i, time);
}

double Tracks::mobilityAt(Index i, double time) const {
    return particles_.fixed[i] != 0
               ? 0
               : 1 / kinematics_.inertia(particles_.mass[i], toVec3(tracks_[i].momentumAt(time)));
}

void Tracks::push(Index i, double time, const Vector3d& impulse) {
    if (particles_.fixed[i] != 0)
        return;
    Track& track = tracks_[i];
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
    tracks_[i].vanishes = turn;
    --living_;
}

Tracks::Index Tracks::add(Particle& particle, double time, Turn turn, std::span<const Index> parents) {
    Vector3d force = Vector3d::Zero();
    Vector3d lead = Vector3d::Zero();
    for (const Index parent : parents)
        if (const double mobility = mobilityAt(parent, time); mobility > 0 && !particle.fixed) {
            force += tracks_[parent].force;
            lead += (tracks_[parent].chordVelocity - velocityAt(parent, time)) / mobility;
        }
    particle.id = particles_.nextId;
    particle.born = segment_.from.time + time;
    particle.properTime = 0;
    particles_.append(particle);

    const Vector3d momentum = particle.fixed ? Vector3d::Zero() : toEigen(particle.momentum);
    const double mobility = 1 / kinematics_.inertia(particle.mass, toVec3(momentum));
    tracks_.push_back({toEigen(particle.position), momentum, (momentum + lead) * mobility, force, time, 0,
                       particle.mass * mobility, 1, turn});
    ++living_;
    return size() - 1;
}

Particles Tracks::finalParticles(std::span<const std::size_t> rows) const {
    Particles result = particles_;
    result.position = result.momentum = {};
    result.properTime = {};
    forEachColumn(
        [&](auto& column) {
            if (column.size() == 0)
                column.resize(rows.size());
            else if (rows.size() < size())
                column.keep(rows);
        },
        result);
    const Vectors position = edit(result.position), momentum = edit(result.momentum);
    const std::span<double> properTime = result.properTime.edit();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto i = static_cast<Index>(rows[row]);
        setVectorAt(position, row, toVec3(finalPosition(i)));
        setVectorAt(momentum, row,
                    tracks_[i].version == 0 ? vectorAt(segment_.to.momentum, i)
                                            : toVec3(tracks_[i].momentumAt(segment_.duration)));
        properTime[row] = finalProperTime(i);
    }
    return result;
}

} // namespace corpuscle
