#include "ui/viewport/solid_parts.h"

#include "core/run/edits/part_edits.h"

#include <QRgb>

namespace corpuscle {
namespace {

constexpr int sides = 64;
constexpr double pickPixels = 5;
/// A mesh from a file has too many lines to mark it by.
constexpr std::size_t mostOutlined = 20'000;

Vec3 nearestAxisTo(const Vec3& direction) {
    const auto axis = static_cast<std::size_t>(
        std::ranges::max_element(direction, {}, [](double x) { return std::abs(x); }) - direction.begin());
    return unitVector(axis) * std::copysign(1.0, direction[axis]);
}

bool liesOn(const Triangle& corners, const Shape& shape, const Bounds& bounds) {
    const double slack = 2e-3 * bounds.diagonal();
    return std::ranges::all_of(corners, [&](const Vec3& corner) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (corner[axis] < bounds.low[axis] - slack || corner[axis] > bounds.high[axis] + slack)
                return false;
        return std::abs(shape.distance(corner)) <= slack;
    });
}

} // namespace

void SolidParts::update(const Settings& settings, const Registry& registry, const std::vector<Facet>& facets,
                        const Camera& camera, Color ink) {
    const bool cut = settings.view.flag("cut_open") && !camera.flat();
    const Look look{camera.flat(), cut ? nearestAxisTo(camera.eye().forward) : Vec3{}, ink};
    const bool sameBodies = physics_ == static_cast<const Physics&>(settings),
               sameFacets = std::ranges::equal(facets, facets_.triangles, {}, &Facet::corners);
    if (sameBodies && sameFacets && look == look_ && std::ranges::equal(facets, colors_, {}, &Facet::color))
        return;
    look_ = look;
    if (!sameBodies)
        makeBodies(settings, registry);
    colors_.resize(facets.size());
    std::ranges::transform(facets, colors_.begin(), &Facet::color);
    if (!sameFacets) {
        std::vector<Triangle> triangles(facets.size());
        std::ranges::transform(facets, triangles.begin(), &Facet::corners);
        facets_ = Surface(std::move(triangles));
    }
    if (!sameBodies || !sameFacets)
        findOwners();
    makeMesh();
}

void SolidParts::makeBodies(const Settings& settings, const Registry& registry) {
    std::vector<Body> former = std::exchange(bodies_, {});
    if (!physics_ || physics_->world != settings.world || physics_->files != settings.files)
        former.clear();
    physics_ = settings;
    const World world = worldOf(settings);
    for (const Apparatus& part : apparatusIn(settings, registry)) {
        const Component& component = part.in(settings);
        const std::size_t first = bodies_.size();
        std::ranges::copy_if(former, std::back_inserter(bodies_), [&](const Body& body) {
            return body.part == part && body.component == component;
        });
        if (bodies_.size() == first)
            for (const Solid& solid : solidsOf(*part.extension, component.values, world))
                bodies_.push_back(
                    {part, component, solid, std::make_shared<Surface>(solid.shape->surfaceMesh(sides))});
        for (Body& body : std::span(bodies_).subspan(first))
            body.middle = boundsOf(part).middle();
    }
}

/// Two meshes of one surface would flicker through each other, so only one of them is drawn.
void SolidParts::findOwners() {
    owners_.assign(facets_.triangles.size(), std::nullopt);
    std::vector<double> areas(bodies_.size());
    std::size_t body = 0;
    for (std::size_t i = 0; i < owners_.size(); ++i)
        // Most lie on the same body as the one before.
        for (std::size_t tried = 0; tried < bodies_.size(); ++tried, body = (body + 1) % bodies_.size())
            if (liesOn(facets_.triangles[i], *bodies_[body].solid.shape, bodies_[body].surface->bounds)) {
                owners_[i] = body;
                areas[body] += length(vectorAreaOf(facets_.triangles[i]));
                break;
            }
    for (std::size_t k = 0; k < bodies_.size(); ++k)
        bodies_[k].covered = areas[k] > 0.7 * bodies_[k].surface->area;
}

Bounds SolidParts::boundsOf(const Apparatus& part) const {
    Bounds all;
    for (const Body& body : bodies_)
        if (body.part == part)
            all.add(body.surface->bounds);
    return all;
}

void SolidParts::outline(const Apparatus& part, Color color, Primitives& out) const {
    for (const Body& body : bodies_)
        if (const Bounds& box = body.surface->bounds; body.part == part) {
            if (body.surface->triangles.size() <= mostOutlined && !look_.flat)
                out.addShape(*body.solid.shape, false, color, 1.4F);
            else
                out.addBox(box.middle(), box.high - box.low, color, 1.2F);
        }
}

/// The smallest that is near, or a part within another could not be reached.
std::optional<SolidParts::Hit> SolidParts::pickFlat(const Vec3& position, double reach) const {
    std::optional<Hit> hit;
    double least = HUGE_VAL;
    for (const Body& body : bodies_)
        if (const double size = body.surface->bounds.diagonal();
            size <= least && body.solid.shape->distance(position) <= reach) {
            least = size;
            hit = {body.part, position};
        }
    return hit;
}

/// What shows through a translucent solid is picked before it.
std::optional<SolidParts::Hit> SolidParts::pick(QPointF point, const Camera& camera) const {
    const ViewFrame view = camera.frame(UnitSystem::Si);
    const Vec3 aim = camera.unproject(point, view.target), eye = camera.eye().position;
    if (camera.flat())
        return pickFlat(aim, pickPixels * view.metresPerPixel);
    std::optional<Hit> hit;
    const auto offer = [&](const Body& body, const Vec3& position) {
        const bool opaque = qAlpha(body.solid.color) == 255;
        if (!hit ||
            std::pair(!opaque, length(position - eye)) < std::pair(!hit->opaque, length(hit->position - eye)))
            hit = {body.part, position, opaque};
    };
    for (const Body& body : bodies_) {
        const Shape& shape = *body.solid.shape;
        const Bounds& box = body.surface->bounds;
        const Vec3 way = normalized(aim - eye) * (length(box.middle() - eye) + box.diagonal());
        for (const Crossing& crossing : shape.crossings(eye, eye + way))
            if (const Vec3 position = eye + way * crossing.share;
                dot(position - body.middle, look_.into) >= 0)
                offer(body, position);
        if (const double along = dot(way, look_.into); along > 0)
            if (const Vec3 onCut = eye + way * (dot(body.middle - eye, look_.into) / along);
                shape.distance(onCut) <= pickPixels / camera.project(onCut).pixelsPerMetre)
                offer(body, onCut);
    }
    return hit;
}

} // namespace corpuscle
