#include "core/engine/stepping/edge_jumps.h"

#include "core/api/guard.h"
#include "core/api/laws/jump_reaction.h"
#include "core/numerics/gyration.h"

namespace corpuscle {

namespace {

using Jump = Piecewise::Jump;

constexpr int mostCrossings = 16;

/// As it is where the plane z = 0 cuts the edge.
void flatten(Jump& jump) {
    jump.force[2] = jump.normal[2] = jump.magneticField[0] = jump.magneticField[1] = 0;
    jump.speed /= jump.normal != Vec3{} ? length(jump.normal) : 1;
    jump.normal = normalized(jump.normal);
}

/// One particle's way through the edges of one term.
class Traveller {
public:
    Traveller(const EdgeFinder::Term& term, const ForceModel& forces, const EdgePassage& passage,
              const Kinematics& kinematics, Motion& motion, std::size_t row)
        : term_(term),
          forces_(forces),
          passage_(passage),
          kinematics_(kinematics),
          motion_(motion),
          row_(row),
          mass_(passage.particles.mass[row]),
          position_(vectorAt(motion.phase().position, row)),
          momentum_(vectorAt(motion.phase().momentum, row)),
          diffuses_(motion.bathsInLeap() && motion.leapFriction().rate(row) * passage.duration > 1) {}

    void follow(Path path) {
        const Vec3 position = position_, momentum = momentum_;
        double left = passage_.duration;
        for (int count = 0; count < mostCrossings && left > 0; ++count) {
            const auto crossing = EdgeFinder::firstCrossing(*term_.law, path, left, passage_.resolution);
            if (!crossing)
                break;
            left = std::max(0.0, left - crossing->begin - crossing->duration);
            const Path& piece = crossing->piece;
            Jump jump = term_.law->jumpBetween(piece.from, piece.to);
            if (motion_.layout().dimensions == 2)
                flatten(jump);
            // One that moves away from the edge has crossed it only by rounding.
            if (passage_.hop && jump.energy != 0 && dot(velocity(), jump.normal) < jump.speed) {
                keepBeside(piece.from, piece.to, jump);
                break;
            }
            const bool passes = cross(jump, piece, left, crossing->duration);
            keepBeside(passes ? piece.to : piece.from, passes ? piece.from : piece.to, jump);
            Piecewise::Point to = path.to;
            to.position = position_;
            path = Path::straight(passes ? piece.to : piece.from, to);
        }
        if (position_ != position)
            setVectorAt(motion_.editPositions(), row_, position_);
        if (momentum_ != momentum)
            setVectorAt(motion_.editMomenta(), row_, momentum_);
    }

private:
    Vec3 velocity() const { return kinematics_.velocity(mass_, momentum_); }

    /// Returns whether it gets across. It goes on for the time `left`, and met the edge up to `doubt` sooner.
    bool cross(const Jump& jump, const Path& piece, double left, double doubt) {
        const bool passes =
            jump.energy == 0 || (diffuses_ ? diffuseAcross(jump, piece) : flyAcross(jump, left, doubt));
        if (passes && passage_.mendsLeapfrog && motion_.leapFriction().rate(row_) * passage_.duration < 1)
            mend(jump, piece.to.charge, left);
        if (passes)
            react(jump, piece.to);
        return passes;
    }

    void react(const Jump& jump, const Piecewise::Point& point) {
        for (const AppliedForce& force : forces_.forces()) {
            const auto* law =
                force.traits().dependsOn.forces ? dynamic_cast<const JumpReaction*>(&force.law()) : nullptr;
            if (law == nullptr ||
                (!force.group().isEmpty() && force.group() != passage_.particles.group[row_]))
                continue;
            const Vec3 before = momentum_,
                       change = jump.force + lorentzForce(point.charge, velocity(), jump.magneticField);
            const Vec3 impulse = law->impulseAt(point, before, change);
            momentum_ += impulse;
            // The change of kinetic energy, written so that nothing cancels.
            const double work = dot(impulse, before + momentum_) /
                                (kinematics_.inertia(mass_, before) + kinematics_.inertia(mass_, momentum_));
            motion_.book(flow::FirstTerm + force.term(), {-work, -impulse});
        }
    }

    /// Rounding must not leave it on the `other` side of an edge that stands still.
    void keepBeside(const Piecewise::Point& goal, const Piecewise::Point& other, const Jump& jump) {
        Piecewise::Point end = goal;
        end.position = position_;
        if (jump.energy != 0 && jump.speed == 0 && jump.normal != Vec3{} &&
            term_.law->pieceAt(end) == term_.law->pieceAt(other))
            position_ = goal.position;
    }

    void push(const Vec3& impulse, double work) {
        momentum_ += impulse;
        motion_.book(flow::FirstTerm + term_.index, {-work, -impulse});
    }

    bool flyAcross(const Jump& jump, double left, double doubt) {
        // An edge in time, or one faster than light, raises the energy where the particle is.
        if (jump.normal == Vec3{} || std::abs(jump.speed) * kinematics_.inverseLightSpeed >= 1) {
            push({}, jump.energy);
            return true;
        }
        const auto [impulse, passes] =
            impulseAt(jump, kinematics_.inertia(mass_, momentum_), dot(momentum_, jump.normal), kinematics_);
        const Vec3 before = velocity();
        push(jump.normal * impulse, jump.speed * impulse);
        position_ += (velocity() - before) * (passes ? left : left + doubt);
        return passes;
    }

