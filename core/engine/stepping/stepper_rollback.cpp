// How a segment or a whole step is taken back.

#include "core/engine/stepping/stepper.h"

namespace corpuscle {

void Stepper::keepAsGood() {
    dropLastGood();
    lastGood_ = motion_.storage();
}

void Stepper::dropLastGood() {
    if (start_.underWay && start_.variables.empty() && !lastGood_.empty())
        std::swap(start_.variables, lastGood_);
    lastGood_.clear();
}

void Stepper::undo() {
    motion_.setVariables(lastGood_);
    integrator_->forget();
}

void Stepper::jumpTo(std::span<const double> variables) {
    if (start_.underWay && start_.variables.empty() && lastGood_.empty())
        keepAsGood();
    dropLastGood();
    motion_.setVariables(variables);
}

void Stepper::rehearse(std::size_t steps) {
    const Sticking::Holding holding = holdResting();
    const auto planned = [this] { return integrator_->plan(motion_, dt_).step; };
    if (!traits_.divides || steps == 0 || guarded(integratorName_, planned) >= dt_)
        return;
    keepAsGood();
    try {
        guarded(integratorName_, [&] {
            for (double step = 0; steps > 0 && (step = planned()) < dt_; --steps)
                integrator_->step(motion_, step);
        });
    } catch (const RunError&) {
        // The run itself stops for it, if it gets there.
        steps = 0;
    }
    forces_.forgetBreakdown();
    undo();
}

void Stepper::spareMemory() {
    if (start_.underWay)
        return;
    lastGood_ = AlignedDoubles();
    start_.variables = AlignedDoubles();
}

void Stepper::beginStep() {
    start_.underWay = true;
    start_.clock = state_.clock;
    start_.ledger = state_.ledger;
    start_.rounding = rounding_.account();
    start_.variables.clear();
    lastGood_.clear();
    // Steps of one segment then make do with one copy.
    if (lastGood_.capacity() < start_.variables.capacity())
        std::swap(lastGood_, start_.variables);
}

void Stepper::endStep() {
    start_.underWay = false;
    start_.particles.reset();
}

double Stepper::timeReached() const {
    return lastGood_.empty() ? motion_.phase().time : motion_.phaseOf(lastGood_).time;
}

void Stepper::takeStepBack() {
    dropLastGood();
    state_.clock = start_.clock;
    state_.ledger = start_.ledger;
    if (start_.particles) {
        state_.particles = std::move(*start_.particles);
        startMotion(state_.clock.time);
    } else if (anyBrood_ || world_.hasWalls() || !processes_.all().empty() || !processes_.sinks().empty()) {
        // Events that are under way bind them to other particles.
        forces_.bind(state_.particles);
        lifespans_.bind(state_.particles);
    }
    if (!start_.variables.empty())
        motion_.setVariables(start_.variables);
    forces_.forgetBreakdown();
    integrator_->forget();
    guard_.reset();
    rounding_.restore(start_.rounding);
    endStep();
}

} // namespace corpuscle
