#include "core/io/scene/events_hdf5.h"

#include "core/io/hdf5/hdf5_columns.h"
#include "core/model/particles/particle_columns.h"

namespace corpuscle {
namespace {

/// A row for each event.
struct Heads {
    Column<double> time;
    Column<std::uint8_t> type, modelled;
    VectorColumn position;
    Column<std::int32_t> in, out, place;

    template <class Visit>
    void forEachDataset(const Visit& visit) {
        visit("/events/time", time, dimension::time);
        visit("/events/type", type, dimension::none);
        visit("/events/modelled", modelled, dimension::none);
        visit("/events/position", position, dimension::length);
        visit("/events/in", in, dimension::none);
        visit("/events/out", out, dimension::none);
        visit("/events/place", place, dimension::none);
    }
};

/// The particles of all events, end to end.
template <class Visit>
void forEachLegDataset(Particles& legs, const Visit& visit) {
    // What an EventHistory keeps of them.
    static const QStringList kept{"id", "species", "mass", "charge", "momentum", "proper_time", "born"};
    forEachDeclaredColumn(legs, [&](const ParticleColumn& column, auto& data) {
        if (kept.contains(column.parameter.key))
            visit("/events/legs/" + column.parameter.key, data, column.parameter.dimension);
    });
}

/// EventHistory numbers them in 16 bits.
constexpr qsizetype mostPlaces = 10'000;

} // namespace

void writeEvents(hdf5::Writer& file, const EventHistory& history) {
    Heads heads;
    Particles legs;
    QStringList places{QString()};
    QList<EventType> types = builtInEventTypes();
    history.forEach(~bounceEvents, [&](const Event& event, std::int64_t /*number*/) {
        if (!places.contains(event.place))
            places << event.place;
        heads.time.append(event.time);
        if (!types.contains(event.type))
            types << event.type;
        heads.type.append(static_cast<std::uint8_t>(types.indexOf(event.type)));
        heads.modelled.append(event.modelled ? 1 : 0);
        for (std::size_t axis = 0; axis < 3; ++axis)
            heads.position[axis].append(event.position[axis]);
        heads.in.append(static_cast<std::int32_t>(event.in.size()));
        heads.out.append(static_cast<std::int32_t>(event.out.size()));
        heads.place.append(static_cast<std::int32_t>(places.indexOf(event.place)));
        for (const auto* side : {&event.in, &event.out})
            for (const Particle& leg : *side)
                legs.append(leg);
        return true;
    });
    if (heads.time.size() == 0)
        return;
    const auto write = [&](const QString& path, const auto& column, Dimension dimension) {
        writeColumn(file, path, column, dimension);
    };
    heads.forEachDataset(write);
    forEachLegDataset(legs, write);
    file.write("/events/places", places);
    QStringList names;
    for (const EventType type : std::as_const(types))
        names << kindOf(type).name;
    file.write("/events/types", names);
}

EventHistory readEvents(const hdf5::Reader& file) {
    EventHistory history;
    if (!file.has("/events/time"))
        return history;
    const auto readerOf = [&file](std::size_t count) {
        return [&file, count](const QString& path, auto& column, Dimension dimension) {
            readColumn(file, path, count, column, dimension);
        };
    };
    Heads heads;
    heads.forEachDataset(readerOf(file.open("/events/time").rows()));
    Particles legs;
    const std::size_t legCount = file.open("/events/legs/id").rows();
    forEachLegDataset(legs, readerOf(legCount));
    forEachColumn([legCount](auto& column) { column.resize(legCount); }, legs);
    const QStringList places = file.open("/events/places").readTexts();

    QList<EventType> types;
    for (const QString& name : file.open("/events/types").readTexts())
        types << eventTypeInFile(name);

    Event event;
    for (std::size_t row = 0, next = 0; row < heads.time.size(); ++row) {
        const auto in = static_cast<std::uint32_t>(heads.in[row]),
                   out = static_cast<std::uint32_t>(heads.out[row]);
        if (heads.type[row] >= types.size() || heads.place[row] < 0 ||
            heads.place[row] >= std::min(places.size(), mostPlaces) || next + in + out > legCount ||
            in + out == 0)
            throw InputError(Text::tr("/events: event %1 does not fit the other datasets").arg(row));
        event = {heads.time[row],          types[heads.type[row]],  vectorAt(heads.position, row), {}, {},
                 places[heads.place[row]], heads.modelled[row] != 0};
        for (std::size_t k = 0; k < in + out; ++k)
            (k < in ? event.in : event.out).push_back(legs[next++]);
        history.append(event);
    }
    return history;
}

} // namespace corpuscle
