#include "ui/viewport/plane_cut.h"
#include "ui/viewport/solid_parts.h"

#include <QColor>

namespace corpuscle {
namespace {

constexpr float edgeWidth = 1.3F, sheetWidth = 3.5F;

/// Its own hue, but standing out from the background more.
Color edgeColorOf(Color color, Color ink) {
    const QColor plain = QColor::fromRgb(color);
    return (qBlue(ink) > 128 ? plain.lighter(125) : plain.darker(150)).rgb();
}

void addEdge(const PlaneCut::Edge& edge, Color color, float width, std::vector<LinePoint>& lines) {
    lines.push_back({edge[0], color, 0});
    lines.push_back({edge[1], color, width});
}

} // namespace

void SolidParts::makeMesh() {
    static std::uint64_t serials = 0;
    mesh_ = {++serials, facets_.bounds};
    lines_.clear();
    for (const Body& body : bodies_)
        mesh_.bounds.add(body.surface->bounds);
    if (!(mesh_.bounds.diagonal() > 0))
        return;
    for (const Body& body : bodies_) {
        if (look_.flat || look_.into != Vec3{})
            addSection(body);
        for (std::size_t i = 0; i < body.surface->triangles.size() && !look_.flat && !body.covered; ++i)
            addTriangle(*body.surface, i, body.solid.color, body.middle);
    }
    addFacets();
}

void SolidParts::addSection(const Body& body) {
    PlaneCut plane;
    for (std::size_t axis = 0; axis < 3; ++axis)
        if (look_.into[axis] != 0)
            plane = {axis, body.middle[axis]};
    const Shape& shape = *body.solid.shape;
    const Bounds& box = body.surface->bounds;
    // A face that lies in the plane belongs to the cut, whichever side the solid is on.
    if (std::abs(box.low[plane.axis] - plane.level) < 1e-9 * box.diagonal() && !shape.isSheet())
        plane.level = box.low[plane.axis] + 1e-6 * box.diagonal();
    const std::vector<PlaneCut::Edge> edges = plane.edgesOf(body.surface->triangles);
    for (const PlaneCut::Edge& edge : edges)
        addEdge(edge, edgeColorOf(body.solid.color, look_.ink), shape.isSheet() ? sheetWidth : edgeWidth,
                lines_);

    const bool inPlane = look_.flat && std::max(-box.low[2], box.high[2]) < 1e-9 * box.diagonal();
    const Surface face(inPlane           ? body.surface->triangles
                       : shape.isSheet() ? std::vector<Triangle>()
                                         : plane.filled(edges));
    // In a flat world, what is within a solid must show.
    const Color color =
        look_.flat ? withOpacity(body.solid.color, 0.7 * qAlpha(body.solid.color) / 255) : body.solid.color;
    for (std::size_t i = 0; i < face.triangles.size(); ++i)
        addTriangle(face, i, color, std::nullopt);
}

void SolidParts::addFacets() {
    for (std::size_t i = 0; i < colors_.size(); ++i) {
        if (look_.flat) {
            if (const auto edge = PlaneCut().edgeOf(facets_.triangles[i]))
                addEdge(*edge, withOpacity(colors_[i], 1), sheetWidth, lines_);
        } else if (const auto owner = owners_[i]) {
            const Body& body = bodies_[*owner];
            addTriangle(facets_, i,
                        qRgba(qRed(colors_[i]), qGreen(colors_[i]), qBlue(colors_[i]),
                              std::min(qAlpha(colors_[i]), qAlpha(body.solid.color))),
                        body.middle);
        } else {
            addTriangle(facets_, i, colors_[i], mesh_.bounds.middle());
        }
    }
}

/// It is cut open through `middle`, if that is given.
void SolidParts::addTriangle(const Surface& surface, std::size_t index, Color color,
                             const std::optional<Vec3>& middle) {
    const Vec3 origin = mesh_.bounds.middle();
    const double perMetre = 1 / mesh_.bounds.diagonal();
    for (std::size_t k = 0; k < 3; ++k) {
        const Vec3 &corner = surface.triangles[index][k], position = (corner - origin) * perMetre;
        (qAlpha(color) == 255 ? mesh_.opaque : mesh_.translucent)
            .push_back({{static_cast<float>(position[0]), static_cast<float>(position[1]),
                         static_cast<float>(position[2])},
                        middle ? static_cast<float>(dot(corner - *middle, look_.into) * perMetre + 1e-6) : 1,
                        surface.normals[3 * index + k],
                        color});
    }
}

} // namespace corpuscle
