#pragma once

#include "core/engine/events/lifespans.h"
#include "core/engine/events/segment.h"

#include <stop_token>

namespace corpuscle {

/// Goes through a segment, and lets walls, contacts, decays, shots and hits happen in one order of time.
class EventSweep {
public:
    /// Without `underForces`, no potential energy needs booking.
    EventSweep(const World& world, const Rules& rules, Lifespans& lifespans, bool underForces,
               std::stop_token stop, std::function<void(const Event&)> listener);
    ~EventSweep();

    /// The segment's columns must last until resolve().
    void begin(const Segment& segment);

    /// When the first event comes, if one does and forces bend the paths around it.
    std::optional<double> firstCurvedImpact() const;

    /// With `settles`, as at the end of a step, whatever then rests or overlaps is pushed apart.
    Aftermath resolve(bool settles);

private:
    class Work;
    std::unique_ptr<Work> work_;
};

} // namespace corpuscle
