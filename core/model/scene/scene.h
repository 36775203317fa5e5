#pragma once

#include "core/model/events/event_history.h"
#include "core/model/particles/particles.h"
#include "core/model/scene/ledger.h"
#include "core/model/scene/series.h"
#include "core/model/scene/settings.h"

namespace corpuscle {

struct Clock {
    double time = 0;
    /// What rounding has added to `time`, so that a million steps of 1 ms still make 1,000 s.
    double excess = 0;
    std::int64_t step = 0;

    /// Kahan's summation.
    void advance(double dt) {
        const double due = dt - excess;
        const double next = time + due;
        excess = (next - time) - due;
        time = next;
        ++step;
    }

    bool operator==(const Clock&) const = default;
};

/// A scene at one moment, with all that an exact restart needs.
struct State {
    Particles particles;
    Clock clock;
    Ledger ledger;
    /// What plugins have asked to keep, by their names.
    QMap<QString, QByteArray> memory;

    bool operator==(const State&) const = default;
};

/// A scene keeps its start as well as its present, so running never destroys a set-up.
struct Scene {
    Settings settings;
    State start;
    State present;
    Series series;
    EventHistory events;

    bool atStart() const { return present.clock == start.clock; }

    /// The present becomes the start, with an empty ledger and no history.
    void beginHere() {
        present.ledger = {};
        present.memory = {};
        start = present;
        series = {};
        events = {};
    }

    bool operator==(const Scene&) const = default;
};

} // namespace corpuscle
