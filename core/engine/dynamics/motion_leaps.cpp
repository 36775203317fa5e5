// Kicks, drifts and leaps.

#include "core/engine/dynamics/block_leaps.h"
#include "core/engine/dynamics/motion.h"
#include "core/numerics/column_kernels.h"
#include "core/numerics/gyration.h"

#include <numeric>

namespace corpuscle {

bool Motion::leapsInBlocks() {
    return count_ > 0 && blocks_->fields().complete() && !damped() && sources().empty();
}

void Motion::leaps(std::span<const double> lengths) {
    if (leapsInBlocks())
        return leapInBlocks(
            lengths, std::array{std::accumulate(lengths.begin(), lengths.end(), variables_[timeAt()])});
    // Each leap reuses the forces of the last one's closing kick.
    for (const double dt : lengths)
        if (damped()) {
            dampedLeap(dt);
        } else {
            kick(dt / 2);
            drift(dt);
            kick(dt / 2);
        }
}

void Motion::leapInBlocks(std::span<const double> lengths, std::span<const double> ends) {
    if (std::exchange(jumped_, false))
        forces_.forgetBreakdown();
    ++revision_;
    blocks_->take(
        {count_, positions(), momenta(), &variables_[properTimesAt()], mass_.data(), mobility_.data()},
        {lengths, variables_[timeAt()], ends}, [this](const Flows& flows) { book(flows, 1, variables_); });
    setTime(ends.back());
    updateInertias();
}

void Motion::kick(double dt, Selection& selection, const AlignedDoubles& weight) {
    update(selection);
    ForceSum& sum = selection.sum;
    const auto kickSteadily = [&](double duration) {
        addWeighted(momenta(), selection.steady.force.flat().data(), weight.data(), duration, stride_,
                    dimensions_);
    };
    // Terms as faint as nearlySteady() asks need no iteration. A damped kick needs the total force.
    const double share = sum.relativistic() ? sum.faintShare() : 0;
    const bool onlyFaint = share > 0 && share < 1e-5 && !sum.varyingOtherwise() && &weight == &mobility_;
    if (sum.varying() && !onlyFaint) {
        kickWithVaryingForces(dt, selection, weight);
    } else {
        kickSteadily(onlyFaint ? dt / 2 : dt);
        if (onlyFaint) {
            addFaintTerms(dt, sum, variables_);
            kickSteadily(dt / 2);
        }
        if (sum.books())
            book(selection.steady.flows, dt, variables_);
    }
    if (!forces_.constraints().empty())
        constrain(0);
}

void Motion::constrain(double dt) {
    for (AppliedConstraint& constraint : forces_.constraints()) {
        const Vec3 given = constraint.addImpulses(phase(), dt, impulse_.cleared(count_));
        addWeighted(momenta(), impulse_.flat().data(), mobility_.data(), 1, stride_, dimensions_);
        for (std::size_t axis = 0; axis < dimensions_; ++axis)
            variables_[sumsAt(flow::FirstTerm + constraint.term()) + 1 + axis] -= given[axis];
    }
}

/// The implicit midpoint rule, which is symmetric in time, as compositions of kicks and drifts require.
void Motion::kickWithVaryingForces(double dt, Selection& selection, const AlignedDoubles& weight) {
    const std::span momentum(momenta(), 3 * stride_);
    before_.assign(momentum.begin(), momentum.end());
    const auto kickFromStart = [&](double duration) {
        std::ranges::copy(before_, momentum.begin());
        addWeighted(momenta(), total_.flat().data(), weight.data(), duration, stride_, dimensions_);
    };
    const auto findMiddle = [&] {
        for (int round = 0; round < midpointRounds; ++round) {
            guess_.assign(momentum.begin(), momentum.end());
            evaluateTotal(selection, With::Nothing);
            // Only the work was waiting for the momenta at the middle.
            if (round > 0 ? !selection.sum.dependsOnVelocity() : nearlySteady(dt, selection))
                break;
            kickFromStart(dt / 2);
            if (std::ranges::equal(guess_, momentum))
                break;
        }
    };
    const auto shiftBy = [&](double duration) {
        addWeighted(positions(), shift_.flat().data(), mobility_.data(), duration, stride_, dimensions_);
        ++revision_;
    };
    addWeighted(momenta(), selection.steady.force.flat().data(), weight.data(), dt / 2, stride_, dimensions_);
    findMiddle();
    // Shapiro's delay moves the particles too, so the forces must be those of half way there.
    if (selection.sum.relativistic() &&
        std::ranges::any_of(shift_.flat(), [](double each) { return each != 0; })) {
        shiftBy(dt / 2);
        update(selection);
        findMiddle();
        shiftBy(dt / 2);
    }
    kickFromStart(dt);
    book(totalFlows_, dt, variables_);
    for (std::size_t i = 0; i < count_; ++i)
        variables_[properTimesAt() + i] += dt * clockShift_[i];
}

/// Whether the steady forces alone have brought the momenta close enough to the middle of a kick. A second
/// round would change the result by about the square of either of these shares.
bool Motion::nearlySteady(double dt, Selection& selection) {
    const Vectors steady = selection.steady.force.columns(), varying = varying_.columns(),
                  momentum = columnsAt(momenta(), count_);
    for (std::size_t i = 0; i < count_; ++i)
        if (const double left = squaredLength(vectorAt(varying, i)) * mobility_[i];
            left * dt * dt > 1e-16 * squaredLength(vectorAt(momentum, i)) &&
            left > 1e-10 * squaredLength(vectorAt(steady, i)))
            return false;
    return true;
}

void Motion::drift(double dt, Friction& friction) {
    const bool damps = !friction.empty();
    if (damps) {
        frictionFlows_.assign(all_.steady.flows.size(), {});
        friction.beginDrift(variables_[timeAt()], dt, editMomenta(), frictionFlows_);
    }
    if (!forces_.constraints().empty() && dt != 0)
        constrain(dt);
    updateInertias();
    if (all_.sum.magnetic() && damps) {
        turningCharge_.assign(charge_.read().begin(), charge_.read().end());
        friction.forEach(dt,
                         [this](std::size_t i, const Relaxation& by) { turningCharge_[i] *= by.turning; });
    }
    if (all_.sum.magnetic())
        driftInMagneticField(dt, damps ? turningCharge_ : charge_.read());
    else
        addWeighted(positions(), momenta(), inverseInertia_.data(), dt, stride_, dimensions_);
    addProperTime(dt, variables_);
    variables_[timeAt()] += dt;
    ++revision_;
    if (damps) {
        friction.endDrift(editPositions(), editMomenta(), frictionFlows_);
        book(frictionFlows_, 1, variables_);
    }
}

/// Boris's push: half a drift, a rotation about the B that is found there, and the other half. With Higuera
/// and Cary's γ the first half depends a little on B, so for fast particles it is taken again, which keeps
/// the push symmetric in time.
void Motion::driftInMagneticField(double dt, std::span<const double> charge) {
    constexpr double settled = 1e-7;
    const Vectors momentum = columnsAt(momenta(), count_);
    before_.assign(momenta(), momenta() + 3 * stride_);
    const Vectors initial = columnsAt(before_.data(), count_);
    AlignedDoubles& weight = pushWeight_ = inverseInertia_;

    for (int round = 0; round < midpointRounds; ++round) {
        const Vectors midpoint = midpoint_.cleared(count_);
        std::copy_n(positions(), 3 * stride_, midpoint_.flat().begin());
        addWeighted(midpoint_.flat().data(), before_.data(), weight.data(), dt / 2, stride_, dimensions_);
        all_.sum.evaluateMagneticField(readOnly(midpoint), variables_[timeAt()] + dt / 2, field_);
        const Vectors field = field_.columns();
        bool changed = false;
        for (std::size_t i = 0; i < count_ && kinematics_.relativistic(); ++i) {
            if (charge[i] == 0 || mass_[i] == 0 || mobility_[i] == 0)
                continue;
            const double plain = inverseInertia_[i];
            const double better =
                plain * higueraCaryFactor(vectorAt(initial, i) * (plain * kinematics_.inverseLightSpeed),
                                          mass_[i] * plain,
                                          vectorAt(field, i) * (charge[i] * plain * dt / 2));
            changed |= std::abs(better - std::exchange(weight[i], better)) > settled * plain;
        }
        if (!changed)
            break;
    }

    const Vectors field = field_.columns();
    for (std::size_t i = 0; i < count_; ++i)
        setVectorAt(momentum, i,
                    gyrate(vectorAt(initial, i), vectorAt(field, i), charge[i] * weight[i] * dt / 2));
    addWeighted(positions(), before_.data(), weight.data(), dt / 2, stride_, dimensions_);
    addWeighted(positions(), momenta(), weight.data(), dt / 2, stride_, dimensions_);

    for (std::size_t axis = 0; axis < dimensions_; ++axis)
        for (std::size_t i = 0; i < count_; ++i)
            variables_[sumsAt(flow::Magnetism) + 1 + axis] += initial[axis][i] - momentum[axis][i];
}

} // namespace corpuscle
