#include "ui/sweep/knobs.h"

#include "core/base/text.h"
#include "core/model/particles/particle_fields.h"
#include "core/run/edits/apparatus.h"
#include "ui/editors/parameter_form.h"

namespace corpuscle {
namespace {

void addKnobs(QList<Knob>& knobs, const QString& path, const QString& owner, const Parameters& parameters,
              const Values& values, std::size_t dimensions) {
    using enum Parameter::Kind;
    for (const Parameter& parameter : parameters) {
        const QString key = path + '.' + parameter.key,
                      label = Text::tr("%1: %2").arg(owner, parameter.label);
        const QJsonValue value = values[parameter.key];
        // Giving a value to one that was left blank would make another kind of scene.
        if (parameter.kind == Number && !value.isNull())
            knobs.append({key, label, parameter, value.toDouble()});
        if (parameter.kind == Record)
            addKnobs(knobs, key, label, parameter.fields, Values(value.toObject()), dimensions);
        for (const Parameter& type : parameter.fields)
            if (parameter.kind == Parameter::Kind::Shape && value["type"] == type.key)
                addKnobs(knobs, key, owner, type.fields, Values(value.toObject()), dimensions);
        for (std::size_t axis = 0; axis < 3 && parameter.kind == Vector; ++axis)
            if (dimensions == 3 || parameter.axial == (axis == 2))
                knobs.append({key + '.' + QString::number(axis), label + ' ' + "xyz"[axis], parameter,
                              toVec3(value)[axis]});
        const QJsonObject constants = parameter.kind == Constants ? value.toObject() : QJsonObject();
        for (const QString& name : constants.keys())
            knobs.append(
                {key + '.' + name, Text::tr("%1: %2").arg(owner, name), {}, constants[name].toDouble()});
    }
}

} // namespace

QList<Knob> knobsOf(const Scene& scene, std::optional<std::size_t> row, const Registry& registry) {
    const Settings& settings = scene.settings;
    const World world = worldOf(settings);
    QList<Knob> knobs;
    if (row)
        addKnobs(knobs, "particles." + QString::number(*row), Text::tr("Particle"),
                 only(particleParameters(), {"position", "velocity", "momentum", "mass", "charge", "radius"}),
                 valuesOf(scene.present.particles[*row], world.kinematics), world.dimensions);
    for (const Apparatus& apparatus : apparatusIn(settings, registry)) {
        const Extension& extension = *apparatus.extension;
        // Several solid parts of a kind are told apart by their names.
        const QString name = extension.solids ? apparatus.in(settings).values["name"].toString() : QString();
        addKnobs(knobs,
                 (extension.family == Family::Force ? "forces." : "processes.") +
                     QString::number(apparatus.index),
                 name.isEmpty() ? extension.label : name, extension.parameters, apparatus.in(settings).values,
                 world.dimensions);
    }
    if (const Extension* integrator = registry.find(Family::Integrator, settings.integrator.type))
        addKnobs(knobs, "integrator", integrator->label, integrator->parameters, settings.integrator.values,
                 world.dimensions);
    knobs.removeIf([](const auto& knob) { return knob.path == "integrator.scene_dt"; });
    addKnobs(knobs, "constants", Text::tr("Constants"), constantParameters(), settings.constants,
             world.dimensions);
    addKnobs(knobs, "softening", Text::tr("Softening"), softeningParameters(), settings.softening,
             world.dimensions);
    return knobs;
}

} // namespace corpuscle
