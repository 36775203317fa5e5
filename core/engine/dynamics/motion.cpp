#include "core/engine/dynamics/motion.h"

#include "core/api/pair_force.h"
#include "core/base/cancellation.h"
#include "core/base/periodic.h"
#include "core/engine/dynamics/block_leaps.h"
#include "core/numerics/column_kernels.h"
#include "core/numerics/gyration.h"

#include <QScopeGuard>

namespace corpuscle {
namespace {

/// The forces on up to so many take too little time to ask whether the step is called off.
constexpr std::size_t fewParticles = 64;

QStringList causesOf(const ForceModel& forces, const ProcessList* processes) {
    QStringList causes = forces.causes();
    for (std::size_t k = 0; processes != nullptr && k < processes->baths().size(); ++k)
        causes << processes->all()[processes->baths()[k].index].cause;
    return causes;
}

/// The solver and the pair forces wrap positions themselves, so they would give the same bits again.
bool unchangedByWrapping(const ForceModel& forces) {
    for (std::size_t term = 0; term < forces.terms().size(); ++term)
        if (!forces.terms()[term].inverseSquare &&
            dynamic_cast<const BatchedPairForce*>(&forces.part(term)) == nullptr)
            return false;
    return true;
}

} // namespace

Motion::Motion(ForceModel& forces, const World& world, const ProcessList* processes)
    : forces_(forces),
      processes_(processes),
      causes_(causesOf(forces, processes)),
      kinematics_(world.kinematics),
      dimensions_(world.dimensions),
      allImages_(world.allImages),
      periodic_(world.boundary == Boundary::Periodic),
      walled_(world.hasWalls()),
      unchangedByWrapping_(unchangedByWrapping(forces)),
      all_{forces.all(), {.flows = Flows(static_cast<std::size_t>(causes_.size()))}},
      drags_(world),
      baths_(world),
      dragsAndBaths_(world),
      blocks_(std::make_unique<BlockLeaps>(forces, world)) {
    for (const QString& cause : std::as_const(causes_))
        accounts_.push_back(static_cast<std::size_t>(causes_.indexOf(cause)));
}

Motion::~Motion() = default;

void Motion::load(const State& state) {
    const Particles& particles = state.particles;
    forces_.bind(particles);
    count_ = particles.size();
    stride_ = padded(count_);
    charge_ = particles.charge;
    ++revision_;
    for (AlignedDoubles* column : {&mass_, &mobility_, &inverseInertia_})
        setToZeros(*column, stride_);
    setToZeros(variables_, padded(timeAt() + 1 + 4 * accounts_.size()) + stride_);
    std::ranges::fill(all_.steady.flows, Amount());
    for (Selection& selection : selections_)
        std::ranges::fill(selection.steady.flows, Amount());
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
    sources_.reset();
    blocks_->forgetParticles();
    bindFriction(particles);

    QMap<QString, Amount> unclaimed = state.ledger.removed;
    Flows booked;
    for (const QString& cause : causes_)
        booked.push_back(unclaimed.take(cause));
    book(booked, 1, variables_);
}

Phase Motion::phaseOf(std::span<const double> y, std::uint64_t revision) const {
    const auto column = [&](std::size_t index) { return y.subspan(index * stride_, count_); };
    return {y[timeAt()],
            {column(0), column(1), column(2)},
            {column(3), column(4), column(5)},
            y.subspan(properTimesAt(), count_),
            revision};
}

void Motion::setVariables(std::span<const double> y) {
    std::copy_n(y.data(), y.size(), variables_.data());
    ++revision_;
    jumped_ = true;
}

Dynamics::Layout Motion::layout() const {
    const bool curved = std::ranges::any_of(
        forces_.forces(), [](const AppliedForce& force) { return force.traits().curvesSpace; });
    return {count_,
            dimensions_,
            stride_,
            curved,
            forces_.edgesApart().has_value(),
            inverseInertia_,
            leapFriction().rates(),
            forces_.timeDependent() ? std::numeric_limits<double>::epsilon() * std::abs(variables_[timeAt()])
                                    : 0};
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
    if (!before || unchangedByWrapping_)
        return 0;
    ++revision_;
    return *before - forces_.externalEnergy(phase());
}

Motion::Selection& Motion::select(const TermSet& terms) {
    ForceSum& sum = forces_.select(terms);
    if (&sum == &all_.sum)
        return all_;
    for (Selection& selection : selections_)
        if (&selection.sum == &sum)
            return selection;
    return selections_.emplace_back(Selection{sum, {.flows = Flows(all_.steady.flows.size())}});
}

void Motion::book(double dt, const TermSet& terms) {
    Selection& selection = select(terms);
    update(selection);
    evaluateTotal(selection, With::MagnetismAndDrag);
    book(totalFlows_, dt, variables_);
}

std::size_t Motion::accountOf(Cause cause, std::size_t term) const {
    return sumsAt(cause == Cause::Pins      ? flow::Pinned
                  : cause == Cause::Tracers ? flow::Tracers
                                            : flow::FirstTerm + term);
}

Vectors Motion::editPositions() {
    ++revision_;
    return columnsAt(positions(), count_);
}

void Motion::advanceClock(double dt) {
    updateInertias();
    addProperTime(dt, variables_);
    variables_[timeAt()] += dt;
}

/// dτ = dt/γ.
void Motion::addProperTime(double dt, std::span<double> y) const {
    addWeighted(y.data() + properTimesAt(), mass_.data(), inverseInertia_.data(), dt, stride_, 1);
}

void Motion::derivative(AlignedDoubles& slope) {
    update(all_);
    updateInertias();
    const bool steadyOnly = !varies(all_.sum) && !all_.sum.magnetic();
    if (!steadyOnly)
        evaluateTotal(all_, With::MagnetismAndDrag);

    if (slope.size() != variables_.size())
        slope.resize(variables_.size());
    std::fill(slope.begin(), slope.end(), 0.0);
    addWeighted(slope.data(), momenta(), inverseInertia_.data(), 1, stride_, dimensions_);
    if (varies(all_.sum))
        addWeighted(slope.data(), shift_.flat().data(), mobility_.data(), 1, stride_, dimensions_);
    addWeighted(slope.data() + 3 * stride_, (steadyOnly ? all_.steady.force : total_).flat().data(),
                mobility_.data(), 1, stride_, dimensions_);
    slope[timeAt()] = 1;
    addProperTime(1, slope);
    for (std::size_t i = 0; i < count_ && all_.sum.varying(); ++i)
        slope[properTimesAt() + i] += clockShift_[i];
    if (all_.sum.books())
        book(steadyOnly ? all_.steady.flows : totalFlows_, 1, slope);
    for (const auto& [row, axis, cause] : holds_) {
        const double force = std::exchange(slope[(3 + axis) * stride_ + row], 0);
        slope[sumsAt(cause)] += force * slope[axis * stride_ + row];
        slope[sumsAt(cause) + 1 + axis] += force;
    }
}

double Motion::faintShare() {
    all_.sum.prepare(phase());
    return all_.sum.faintShare();
}

void Motion::faintDerivative(AlignedDoubles& slope) {
    setToZeros(slope, variables_.size());
    addFaintTerms(1, all_.sum, slope);
}

void Motion::addFaintTerms(double dt, ForceSum& sum, std::span<double> y) {
    clockShift_.assign(count_, 0);
    totalFlows_.assign(all_.steady.flows.size(), {});
    faintRates_.force = varying_.cleared(count_);
    faintRates_.clock = clockShift_;
    sum.addFaintTerms(phase(), faintRates_, totalFlows_);
    addWeighted(y.data() + 3 * stride_, varying_.flat().data(), mobility_.data(), dt, stride_, dimensions_);
    book(totalFlows_, dt, y);
    for (std::size_t i = 0; i < count_; ++i)
        y[properTimesAt() + i] += dt * clockShift_[i];
}

ConstVectors Motion::totalForce() {
    if (forces_.empty() && count_ * sizeof(double) <= sharedZeros().size()) {
        const std::span zeros(reinterpret_cast<const double*>(sharedZeros().data()), count_);
        return {zeros, zeros, zeros};
    }
    update(all_);
    if (!varies(all_.sum) && !all_.sum.magnetic() && dimensions_ == 3)
        return readOnly(all_.steady.force.columns());
    evaluateTotal(all_, With::MagnetismAndDrag);
    const Vectors total = total_.columns();
    if (dimensions_ == 2)
        std::ranges::fill(total[2], 0);
    return readOnly(total);
}

ConstVectors Motion::undampedForces() {
    update(all_);
    if (!all_.sum.varying() && !all_.sum.magnetic())
        return readOnly(all_.steady.force.columns());
    evaluateTotal(all_, With::Magnetism);
    return readOnly(total_.columns());
}

void Motion::update(Selection& selection) {
    if (count_ > fewParticles)
        throwIfCancelled();
    if (std::exchange(jumped_, false))
        forces_.forgetBreakdown();
    if (kinematics_.relativistic())
        selection.sum.prepare(phase());
    if (selection.revision == revision_)
        return;
    selection.revision = 0;
    if (allImages_ && unchangedByWrapping_)
        evaluateInBox(selection);
    else
        selection.sum.evaluateSteady(phase(), selection.steady);
    selection.revision = revision_;
}

/// Moving the few that have left the box, and back again, spares the solver a copy of all positions.
void Motion::evaluateInBox(Selection& selection) {
    std::vector<std::pair<double*, double>> outside;
    const auto restore = qScopeGuard([&outside] {
        for (const auto& [place, x] : outside)
            *place = x;
    });
    const Vec3 period = forces_.world().period();
    const Vectors position = columnsAt(positions(), count_);
    for (std::size_t axis = 0; axis < dimensions_; ++axis)
        for (double& x : position[axis])
            if (const double inside = wrapped(x, period[axis]); inside != x)
                outside.emplace_back(&x, std::exchange(x, inside));
    selection.sum.evaluateSteady(phase(), selection.steady);
}

void Motion::updateInertias() {
    if (kinematics_.relativistic())
        inverseInertias(inverseInertia_.data(), mass_.data(), momenta(), kinematics_.inverseLightSpeed,
                        count_);
}

/// A kick leaves magnetism to the drift. A force that depends on others sees it, and all terms, in any case.
void Motion::evaluateTotal(Selection& selection, With with) {
    const bool withMagnetism = with != With::Nothing, withDrag = with == With::MagnetismAndDrag;
    ForceSum& sum = selection.sum;
    total_ = selection.steady.force;
    totalFlows_ = selection.steady.flows;
    if (withMagnetism)
        addLorentzForce(sum, total_, totalFlows_[flow::Magnetism].momentum);
    if (!(withDrag ? varies(sum) : sum.varying()))
        return;

    clockShift_.assign(count_, 0);
    Rates rates{.force = varying_.cleared(count_),
                .velocity = shift_.cleared(count_),
                .clock = clockShift_,
                .otherForces = readOnly(total_.columns())};
    if (sum.dependsOnForces() && (&selection != &all_ || (!withMagnetism && sum.magnetic()))) {
        update(all_);
        otherForces_ = all_.steady.force;
        Vec3 unbooked;
        addLorentzForce(all_.sum, otherForces_, unbooked);
        rates.otherForces = readOnly(otherForces_.columns());
    }
    sum.addVarying(phase(), selection.steady, rates, totalFlows_, withDrag);
    std::ranges::transform(total_.flat(), varying_.flat(), total_.flat().begin(), std::plus());
}

ConstVectors Motion::magneticField() {
    if (!all_.sum.magnetic())
        return {};
    all_.sum.evaluateMagneticField(phase().position, phase().time, field_);
    return readOnly(field_.columns());
}

void Motion::addLorentzForce(ForceSum& sum, VectorBuffer& total, Vec3& flow) {
    if (!sum.magnetic())
        return;
    const Phase now = phase();
    sum.evaluateMagneticField(now.position, now.time, field_);
    const Vectors field = field_.columns(), forces = total.columns();
    updateInertias();
    const std::span<const double> charge = charge_.read();
    Vec3 given;
    for (std::size_t i = 0; i < count_; ++i) {
        const Vec3 force =
            lorentzForce(charge[i], vectorAt(now.momentum, i) * inverseInertia_[i], vectorAt(field, i));
        addVectorAt(forces, i, force);
        given += force;
    }
    flow -= given;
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
    for (const QString& cause : causes_)
        ledger.removed.remove(cause);
    for (std::size_t cause = 0; cause < accounts_.size(); ++cause) {
        const double* sums = &variables_[sumsAt(cause)];
        if (const Amount amount{sums[0], {sums[1], sums[2], sums[3]}}; amount != Amount{})
            ledger.removed[causes_[static_cast<qsizetype>(cause)]] = amount;
    }
}

} // namespace corpuscle
