#pragma once

#include "core/base/kinematics.h"
#include "core/model/events/event.h"

#include <QMap>

namespace corpuscle {

/// An amount of energy and momentum.
struct Amount {
    double energy = 0;
    Vec3 momentum{};

    /// The kinetic energy and the momentum of a particle.
    static Amount of(double mass, const Vec3& momentum, const Kinematics& kinematics) {
        return {kinematics.kineticEnergy(mass, momentum), momentum};
    }

    Amount& operator+=(const Amount& other) {
        energy += other.energy;
        momentum += other.momentum;
        return *this;
    }
    Amount operator-(const Amount& other) const { return {energy - other.energy, momentum - other.momentum}; }
    bool operator==(const Amount&) const = default;
};

/// The causes that the engine books. What a force or a process takes is booked under a cause of its own.
namespace cause {
constexpr const char* edits = "edits";
constexpr const char* bounces = "bounces";
constexpr const char* merges = "merges";
constexpr const char* overlaps = "overlaps";
constexpr const char* walls = "walls";
constexpr const char* escapes = "escapes";
constexpr const char* captures = "captures";

/// Turned into kinetic energy, or made of it.
constexpr const char* restMass = "rest-mass";
/// The potential energy that comes and goes with particles that are born, part from their sisters, or decay.
constexpr const char* births = "births";
/// An outside field's potential jumps where a periodic world joins up.
constexpr const char* seam = "seam";
constexpr const char* pinned = "pinned";
constexpr const char* tracers = "tracers";
constexpr const char* magnetism = "magnetic-fields";

/// For the window. Any other cause is its own label; Registry::causeLabel() knows those of plugins.
QString labelOf(const QString& key);
} // namespace cause

/// What has struck a wall or a detector.
struct Tally {
    std::int64_t hits = 0;
    /// Kinetic.
    double energy = 0;

    bool operator==(const Tally&) const = default;
};

/// Explains every change of energy and momentum that is not numerical error. What is left is the drift.
struct Ledger {
    /// What the particles held when the run began; nothing until it has.
    std::optional<Amount> opening;
    /// What they held when the engine last let go of them.
    Amount closing;
    /// What has left, by cause; negative where it came in.
    QMap<QString, Amount> removed;
    EventCounts events{};
    /// By the place of their events.
    QMap<QString, Tally> tallies;
    /// How many particles events have made.
    std::int64_t births = 0;

    /// The engine takes over particles that hold `held`. Whatever changed since `closing` was an edit.
    void reopen(const Amount& held);

    /// Adds all but the opening and the closing.
    void add(const Ledger& other);

    Amount totalRemoved() const;
    Amount drift() const;

    bool operator==(const Ledger&) const = default;
};

} // namespace corpuscle