    /// Metropolis's rule. The energy of two components of the fresh thermal momentum is the exponential draw
    /// that it needs.
    bool diffuseAcross(const Jump& jump, const Path& piece) {
        if (jump.normal != Vec3{} &&
            kinematics_.kineticEnergy(mass_, {momentum_[0], momentum_[1], 0}) < jump.energy) {
            position_ -= jump.normal * (2 * dot(position_ - piece.from.position, jump.normal));
            return false;
        }
        motion_.book(motion_.leapFriction().mainCause(), {-jump.energy});
        return true;
    }

    /// The step gave half of its time to the force beyond the edge, and all or none to the B there.
    void mend(const Jump& jump, double charge, double left) {
        const double inertia = kinematics_.inertia(mass_, momentum_), whole = passage_.duration;
        const Vec3 impulse = jump.force * (left - whole / 2);
        const double work = kinematics_.kineticEnergy(mass_, momentum_ + impulse) -
                            kinematics_.kineticEnergy(mass_, momentum_);
        position_ += jump.force * (left * left / (2 * inertia));
        push(impulse, jump.nonconservative ? work : 0);

        const double missed = left > whole / 2 ? left - whole : left;
        const Vec3 turn = gyrate(momentum_, jump.magneticField, charge * missed / (2 * inertia)) - momentum_;
        push(turn, 0);
    }

    const EdgeFinder::Term& term_;
    const ForceModel& forces_;
    const EdgePassage& passage_;
    const Kinematics& kinematics_;
    Motion& motion_;
    std::size_t row_;
    double mass_;
    Vec3 position_, momentum_;
    bool diffuses_;
};

/// The same for a pair, which meets the edge as one particle of the reduced mass. A pair that is reflected
/// goes back to where the hop began.
void crossAsPair(const EdgeFinder::Term& term, const EdgePassage& passage, const Kinematics& kinematics,
                 Motion& motion, const std::array<std::size_t, 2>& rows, const Path& path) {
    if (term.law->pieceAt(path.from) == term.law->pieceAt(path.to))
        return;
    const Jump jump = term.law->jumpBetween(path.from, path.to);
    const Particles& particles = passage.particles;
    const Vectors momentum = motion.editMomenta();
    const auto gives = [&](std::size_t k) { return givesWay(particles, rows.at(k), rows.at(1 - k)); };
    double mobility = 0;
    for (const std::size_t k : {0U, 1U})
        mobility +=
            gives(k) ? 1 / kinematics.inertia(particles.mass[rows.at(k)], vectorAt(momentum, rows.at(k))) : 0;
    if (jump.energy == 0 || mobility == 0)
        return;

    const auto [impulse, passes] =
        impulseAt(jump, 1 / mobility, dot(path.to.velocity, jump.normal) / mobility, {});
    Amount gained{passes ? jump.energy : 0};
    for (const std::size_t k : {0U, 1U}) {
        const std::size_t row = rows.at(k);
        const Vec3 before = vectorAt(momentum, row);
        if (gives(k))
            addVectorAt(momentum, row, jump.normal * (k == 0 ? impulse : -impulse));
        gained += Amount::of(particles.mass[row], vectorAt(momentum, row), kinematics) -
                  Amount::of(particles.mass[row], before, kinematics);
        if (!passes)
            setVectorAt(motion.editPositions(), row, passage.pathOf(row).from.position);
    }
    if (particles.tracer[rows[0]] != 0 || particles.tracer[rows[1]] != 0)
        motion.book(flow::Tracers, Amount() - gained);
    else if (!gives(0) || !gives(1))
        motion.book(flow::Pinned, {0, -gained.momentum});
}

} // namespace

/// With M = E/c², J solves (1 − w²/c²)·J² + 2(pₙ − w·(M − ΔU/c²))·J + ΔU·(2M − ΔU/c²) = 0, or for a
/// reflection the same with ΔU = 0.
std::pair<double, bool> impulseAt(const Jump& jump, double inertia, double along,
                                  const Kinematics& kinematics) {
    const double perEnergy = kinematics.inverseLightSpeed * kinematics.inverseLightSpeed,
                 rise = jump.energy * perEnergy;
    const double a = 1 - jump.speed * jump.speed * perEnergy, b = along - jump.speed * (inertia - rise),
                 c = jump.energy * (2 * inertia - rise);
    if (b * b < a * c || rise >= inertia)
        return {-2 * (along - jump.speed * inertia) / a, false};
    return {-c / (b + std::copysign(std::sqrt(b * b - a * c), b)), true};
}

void applyJumps(const EdgeFinder& edges, const ForceModel& forces, const EdgePassage& passage,
                const Kinematics& kinematics, Motion& motion) {
    const Particles& particles = passage.particles;
    const auto follow = [&](const EdgeFinder::Term& term, std::size_t row) {
        if (term.features.pairs) {
            edges.forEachPartner(term, particles, row, passage.pathOf,
                                 [&](std::size_t other, const Path& path) {
                                     crossAsPair(term, passage, kinematics, motion, {row, other}, path);
                                 });
        } else if (particles.fixed[row] == 0) {
            const Path path = passage.pathOf(row);
            if (const auto [low, high] = path.corners(); term.law->survey(low, high).edge)
                Traveller(term, forces, passage, kinematics, motion, row).follow(path);
        }
    };
    for (const EdgeFinder::Term& term : edges.terms())
        if (term.features.edges && (passage.hop || !term.features.pairs))
            guarded(term.name, [&] {
                for (std::size_t row = 0; row < particles.size(); ++row)
                    if (term.actsOn(particles, row))
                        follow(term, row);
            });
}

} // namespace corpuscle
