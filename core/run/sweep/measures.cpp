#include "core/run/sweep/measures.h"

#include "core/io/scene/particle_entries.h"
#include "core/model/particles/particle_quantities.h"

namespace corpuscle {

Measure Measure::parse(const QString& text, const Physics& physics, const Registry& registry) {
    const QStringList path = text.split('.');
    bool isIndex = false;
    path.value(1).toULongLong(&isIndex);
    if (path.size() != 3 || (path[0] != "particles" && path[0] != "ids") || !isIndex)
        throw InputError(Text::tr("name a particle, counted from 0, and a quantity: particles.0.angle"));
    if (const ParticleQuantity* quantity = findQuantity(path[2]))
        return {path, quantity, {quantity->key, quantity->dimension, quantity->label}};
    Particles declared;
    registry.addColumns(declared, physics);
    if (const AddedColumn* added = declared.findColumn(path[2]))
        return {path, nullptr, {path[2], added->parameter.dimension, added->parameter.label}};

    QStringList known;
    for (const ParticleQuantity& other : particleQuantities() + historyQuantities())
        known << other.key;
    for (const AddedColumn& added : std::as_const(declared.added))
        known << added.parameter.key;
    throw unknownName(Text::tr("quantity"), path[2], known);
}

Measurer::Measurer(std::vector<Measure> measures, const Particles& particles)
    : measures_(std::move(measures)) {
    for (const Measure& measure : measures_) {
        const std::size_t row =
            within("--measure " + measure.path.join('.'), [&] { return rowNamed(measure.path, particles); });
        ids_.push_back(particles.id[row]);
        lastSeen_[ids_.back()] = {};
    }
}

void Measurer::onEvent(const Event& event) {
    for (const Particle& particle : event.in)
        if (const auto found = lastSeen_.find(particle.id); found != lastSeen_.end())
            found->second = {particle, event.time};
}

std::vector<double> Measurer::valuesAtEnd(const Scene& scene) const {
    const Kinematics kinematics = worldOf(scene.settings).kinematics;
    const Particles& particles = scene.present.particles;
    std::vector<double> values;
    for (const Measure& measure : measures_) {
        const ParticleId id = ids_[values.size()];
        const auto row = particles.indexOf(id);
        const auto [last, time] = row ? Moment{particles[*row], scene.present.clock.time} : lastSeen_.at(id);
        values.push_back(measure.quantity == nullptr
                             ? last.added.value(measure.column.key)
                             : measure.quantity->formula({last.position, last.momentum, last.mass,
                                                          last.charge, kinematics, beamAxisOf(scene.settings),
                                                          last.properTime, time - last.born, time}));
    }
    return values;
}

QStringList hitPlacesOf(const Physics& physics) {
    QStringList places;
    for (const Component& process : physics.forces + physics.processes)
        if (const QJsonValue name = process.values["name"]; name.isString())
            places << (name.toString().trimmed().isEmpty() ? process.type : name.toString().trimmed());
    if (const World world = worldOf(physics);
        world.boundary == Boundary::Reflect || world.boundary == Boundary::Absorb)
        for (std::size_t axis = 0; axis < world.dimensions; ++axis)
            for (const char* side : {"-", "+"})
                places << QString(QChar("xyz"[axis])) + side;
    places.removeDuplicates();
    return places;
}

LogColumn hitColumn(const QString& place) {
    return {"hits." + place, {}, Text::tr("%1: %2").arg(Text::tr("Hits"), place)};
}

} // namespace corpuscle
