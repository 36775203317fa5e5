// How the events of a segment become part of the state.

#include "core/base/display_units.h"
#include "core/engine/events/newborn.h"
#include "core/engine/stepping/stepper.h"
#include "core/model/particles/particle_fields.h"

namespace corpuscle {

double potentialEnergyOf(ForceModel& forces, const Particles& particles, double time) {
    if (forces.empty())
        return 0;
    forces.bind(particles);
    VectorBuffer position = paddedCopyOf(read(particles.position)),
                 momentum = paddedCopyOf(read(particles.momentum));
    return forces.potentialEnergy({time, readOnly(position.columns()), readOnly(momentum.columns())});
}

bool Stepper::anySurfaces() const {
    return world_.hasWalls() || !processes_.boundaries().empty() || !processes_.media().empty() ||
           !processes_.sinks().empty();
}

bool Stepper::mayMeetAnything(double end) const {
    return processes_.anyContacts() || anySurfaces() || processes_.nextEmission(state_.clock.time) < end;
}

void Stepper::checkEmissions(const Leg& leg) const {
    if (processes_.sources().empty())
        return;
    double total = 0;
    SourceProcess::Emissions most;
    const Active<SourceProcess>* busiest = &processes_.sources().front();
    for (const Active<SourceProcess>& source : processes_.sources()) {
        const auto due = source.call(&SourceProcess::emissions, state_.clock.time, leg.end);
        total += due.count;
        if (due.count > most.count) {
            most = due;
            busiest = &source;
        }
    }
    // Where particles can end, more than the scene's limit may pass through it. But even the dead take
    // memory until their segment is over.
    const bool anyCanEnd = processes_.anyContacts() || world_.boundary == Boundary::Absorb ||
                           !processes_.boundaries().empty() || !processes_.media().empty() ||
                           !processes_.sinks().empty() || !processes_.decays().empty();
    if (const std::size_t limit = anyCanEnd ? maxParticles : world_.particleLimit;
        total > static_cast<double>(limit))
        throw RunError(Text::tr("“%1”, at a rate of %2, brings the particles that are due in one step of %3 "
                                "to %4, past the particle limit of %5; lower the rate, or shorten "
                                "integrator.dt")
                           .arg(busiest->name, formatQuantity(most.rate, dimension::frequency),
                                formatQuantity(leg.left, dimension::time), QString::number(total, 'g', 8),
                                QString::number(limit)));
    if (!anyCanEnd && total > 0)
        checkParticleLimit(state_.particles.size() + static_cast<std::size_t>(total), world_);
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

/// In a bath, a particle meets walls and others with the momentum that carries it along its chord, as in
/// event-driven Brownian dynamics (Scala, Voigtmann and De Michele, J. Chem. Phys. 126, 134109, 2007). What
/// the bath has added to that is mirrored with it in a bounce, and what the forces have added is not.
void Stepper::resolveInBath(double part, double step) {
    struct Surplus {
        ParticleId id;
        Vec3 carrying, ofForces, ofBath;
    };
    const auto held = [this] {
        motion_.storeFlows(state_.ledger);
        Amount sum = state_.ledger.totalRemoved();
        for (std::size_t row = 0; row < state_.particles.size(); ++row)
            sum += Amount::of(state_.particles.mass[row], vectorAt(motion_.phase().momentum, row),
                              world_.kinematics);
        return sum;
    };

    const std::size_t count = state_.particles.size();
    VectorBuffer start = paddedCopyOf(motion_.phaseOf(lastGood_).momentum),
                 end = paddedCopyOf(motion_.phase().momentum);
    const ConstVectors force = motion_.undampedForces();
    Segment segment = segmentOf(part, step);
    std::vector<Surplus> surpluses;
    for (std::size_t row = 0; row < count; ++row)
        if (const double lives = motion_.leapFriction().rate(row) * part; lives > 0) {
            const Vec3 way = vectorAt(segment.to.position, row) - vectorAt(segment.from.position, row);
            const Vec3 carrying = world_.kinematics.momentum(state_.particles.mass[row], way / part);
            const Vec3 ofForces = world_.flattened(vectorAt(force, row)) * (part / (2 + 2 * lives));
            surpluses.push_back({state_.particles.id[row], carrying, ofForces,
                                 vectorAt(segment.to.momentum, row) - carrying - ofForces});
            setVectorAt(start.columns(), row, carrying);
            setVectorAt(end.columns(), row, carrying);
        }
    segment.from.momentum = readOnly(start.columns());
    segment.to.momentum = readOnly(end.columns());
    segment.damping = {};

    events_.begin(segment);
    SegmentOutcome outcome = events_.resolve(true);
    if (outcome.stages.empty()) {
        completeBirths(outcome, step);
        return adopt(std::move(outcome), true);
    }
    // The heat was booked for ways that went straight on, so the bath answers for what the events make of
    // them.
    const double potential = forces_.potentialEnergy(motion_.phase());
    const Amount before = held();
    completeBirths(outcome, step);
    adopt(std::move(outcome), true);
    const Vectors momentum = motion_.editMomenta();
    for (const Surplus& surplus : surpluses)
        if (const auto row = state_.particles.indexOf(surplus.id); row && state_.particles.fixed[*row] == 0) {
            const Vec3 normal = normalized(vectorAt(momentum, *row) - surplus.carrying);
            addVectorAt(momentum, *row,
                        surplus.ofForces + surplus.ofBath - normal * (2 * dot(normal, surplus.ofBath)));
        }
    Amount lost = before - held();
    lost.energy += potential - forces_.potentialEnergy(motion_.phase());
    motion_.book(motion_.leapFriction().mainCause(), lost);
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
    const Column<ParticleId> broods =
        broodsAfterParting(particles, phase, step, traits_.divides, outcome.embedded, world_);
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
    if (outcome.stages.empty())
        return state_.ledger.add(outcome.ledger);
    Particles particles = std::move(outcome.stages.back().particles);
    outcome.stages = {};
    adopt(std::move(particles), outcome.ledger, time);
}

void Stepper::adopt(Particles particles, const Ledger& booked, double time) {
    motion_.storeFlows(state_.ledger);
    state_.ledger.add(booked);
    if (start_.underWay && !start_.particles)
        start_.particles = std::move(state_.particles);
    state_.particles = std::move(particles);
    integrator_->forget();
    startMotion(time);
}

} // namespace corpuscle
