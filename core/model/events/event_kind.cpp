#include "core/model/events/event_kind.h"

#include "core/base/error.h"

#include <QRegularExpression>

#include <atomic>
#include <deque>
#include <mutex>
#include <numeric>

namespace corpuscle {

namespace {

constexpr std::size_t builtInKinds = static_cast<std::size_t>(EventType::Hit) + 1;

/// It only grows, and keeps the kinds that have been replaced, so that reading takes no lock.
class KindTable {
public:
    KindTable() {
        // In the order of EventType.
        add({"bounce", Text::tr("Bounce")});
        add({"merge", Text::tr("Merge"), 0xffffb066, true});
        add({"wall", Text::tr("Wall")});
        add({"escape", Text::tr("Escape"), 0xffd9534f});
        add({"decay", Text::tr("Decay"), 0xff7fd8ff, true});
        add({"annihilation", Text::tr("Annihilation"), 0xffffe14d, true});
        add({"production", Text::tr("Production"), 0xffff7ad9, true});
        add({"capture", Text::tr("Capture"), 0xffb98cff});
        add({"emit", Text::tr("Shot"), 0xff9aa7bd, true});
        add({"hit", Text::tr("Hit"), 0xff2fbf8f});
    }

    EventType add(const EventKind& kind, bool replaces = true) {
        static const QRegularExpression plain(R"(\A[a-z][a-z0-9-]{0,39}\z)");
        if (!plain.match(kind.name).hasMatch())
            throw InputError(
                Text::tr(
                    "“%1” will not do as the name of a kind of event; use small letters, digits and hyphens")
                    .arg(kind.name.left(80)));
        const std::lock_guard lock(mutex_);
        const std::size_t index = indexOf(kind.name);
        if (index == kinds.size())
            throw InputError(Text::tr("there may be at most %1 kinds of event").arg(kinds.size()));
        const auto type = static_cast<EventType>(index);
        if (replaces || kinds[index] == nullptr) {
            kinds[index] = &storage_.emplace_back(kind);
            births = kind.creates ? births | typesOf(type) : births & ~typesOf(type);
        }
        return type;
    }

    /// Of the kind with this name, or else of the first free place.
    std::size_t indexOf(const QString& name) const {
        return static_cast<std::size_t>(
            std::ranges::find_if(
                kinds, [&](const EventKind* kind) { return kind == nullptr || kind->name == name; }) -
            kinds.begin());
    }

    std::array<std::atomic<const EventKind*>, std::numeric_limits<EventTypes>::digits> kinds{};
    std::atomic<EventTypes> births = 0;

private:
    std::mutex mutex_;
    std::deque<EventKind> storage_;
};

KindTable& table() {
    static KindTable kinds;
    return kinds;
}

} // namespace

EventTypes birthEvents() {
    return table().births;
}

const EventKind& kindOf(EventType type) {
    const auto index = static_cast<std::size_t>(type);
    const EventKind* kind = index < table().kinds.size() ? table().kinds[index].load() : nullptr;
    if (kind == nullptr)
        throw RunError(Text::tr("an event is of a kind that was never declared"));
    return *kind;
}

QList<EventType> builtInEventTypes() {
    QList<EventType> types;
    for (std::size_t index = 0; index < builtInKinds; ++index)
        types << static_cast<EventType>(index);
    return types;
}

EventType registerEventKind(const EventKind& kind) {
    if (table().indexOf(kind.name) < builtInKinds)
        throw InputError(
            Text::tr("the name “%1” is taken by another %2").arg(kind.name, Text::tr("kind of event")));
    return table().add(kind);
}

EventType eventTypeNamed(const QString& name) {
    QStringList known;
    for (const EventKind* kind : table().kinds)
        if (kind != nullptr)
            known << kind->name;
    if (!known.contains(name))
        throw unknownName(Text::tr("kind of event"), name, known);
    return static_cast<EventType>(known.indexOf(name));
}

EventType eventTypeInFile(const QString& name) {
    return table().add({name, name}, false);
}

void EventCounts::add(const EventCounts& other) {
    for (qsizetype index = 0; index < other.counts_.size(); ++index)
        add(static_cast<EventType>(index), other.counts_[index]);
}

std::int64_t EventCounts::total() const {
    return std::reduce(counts_.begin(), counts_.end());
}

QList<EventType> EventCounts::types() const {
    QList<EventType> others;
    for (qsizetype index = builtInKinds; index < counts_.size(); ++index)
        if (counts_[index] != 0)
            others << static_cast<EventType>(index);
    std::ranges::sort(others, {}, [](EventType type) { return kindOf(type).name; });
    return builtInEventTypes() + others;
}

} // namespace corpuscle
