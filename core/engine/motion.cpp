#include "core/engine/motion.h"

#include "core/numerics/column_kernels.h"
#include "core/numerics/gyration.h"
#include "core/numerics/periodic.h"

namespace corpuscle {
namespace {

/// Each round of an implicit midpoint step gains a power of dt; most stop after two, when nothing changes.
constexpr int midpointRounds = 12;

} // namespace

Motion::Motion(ForceModel& forces, const World& world)
    : forces_(forces),
      kinematics_(world.kinematics),
      dimensions_(world.dimensions),
      steadyFlows_(static_cast<std::size_t>(forces.causes().size())) {}

void Motion::load(const State& state) {
    const Particles& particles = state.particles;
    forces_.bind(particles);
    count_ = particles.size();
    stride_ = padded(count_);
    charge_ = particles.charge;
    steadyIsCurrent_ = false;
    for (AlignedDoubles* column : {&mass_, &mobility_, &inverseInertia_})
        setToZeros(*column, stride_);
    setToZeros(variables_, padded(sumsAt(steadyFlows_.size())) + stride_);
    std::ranges::fill(steadyFlows_, Amount());
    std::ranges::copy(particles.properTime.read(), variables_.data() + properTimesAt());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::ranges::copy(particles.position[axis].read(), positions() + axis * stride_);
        std::ranges::copy(particles.momentum[axis].read(), momenta() + axis * stride_);
    }
    for (std::size_t i = 0; i < count_; ++i) {
        mass_[i] = particles.mass[i];
        mobility_[i] = particles.fixed[i] != 0 ? 0 : 1;
        inverseInertia_[i] = 1 / mass_[i];
    }
    setTime(state.clock.time);

    // A force that is listed twice has two sums, and what is already booked goes into the first.
    QMap<QString, Amount> unclaimed = state.ledger.removed;
    Flows booked;
    for (const QString& cause : forces_.causes())
        booked.push_back(unclaimed.take(cause));
    book(booked, 1, variables_);
}

Phase Motion::phaseOf(std::span<const double> y) const {
    const auto column = [&](std::size_t index) { return y.subspan(index * stride_, count_); };
    return {y[timeAt()],
            {column(0), column(1), column(2)},
            {column(3), column(4), column(5)},
            y.subspan(properTimesAt(), count_)};
}

void Motion::setVariables(std::span<const double> y) {
    std::copy_n(y.data(), y.size(), variables_.data());
    steadyIsCurrent_ = false;
}

Dynamics::Layout Motion::layout() const {
    const bool curved = std::ranges::any_of(
        forces_.forces(), [](const AppliedForce& force) { return force.traits().curvesSpace; });
    return {count_, dimensions_, stride_, curved, forces_.edgesApart().has_value(), inverseInertia_};
}

double Motion::wrap(const Vec3& period) {
    std::optional<double> before;
    const Vectors position = columnsAt(positions(), count_);
    for (std::size_t axis = 0; axis < dimensions_; ++axis)
        for (double& x : position[axis])
            if (const double inside = wrapped(x, period[axis]); inside != x) {
                before = before ? *before : forces_.externalEnergy(phase());
                x = inside;
            }
    if (!before || forces_.solverOnly())
        return 0;
    steadyIsCurrent_ = false;
    return *before - forces_.externalEnergy(phase());
}

void Motion::kick(double dt) {
    updateSteadyForces();
    if (forces_.varying())
        return kickWithVaryingForces(dt);
    addWeighted(momenta(), steady_.flat().data(), mobility_.data(), dt, stride_, dimensions_);
    if (forces_.books())
        book(steadyFlows_, dt, variables_);
}

/// The implicit midpoint rule, which is symmetric in time, as compositions of kicks and drifts require.
void Motion::kickWithVaryingForces(double dt) {
    const std::span momentum(momenta(), 3 * stride_);
    before_.assign(momentum.begin(), momentum.end());
    const auto kickFromStart = [&](double duration) {
        std::ranges::copy(before_, momentum.begin());
        addWeighted(momenta(), total_.flat().data(), mobility_.data(), duration, stride_, dimensions_);
    };
    for (int round = 0; round < midpointRounds; ++round) {
        guess_.assign(momentum.begin(), momentum.end());
        evaluateTotal(false);
        kickFromStart(dt / 2);
        if (std::ranges::equal(guess_, momentum))
            break;
    }
    kickFromStart(dt);
    book(totalFlows_, dt, variables_);
}

void Motion::drift(double dt) {
    updateInertias();
    if (forces_.magnetic())
        driftInMagneticField(dt);
    else
        addWeighted(positions(), momenta(), inverseInertia_.data(), dt, stride_, dimensions_);
    addProperTime(dt, variables_);
    variables_[timeAt()] += dt;
    steadyIsCurrent_ = false;
}

/// dτ = dt/γ.
void Motion::addProperTime(double dt, std::span<double> y) const {
    addWeighted(y.data() + properTimesAt(), mass_.data(), inverseInertia_.data(), dt, stride_, 1);
}

