#include "core/model/scene/links.h"

#include "core/base/error.h"

#include <QJsonArray>

namespace corpuscle {

namespace {

constexpr std::array linkingLists{&Physics::forces, &Physics::processes};

/// The id that is to take the place of another, or none if links to it are to go.
using Renaming = std::function<std::optional<ParticleId>(ParticleId)>;

/// Returns false if the link cannot stay: it has lost a particle, or two of them have become one.
bool rename(Values& link, const Parameters& fields, const Renaming& renaming) {
    for (const Parameter& field : fields) {
        if (field.kind != Parameter::Kind::Particles)
            continue;
        QJsonArray ids;
        for (const qint64 id : link.ids(field.key)) {
            const auto renamed = renaming(id);
            if (!renamed || ids.contains(qint64{*renamed}))
                return false;
            ids << qint64{*renamed};
        }
        link.set(field.key, ids);
    }
    return true;
}

/// Returns how many links are left.
qsizetype rename(Component& component, const Renaming& renaming) {
    qsizetype left = 0;
    for (const Parameter& table : std::as_const(component.declared)) {
        if (!holdsLinks(table))
            continue;
        QJsonArray rows;
        for (Values link : component.values.records(table.key))
            if (rename(link, table.fields[0].fields, renaming))
                rows << link.json();
        component.values.set(table.key, rows);
        left += rows.size();
    }
    return left;
}

void rename(Physics& physics, const Renaming& renaming) {
    for (const auto list : linkingLists)
        for (Component& component : physics.*list)
            rename(component, renaming);
}

std::optional<ParticleId> presentId(const Particles& particles, ParticleId id) {
    const auto row = particles.indexOfHeir(id);
    return row ? std::optional(particles.id[*row]) : std::nullopt;
}

Component withoutLinks(Component component) {
    rename(component, [](ParticleId /*id*/) { return std::nullopt; });
    return component;
}

InputError noSuchParticle(const Physics& physics, ParticleId id) {
    QString where;
    for (Component component : physics.forces + physics.processes) {
        const Component whole = component;
        rename(component,
               [id](ParticleId other) { return other != id ? std::optional(other) : std::nullopt; });
        where = component != whole ? component.type : where;
    }
    return InputError(Text::tr("%1: %2").arg(
        where, Text::tr("a link names particle %1, which is not in the scene").arg(id)));
}

} // namespace

bool holdsLinks(const Parameter& parameter) {
    return parameter.kind == Parameter::Kind::List && parameter.fields[0].kind == Parameter::Kind::Record &&
           std::ranges::count(parameter.fields[0].fields, Parameter::Kind::Particles, &Parameter::kind) > 0;
}

std::vector<ParticleId> linkedIds(const Physics& physics) {
    std::vector<ParticleId> ids;
    for (const auto list : linkingLists)
        for (const Component& component : physics.*list)
            forEachValue(component.declared, component.values, Parameter::Kind::Particles,
                         [&](const QJsonValue& named) {
                             for (const QJsonValue id : named.toArray())
                                 ids.push_back(id.toInteger());
                         });
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

void checkLinks(const Scene& scene) {
    const Particles& present = scene.present.particles;
    // Once it has run, a linked particle may have been born and have ended since the start.
    for (const ParticleId id : linkedIds(scene.settings))
        if (scene.atStart() ? !present.indexOfHeir(id) : id >= present.nextId)
            throw noSuchParticle(scene.settings, id);
}

void adoptHeirs(Physics& physics, Particles& particles) {
    if (particles.heirs.isEmpty())
        return;
    rename(physics, [&](ParticleId id) { return presentId(particles, id); });
    particles.heirs.clear();
}

void dropBrokenLinks(Scene& scene, const Physics& before) {
    std::vector<ParticleId> gone = linkedIds(scene.settings);
    std::erase_if(gone, [&](ParticleId id) {
        return scene.present.particles.indexOfHeir(id) || scene.start.particles.indexOfHeir(id);
    });
    if (gone.empty())
        return;
    const std::vector<ParticleId> known = linkedIds(before);
    for (const ParticleId id : gone)
        if (!std::ranges::binary_search(known, id))
            throw noSuchParticle(scene.settings, id);
    rename(scene.settings, [&](ParticleId id) {
        return std::ranges::binary_search(gone, id) ? std::nullopt : std::optional(id);
    });
}

Physics linksAmong(const Physics& physics, const Particles& chosen) {
    Physics copied;
    for (const auto list : linkingLists)
        for (Component component : physics.*list)
            if (rename(component, [&](ParticleId id) { return presentId(chosen, id); }) > 0)
                copied.*list << component;
    return copied;
}

void addLinks(Physics& physics, const Physics& copied, const QHash<ParticleId, ParticleId>& newIds) {
    for (const auto list : linkingLists)
        for (Component component : copied.*list) {
            rename(component, [&](ParticleId id) {
                return newIds.contains(id) ? std::optional(newIds[id]) : std::nullopt;
            });
            const auto twin = std::ranges::find(physics.*list, withoutLinks(component), withoutLinks);
            if (twin == (physics.*list).end()) {
                physics.*list << component;
                continue;
            }
            for (const Parameter& table : std::as_const(component.declared))
                if (holdsLinks(table)) {
                    QJsonArray rows = twin->values[table.key].toArray();
                    for (const Values& link : component.values.records(table.key))
                        rows << link.json();
                    twin->values.set(table.key, rows);
                }
        }
}

} // namespace corpuscle
