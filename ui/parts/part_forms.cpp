#include "ui/parts/part_forms.h"

#include <QJsonArray>

namespace corpuscle {
namespace {

QJsonObject cylinder(double radius, double innerRadius, double length) {
    return {{"type", "cylinder"},
            {"axis", toJson({1, 0, 0})},
            {"radius", radius},
            {"inner_radius", innerRadius},
            {"length", length}};
}

QJsonArray points(const Polyline& line) {
    QJsonArray rows;
    for (const Vec3& point : line)
        rows << toJson(point);
    return rows;
}

/// Round parts lie along x, which is the way that new particles fly. An outline is only for the picture.
QList<PartForm> shapedForms(const Extension* extension) {
    using enum PartForm::Making;
    const QJsonArray corner = points({{-1, -1}, {1, -1}, {1, -0.2}, {-0.2, -0.2}, {-0.2, 1}, {-1, 1}}),
                     funnel = points({{-1, 0}, {-1, 1}, {-0.4, 1}, {0.3, 0.35}, {1.2, 0.35}, {1.2, 0}});
    return {{extension, "sphere", Text::tr("Sphere"), {{"type", "sphere"}, {"radius", 1}}},
            {extension, "box", Text::tr("Box"), {{"type", "box"}, {"size", toJson({2, 2, 2})}}},
            {extension, "plate", Text::tr("Plate"), {{"type", "box"}, {"size", toJson({4, 0.2, 4})}}},
            {extension, "rod", Text::tr("Rod"), cylinder(0.5, 0, 4)},
            {extension, "tube", Text::tr("Tube"), cylinder(1.2, 1, 3)},
            {extension, "aperture", Text::tr("Aperture"), cylinder(2, 0.5, 0.2)},
            {extension,
             "prism",
             Text::tr("Prism"),
             {{"type", "prism"}, {"outline", corner}, {"depth", 1}},
             Outline},
            {extension,
             "revolved",
             Text::tr("Round"),
             {{"type", "revolved"}, {"axis", toJson({1, 0, 0})}, {"profile", funnel}},
             Profile},
            {extension, "mesh", Text::tr("Mesh…"), {{"type", "mesh"}}, File}};
}

/// A plugin may refuse some shapes, as one does that has a formula for only a few.
bool canBeMade(const PartForm& form, const Registry& registry) {
    const Extension& extension = *form.extension;
    if (form.making == PartForm::Making::File)
        return std::ranges::count(shapeParameterOf(extension)->choices, form.shape["type"], &Choice::value) >
               0;
    try {
        const Settings settings = registry.defaultSettings();
        return extension.create(form.made(form.shape, settings, registry).values,
                                Context(registry, settings)) != nullptr;
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace

LoosePart PartForm::made(const QJsonObject& withShape, const Settings& settings,
                         const Registry& registry) const {
    Values values = suitedValues(*extension, settings, registry);
    if (const Parameter* parameter = shapeParameterOf(*extension))
        values.set(parameter->key, parameter->read(withShape));
    return {extension, values};
}

QJsonObject PartForm::shapeFor(double viewHeight, UnitSystem units) const {
    const double unit = roundAbove(viewHeight / 24, dimension::length, units);
    QJsonObject sized = shape;
    for (const char* name : {"radius", "inner_radius", "length", "size"})
        if (const QJsonValue value = shape[name]; !value.isUndefined())
            sized[name] = value.isArray() ? toJson(toVec3(value) * unit) : value.toDouble() * unit;
    return sized;
}

QList<PartForm> partForms(const Registry& registry) {
    QList<PartForm> forms;
    for (const Family family : {Family::Force, Family::Process})
        for (const Extension* extension : registry.extensions(family)) {
            if (!extension->solids && !extension->sketch)
                continue;
            if (shapeParameterOf(*extension) != nullptr) {
                for (const PartForm& form : shapedForms(extension))
                    if (canBeMade(form, registry))
                        forms << form;
            } else if (std::ranges::any_of(extension->parameters, [](const Parameter& parameter) {
                           return parameter.movable ||
                                  std::ranges::any_of(parameter.fields, &Parameter::movable);
                       })) {
                forms.append({extension, "part", extension->label});
            }
        }
    return forms;
}

} // namespace corpuscle
