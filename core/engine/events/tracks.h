#pragma once

#include "core/base/periodic.h"
#include "core/engine/events/segment.h"
#include "core/engine/ledger/account.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// A particle's way through a segment: along the chord, with its momentum changing evenly. An impulse bends
/// the rest of the way, which is exact in a uniform force. Times count from the segment's start.
struct Track {
    Vec3 position, momentum;
    Vec3 chordVelocity, force;
    double since = 0;
    double properTime = 0, clockRate = 1;
    /// How often it has changed. A prediction holds only for the version that it was made from.
    std::uint32_t version = 0;
    Account appears = Account::Start, vanishes = Account::Never;

    bool alive() const { return vanishes == Account::Never; }
    double properTimeAt(double time) const { return properTime + clockRate * (time - since); }
    Vec3 positionAt(double time) const { return position + chordVelocity * (time - since); }
    Vec3 momentumAt(double time) const { return momentum + force * (time - since); }
};

/// The tracks of all particles, and of those that are born on the way. Only those that have changed are
/// stored.
class Tracks {
public:
    using Index = std::uint32_t;

    explicit Tracks(const World& world) : kinematics_(world.kinematics) {}

    void begin(const Segment& segment);

    const Segment& segment() const { return segment_; }
    /// The dead stay in it, so that indices hold.
    const Particles& particles() const { return particles_; }
    Index size() const { return static_cast<Index>(slots_.size()); }
    [[gnu::always_inline]] Track operator[](Index i) const {
        return slots_[i] != unchanged ? changed_[slots_[i]] : asIntegrated(i);
    }
    bool isStill(Index i, std::uint32_t version) const {
        return (*this)[i].alive() && (*this)[i].version == version;
    }
    /// Whether any force is at work, so that chords are not the true paths.
    bool curved() const { return curved_; }

    Particle particleAt(Index i, double time) const;
    /// The same for an event that ends it or only looks at it: with the momentum that a chord loses in a
    /// magnetic field given back.
    Particle trueParticleAt(Index i, double time) const;
    /// To the last bit as finalParticles() gives them.
    Vec3 finalPosition(Index i) const;
    double finalProperTime(Index i) const;
    Vec3 velocityAt(Index i, double time) const;
    /// 1/(γm), or 0 if it is pinned.
    double mobilityAt(Index i, double time) const;

    void push(Index i, double time, const Vec3& impulse);
    /// Just after a push, changes where the rest of the way leads, but not the momentum.
    void steer(Index i, const Vec3& velocity) { change(i).chordVelocity += velocity; }
    /// Moves a track whose last push was just now off a surface.
    void shift(Index i, const Vec3& offset) { change(i).position += offset; }
    /// Holds a track, whose last push was just now, where it is. Returns the impulse that the forces would
    /// still have given it.
    Vec3 pin(Index i);
    /// Takes the added columns of `particle`.
    void setColumns(Index i, const Particle& particle);

    /// Calls `visit` with both ends of the rest of a track's way and, if it leaves a periodic box, again with
    /// those of each of its images that passes through the box.
    template <class Visit>
    void forEachWay(Index i, const Vec3& period, const Visit& visit) const {
        const Vec3 from = (*this)[i].position, to = finalPosition(i);
        visit(from, to);
        const Vec3 inside = wrapped(to, period);
        if (inside == to && wrapped(from, period) == from)
            return;
        for (const Vec3& offset : boxesOnTheWay(i, period))
            visit(from - offset, to - offset);
        if (inside != to)
            visit(from + (inside - to), inside);
    }
    /// The shares between which such a way is inside the box. Only there does it meet a shape, which may
    /// stick out of the box.
    static std::pair<double, double> withinBox(const Vec3& from, const Vec3& to, const Vec3& period);
    /// The time at a share of that way.
    double timeAlong(Index i, double share) const {
        return std::lerp((*this)[i].since, segment_.duration, share);
    }

    void end(Index i, Account account);
    /// The newborn gets the next id, and takes over the force on `parents`.
    Index add(Particle& particle, double time, Account account, std::span<const Index> parents = {});
    std::size_t living() const { return living_; }

    /// These rows at the end of the segment. The dead have flown on.
    Particles finalParticles(std::span<const std::size_t> rows) const;

private:
    static constexpr Index unchanged = ~Index{0};

    /// Inlined, so that only what the caller looks at is worked out.
    [[gnu::always_inline]] Track asIntegrated(Index i) const {
        const Phase &from = segment_.from, &to = segment_.to;
        const Vec3 position = vectorAt(from.position, i), momentum = vectorAt(from.momentum, i);
        const Vec3 force = (vectorAt(to.momentum, i) - momentum) * rate_;
        // A difference of positions would lose digits that the velocity still has.
        const Vec3 velocity = force == Vec3{} ? momentum * mobilityOf(i, momentum)
                                              : (vectorAt(to.position, i) - position) * rate_;
        return {position,
                momentum,
                velocity,
                force,
                0,
                from.properTime[i],
                (to.properTime[i] - from.properTime[i]) * rate_};
    }
    double mobilityOf(Index i, const Vec3& momentum) const {
        return particles_.fixed[i] != 0 ? 0 : 1 / kinematics_.inertia(particles_.mass[i], momentum);
    }
    Track& change(Index i);
    /// The centres of the copies of the box that its way passes through, but for the box itself and the last.
    std::vector<Vec3> boxesOnTheWay(Index i, const Vec3& period) const;

    Kinematics kinematics_;
    Segment segment_;
    Particles particles_;
    /// 1 / the duration.
    double rate_ = 0;
    std::vector<Index> slots_;
    std::vector<Track> changed_;
    bool curved_ = false;
    std::size_t living_ = 0;
};

} // namespace corpuscle
