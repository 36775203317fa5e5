#include "core/io/scene/settings_json.h"

#include "core/base/error.h"
#include "core/io/text/json_text.h"
#include "core/model/scene/observable.h"
#include "core/model/scene/series.h"

namespace corpuscle {
namespace {

QJsonObject toJson(const Component& component) {
    QJsonObject object = component.values.json();
    object["type"] = component.type;
    return object;
}

QJsonArray toJson(const QList<Component>& components) {
    QJsonArray list;
    for (const Component& component : components)
        list << toJson(component);
    return list;
}

Component readComponent(const QJsonValue& given) {
    QJsonObject object = expectObject(given);
    const QJsonValue type = object.take("type");
    if (!type.isUndefined() && !type.isString())
        throw InputError(Text::tr("the type must be a name"));
    return {type.toString(), Values(object)};
}

QList<Component> readComponents(const QJsonObject& parent, const QString& key) {
    QList<Component> components;
    for (const auto& entry : within(key, [&] { return expectList(parent[key]); }))
        within(key + '.' + QString::number(components.size()), [&] {
            components << readComponent(entry);
            if (components.back().type.isEmpty())
                throw InputError(Text::tr("the key “type” is missing"));
        });
    return components;
}

/// For parameters that stand among other keys.
Values readKeys(const QJsonObject& parent, const Parameters& parameters) {
    QJsonObject given;
    for (const Parameter& parameter : parameters)
        given.insert(parameter.key, parent[parameter.key]);
    return readValues(parameters, given);
}

Values readSection(const QJsonObject& parent, const QString& key, const Parameters& parameters) {
    return within(key, [&] { return readValues(parameters, expectObject(parent[key])); });
}

/// A world keeps the `cell` of the file that it came from for as long as its boundary is `unsupported`.
Values readWorld(const QJsonObject& scene) {
    using namespace parameter;
    static const Parameters cellParameters{list({"vectors"}, vector({}, dimension::length)),
                                           list({"periodic"}, flag({}, true)),
                                           vector({"origin"}, dimension::length)};
    QJsonObject given = expectObject(scene["world"]);
    const QJsonValue cell = given.take("cell");
    Values world = readValues(worldParameters(), given);
    if (!cell.isUndefined() && world["boundary"] == "unsupported")
        world.set("cell",
                  within("cell", [&] { return readValues(cellParameters, expectObject(cell)); }).json());
    return world;
}

QJsonArray toJson(const QList<Vec3>& points) {
    QJsonArray list;
    for (const Vec3& point : points)
        list << corpuscle::toJson(point);
    return list;
}

QList<Vec3> readPoints(const QJsonObject& parent, const QString& key) {
    QList<Vec3> points;
    within(key, [&] {
        for (const auto& point : expectList(parent[key]))
            points << toVec3(parameter::vector({}, dimension::length).read(point));
    });
    return points;
}

Catalogue readCatalogue(const QJsonObject& scene) {
    QList<Values> definitions;
    for (const auto& entry : within("species", [&] { return expectList(scene["species"]); }))
        definitions << within("species." + QString::number(definitions.size()),
                              [&] { return readValues(speciesParameters(), expectObject(entry)); });
    return Catalogue(definitions);
}

QList<Values> readObservables(const QJsonObject& scene) {
    QList<Values> observables;
    for (const auto& entry : within("observables", [&] { return expectList(scene["observables"]); }))
        observables << within("observables." + QString::number(observables.size()),
                              [&] { return readValues(Observable::parameters(), expectObject(entry)); });
    if (std::cmp_greater(observables.size(), mostObservables))
        throw InputError(Text::tr("a scene may have at most %1 observables").arg(mostObservables));
    return observables;
}

void readView(QJsonObject view, Settings& settings) {
    settings.camera = readSection(view, "camera", cameraParameters());
    settings.placement = readSection(view, "place", placementParameters());
    settings.charts = readSection(view, "charts", chartParameters());
    settings.probes = readPoints(view, "probes");
    settings.rulers = readPoints(view, "rulers");
    if (settings.rulers.size() % 2 != 0)
        throw InputError(Text::tr("rulers: each ruler needs two ends"));
    settings.layers = readComponents(view, "layers");
    within("hidden", [&] {
        for (const auto& species : expectList(view.value("hidden")))
            settings.hidden << settings.catalogue.codeOf(parameter::species({}).read(species));
    });
    within("place.species", [&] { settings.catalogue.chosen(settings.placement["species"]); });
    QStringList keys{"camera", "place", "charts", "probes", "rulers", "layers", "hidden"};
    checkKeys(view, keys + settings.view.json().keys());
    for (const QString& key : keys)
        view.remove(key);
    settings.view = readValues(viewParameters(), view);
    // Listing a layer shows it, unless the entry says otherwise.
    for (Component& layer : settings.layers)
        if (!layer.values.contains("visible"))
            layer.values.set("visible", true);
}

// A file's `dt` is always the step, for the scripts that read it. It follows the scene while it equals
// `scene_dt`.

QJsonObject integratorToJson(const Physics& physics) {
    QJsonObject entry = toJson(physics.integrator);
    if (stepFollowsScene(physics))
        entry["dt"] = entry.value("scene_dt");
    else if (entry.value("dt") == entry.value("scene_dt"))
        entry.remove("scene_dt");
    return entry;
}

Component readIntegrator(const QJsonValue& given) {
    Component integrator = readComponent(given);
    if (integrator.values.contains("scene_dt") && given["dt"] == given["scene_dt"])
        integrator.values.set("dt", 0);
    return integrator;
}

} // namespace

QJsonObject settingsToJson(const Settings& settings) {
    QJsonObject view = settings.view.json();
    view["camera"] = settings.camera.json();
    view["place"] = settings.placement.json();
    view["charts"] = settings.charts.json();
    view["probes"] = toJson(settings.probes);
    view["rulers"] = toJson(settings.rulers);
    view["layers"] = toJson(settings.layers);
    QJsonArray hidden, species, observables;
    for (const Values& observable : settings.observables)
        observables << observable.json();
    for (const SpeciesCode code : settings.hidden)
        hidden << code;
    for (const Values& definition : settings.catalogue.definitions())
        species << definition.json();
    view["hidden"] = hidden;

    QJsonObject scene;
    for (const Parameter& parameter : generalParameters())
        scene[parameter.key] = settings.general[parameter.key];
    for (const Parameter& parameter : aboutParameters())
        scene[parameter.key] = settings.about[parameter.key];
    scene["world"] = settings.world.json();
    scene["constants"] = settings.constants.json();
    scene["softening"] = settings.softening.json();
    scene["integrator"] = integratorToJson(settings);
    scene["solver"] = toJson(settings.solver);
    scene["forces"] = toJson(settings.forces);
    scene["processes"] = toJson(settings.processes);
    scene["observables"] = observables;
    scene["species"] = species;
    scene["view"] = view;
    return scene;
}

Settings settingsFromJson(const QJsonObject& scene, const Registry& registry) {
    Settings settings;
    settings.about = readKeys(scene, aboutParameters());
    settings.general = readKeys(scene, generalParameters());
    settings.world = within("world", [&] { return readWorld(scene); });
    if (worldOf(settings).boundary == Boundary::Periodic && scene["world"]["images"].isUndefined())
        settings.world.set("images", "all");
    settings.constants = readSection(scene, "constants", constantParameters());
    settings.softening = readSection(scene, "softening", softeningParameters());
    settings.catalogue = readCatalogue(scene);
    settings.integrator = within("integrator", [&] { return readIntegrator(scene["integrator"]); });
    settings.solver = within("solver", [&] { return readComponent(scene["solver"]); });
    settings.forces = readComponents(scene, "forces");
    settings.processes = readComponents(scene, "processes");
    settings.observables = readObservables(scene);
    within("view", [&] { readView(expectObject(scene["view"]), settings); });
    registry.complete(settings);
    return settings;
}

} // namespace corpuscle
