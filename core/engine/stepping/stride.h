#pragma once

#include "core/engine/stepping/stepper.h"

namespace corpuscle {

/// Several steps of `dt` that an integrator which divides its steps takes as one, because nothing happens in
/// them and the motion allows it. Whoever looks at a step in between is shown the result of a side step from
/// the stride's start, so looking changes no bit.
class Stride {
public:
    /// The stepper must outlive it.
    explicit Stride(Stepper& stepper);

    /// Whether the next step is part of a stride. It begins one if that is possible.
    bool coversNextStep();
    /// The clock's count of steps at its start and at its end.
    std::int64_t firstStep() const { return start_.step; }
    std::int64_t lastStep() const { return start_.step + length_; }
    /// Takes the stepper to a moment within the stride. If that `ends` it, what follows goes on from there.
    /// Throws Error.
    void goTo(const Clock& clock, bool ends);

    /// What a state in the middle of a stride needs for an exact restart; empty for any other.
    QByteArray save() const;
    /// After the stepper has loaded that state.
    void restore(const QByteArray& saved);

private:
    /// All that changes in a stride.
    struct Snapshot {
        AlignedDoubles variables;
        QByteArray memory;
    };

    void take(Snapshot& snapshot) const;
    void returnTo(const Snapshot& snapshot);
    Clock endAfter(std::int64_t steps) const;
    Stepper::Leg legTo(const Clock& end) const;
    bool begin(const Clock& now);
    bool staysClear();

    Stepper& stepper_;
    bool allowed_;
    Clock start_;
    /// In steps; 0 if none is under way.
    std::int64_t length_ = 0;
    Snapshot first_, last_;
};

} // namespace corpuscle
