#pragma once

#include "plugins/integrators/hermite/kepler_drift.h"
#include "plugins/integrators/hermite/kernels.h"
#include "plugins/integrators/inspiral.h"

namespace corpuscle::hermite {

/// What a body is, apart from its motion.
struct Member {
    double mass = 0, radius = 0, family = 0;
    /// As in Target and SourceBlock. A pin does not respond, and a tracer has no strength.
    Channels response{}, strength{};
    /// Gm/c², if it is a source of relativistic gravity.
    double length = 0;
    /// It feels relativistic gravity.
    bool falls = false;
    bool pinned = false, tracer = false;

    /// Its acceleration towards a source at unit distance.
    double pullOf(const Member& source) const {
        return response[0] * source.strength[0] + response[1] * source.strength[1];
    }
};

/// Two bodies that the others hardly disturb. Their relative motion is Kepler's, solved exactly, with kicks
/// for the tide. To the others they are one point.
class ClosePair {
public:
    /// `apart` and `velocity` are those of the first, as the second sees them.
    ClosePair(const std::array<Member, 2>& members, const Vec3& apart, const Vec3& velocity);

    /// The pair as one body, which lies at mean() of the two.
    Member centre() const;
    Vec3 mean(const Vec3& first, const Vec3& second) const {
        return first * shares_[1] + second * shares_[0];
    }
    /// How far member k is from the centre, as a share of `apart`.
    double shareOf(std::size_t k) const { return k == 0 ? shares_[0] : -shares_[1]; }

    /// Whether the two follow a conic to the tolerance: they attract, and neither touch, nor feel the
    /// softening, nor need more than the first relativistic terms.
    bool isKeplerian(const PairLaw& law, double touching, double inverseLightSpeed, double tolerance) const;

    struct Surroundings {
        /// The relative acceleration is field + gradient·apart.
        Vec3 field;
        std::array<Vec3, 3> gradient;
        /// A bound on the gradient, and the gap to the nearest body.
        double size = 0, nearest = 0;
        /// The time in which they change.
        double time = 0;
    };
    Surroundings surroundingsOf(Target centre, std::span<const SourceBlock> sources,
                                const PairLaw& law) const;
    /// Whether they may stay as one while they are within `reach` of each other.
    bool isIsolated(const Surroundings& around, double tolerance) const;
    /// The longest step in which they stay within `reach`, and no other body comes much nearer.
    double longestStep(double inverseLightSpeed) const;

    /// Takes them through a step after which they have these surroundings. Returns the energy of their
    /// gravitational waves.
    double advance(double h, const Surroundings& later, double inverseLightSpeed);

    Conic conic;
    Surroundings surroundings;
    /// The apocentre, or for a pair that only passes, how far they may part.
    double reach = 0;
    bool passing = false;

private:
    void followTide(double h, const Surroundings& later);
    void precess(double h, double inverseLightSpeed);
    Inspiral decay(double inverseLightSpeed) const;
    double radiate(double h, double inverseLightSpeed);

    std::array<Member, 2> members_;
    std::array<double, 2> shares_{};
};

} // namespace corpuscle::hermite
