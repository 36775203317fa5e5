// Motion under drag and in heat baths.

#include "core/engine/dynamics/motion.h"
#include "core/numerics/column_kernels.h"

#include <complex>

namespace corpuscle {

namespace {

/// The weight of a force across B in the closing kick, with i for a quarter turn about B. It is such that the
/// leap keeps the steady momentum F/(γ + iω), whatever its length. `turn` is ω·dt.
std::complex<double> closingShare(const Relaxation& by, double turn) {
    const std::complex half(1.0, turn * by.turning / 2), kept = by.kept * std::conj(half) / half;
    // 1 − kept, written so that nothing cancels.
    const std::complex lost = (by.mean * by.lives + (half - 1.0) * (1 + by.kept)) / half;
    return lost / std::complex(by.lives, turn) - by.opening * kept;
}

} // namespace

void Motion::bindFriction(const Particles& particles) {
    std::vector<Friction::Damper> drags, baths;
    for (const AppliedForce& force : forces_.forces())
        if (const std::optional<double>& rate = force.traits().friction) {
            drags.push_back({flow::FirstTerm + force.term(), 0, std::vector<double>(count_)});
            for (const std::uint32_t i : force.members().members())
                drags.back().rate[i] = *rate;
        }
    for (std::size_t k = 0; processes_ != nullptr && k < processes_->baths().size(); ++k) {
        const Active<BathProcess>& bath = processes_->baths()[k];
        baths.push_back({static_cast<std::size_t>(forces_.causes().size()) + k,
                         bath.call(&BathProcess::thermalEnergy), std::vector<double>(count_)});
        for (std::size_t i = 0; i < count_; ++i)
            baths.back().rate[i] = bath.call(&BathProcess::rate, Properties(particles, i));
    }
    drags_.bind(particles, drags);
    baths_.bind(particles, baths);
    if (!baths.empty())
        baths.insert(baths.end(), drags.begin(), drags.end());
    dragsAndBaths_.bind(particles, std::move(baths));
}

void Motion::relaxInBaths(double dt) {
    frictionFlows_.assign(all_.steady.flows.size(), {});
    baths_.relax(variables_[timeAt()], dt, scalesAmong(forces_.forces(), phase().position), editMomenta(),
                 frictionFlows_);
    book(frictionFlows_, 1, variables_);
}

void Motion::book(std::size_t cause, const Amount& taken) {
    variables_[sumsAt(cause)] += taken.energy;
    for (std::size_t axis = 0; axis < 3; ++axis)
        variables_[sumsAt(cause) + 1 + axis] += taken.momentum[axis];
}

double Motion::bookedEnergy() const {
    double sum = 0;
    for (std::size_t cause = 0; cause < all_.steady.flows.size(); ++cause)
        sum += accounts_[cause] == cause ? variables_[sumsAt(cause)] : 0;
    return sum;
}

double Motion::kineticEnergy() const {
    const ConstVectors momentum = phase().momentum;
    double sum = 0;
    for (std::size_t i = 0; i < count_; ++i)
        sum += kinematics_.kineticEnergy(mass_[i], vectorAt(momentum, i));
    return sum;
}

/// Under strong damping the momentum is all from the last kick, which B must have turned: Hall's effect.
void Motion::turnClosingKick(double dt, const Friction& friction, const ConstVectors& impulse) {
    const Vectors momentum = columnsAt(momenta(), count_), field = field_.columns();
    const Vectors change = impulse_.cleared(count_);
    friction.forEach(dt, [&](std::size_t i, const Relaxation& by) {
        const Vec3 turn = vectorAt(field, i) * (charge_[i] * inverseInertia_[i] * dt);
        if (turn == Vec3{} || by.lives == 0)
            return;
        const Vec3 axis = normalized(turn), kick = vectorAt(impulse, i);
        const std::complex more = closingShare(by, length(turn)) / (1 - by.opening) - 1.0;
        setVectorAt(change, i,
                    (kick - axis * dot(kick, axis)) * more.real() + cross(axis, kick) * more.imag());
    });
    for (std::size_t i = 0; i < count_; ++i) {
        addVectorAt(momentum, i, vectorAt(change, i));
        book(flow::Magnetism, {0, vectorAt(change, i) * -1});
    }
}

/// Under strong damping, the energy that a kick gives is not the work of its force, which is F·Δx. The heat
/// is corrected for the difference.
void Motion::dampedLeap(double dt) {
    Friction& friction = bathsInLeap_ ? dragsAndBaths_ : drags_;
    const bool allHavePotentials = std::ranges::none_of(forces_.forces(), [](const AppliedForce& force) {
        const Force::Traits& traits = force.traits();
        return !traits.friction &&
               (traits.nonconservative || traits.dependsOn.velocity || traits.dependsOn.forces);
    });
    std::copy_n(positions(), 3 * stride_, leapStart_.cleared(count_)[0].data());
    leapForce_.cleared(count_);
    double heat = 0;
    Vec3 taken;
    const auto weightedKick = [&](bool opening) {
        kickWeight_ = mobility_;
        friction.forEach(dt, [&](std::size_t i, const Relaxation& by) {
            kickWeight_[i] = 2 * (opening ? by.opening : 1 - by.opening);
        });
        // Forces without a potential have booked the kick's energy as their work.
        const auto held = [&] { return kineticEnergy() + (allHavePotentials ? 0 : bookedEnergy()); };
        heat += held();
        const Vectors impulse = leapImpulse_.cleared(count_);
        addWeighted(leapImpulse_.flat().data(), momenta(), mobility_.data(), -1, stride_, dimensions_);
        kick(dt / 2, all_, kickWeight_);
        addWeighted(leapImpulse_.flat().data(), momenta(), mobility_.data(), 1, stride_, dimensions_);
        // The forces have booked their whole impulse, and what the weights add to it is the friction's.
        for (std::size_t i = 0; i < count_; ++i)
            if (kickWeight_[i] != 0)
                taken += vectorAt(impulse, i) * (1 / kickWeight_[i] - 1);
        if (!opening && all_.sum.magnetic())
            turnClosingKick(dt, friction, readOnly(impulse));
        heat -= held();
        VectorBuffer& force = allHavePotentials && all_.sum.varying() ? total_ : all_.steady.force;
        addWeighted(leapForce_.flat().data(), force.flat().data(), mobility_.data(), 0.5, stride_,
                    dimensions_);
    };

    weightedKick(true);
    drift(dt, friction);
    weightedKick(false);
    for (std::size_t at = 0; at < 3 * stride_; ++at)
        heat += leapForce_.flat()[at] * (positions()[at] - leapStart_.flat()[at]);
    book(friction.mainCause(), {heat, taken});
}

} // namespace corpuscle
