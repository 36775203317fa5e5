#pragma once

#include "core/base/color.h"

#include <QList>
#include <QVarLengthArray>

namespace corpuscle {

/// The number of a kind of event within this process; files use its name. Those that plugins register follow
/// the built-in ones.
enum class EventType : std::uint8_t {
    Bounce,
    Merge,
    Wall,
    Escape,
    Decay,
    Annihilation,
    Production,
    Capture,
    Emit,
    Hit
};

struct EventKind {
    /// As files write it: small letters, digits and hyphens.
    QString name;
    /// As the window shows it.
    QString label;
    /// Of its flash, and of its mark on the timeline.
    Color color = 0xff9aa7bd;
    /// All its outgoing particles are new, and the incoming ones are gone.
    bool creates = false;
};

/// A set of types, with a bit for each.
using EventTypes = quint64;

template <class... Types>
constexpr EventTypes typesOf(Types... types) {
    return ((EventTypes{1} << static_cast<unsigned>(types)) | ...);
}

constexpr EventTypes allEvents = ~EventTypes{0};
/// The events that come by the million, and change nobody's identity.
constexpr EventTypes bounceEvents = typesOf(EventType::Bounce, EventType::Wall);
constexpr EventTypes reactions = typesOf(EventType::Annihilation, EventType::Production);

// Any thread may call these.

/// Those whose kind `creates`.
EventTypes birthEvents();
const EventKind& kindOf(EventType type);
QList<EventType> builtInEventTypes();

/// A kind that has this name already keeps its type, and takes the new label and colour. Throws InputError
/// for an unfit or built-in name, or if there are too many kinds.
EventType registerEventKind(const EventKind& kind);
/// Throws InputError if there is none.
EventType eventTypeNamed(const QString& name);
/// For a file, whose plugin may be missing: a name that is not known is registered as its own label.
EventType eventTypeInFile(const QString& name);

/// How many events of each type there have been.
class EventCounts {
public:
    std::int64_t operator[](EventType type) const { return counts_.value(static_cast<qsizetype>(type)); }
    void add(EventType type, std::int64_t count = 1) {
        while (count != 0 && counts_.size() <= static_cast<qsizetype>(type))
            counts_.append(0);
        if (count != 0)
            counts_[static_cast<qsizetype>(type)] += count;
    }
    void add(const EventCounts& other);
    std::int64_t total() const;
    /// The built-in types, then the others that have happened, in the order of their names.
    QList<EventType> types() const;

    bool operator==(const EventCounts& other) const { return counts_ == other.counts_; }

private:
    QVarLengthArray<std::int64_t, 12> counts_;
};

} // namespace corpuscle
