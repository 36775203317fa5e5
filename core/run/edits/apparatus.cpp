#include "core/run/edits/apparatus.h"

#include "core/api/force.h"
#include "core/api/guard.h"
#include "core/api/integrator.h"
#include "core/model/scene/links.h"
#include "core/model/scene/new_link.h"
#include "core/run/edits/surroundings.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace corpuscle {
namespace {

// What cannot be made yet, as for want of a file, must still be added, so that it can be given one. Both of
// these then say no, and the run reports the fault.

bool curvesSpace(const Component& force, const Settings& settings, const Registry& registry) {
    try {
        return forceTraitsOf(*registry.create<Interaction>(force, Context(registry, settings))).curvesSpace;
    } catch (const Error&) {
        return false;
    }
}

bool isGeneral(const QString& integrator, const Settings& settings, const Registry& registry) {
    try {
        return registry.create<Integrator>({integrator}, worldOf(settings))->traits().general;
    } catch (const Error&) {
        return false;
    }
}

void makeIntegratorAble(Settings& settings, const Component& force, const Registry& registry) {
    if (!curvesSpace(force, settings, registry) || isGeneral(settings.integrator.type, settings, registry))
        return;
    for (const Extension* integrator : registry.extensions(Family::Integrator))
        if (isGeneral(integrator->name, settings, registry)) {
            settings.integrator = {integrator->name,
                                   readValues(integrator->parameters, {{"dt", stepOf(settings)}}),
                                   integrator->parameters};
            return;
        }
}

/// What has a name is told apart by it.
void nameApart(Values& values, const QList<Component>& others) {
    const auto isTaken = [&](const Component& other) { return other.values["name"] == values["name"]; };
    static const QRegularExpression numbered(R"( \d+$)");
    const QString name = values["name"].toString().remove(numbered);
    for (int number = 2; !name.isEmpty() && std::ranges::any_of(others, isTaken); ++number)
        values.set("name", name + ' ' + QString::number(number));
}

} // namespace

QList<Component> Settings::*listOf(Family family) {
    return family == Family::Force ? &Settings::forces : &Settings::processes;
}

std::vector<Apparatus> apparatusIn(const Settings& settings, const Registry& registry) {
    std::vector<Apparatus> all;
    for (const Family family : {Family::Force, Family::Process}) {
        const QList<Component>& list = settings.*listOf(family);
        for (qsizetype i = 0; i < list.size(); ++i)
            if (const Extension* extension = registry.find(family, list[i].type);
                extension != nullptr && list[i].enabled())
                all.push_back({extension, i});
    }
    return all;
}

Values suitedValues(const Extension& extension, const Settings& settings, const Registry& registry) {
    Values values = registry.component(extension.family, extension.name).values;
    if (extension.adaptDefaults)
        guarded(extension.name, [&] { extension.adaptDefaults(values, surroundingsOf(settings)); });
    return values;
}

Apparatus addApparatus(Scene& scene, const Extension& extension, Values values, const Registry& registry) {
    nameApart(values, scene.settings.forces + scene.settings.processes);
    const Component fresh{extension.name, std::move(values), extension.parameters};
    QList<Component>& list = scene.settings.*listOf(extension.family);
    list << fresh;
    addDeclaredColumns(scene, registry);
    if (extension.family == Family::Force)
        makeIntegratorAble(scene.settings, fresh, registry);
    return {&extension, list.size() - 1};
}

void addApparatus(Scene& scene, const Extension& extension, const Registry& registry,
                  std::span<const ParticleId> chosen) {
    Values values = suitedValues(extension, scene.settings, registry);
    for (const Parameter& table : extension.parameters)
        if (holdsLinks(table) && particlesPerLink(table) == chosen.size())
            values.set(table.key, QJsonArray{newLink(table, chosen)});
    addApparatus(scene, extension, std::move(values), registry);
}

void switchApparatus(Scene& scene, const Extension& extension, const Registry& registry, bool on) {
    QList<Component>& list = scene.settings.*listOf(extension.family);
    for (Component& component : list)
        if (component.type == extension.name)
            component.values.set("enabled", on);
    for (const Component& component : std::as_const(list))
        if (on && component.type == extension.name && extension.family == Family::Force)
            makeIntegratorAble(scene.settings, component, registry);
}

void addDeclaredColumns(Scene& scene, const Registry& registry) {
    registry.addColumns(scene.present.particles, scene.settings);
    registry.addColumns(scene.start.particles, scene.settings);
}

} // namespace corpuscle
