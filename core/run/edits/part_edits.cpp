#include "core/run/edits/part_edits.h"

#include "core/api/guard.h"

#include <QFileInfo>
#include <QJsonArray>

namespace corpuscle {
namespace {

using Kind = Parameter::Kind;
using Rewrite = std::function<QJsonValue(const Parameter&, const QJsonValue&)>;

constexpr double degree = std::numbers::pi / 180;

QJsonValue rewritten(const Parameter& parameter, const QJsonValue& value, const Rewrite& rewrite);

/// With each plain value put through `rewrite`, however deep in records, shapes and lists.
QJsonObject rewritten(const Parameters& fields, QJsonObject record, const Rewrite& rewrite) {
    for (const Parameter& field : fields)
        if (record.contains(field.key))
            record[field.key] = rewritten(field, record.value(field.key), rewrite);
    return record;
}

QJsonValue rewritten(const Parameter& parameter, const QJsonValue& value, const Rewrite& rewrite) {
    if (parameter.kind == Kind::Record)
        return rewritten(parameter.fields, value.toObject(), rewrite);
    if (parameter.kind == Kind::Shape) {
        const auto type = std::ranges::find(parameter.fields, value["type"].toString(), &Parameter::key);
        return type != parameter.fields.end() ? rewritten(*type, value, rewrite) : value;
    }
    if (parameter.kind != Kind::List)
        return rewrite(parameter, value);
    QJsonArray rows;
    for (const QJsonValue row : value.toArray())
        rows.append(rewritten(parameter.fields[0], row, rewrite));
    return rows;
}

/// Quarter turns are exact, so that parts which were in line stay so.
Vec3 turned(const Vec3& vector, std::size_t axis, double degrees) {
    const auto exact = [degrees](double x) { return std::fmod(degrees, 90) == 0 ? std::round(x) : x; };
    const double cosine = exact(std::cos(degrees * degree)), sine = exact(std::sin(degrees * degree));
    const std::size_t u = (axis + 1) % 3, v = (axis + 2) % 3;
    Vec3 result = vector;
    result[u] = cosine * vector[u] - sine * vector[v] + 0.0;
    result[v] = sine * vector[u] + cosine * vector[v] + 0.0;
    return result;
}

/// A shape's angles about x, y and z, after one more turn.
Vec3 turnedAngles(const Vec3& angles, std::size_t axis, double degrees) {
    if (axis == 2)
        return {angles[0], angles[1], std::remainder(angles[2] + degrees, 360)};
    std::array edges{unitVector(0), unitVector(1), unitVector(2)};
    for (Vec3& edge : edges) {
        for (std::size_t about = 0; about < 3; ++about)
            edge = turned(edge, about, angles[about]);
        edge = turned(edge, axis, degrees);
    }
    const auto& [x, y, z] = edges;
    const double level = std::hypot(x[0], x[1]), aboutY = std::atan2(-x[2], level) / degree;
    // With its x upright, the first and the last turn are about the same line.
    if (level < 1e-9)
        return {0, aboutY, std::atan2(-y[0], y[1]) / degree};
    return {std::atan2(y[2], z[2]) / degree, aboutY, std::atan2(x[1], x[0]) / degree};
}

QString addFile(QMap<QString, QByteArray>& files, const QString& name, const QByteArray& content) {
    const QString stem = QFileInfo(name).completeBaseName(), ending = QFileInfo(name).suffix();
    QString unused = name;
    for (int number = 2; files.value(unused, content) != content; ++number)
        unused = stem + ' ' + QString::number(number) + '.' + ending;
    files.insert(unused, content);
    return unused;
}

} // namespace

std::optional<Vec3> placeOf(const Parameters& parameters, const Values& values) {
    Bounds points;
    rewritten(parameters, values.json(), [&](const Parameter& parameter, const QJsonValue& value) {
        if (parameter.movable)
            points.add(toVec3(value));
        return value;
    });
    return points.empty() ? std::nullopt : std::optional(points.middle());
}

Values movedTo(const Parameters& parameters, const Values& values, const Vec3& place) {
    const Vec3 from = placeOf(parameters, values).value_or(place);
    return Values(
        rewritten(parameters, values.json(), [&](const Parameter& parameter, const QJsonValue& value) {
            return parameter.movable ? toJson((toVec3(value) - from) + place) : value;
        }));
}

Values turnedBy(const Parameters& parameters, const Values& values, std::size_t axis, double degrees) {
    const Vec3 place = placeOf(parameters, values).value_or(Vec3{});
    return Values(
        rewritten(parameters, values.json(), [&](const Parameter& parameter, const QJsonValue& value) {
            if (parameter.movable)
                return toJson(place + turned(toVec3(value) - place, axis, degrees));
            if (parameter.kind != Kind::Vector || parameter.dimension == dimension::length)
                return value;
            return toJson(
                (parameter.key == "rotation" ? turnedAngles : turned)(toVec3(value), axis, degrees));
        }));
}

const Parameter* shapeParameterOf(const Extension& extension) {
    const auto found = std::ranges::find(extension.parameters, Kind::Shape, &Parameter::kind);
    return found != extension.parameters.end() ? &*found : nullptr;
}

std::vector<Solid> solidsOf(const Extension& extension, const Values& values, const World& world) {
    std::vector<Solid> solids;
    try {
        if (extension.solids)
            solids = guarded(extension.name, [&] { return extension.solids(values, world); });
    } catch (const Error&) {
        return {};
    }
    std::erase_if(solids, [](const Solid& solid) { return solid.shape == nullptr; });
    return solids;
}

void sketchPart(const Extension& extension, const Values& values, const Canvas& canvas, Primitives& out) {
    try {
        if (extension.sketch)
            guarded(extension.name, [&] { extension.sketch(values, canvas, out); });
    } catch (const Error&) {
        // It still runs without its sketch, and a run reports its faults.
    }
}

Bounds boundsOfSolids(const Settings& settings, const Registry& registry) {
    const World world = worldOf(settings);
    Bounds all;
    for (const Apparatus& part : apparatusIn(settings, registry))
        for (const Solid& solid : solidsOf(*part.extension, part.in(settings).values, world))
            all.add(solid.shape->bounds());
    return all;
}

LoosePart copyOf(const Apparatus& part, const Settings& settings) {
    LoosePart copy{part.extension, part.in(settings).values};
    forEachValue(part.extension->parameters, copy.values, Kind::File, [&](const QJsonValue& name) {
        if (settings.files.contains(name.toString()))
            copy.files.insert(name.toString(), settings.files[name.toString()]);
    });
    return copy;
}

Apparatus addPart(Scene& scene, const LoosePart& part, const Registry& registry) {
    const Parameters& parameters = part.extension->parameters;
    const auto withFile = [&](const Parameter& parameter, const QJsonValue& value) -> QJsonValue {
        const QString name = value.toString();
        return parameter.kind == Kind::File && part.files.contains(name)
                   ? addFile(scene.settings.files, name, part.files[name])
                   : value;
    };
    return addApparatus(scene, *part.extension,
                        readValues(parameters, rewritten(parameters, part.values.json(), withFile)),
                        registry);
}

} // namespace corpuscle
