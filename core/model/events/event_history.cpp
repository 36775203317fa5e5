#include "core/model/events/event_history.h"

#include "core/base/error.h"

#include <QDir>
#include <QMutex>
#include <QStandardPaths>
#include <QTemporaryFile>

namespace corpuscle {
namespace {

constexpr qsizetype pageLength = 1024;

} // namespace

/// A temporary file that only grows. It goes with the last page in it.
class EventHistory::Spool {
public:
    Spool() {
        // The folder for temporary files may well be in memory.
        const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
        file_.setFileTemplate((QFileInfo(folder).isWritable() ? folder : QDir::tempPath()) +
                              "/corpuscle-events");
        check(file_.open());
    }

    /// Returns where the page begins.
    qint64 write(const Page& page) {
        const QMutexLocker lock(&mutex_);
        const auto put = [this](const auto& list) {
            const auto bytes = std::as_bytes(std::span(list));
            return file_.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes)) ==
                   std::ssize(bytes);
        };
        check(file_.seek(end_) && put(page.heads) && put(page.legs) && file_.flush());
        return std::exchange(end_, file_.pos());
    }

    void read(qint64 start, Page& page) {
        const QMutexLocker lock(&mutex_);
        const auto take = [this](auto& list) {
            const auto bytes = std::as_writable_bytes(std::span(list));
            return file_.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes)) == std::ssize(bytes);
        };
        check(file_.seek(start) && take(page.heads) && take(page.legs));
    }

private:
    void check(bool succeeded) const {
        if (!succeeded)
            throw RunError(Text::tr("the events cannot be kept in %1: %2")
                               .arg(QFileInfo(file_.fileTemplate()).path(), file_.errorString()));
    }

    QMutex mutex_;
    QTemporaryFile file_;
    qint64 end_ = 0;
};

struct EventHistory::FiledPage {
    std::shared_ptr<Spool> spool;
    qint64 start = 0;
    qsizetype legs = 0;
    EventTypes types = 0;
    ParticleId youngest = noParticle;
};

std::int64_t EventHistory::size() const {
    return filed_.size() * pageLength + open_.heads.size();
}

void EventHistory::append(const Event& event) {
    if (event.is(bounceEvents) && size() >= mostBounceEvents)
        return;
    if (open_.heads.size() == pageLength) {
        const auto spool = filed_.isEmpty() ? std::make_shared<Spool>() : filed_.constLast()->spool;
        filed_ << std::make_shared<FiledPage>(
            FiledPage{spool, spool->write(open_), open_.legs.size(), open_.types, youngest_});
        open_ = {};
    }
    if (!places_.contains(event.place))
        places_ << event.place;
    open_.heads.append(
        {event.time, event.position, static_cast<std::uint32_t>(open_.legs.size()),
         static_cast<std::uint32_t>(event.in.size()), static_cast<std::uint32_t>(event.out.size()),
         static_cast<std::uint16_t>(places_.indexOf(event.place)), event.type, event.modelled});
    open_.types |= typesOf(event.type);
    for (const auto* side : {&event.in, &event.out})
        for (const Particle& p : *side)
            open_.legs.append({p.id, p.species, p.mass, p.charge, p.properTime, p.born, p.momentum});
    if (event.is(birthEvents()) && !event.out.empty())
        youngest_ = std::max(youngest_, event.out.back().id);
}

void EventHistory::truncate(std::int64_t count) {
    if (count >= size())
        return;
    const EventHistory whole = *this;
    filed_.resize(count / pageLength);
    open_ = {};
    youngest_ = filed_.isEmpty() ? noParticle : filed_.constLast()->youngest;
    whole.forEach(
        allEvents,
        [&](const Event& event, std::int64_t number) {
            if (number < count)
                append(event);
            return number < count;
        },
        size());
}

EventHistory::Page EventHistory::page(qsizetype index, EventTypes types) const {
    if (index == filed_.size())
        return open_;
    const FiledPage& filed = *filed_[index];
    if ((filed.types & types) == 0)
        return {};
    Page loaded{QList<Head>(pageLength), QList<Leg>(filed.legs), filed.types};
    filed.spool->read(filed.start, loaded);
    return loaded;
}

void EventHistory::unpack(const Page& page, qsizetype row, Event& event) const {
    const Head& head = page.heads[row];
    event.time = head.time;
    event.type = head.type;
    event.position = head.position;
    event.place = places_[head.place];
    event.modelled = head.modelled;
    event.in.resize(head.in);
    event.out.resize(head.out);
    qsizetype next = head.firstLeg;
    for (auto* side : {&event.in, &event.out})
        for (Particle& p : *side) {
            const Leg& leg = page.legs[next++];
            std::tie(p.id, p.mass, p.charge, p.properTime, p.born, p.momentum) =
                std::tie(leg.id, leg.mass, leg.charge, leg.properTime, leg.born, leg.momentum);
            p.species = static_cast<std::int32_t>(leg.species);
            p.position = head.position;
        }
}

void EventHistory::forEach(EventTypes types, const Visitor& visit, std::int64_t first) const {
    Event event;
    for (qsizetype index = first / pageLength; index < pageCount(); ++index) {
        const Page loaded = page(index, types);
        for (qsizetype row = std::max<qsizetype>(0, first - index * pageLength); row < loaded.heads.size();
             ++row)
            if ((typesOf(loaded.heads[row].type) & types) != 0) {
                unpack(loaded, row, event);
                if (!visit(event, index * pageLength + row))
                    return;
            }
    }
}

void EventHistory::forEachBackwards(EventTypes types, const Visitor& visit, std::int64_t first) const {
    Event event;
    for (qsizetype index = pageCount(); index-- > first / pageLength;) {
        const Page loaded = page(index, types);
        for (qsizetype row = loaded.heads.size(); row-- > std::max<qsizetype>(0, first - index * pageLength);)
            if ((typesOf(loaded.heads[row].type) & types) != 0) {
                unpack(loaded, row, event);
                if (!visit(event, index * pageLength + row))
                    return;
            }
    }
}

/// Ids rise from step to step, so the search can begin at the first page that has reached this one.
std::optional<std::pair<Event, std::int64_t>> EventHistory::birthOf(ParticleId id) const {
    std::optional<std::pair<Event, std::int64_t>> found;
    const auto filed = std::ranges::lower_bound(filed_, id, {}, &FiledPage::youngest);
    if (id <= youngest_)
        forEach(
            birthEvents(),
            [&](const Event& event, std::int64_t number) {
                if (std::ranges::count(event.out, id, &Particle::id) != 0)
                    found = {event, number};
                return !found;
            },
            (filed - filed_.begin()) * pageLength);
    return found;
}

bool EventHistory::continues(const EventHistory& earlier) const {
    const qsizetype last = earlier.filed_.size();
    if (earlier.size() > size() || last > filed_.size() ||
        (last > 0 && filed_[last - 1] != earlier.filed_[last - 1]))
        return false;
    const Page ours = page(last);
    const auto startsWith = [](const auto& list, const auto& start) {
        return start.size() <= list.size() && std::equal(start.begin(), start.end(), list.begin());
    };
    return startsWith(ours.heads, earlier.open_.heads) && startsWith(ours.legs, earlier.open_.legs);
}

bool EventHistory::operator==(const EventHistory& other) const {
    if (size() != other.size() || filed_.size() != other.filed_.size() || open_ != other.open_)
        return false;
    for (qsizetype index = 0; index < filed_.size(); ++index)
        if (filed_[index] != other.filed_[index] && page(index) != other.page(index))
            return false;
    return true;
}

} // namespace corpuscle
