#include "ui/parts/part_picture.h"

#include "ui/common/icons.h"
#include "ui/viewport/camera.h"
#include "ui/viewport/surface.h"

#include <QPainter>

namespace corpuscle {
namespace {

/// It is shown at a third of this, which smooths its edges.
constexpr int pixels = 120;

Primitives drawingOf(const PartForm& form, const Registry& registry, Color ink) {
    const Settings settings = registry.defaultSettings();
    const World world = worldOf(settings);
    const Values values = form.made(form.shape, settings, registry).values;
    Primitives drawing;
    for (const Solid& solid : solidsOf(*form.extension, values, world))
        for (const Triangle& corners : solid.shape->surfaceMesh(32))
            drawing.facets.push_back({corners, solid.color});
    if (drawing.facets.empty())
        sketchPart(*form.extension, values, {world, ink, world.size[1] / 600}, drawing);
    for (const Arrow& arrow : drawing.arrows)
        drawing.addLine(arrow.from, arrow.to, arrow.color, arrow.width);
    return drawing;
}

Camera cameraFor(const Primitives& drawing) {
    Bounds all;
    for (const Facet& facet : drawing.facets)
        for (const Vec3& corner : facet.corners)
            all.add(corner);
    for (const LinePoint& point : drawing.lines)
        all.add(point.position);
    for (const Sprite& sprite : drawing.sprites)
        all.add(sprite.position);
    Camera camera;
    camera.load(readValues(cameraParameters(), {{"azimuth", 40}, {"elevation", 25}, {"field_of_view", 15}}));
    camera.setSize({pixels, pixels});
    camera.fit(all.low, all.high);
    return camera;
}

/// The farthest first. The far side of a solid comes before all, since long triangles are not ordered by
/// their middles.
void paintFacets(QPainter& painter, std::vector<Facet> facets, const Camera& camera) {
    const Camera::Eye eye = camera.eye();
    const Vec3 light =
        normalized(normalized(eye.up) * 0.5 - normalized(eye.across) * 0.4 - eye.forward * 0.77);
    std::ranges::sort(facets, std::greater(), [&](const Facet& facet) {
        const auto& [a, b, c] = facet.corners;
        return std::pair(dot(vectorAreaOf(facet.corners), a - eye.position) > 0, dot(a + b + c, eye.forward));
    });
    double area = 0;
    for (const Facet& facet : facets)
        area += length(vectorAreaOf(facet.corners));
    const bool thin = area < std::pow(0.5 * camera.frame(UnitSystem::Si).height, 2);
    for (const Facet& facet : facets) {
        const double lit = std::abs(dot(normalized(vectorAreaOf(facet.corners)), light));
        // A dark solid would be lost on a dark panel.
        const QColor own = QColor::fromRgb(facet.color);
        const QColor color =
            QColor::fromHsl(own.hslHue(), own.hslSaturation(), std::max(own.lightness(), 130))
                .darker(qRound(100 / (0.4 + 0.6 * lit)));
        painter.setBrush(color);
        // Or a wire would be too thin to see.
        painter.setPen(QPen(color, thin ? 4 : 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        QPolygonF corners;
        for (const Vec3& corner : facet.corners)
            corners << camera.project(corner).point;
        painter.drawConvexPolygon(corners);
    }
}

void paintSketch(QPainter& painter, const Primitives& drawing, const Camera& camera) {
    for (std::size_t i = 1; i < drawing.lines.size(); ++i)
        if (const LinePoint& to = drawing.lines[i]; to.width > 0) {
            painter.setPen(
                QPen(QColor::fromRgb(to.color), 2.5 * std::min(to.width, 8.0F), Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(camera.project(drawing.lines[i - 1].position).point,
                             camera.project(to.position).point);
        }
    for (const Sprite& sprite : drawing.sprites) {
        const Projection seen = camera.project(sprite.position);
        const double radius = std::clamp(sprite.radius * seen.pixelsPerMetre, 3.0 * sprite.leastPixels,
                                         std::max(0.3 * pixels, 3.0 * sprite.leastPixels));
        painter.setPen(QPen(QColor::fromRgba(sprite.rim), 4));
        painter.setBrush(QColor::fromRgba(sprite.color));
        painter.drawEllipse(seen.point, radius, radius);
    }
}

} // namespace

QIcon pictureOf(const PartForm& form, const Registry& registry, Color ink) {
    if (form.making == PartForm::Making::File)
        return icon("open");
    try {
        const Primitives drawing = drawingOf(form, registry, ink);
        if (drawing.facets.empty() && drawing.lines.empty() && drawing.sprites.empty())
            return icon("layers");
        const Camera camera = cameraFor(drawing);
        QPixmap picture(pixels, pixels);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintFacets(painter, drawing.facets, camera);
        paintSketch(painter, drawing, camera);
        painter.end();
        return picture;
    } catch (const Error&) {
        return icon("place");
    }
}

} // namespace corpuscle
