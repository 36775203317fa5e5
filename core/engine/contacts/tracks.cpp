#include "core/engine/contacts/tracks.h"

namespace corpuscle {

void Tracks::begin(const Segment& segment) {
    segment_ = segment;
    particles_ = *segment.particles;
    tracks_.resize(particles_.size());
    curved_ = false;
    const double rate = segment.duration > 0 ? 1 / segment.duration : 0;
    for (Index i = 0; i < size(); ++i) {
        Track& track = tracks_[i];
        track = {eigenAt(segment.from.position, i), eigenAt(segment.from.momentum, i), Vector3d::Zero(),
                 Vector3d::Zero()};
        track.force = (eigenAt(segment.to.momentum, i) - track.momentum) * rate;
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
    return particle;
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
    track.position = track.positionAt(time);
    track.momentum = track.momentumAt(time) + impulse;
    track.since = time;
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

void Tracks::end(Index i) {
    tracks_[i].alive = false;
    ++tracks_[i].version;
}

Tracks::Index Tracks::add(const Particle& particle, double time, std::span<const Index> parents,
                          double share) {
    Vector3d force = Vector3d::Zero();
    Vector3d lead = Vector3d::Zero();
    for (const Index parent : parents)
        if (const double mobility = mobilityAt(parent, time); mobility > 0 && !particle.fixed) {
            force += share * tracks_[parent].force;
            lead += share * (tracks_[parent].chordVelocity - velocityAt(parent, time)) / mobility;
        }
    const Index i = size();
    particles_.add(particle);
    tracks_.push_back(
        {toEigen(particle.position), toEigen(particle.momentum), Vector3d::Zero(), force, time, 1});
    tracks_[i].chordVelocity = velocityAt(i, time) + lead * mobilityAt(i, time);
    return i;
}

Particles Tracks::finalParticles() const {
    Particles result = particles_;
    result.position = copyOf(segment_.to.position);
    result.momentum = copyOf(segment_.to.momentum);
    forEachColumn([this](auto& column) { column.size() < size() ? column.resize(size()) : void(); }, result);
    const Vectors position = edit(result.position), momentum = edit(result.momentum);
    for (Index i = 0; i < size(); ++i)
        if (tracks_[i].version > 0) {
            setVectorAt(position, i, toVec3(tracks_[i].positionAt(segment_.duration)));
            setVectorAt(momentum, i, toVec3(tracks_[i].momentumAt(segment_.duration)));
        }
    return result;
}

} // namespace corpuscle
