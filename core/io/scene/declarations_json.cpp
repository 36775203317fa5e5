#include "core/io/scene/declarations_json.h"

#include "core/base/units.h"
#include "core/io/text/json_text.h"
#include "core/model/particles/particle_columns.h"

namespace corpuscle {
namespace {

/// The kinds of event that the scene has met and that are not built in, by their names.
QMap<QString, EventKind> addedKindsIn(const Scene& scene) {
    QMap<QString, EventKind> kinds;
    EventTypes unseen = allEvents;
    for (const EventType type : builtInEventTypes())
        unseen &= ~typesOf(type);
    const auto note = [&](EventType type) {
        if ((std::exchange(unseen, unseen & ~typesOf(type)) & typesOf(type)) != 0)
            kinds[kindOf(type).name] = kindOf(type);
    };
    for (const EventType type : scene.present.ledger.events.types() + scene.start.ledger.events.types())
        note(type);
    // The ledger has nearly always named them all, and then no page of the history is read.
    scene.events.forEach(unseen, [&](const Event& event, std::int64_t /*number*/) {
        note(event.type);
        return true;
    });
    return kinds;
}

bool declaresKind(const Registry& registry, const QString& name) {
    return std::ranges::any_of(registry.extensions(Family::Process) + registry.extensions(Family::Force),
                               [&](const Extension* extension) {
                                   return std::ranges::count(extension->events, name, &EventKind::name) > 0;
                               });
}

template <class Take>
void forEachListed(const QJsonObject& description, const QString& key, const Take& take) {
    const QJsonArray entries = within(key, [&] { return expectList(description[key]); });
    for (qsizetype i = 0; i < entries.size(); ++i)
        within(key + '.' + QString::number(i), [&] { take(entries[i]); });
}

} // namespace

QJsonObject columnToJson(const Parameter& column) {
    return {{"key", column.key},
            {"label", column.label},
            {"unit", siUnit(column.dimension)},
            {"additive", column.additive}};
}

Parameter columnFromJson(const QJsonValue& given) {
    using namespace parameter;
    static const Parameters fields{line({"key"}), line({"label"}), line({"unit"}), flag({"additive"}, false)};
    const Values values = readValues(fields, expectObject(given));
    const QString key = values.text("key"), label = values.text("label"), symbol = values.text("unit");
    const Unit unit = symbol.isEmpty() ? Unit() : within("unit", [&] { return parseUnit(symbol); });
    // Bare numbers are SI everywhere, so any other unit would mislead.
    if (!qFuzzyCompare(unit.toSi(1), 1))
        throw InputError(
            Text::tr("the unit of a column must be SI, such as “%1”").arg(siUnit(unit.dimension)));
    Parameter column = number({key, label.isEmpty() ? key : label}, unit.dimension, 0);
    column.additive = values.flag("additive");
    checkAddedColumn(column);
    return column;
}

void addDeclarations(QJsonObject& description, const Scene& scene) {
    Particles both;
    for (const AddedColumn& column : scene.start.particles.added + scene.present.particles.added)
        both.addColumn(column.parameter);
    QJsonArray columns, kinds;
    for (const AddedColumn& column : std::as_const(both.added))
        columns << columnToJson(column.parameter);
    for (const EventKind& kind : addedKindsIn(scene))
        kinds << QJsonObject{{"name", kind.name},
                             {"label", kind.label},
                             {"color", colorText(kind.color)},
                             {"creates", kind.creates}};
    if (!columns.isEmpty())
        description["columns"] = columns;
    if (!kinds.isEmpty())
        description["event_kinds"] = kinds;
}

void readColumns(const QJsonObject& description, Particles& particles) {
    forEachListed(description, "columns",
                  [&](const QJsonValue& entry) { particles.addColumn(columnFromJson(entry)); });
}

void readEventKinds(const QJsonObject& description, const Registry& registry) {
    using namespace parameter;
    static const Parameters fields{line({"name"}), line({"label"}), color({"color"}),
                                   flag({"creates"}, false)};
    forEachListed(description, "event_kinds", [&](const QJsonValue& entry) {
        const Values values = readValues(fields, expectObject(entry));
        const QString name = values.text("name"), label = values.text("label");
        const Color tint = parseColor(values.text("color"));
        if (!declaresKind(registry, name))
            registerEventKind({name, label.isEmpty() ? name : label, tint != 0 ? tint : EventKind().color,
                               values.flag("creates")});
    });
}

} // namespace corpuscle
