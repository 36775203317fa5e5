#pragma once

#include "core/model/event.h"

#include <QMap>

namespace corpuscle {

/// An amount of energy and momentum.
struct Amount {
    double energy = 0;
    Vec3 momentum{};

    Amount& operator+=(const Amount& other);
    Amount operator-(const Amount& other) const;
    bool operator==(const Amount&) const = default;
};

/// The causes that the engine books. A force that does work or gives momentum is booked under its own name.
namespace cause {
constexpr const char* edits = "edits";
constexpr const char* bounces = "bounces";
constexpr const char* merges = "merges";
constexpr const char* overlaps = "overlaps";
constexpr const char* walls = "walls";
constexpr const char* escapes = "escapes";
/// An outside field's potential jumps where a periodic world joins up.
constexpr const char* seam = "seam";
constexpr const char* pinned = "pinned";
constexpr const char* tracers = "tracers";
constexpr const char* magnetism = "magnetic-fields";
} // namespace cause

/// Explains every change of energy and momentum that is not numerical error. What is left is the drift.
struct Ledger {
    /// What the particles held when the run began; nothing until it has.
    std::optional<Amount> opening;
    /// What they held when the engine last let go of them.
    Amount closing;
    /// What has left, by cause; negative where it came in.
    QMap<QString, Amount> removed;
    EventCounts events{};

    /// The engine takes over particles that hold `held`. Whatever changed since `closing` was an edit.
    void reopen(const Amount& held);

    Amount totalRemoved() const;
    Amount drift() const;

    bool operator==(const Ledger&) const = default;
};

} // namespace corpuscle