/// Boris's push, with B taken at the middle of the move.
void Motion::driftInMagneticField(double dt) {
    const Vectors momentum = columnsAt(momenta(), count_);
    before_.assign(momenta(), momenta() + 3 * stride_);
    const Vectors initial = columnsAt(before_.data(), count_);
    const auto move = [&](double* position, double duration) {
        addWeighted(position, before_.data(), inverseInertia_.data(), duration / 2, stride_, dimensions_);
        addWeighted(position, momenta(), inverseInertia_.data(), duration / 2, stride_, dimensions_);
    };
    for (int round = 0; round < midpointRounds; ++round) {
        const Vectors midpoint = midpoint_.cleared(count_);
        std::copy_n(positions(), 3 * stride_, midpoint_.flat().begin());
        move(midpoint_.flat().data(), dt / 2);
        forces_.evaluateMagneticField(readOnly(midpoint), variables_[timeAt()] + dt / 2, field_);
        if (round > 0 && std::ranges::equal(guess_, field_.flat()))
            break;
        guess_.assign(field_.flat().begin(), field_.flat().end());
        const Vectors field = field_.columns();
        for (std::size_t i = 0; i < count_; ++i)
            setVectorAt(
                momentum, i,
                gyrate(vectorAt(initial, i), vectorAt(field, i), charge_[i] * inverseInertia_[i] * dt / 2));
    }
    move(positions(), dt);
    for (std::size_t axis = 0; axis < dimensions_; ++axis)
        for (std::size_t i = 0; i < count_; ++i)
            variables_[sumsAt(ForceModel::Magnetism) + 1 + axis] += initial[axis][i] - momentum[axis][i];
}

void Motion::derivative(AlignedDoubles& slope) {
    updateSteadyForces();
    updateInertias();
    const bool steadyOnly = !forces_.varying() && !forces_.magnetic();
    if (!steadyOnly)
        evaluateTotal(true);

    if (slope.size() != variables_.size())
        slope.resize(variables_.size());
    std::fill(slope.begin(), slope.end(), 0.0);
    addWeighted(slope.data(), momenta(), inverseInertia_.data(), 1, stride_, dimensions_);
    if (forces_.varying())
        addWeighted(slope.data(), shift_.flat().data(), mobility_.data(), 1, stride_, dimensions_);
    addWeighted(slope.data() + 3 * stride_, (steadyOnly ? steady_ : total_).flat().data(), mobility_.data(),
                1, stride_, dimensions_);
    slope[timeAt()] = 1;
    addProperTime(1, slope);
    for (std::size_t i = 0; i < clockShift_.size(); ++i)
        slope[properTimesAt() + i] += clockShift_[i];
    if (forces_.books())
        book(steadyOnly ? steadyFlows_ : totalFlows_, 1, slope);
}

ConstVectors Motion::totalForce() {
    updateSteadyForces();
    if (!forces_.varying() && !forces_.magnetic() && dimensions_ == 3)
        return readOnly(steady_.columns());
    evaluateTotal(true);
    const Vectors total = total_.columns();
    if (dimensions_ == 2)
        std::ranges::fill(total[2], 0);
    return readOnly(total);
}

void Motion::updateSteadyForces() {
    if (!steadyIsCurrent_)
        forces_.evaluateSteady(phase(), steady_, steadyFlows_);
    steadyIsCurrent_ = true;
}

void Motion::updateInertias() {
    if (!kinematics_.relativistic())
        return;
    inverseInertias(inverseInertia_.data(), mass_.data(), momenta(), kinematics_.inverseLightSpeed, stride_);
    // The padding has no mass.
    for (std::size_t i = count_; i < stride_; ++i)
        inverseInertia_[i] = 0;
}

/// Varying forces see magnetism in any case; a kick leaves it to the drift.
void Motion::evaluateTotal(bool withMagnetism) {
    total_ = steady_;
    totalFlows_ = steadyFlows_;
    if (forces_.magnetic())
        addLorentzForce();
    if (forces_.varying()) {
        clockShift_.assign(count_, 0);
        forces_.addVarying(phase(), readOnly(total_.columns()),
                           {varying_.cleared(count_), shift_.cleared(count_), clockShift_}, totalFlows_);
    }
    if (forces_.magnetic() && !withMagnetism) {
        total_ = steady_;
        totalFlows_[ForceModel::Magnetism] = {};
    }
    if (forces_.varying())
        std::ranges::transform(total_.flat(), varying_.flat(), total_.flat().begin(), std::plus());
}

ConstVectors Motion::magneticField() {
    if (forces_.magnetic())
        forces_.evaluateMagneticField(phase().position, phase().time, field_);
    return readOnly(field_.columns());
}

void Motion::addLorentzForce() {
    const Phase now = phase();
    const ConstVectors field = magneticField();
    const Vectors total = total_.columns();
    for (std::size_t i = 0; i < count_; ++i) {
        const Vec3 force = lorentzForce(charge_[i], kinematics_.velocity(mass_[i], vectorAt(now.momentum, i)),
                                        vectorAt(field, i));
        for (std::size_t axis = 0; axis < 3; ++axis) {
            total[axis][i] += force[axis];
            totalFlows_[ForceModel::Magnetism].momentum[axis] -= force[axis];
        }
    }
}

void Motion::book(const Flows& flows, double dt, std::span<double> sums) const {
    for (std::size_t cause = 0; cause < flows.size(); ++cause) {
        sums[sumsAt(cause)] += dt * flows[cause].energy;
        for (std::size_t axis = 0; axis < 3; ++axis)
            sums[sumsAt(cause) + 1 + axis] += dt * flows[cause].momentum[axis];
    }
}

void Motion::storeParticles(Particles& particles) const {
    particles.position = copyOf(phase().position);
    particles.momentum = copyOf(phase().momentum);
    particles.properTime = Column<double>(phase().properTime);
}

void Motion::storeFlows(Ledger& ledger) const {
    for (const QString& cause : forces_.causes())
        ledger.removed.remove(cause);
    for (std::size_t cause = 0; cause < steadyFlows_.size(); ++cause) {
        const double* sums = &variables_[sumsAt(cause)];
        if (const Amount amount{sums[0], {sums[1], sums[2], sums[3]}}; amount != Amount{})
            ledger.removed[forces_.causes()[static_cast<qsizetype>(cause)]] += amount;
    }
}

} // namespace corpuscle
