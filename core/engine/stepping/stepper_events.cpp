// How the events of a segment become part of the state.

#include "core/engine/events/newborn.h"
#include "core/engine/stepping/stepper.h"

namespace corpuscle {

double potentialEnergyOf(ForceModel& forces, const Particles& particles, double time) {
    if (forces.empty())
        return 0;
    forces.bind(particles);
    VectorBuffer position = paddedCopyOf(read(particles.position)),
                 momentum = paddedCopyOf(read(particles.momentum));
    return forces.potentialEnergy({time, readOnly(position.columns()), readOnly(momentum.columns())});
}

bool Stepper::mayMeetAnything(double end) const {
    return processes_.anyContacts() || world_.hasWalls() || !processes_.boundaries().empty() ||
           !processes_.media().empty() || !processes_.sinks().empty() ||
           processes_.nextEmission(state_.clock.time) < end;
}

bool Stepper::anyDecayIsDue() const {
    const std::span<const double> clocks = motion_.properTimes();
    return std::ranges::any_of(lifespans_.mortal(),
                               [&](std::uint32_t i) { return lifespans_.due(i) <= clocks[i]; });
}

Segment Stepper::segmentOf(double duration, double step) {
    return {&state_.particles,       motion_.phaseOf(lastGood_),    motion_.phase(), duration, step,
            motion_.magneticField(), motion_.leapFriction().rates()};
}

void Stepper::resolveOverlaps() {
    keepAsGood();
    events_.begin(segmentOf(0, dt_));
    adopt(events_.resolve(true), false);
}

/// A particle that forgets its momentum within the segment meets walls and others with the momentum that
/// carries it along its chord, as in event-driven Brownian dynamics (Scala, Voigtmann and De Michele, J.
/// Chem. Phys. 126, 134109, 2007). Afterwards it gets its own back.
void Stepper::resolveInBath(double part, double step) {
    const auto exchange = [this](std::size_t row, const Vec3& momentum) {
        const double mass = state_.particles.mass[row];
        const Vec3 former = vectorAt(motion_.phase().momentum, row);
        motion_.book(motion_.leapFriction().mainCause(), Amount::of(mass, former, world_.kinematics) -
                                                             Amount::of(mass, momentum, world_.kinematics));
        setVectorAt(motion_.editMomenta(), row, momentum);
        return former;
    };
    const std::size_t count = state_.particles.size();
    const Vectors startMomentum = columnsAt(lastGood_.data() + 3 * padded(count), count);
    const ConstVectors from = motion_.phaseOf(lastGood_).position, to = motion_.phase().position;
    std::vector<std::pair<ParticleId, Vec3>> own;
    for (std::size_t row = 0; row < count; ++row)
        if (motion_.leapFriction().rate(row) * part > 1) {
            const Vec3 carrying = world_.kinematics.momentum(
                state_.particles.mass[row], (vectorAt(to, row) - vectorAt(from, row)) / part);
            setVectorAt(startMomentum, row, carrying);
            own.emplace_back(state_.particles.id[row], exchange(row, carrying));
        }

    events_.begin(segmentOf(part, step));
    SegmentOutcome outcome = events_.resolve(true);
    // The heat was booked for ways that went straight on, so the bath answers for what the events make of
    // them.
    const auto held = [this] {
        motion_.storeFlows(state_.ledger);
        return motion_.kineticEnergy() + forces_.potentialEnergy(motion_.phase()) +
               state_.ledger.totalRemoved().energy;
    };
    const bool changes = !outcome.stages.empty();
    const double straight = changes ? held() : 0;
    completeBirths(outcome, step);
    adopt(std::move(outcome), true);
    if (changes)
        motion_.book(motion_.leapFriction().mainCause(), {straight - held()});
    for (const auto& [id, momentum] : own)
        if (const auto row = state_.particles.indexOf(id); row && state_.particles.fixed[*row] == 0)
            exchange(*row, momentum);
}

/// Adds a stage in which the newborn have felt the forces, and sisters older than two `step`s may have
/// parted.
void Stepper::completeBirths(SegmentOutcome& outcome, double step) {
    if (!anyBrood_ && outcome.ledger.births == 0)
        return;
    if (outcome.ledger.births > outcome.ledger.events[EventType::Merge] && processes_.anyContacts())
        checkRoomFor(outcome.stages.back().particles, world_);
    Phase phase = motion_.phase();
    Particles particles = outcome.stages.empty() ? state_.particles : outcome.stages.back().particles;
    if (!outcome.newborn.empty())
        outcome.ledger.removed[cause::births] +=
            Amount() - catchUp(particles, outcome.newborn, phase.time, forces_, world_);
    if (!outcome.stages.empty())
        phase = {phase.time, read(particles.position), read(particles.momentum)};
    const Column<ParticleId> broods = broodsAfterParting(particles, phase, step, outcome.embedded, world_);
    if (outcome.newborn.empty() && broods.sharesWith(particles.brood))
        return;
    if (outcome.stages.empty()) {
        motion_.storeParticles(particles);
        outcome.stages.push_back({{}, particles});
    }
    particles.brood = broods;
    if (outcome.stages.back().cause == cause::births)
        outcome.stages.pop_back();
    outcome.stages.push_back({cause::births, std::move(particles)});
}

void Stepper::adopt(SegmentOutcome outcome, bool booked) {
    const double time = motion_.phase().time;
    if (!booked) {
        outcome.ledger.removed.clear();
    } else if (outcome.stages.size() > 1) {
        double potential = potentialEnergyOf(forces_, outcome.stages[0].particles, time);
        for (const SegmentOutcome::Stage& stage : std::span(outcome.stages).subspan(1))
            if (const double before =
                    std::exchange(potential, potentialEnergyOf(forces_, stage.particles, time));
                before != potential)
                outcome.ledger.removed[stage.cause].energy += before - potential;
    }
    if (sink_.commit)
        sink_.commit();
    if (outcome.stages.empty())
        return state_.ledger.add(outcome.ledger);
    Particles particles = std::move(outcome.stages.back().particles);
    outcome.stages = {};
    adopt(std::move(particles), outcome.ledger, time);
}

void Stepper::adopt(Particles particles, const Ledger& booked, double time) {
    motion_.storeFlows(state_.ledger);
    state_.ledger.add(booked);
    state_.particles = std::move(particles);
    integrator_->forget();
    startMotion(time);
}

} // namespace corpuscle
