#include "core/model/scene/particle_edits.h"

#include "core/base/constants.h"
#include "core/model/particles/particle_fields.h"
#include "core/model/scene/links.h"
#include "core/model/scene/placement.h"

#include <map>

namespace corpuscle {
namespace {

constexpr double stepFactor = 1.25;

/// Charge goes in steps of a fifth of the scene's usual one, but never less than e; the others by a factor.
std::function<double(double)> stepper(const QString& key, int direction, const Values& usual) {
    if (key != "charge")
        return [first = std::max(usual.number(key), 0.0), factor = std::pow(stepFactor, direction)](
                   double value) { return value == 0 && factor > 1 ? first : value * factor; };
    const double typical = usual.number(key) != 0
                               ? usual.number(key)
                               : findParameter(placementParameters(), key).initial.toDouble();
    const double step = std::abs(typical) < 10 * si::elementaryCharge
                            ? si::elementaryCharge
                            : roundAbove(std::abs(typical) / 5, dimension::charge, UnitSystem::Si);
    return [step, direction](double value) {
        const double next = value + direction * step;
        return std::abs(next) < 1e-9 * step ? 0 : next;
    };
}

/// A column that the scene has keeps its own label. One of another unit is refused.
void addColumnsOf(const Particles& source, Particles& particles) {
    for (const AddedColumn& column : source.added)
        if (const AddedColumn* own = particles.findColumn(column.parameter.key);
            own == nullptr || own->parameter.dimension != column.parameter.dimension)
            particles.addColumn(column.parameter);
}

} // namespace

Particles particlesAmong(Particles particles, std::span<const ParticleId> ids) {
    std::vector<std::size_t> rows;
    for (const ParticleId id : ids)
        if (const auto row = particles.indexOf(id))
            rows.push_back(*row);
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    particles.keep(rows);
    return particles;
}

std::optional<Vec3> centreOfMass(const Particles& particles, std::span<const ParticleId> ids,
                                 const Kinematics& kinematics) {
    Vec3 centre{};
    double total = 0;
    for (const ParticleId id : ids)
        if (const auto i = particles.indexOf(id)) {
            const double weight = kinematics.inertia(particles.mass[*i], vectorAt(particles.momentum, *i));
            total += weight;
            // A running mean is exactly the particle's own position when there is only one.
            centre += (vectorAt(particles.position, *i) - centre) * (weight / total);
        }
    return total > 0 ? std::optional(centre) : std::nullopt;
}

void shiftParticles(Particles& particles, const Vec3& offset, const World& world) {
    for (std::size_t i = 0; i < particles.size(); ++i) {
        Particle particle = particles[i];
        particle.position = world.flattened(particle.position + offset);
        particle.momentum = world.flattened(particle.momentum);
        keepWithinWalls(particle, world);
        particles.set(i, particle);
    }
}

std::vector<ParticleId> addCopies(Scene& scene, const Particles& originals, const Physics& links) {
    Particles& particles = scene.present.particles;
    checkParticleCount(particles.size() + originals.size());
    addColumnsOf(originals, particles);
    addColumnsOf(originals, scene.start.particles);
    const std::vector<ParticleId> linked = linkedIds(links);
    std::vector<ParticleId> ids;
    QHash<ParticleId, ParticleId> newIds;
    std::map<ParticleId, ParticleId> broods;
    for (std::size_t i = 0; i < originals.size(); ++i) {
        Particle particle = originals[i];
        const ParticleId original = std::exchange(particle.id, noParticle);
        particle.properTime = 0;
        particle.luck = 0;
        particle.born = scene.present.clock.time;
        // Copies are sisters of each other, not of their originals.
        if (particle.brood != 0)
            particle.brood = broods.try_emplace(particle.brood, particles.nextId).first->second;
        ids.push_back(particles.add(particle));
        if (std::ranges::binary_search(linked, original))
            newIds.insert(original, ids.back());
    }
    addLinks(scene.settings, links, newIds);
    for (const auto& [name, content] : links.files.asKeyValueRange())
        if (!scene.settings.files.contains(name))
            scene.settings.files.insert(name, content);
    return ids;
}

std::vector<ParticleId> duplicateParticles(Scene& scene, std::span<const ParticleId> ids,
                                           const Vec3& offset) {
    checkParticleCount(scene.present.particles.size() + ids.size());
    Particles copies = particlesAmong(scene.present.particles, ids);
    shiftParticles(copies, offset, worldOf(scene.settings));
    return addCopies(scene, copies, linksAmong(scene.settings, copies));
}

void changeParticles(Scene& scene, std::span<const ParticleId> ids,
                     const std::function<void(Particle&)>& change) {
    Particles& particles = scene.present.particles;
    for (const ParticleId id : ids)
        if (const auto index = particles.indexOf(id)) {
            Particle particle = particles[*index];
            change(particle);
            particles.set(*index, std::move(particle));
        }
}

void setPinned(Scene& scene, std::span<const ParticleId> ids, bool pinned) {
    changeParticles(scene, ids, [pinned](Particle& particle) {
        particle.fixed = pinned;
        particle.momentum = {};
    });
}

void stepProperty(Scene& scene, std::span<const ParticleId> ids, const QString& key, int direction) {
    if (const QStringList keys{"charge", "mass", "radius"}; !keys.contains(key))
        throw unknownName(Text::tr("key"), key, keys);
    const Values usual = shownPlacement(scene.settings);
    const auto stepped = stepper(key, direction, usual);
    if (ids.empty())
        return changePlacement(scene.settings, key, stepped(usual.number(key)));
    ParticleChange change({}, worldOf(scene.settings));
    const bool ofMass = key == "mass", ofCharge = key == "charge";
    changeParticles(scene, ids, [&](Particle& particle) {
        if (ofMass)
            change.mass = stepped(particle.mass);
        else if (ofCharge)
            change.charge = stepped(particle.charge);
        else
            particle.radius = stepped(particle.radius);
        change(particle);
    });
}

} // namespace corpuscle
