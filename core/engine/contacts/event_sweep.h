#pragma once

#include "core/engine/contacts/segment.h"
#include "core/model/world.h"

#include <stop_token>

namespace corpuscle {

/// Goes through a segment, and lets walls, bounces and transformations happen in one order of time.
class EventSweep {
public:
    EventSweep(const World& world, const ContactRules& rules, std::stop_token stop);
    ~EventSweep();

    /// The segment's columns must last until resolve().
    void begin(const Segment& segment);
    /// When the first event comes, if one does and forces bend the paths on the way to it.
    std::optional<double> firstCurvedImpact() const;
    /// With `settles`, as at the end of a step, whatever then rests or overlaps is pushed apart.
    Aftermath resolve(bool settles);

private:
    class Work;

    std::unique_ptr<Work> work_;
};

} // namespace corpuscle
