#pragma once

#include "core/model/events/event.h"

#include <functional>
#include <memory>
#include <optional>

namespace corpuscle {

/// The events of a run, in order of time. Only the newest are in memory: the others wait in a temporary file.
/// Copies are cheap, and any thread may read its own.
///
/// The particles of its events have their ids, species, masses, charges, momenta and times, and no more.
class EventHistory {
public:
    /// Once it is this long, it takes no more bounces and wall hits, which would fill any disk in the end.
    static constexpr std::int64_t mostBounceEvents = 5'000'000;

    /// Throws RunError if the file cannot be written.
    void append(const Event& event);
    /// Forgets the events from this number on.
    void truncate(std::int64_t count);

    std::int64_t size() const;
    bool empty() const { return size() == 0; }

    /// Receives an event and its number, counted from 0. Returns whether to go on.
    using Visitor = std::function<bool(const Event&, std::int64_t)>;
    /// Both leave out the events before `first`, pass quickly over stretches that hold none of `types`, and
    /// throw RunError if the file is unreadable.
    void forEach(EventTypes types, const Visitor& visit, std::int64_t first = 0) const;
    void forEachBackwards(EventTypes types, const Visitor& visit, std::int64_t first = 0) const;

    /// The event in which this particle appeared, and its number.
    std::optional<std::pair<Event, std::int64_t>> birthOf(ParticleId id) const;

    /// Whether this is `earlier` with perhaps more events after it.
    bool continues(const EventHistory& earlier) const;
    bool operator==(const EventHistory& other) const;

private:
    struct Head {
        double time = 0;
        Vec3 position{};
        std::uint32_t firstLeg = 0, in = 0, out = 0;
        /// In `places_`.
        std::uint16_t place = 0;
        EventType type = EventType::Bounce;
        bool modelled = false;
        bool operator==(const Head&) const = default;
    };
    struct Leg {
        ParticleId id = noParticle;
        std::int64_t species = 0;
        double mass = 0, charge = 0, properTime = 0, born = 0;
        Vec3 momentum{};
        bool operator==(const Leg&) const = default;
    };
    struct Page {
        QList<Head> heads;
        QList<Leg> legs;
        /// Of all that it holds.
        EventTypes types = 0;
        bool operator==(const Page&) const = default;
    };
    class Spool;
    struct FiledPage;

    qsizetype pageCount() const { return filed_.size() + 1; }
    /// Empty if it holds none of `types`.
    Page page(qsizetype index, EventTypes types = allEvents) const;
    void unpack(const Page& page, qsizetype row, Event& event) const;

    QList<std::shared_ptr<const FiledPage>> filed_;
    Page open_;
    QStringList places_{QString()};
    /// The highest id that has been born so far.
    ParticleId youngest_ = noParticle;
};

} // namespace corpuscle
