#include "core/model/geometry/shape.h"

#include "core/base/error.h"
#include "core/base/units.h"
#include "core/model/geometry/cuboid.h"
#include "core/model/geometry/outline.h"
#include "core/model/geometry/pieces.h"
#include "core/model/geometry/polyhedron.h"
#include "core/model/geometry/revolved.h"
#include "core/model/geometry/round_shapes.h"
#include "core/model/scene/world.h"

#include <QJsonArray>

#include <numeric>

namespace corpuscle {

void Bounds::add(const Vec3& point) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        low[axis] = std::min(low[axis], point[axis]);
        high[axis] = std::max(high[axis], point[axis]);
    }
}

void Bounds::add(const Bounds& other) {
    if (other.empty())
        return;
    add(other.low);
    add(other.high);
}

Bounds Shape::bounds() const {
    constexpr int sides = 32;
    Bounds all;
    for (const Triangle& corners : surfaceMesh(sides))
        for (const Vec3& corner : corners)
            all.add(corner);
    return all;
}

Vec3 Shape::nearest(const Vec3& point) const {
    const double gap = distance(point), step = 1e-4 * std::abs(gap);
    // Differences to one side also find a way where two points are equally near.
    Vec3 slope;
    for (std::size_t axis = 0; axis < 3; ++axis)
        slope[axis] = distance(point + unitVector(axis) * step) - gap;
    return point - normalized(slope) * gap;
}

Stretches Shape::stretchesInside(const Vec3& from, const Vec3& to) const {
    Crossings ends = crossings(from, to);
    ends.append({1});
    Stretches inside;
    double begin = 0;
    for (const Crossing& end : ends) {
        if (end.share > begin && contains(from + (to - from) * std::midpoint(begin, end.share)))
            inside.append({begin, end.share});
        begin = end.share;
    }
    return inside;
}

std::vector<Polyline> Shape::section() const {
    std::vector<Polyline> lines;
    for (const Triangle& corners : surfaceMesh(drawnSides))
        if (Polyline cut = cutThrough(corners, 2, 0); !cut.empty())
            lines.push_back(std::move(cut));
    // A sheet that lies in the plane is cut nowhere.
    return lines.empty() && centre_[2] == 0 ? wireframe() : lines;
}

Parameter parameter::shape(const Naming& naming, const QJsonObject& initial) {
    const Parameter centre = withHandle(vector({"position", Text::tr("Centre")}, dimension::length));
    const Parameter radius = number({"radius", Text::tr("Radius")}, dimension::length, 1, positive);
    const Parameter axis = vector({"axis", Text::tr("Axis")}, dimension::none, {0, 0, 1});
    const Parameter rotation =
        axialVector({"rotation", Text::tr("Rotation"), Text::tr("In degrees, about x, then y, then z.")},
                    dimension::none);
    const auto points = [](const Naming& name, const Polyline& usual) {
        Parameter declared = list(name, vector({}, dimension::length));
        QJsonArray rows;
        for (const Vec3& point : usual)
            rows << toJson(point);
        declared.initial = rows;
        return declared;
    };
    const Parameters types{
        record({"sphere", Text::tr("Sphere")}, {centre, radius}),
        record({"box", Text::tr("Box")}, {centre,
                                          vector({"size", Text::tr("Size"), Text::tr("A 0 makes a sheet.")},
                                                 dimension::length, {1, 1, 1}, notNegative),
                                          rotation}),
        record({"cylinder", Text::tr("Cylinder")},
               {centre, axis, radius,
                number({"inner_radius", Text::tr("Inner radius"), Text::tr("Equal radii make a thin tube.")},
                       dimension::length, 0, notNegative),
                number({"length", Text::tr("Length"), Text::tr("0 makes a disc or an aperture.")},
                       dimension::length, 1, notNegative)}),
        record({"revolved", Text::tr("Round part")},
               {centre, axis,
                points({"profile", Text::tr("Profile"),
                        Text::tr("Points along the axis and out from it. A line that is closed, or has both "
                                 "ends on the axis, makes a solid.")},
                       {{-1, 0}, {-1, 1}, {1, 0}})}),
        record({"prism", Text::tr("Prism")},
               {centre,
                points({"outline", Text::tr("Outline"), Text::tr("Its corners in x and y, from the centre.")},
                       {{-1, -1}, {1, -1}, {0, 1}}),
                number({"depth", Text::tr("Depth"), Text::tr("A 0 makes a sheet.")}, dimension::length, 1,
                       notNegative),
                rotation}),
        record({"mesh", Text::tr("Mesh")},
               {centre,
                file({"file", Text::tr("File"),
                      Text::tr("An STL or OBJ file. Its origin is put at the centre.")}),
                line({"unit", Text::tr("Unit"), Text::tr("Of the lengths in the file, such as mm.")}, "m"),
                number({"scale", Text::tr("Scale")}, dimension::none, 1, positive), rotation})};

    Parameter declared{.key = naming.key,
                       .label = naming.label,
                       .help = naming.help,
                       .kind = Parameter::Kind::Shape,
                       .fields = types};
    for (const Parameter& type : types)
        declared.choices.append({type.key, type.label});
    declared.initial = declared.read(initial);
    return declared;
}

std::shared_ptr<const Shape> shapeFrom(const Values& values, const QMap<QString, QByteArray>& files) {
    const QString type = values.text("type");
    const Vec3 centre = values.vector("position");
    if (type == "sphere")
        return std::make_shared<Sphere>(centre, values.number("radius"));
    if (type == "box") {
        if (std::ranges::count(values.vector("size"), 0) > 1)
            throw InputError(Text::tr("at most one edge of a box may be 0"));
        return std::make_shared<Cuboid>(centre, values.vector("size"), values.vector("rotation"));
    }
    if (type == "revolved")
        return std::make_shared<Revolved>(centre, values.vector("axis"),
                                          within("profile", [&] { return outlineFrom(values["profile"]); }));
    if (type == "prism")
        return within("outline", [&] {
            return std::make_shared<Prism>(outlineFrom(values["outline"]), values.number("depth"),
                                           Polyhedron::Placement{centre, values.vector("rotation")});
        });
    if (type == "mesh") {
        const QString name = values.text("file");
        const QByteArray content = World{.files = files}.file(name);
        const double unit =
            within("unit", [&] { return parseUnit(values.text("unit"), dimension::length).toSi(1); });
        return within(name, [&] {
            return std::make_shared<Mesh>(content, values.number("scale"),
                                          Polyhedron::Placement{centre, values.vector("rotation"), unit});
        });
    }
    return std::make_shared<Cylinder>(
        centre, values.vector("axis"),
        Cylinder::Extent{values.number("radius"), values.number("inner_radius"), values.number("length")});
}

} // namespace corpuscle
