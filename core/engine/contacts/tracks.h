#pragma once

#include "core/engine/contacts/segment.h"
#include "core/model/world.h"
#include "core/numerics/linear.h"

namespace corpuscle {

/// A particle's way through a segment: along the chord, with its momentum changing evenly. An impulse bends
/// the rest of the way, which is exact in a uniform force. Times count from the segment's start.
struct Track {
    Vector3d position, momentum;
    Vector3d chordVelocity, force;
    double since = 0;
    /// How often it has changed. A prediction holds only for the version that it was made from.
    std::uint32_t version = 0;
    bool alive = true;

    Vector3d positionAt(double time) const { return position + chordVelocity * (time - since); }
    Vector3d momentumAt(double time) const { return momentum + force * (time - since); }
};

/// The tracks of all particles, and of those that are born on the way.
class Tracks {
public:
    using Index = std::uint32_t;

    explicit Tracks(const World& world) : kinematics_(world.kinematics) {}

    void begin(const Segment& segment);

    const Segment& segment() const { return segment_; }
    /// The dead stay in it, so that indices hold.
    const Particles& particles() const { return particles_; }
    Index size() const { return static_cast<Index>(tracks_.size()); }
    const Track& operator[](Index i) const { return tracks_[i]; }
    /// Whether any force is at work, so that chords are not the true paths.
    bool curved() const { return curved_; }

    Particle particleAt(Index i, double time) const;
    Vector3d velocityAt(Index i, double time) const;
    /// 1/(γm), or 0 if it is pinned.
    double mobilityAt(Index i, double time) const;

    void push(Index i, double time, const Vector3d& impulse);
    void end(Index i);
    /// The newborn takes `share` of the force on its parents.
    Index add(const Particle& particle, double time, std::span<const Index> parents, double share);

    /// All particles at the end of the segment, the dead too.
    Particles finalParticles() const;

private:
    Kinematics kinematics_;
    Segment segment_;
    Particles particles_;
    std::vector<Track> tracks_;
    bool curved_ = false;
};

} // namespace corpuscle
