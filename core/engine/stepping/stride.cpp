#include "core/engine/stepping/stride.h"

#include "core/api/laws/closed_form.h"

#include <cstring>

namespace corpuscle {

namespace {

constexpr std::int64_t mostSteps = 1024;
/// Each look takes the stride again from its start, so it must not hold a stretch of hard work.
constexpr std::int64_t mostSegments = 16;

/// A long step is safe only if no force can lie in wait unseen.
bool showsFromAfar(const Part& part) {
    const Force::Traits traits = forceTraitsOf(dynamic_cast<const Interaction&>(part));
    return dynamic_cast<const Piecewise*>(&part) != nullptr ||
           dynamic_cast<const ClosedForm*>(&part) != nullptr ||
           (dynamic_cast<const FieldSource*>(&part) == nullptr &&
            (traits.inverseSquare || traits.friction || traits.dependsOn.forces));
}

bool allowsStrides(Stepper& stepper) {
    const ProcessList& processes = stepper.processes();
    ForceModel& forces = stepper.forces();
    for (std::size_t term = 0; term < forces.terms().size(); ++term)
        if (!showsFromAfar(forces.part(term)) || !forces.part(term).save().isEmpty())
            return false;
    // A free flight is as cheap as a look.
    return stepper.traits().divides && (!forces.empty() || stepper.anySurfaces()) &&
           stepper.world().boundary != Boundary::Periodic && !processes.anyContacts() &&
           processes.baths().empty() && processes.postSteps().empty() && forces.constraints().empty();
}

} // namespace

Stride::Stride(Stepper& stepper) : stepper_(stepper), allowed_(allowsStrides(stepper)) {}

void Stride::take(Snapshot& snapshot) const {
    snapshot.variables = stepper_.motion().storage();
    snapshot.memory = stepper_.integrator().save();
}

void Stride::returnTo(const Snapshot& snapshot) {
    stepper_.jumpTo(snapshot.variables);
    stepper_.integrator().restore(snapshot.memory);
}

Clock Stride::endAfter(std::int64_t steps) const {
    Clock end = start_;
    for (; steps > 0; --steps)
        end.advance(stepper_.dt());
    return end;
}

Stepper::Leg Stride::legTo(const Clock& end) const {
    return {.left = (end.time - start_.time) - (end.excess - start_.excess),
            .end = end.time,
            .surfaces = Stepper::Surfaces::Ignored,
            .foreseen = true};
}

bool Stride::coversNextStep() {
    const Clock& now = stepper_.state().clock;
    if (length_ > 0 && now.step > start_.step && now.step < lastStep())
        return true;
    length_ = 0;
    return allowed_ && begin(now);
}

bool Stride::begin(const Clock& now) {
    const double dt = stepper_.dt();
    const double steps = stepper_.quietTime(2 * dt, mostSteps * dt) / dt;
    if (!(steps >= 2))
        return false;

    start_ = now;
    take(first_);
    for (length_ = static_cast<std::int64_t>(steps); length_ > 1 && !staysClear();)
        length_ /= 4;
    length_ = length_ > 1 ? length_ : 0;
    return length_ > 0;
}

/// Tries the whole stride, and comes back.
bool Stride::staysClear() {
    Stepper::Leg leg = legTo(endAfter(length_));
    leg.segmentsLeft = mostSegments;
    if (stepper_.anySurfaces())
        leg.surfaces = Stepper::Surfaces::Avoided;
    try {
        stepper_.cover(leg);
    } catch (const RunError&) {
        // Single steps will find the last that is good.
        leg.left = HUGE_VAL;
    }
    if (leg.left == 0)
        take(last_);
    returnTo(first_);
    return leg.left == 0;
}

void Stride::goTo(const Clock& clock, bool ends) {
    if (clock == endAfter(length_)) {
        returnTo(last_);
    } else {
        if (stepper_.state().clock.step != start_.step)
            returnTo(first_);
        Stepper::Leg leg = legTo(clock);
        leg.aside = true;
        stepper_.cover(leg);
    }
    length_ = ends ? 0 : length_;
}

QByteArray Stride::save() const {
    const std::int64_t step = stepper_.state().clock.step;
    if (length_ == 0 || step <= start_.step || step >= lastStep())
        return {};
    return QByteArray(reinterpret_cast<const char*>(&start_), sizeof start_) +
           QByteArrayView(std::as_bytes(std::span(first_.variables))).toByteArray() + first_.memory;
}

/// The file may have been edited since, so the stride is begun again, and holds only if it leads to the
/// present.
void Stride::restore(const QByteArray& saved) {
    const std::size_t count = stepper_.motion().storage().size(), bytes = count * sizeof(double);
    const std::size_t head = sizeof start_ + bytes;
    if (!allowed_ || std::cmp_less(saved.size(), head))
        return;
    Clock start;
    Snapshot present, first{AlignedDoubles(count), saved.mid(static_cast<qsizetype>(head))};
    std::memcpy(&start, saved.data(), sizeof start);
    std::memcpy(first.variables.data(), saved.data() + sizeof start, bytes);
    const Clock now = stepper_.state().clock;
    if (start.step < 0 || start.step >= now.step || now.step - start.step >= mostSteps)
        return;

    take(present);
    bool holds = false;
    try {
        returnTo(first);
        if (begin(start) && now.step < lastStep() && endAfter(now.step - start.step) == now) {
            goTo(now, false);
            holds = stepper_.motion().storage() == present.variables;
        }
    } catch (const RunError&) {
        stepper_.forces().forgetBreakdown();
    }
    length_ = holds ? length_ : 0;
    returnTo(present);
}

} // namespace corpuscle
