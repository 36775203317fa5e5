#include "core/model/geometry/shape.h"

#include "core/base/text.h"
#include "core/model/geometry/cuboid.h"
#include "core/model/geometry/round_shapes.h"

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
    for (const Triangle& corners : surfaceMesh(drawnSides)) {
        Polyline cut;
        for (std::size_t k = 0; k < 3; ++k)
            if (const Vec3 &a = corners[k], &b = corners[(k + 1) % 3]; (a[2] < 0) != (b[2] < 0))
                cut.push_back(a + (b - a) * (a[2] / (a[2] - b[2])));
        if (!cut.empty() && cut[0] != cut[1])
            lines.push_back(std::move(cut));
    }
    // A sheet that lies in the plane is cut nowhere.
    return lines.empty() && centre_[2] == 0 ? wireframe() : lines;
}

Parameter parameter::shape(const Naming& naming, const QJsonObject& initial) {
    const Parameter centre = withHandle(vector({"position", Text::tr("Centre")}, dimension::length));
    const Parameter radius = number({"radius", Text::tr("Radius")}, dimension::length, 1, positive);
    const Parameters types{
        record({"sphere", Text::tr("Sphere")}, {centre, radius}),
        record({"box", Text::tr("Box")}, {centre,
                                          vector({"size", Text::tr("Size"), Text::tr("A 0 makes a sheet.")},
                                                 dimension::length, {1, 1, 1}, notNegative),
                                          axialVector({"rotation", Text::tr("Rotation"),
                                                       Text::tr("In degrees, about x, then y, then z.")},
                                                      dimension::none)}),
        record({"cylinder", Text::tr("Cylinder")},
               {centre, vector({"axis", Text::tr("Axis")}, dimension::none, {0, 0, 1}), radius,
                number({"inner_radius", Text::tr("Inner radius"), Text::tr("Equal radii make a thin tube.")},
                       dimension::length, 0, notNegative),
                number({"length", Text::tr("Length"), Text::tr("0 makes a disc or an aperture.")},
                       dimension::length, 1, notNegative)})};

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

std::shared_ptr<const Shape> shapeFrom(const Values& values, const QMap<QString, QByteArray>& /*files*/) {
    const QString type = values.text("type");
    const Vec3 centre = values.vector("position");
    if (type == "sphere")
        return std::make_shared<Sphere>(centre, values.number("radius"));
    if (type == "box")
        return std::make_shared<Cuboid>(centre, values.vector("size"), values.vector("rotation"));
    return std::make_shared<Cylinder>(
        centre, values.vector("axis"),
        Cylinder::Extent{values.number("radius"), values.number("inner_radius"), values.number("length")});
}

} // namespace corpuscle
