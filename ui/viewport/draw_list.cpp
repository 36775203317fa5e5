#include "ui/viewport/draw_list.h"

#include <cmath>

namespace corpuscle {
namespace {

constexpr std::size_t crowd = 2000;
constexpr float largestPointRadius = 8;
constexpr double pickReach = 6;
/// Keeps a sphere that fills the view within what floats and the rasteriser can hold.
constexpr double largestRadius = 1e5;
/// Of its depth: what lies on a surface is drawn before it.
constexpr double lifted = 0.998;

double lengthOf(QPointF vector) {
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

Vec3 between(const Vec3& a, const Vec3& b, double share) {
    return {std::lerp(a[0], b[0], share), std::lerp(a[1], b[1], share), std::lerp(a[2], b[2], share)};
}

bool missesBox(QPointF a, QPointF b, const QRectF& box) {
    return std::max(a.x(), b.x()) < box.left() || std::min(a.x(), b.x()) > box.right() ||
           std::max(a.y(), b.y()) < box.top() || std::min(a.y(), b.y()) > box.bottom();
}

void addSquare(SpriteVertex vertex, std::vector<SpriteVertex>& triangles) {
    using Signs = std::pair<std::int8_t, std::int8_t>;
    for (const Signs& corner :
         {Signs{-1, -1}, Signs{1, -1}, Signs{1, 1}, Signs{-1, -1}, Signs{1, 1}, Signs{-1, 1}}) {
        std::tie(vertex.cornerX, vertex.cornerY) = corner;
        triangles.push_back(vertex);
    }
}

} // namespace

void DrawList::build(const Primitives& primitives, const Camera& camera, const InScene& inScene) {
    bounds_ = QRectF({}, camera.size()).adjusted(-4, -4, 4, 4);
    lines.clear();
    addLines(primitives.lines, camera, inScene.lines);
    for (std::size_t i = 0; i < primitives.arrows.size(); ++i)
        addArrow(primitives.arrows[i], camera, i < inScene.arrows);
    addSprites(primitives, camera, inScene.sprites);

    labels.clear();
    for (const Label& label : primitives.labels) {
        const Projection seen = camera.project(label.position);
        if (seen.depth > nearestDepth && bounds_.contains(seen.point))
            labels.push_back(
                {seen.point, label.text, label.color,
                 label.clearance < 0 ? -1 : std::max(label.clearance * seen.pixelsPerMetre + 5, 11.0),
                 label.boxed});
    }
    glows.clear();
    for (const Sprite& glow : primitives.glows)
        if (const auto disc = discOf(glow, camera))
            addSquare(disc->vertex, glows);
}

std::optional<DrawList::Disc> DrawList::discOf(const Sprite& sprite, const Camera& camera) const {
    const Projection seen = camera.project(sprite.position);
    const double radius =
        std::clamp<double>(sprite.radius * seen.pixelsPerMetre, sprite.leastPixels, largestRadius);
    const QPointF reach(radius, radius);
    if (!(seen.depth > nearestDepth) || missesBox(seen.point - reach, seen.point + reach, bounds_))
        return std::nullopt;
    return Disc{{static_cast<float>(seen.point.x()), static_cast<float>(seen.point.y()),
                 static_cast<float>(radius), clipDepthOf(seen.depth * lifted), 0, 0,
                 static_cast<std::int8_t>(sprite.mark), sprite.color, sprite.rim},
                static_cast<float>(seen.depth),
                sprite.particle};
}

void DrawList::addSprites(const Primitives& primitives, const Camera& camera, std::size_t inScene) {
    discs_.clear();
    points.clear();
    squares.clear();
    const std::vector<Sprite> singled = swarm.build(primitives.swarm, camera);
    for (const std::vector<Sprite>* sprites : {&singled, &primitives.sprites})
        for (std::size_t i = 0; i < sprites->size(); ++i)
            if (const auto disc = discOf((*sprites)[i], camera)) {
                discs_.push_back(*disc);
                if (sprites != &singled && i >= inScene)
                    discs_.back().vertex.depth = -1;
            }
    // In a great crowd the sprites are specks, whose order cannot be seen.
    if (!camera.flat() && discs_.size() <= 10 * crowd)
        std::ranges::stable_sort(discs_, std::greater(), &Disc::depth);

    for (const Disc& disc : discs_) {
        if (discs_.size() > crowd && disc.vertex.radius <= largestPointRadius)
            points.push_back(disc.vertex);
        else
            addSquare(disc.vertex, squares);
    }
}

void DrawList::addLines(const std::vector<LinePoint>& path, const Camera& camera, std::size_t inScene) {
    Projection previous;
    for (std::size_t i = 0; i < path.size(); ++i) {
        Projection to = camera.project(path[i].position);
        Projection from = std::exchange(previous, to);
        if (i == 0 || path[i].width == 0 || std::max(from.depth, to.depth) <= nearestDepth) {
            endLine();
            continue;
        }
        const bool leaves = to.depth < nearestDepth;
        if (leaves || from.depth < nearestDepth) {
            const double share = (nearestDepth - from.depth) / (to.depth - from.depth);
            (leaves ? to : from) = camera.project(between(path[i - 1].position, path[i].position, share));
        }
        if (missesBox(from.point, to.point, bounds_)) {
            endLine();
            continue;
        }
        if (corners_.empty())
            corners_.push_back({from.point, path[i - 1].color, path[i].width, i < inScene ? from.depth : 0});
        corners_.push_back({to.point, path[i].color, path[i].width, i < inScene ? to.depth : 0});
        if (leaves)
            endLine();
    }
    endLine();
}

void DrawList::addArrow(const Arrow& arrow, const Camera& camera, bool inScene) {
    const Projection from = camera.project(arrow.from);
    const Projection to = camera.project(arrow.to);
    const QPointF shaft = to.point - from.point;
    const double length = lengthOf(shaft);
    if (std::min(from.depth, to.depth) < nearestDepth || !(length > 1) ||
        missesBox(from.point, to.point, bounds_))
        return;
    // The head is a stretch of ribbon that narrows to nothing.
    const double head = std::min(4 + 3.0 * arrow.width, 0.6 * length);
    const QPointF neck = to.point - shaft * (head / length);
    const double tail = inScene ? from.depth : 0, tip = inScene ? to.depth : 0;
    corners_ = {{from.point, arrow.color, arrow.width, tail},
                {neck, arrow.color, arrow.width, tip},
                {neck, arrow.color, static_cast<float>(0.8 * head), tip},
                {to.point, arrow.color, 0, tip}};
    endLine();
}

void DrawList::endLine() {
    for (std::size_t i = 0; i < corners_.size(); ++i) {
        const Corner& corner = corners_[i];
        const auto direction = [](QPointF step) { return step.isNull() ? step : step / lengthOf(step); };
        const QPointF in = direction(corner.point - corners_[i == 0 ? 0 : i - 1].point);
        const QPointF out = direction(corners_[std::min(i + 1, corners_.size() - 1)].point - corner.point);
        const QPointF along = direction(in + out);
        // At a bend the ribbon widens to keep its width, and a half pixel more on each side is for smoothing.
        const double stretch =
            1 / std::max({QPointF::dotProduct(along, in), QPointF::dotProduct(along, out), 0.5});
        const float reach = corner.width / 2 + 0.5F;
        for (const float side : {-reach, reach}) {
            const QPointF edge = corner.point + QPointF(-along.y(), along.x()) * (side * stretch);
            lines.push_back({static_cast<float>(edge.x()), static_cast<float>(edge.y()), side,
                             corner.width / 2, corner.color, clipDepthOf(corner.depth * lifted)});
            // Repeating both ends joins the ribbons by triangles without area.
            if ((i == 0 && side < 0) || (i + 1 == corners_.size() && side > 0))
                lines.push_back(lines.back());
        }
    }
    corners_.clear();
}

ParticleId DrawList::pick(QPointF point) const {
    ParticleId nearest = noParticle;
    double leastGap = pickReach;
    swarm.forEachSpeck([&](QPointF speck, ParticleId particle) {
        if (const QPointF gap = point - speck; QPointF::dotProduct(gap, gap) <= leastGap * leastGap) {
            leastGap = lengthOf(gap);
            nearest = particle;
        }
    });
    for (const Disc& disc : discs_) {
        const double gap =
            std::max(0.0, lengthOf(point - QPointF(disc.vertex.x, disc.vertex.y)) - disc.vertex.radius);
        if (disc.particle != noParticle && gap <= leastGap) {
            leastGap = gap;
            nearest = disc.particle;
        }
    }
    return nearest;
}

std::vector<ParticleId> DrawList::particlesIn(const QRectF& box) const {
    std::vector<ParticleId> inside;
    swarm.forEachSpeck([&](QPointF speck, ParticleId particle) {
        if (box.contains(speck))
            inside.push_back(particle);
    });
    for (const Disc& disc : discs_)
        if (disc.particle != noParticle && box.contains(disc.vertex.x, disc.vertex.y))
            inside.push_back(disc.particle);
    return inside;
}

} // namespace corpuscle
