#include "core/model/geometry/polyhedron.h"

#include "core/base/error.h"
#include "core/model/geometry/mesh_files.h"
#include "core/model/geometry/mesh_repair.h"
#include "core/model/geometry/outline.h"
#include "core/model/geometry/pieces.h"

#include <future>
#include <list>
#include <mutex>

namespace corpuscle {
namespace {

/// The faces that were asked for last, since a shape is made anew for each picture and each worker. A refusal
/// is kept too.
class RecentFaces {
public:
    std::shared_ptr<const Faces> get(const QByteArray& content, const std::function<Faces()>& make) {
        return find(content, make).get();
    }

private:
    using Result = std::shared_future<std::shared_ptr<const Faces>>;
    static constexpr std::size_t mostEntries = 64;
    static constexpr qsizetype mostBytes = qsizetype{1} << 28U;

    Result find(const QByteArray& content, const std::function<Faces()>& make) {
        const std::scoped_lock lock(mutex_);
        // A scene shares its files' bytes, so they seldom need comparing.
        auto found = std::ranges::find_if(
            entries_, [&](const auto& entry) { return entry.first.isSharedWith(content); });
        if (found == entries_.end())
            found = std::ranges::find(entries_, content, &Entry::first);
        if (found != entries_.end()) {
            found->first = content;
            entries_.splice(entries_.begin(), entries_, found);
            return found->second;
        }
        bytes_ += content.size();
        while (!entries_.empty() && (entries_.size() >= mostEntries || bytes_ > mostBytes)) {
            bytes_ -= entries_.back().first.size();
            entries_.pop_back();
        }
        // The first thread to wait for it does the work, outside the lock.
        const auto work = [make] { return std::make_shared<const Faces>(make()); };
        return entries_.emplace_front(content, std::async(std::launch::deferred, work)).second;
    }

    using Entry = std::pair<QByteArray, Result>;
    std::mutex mutex_;
    std::list<Entry> entries_;
    qsizetype bytes_ = 0;
};

/// Closed and anticlockwise. Throws InputError.
Polyline rimOf(Polyline outline) {
    if (!outline.empty())
        outline.push_back(outline.front());
    Polyline rim = withoutRepeats(std::move(outline));
    if (rim.size() < 4)
        throw InputError(Text::tr("it needs at least %1 different points").arg(3));
    requireSimple(rim);
    if (signedArea(rim) < 0)
        std::ranges::reverse(rim);
    return rim;
}

Faces extruded(const Polyline& rim, double depth) {
    if (depth == 0)
        return {TriangleTree(triangulated(rim)), false, {rim}};
    const Vec3 up{0, 0, depth / 2};
    std::vector<Triangle> triangles;
    for (const auto& [a, b, c] : triangulated(rim)) {
        triangles.push_back({a + up, b + up, c + up});
        triangles.push_back({a - up, c - up, b - up});
    }
    std::vector<Polyline> lines{{rim[0] - up}, {rim[0] + up}};
    for (std::size_t k = 1; k < rim.size(); ++k) {
        const Vec3 &a = rim[k - 1], &b = rim[k];
        triangles.push_back({a - up, b - up, b + up});
        triangles.push_back({a - up, b + up, a + up});
        lines[0].push_back(b - up);
        lines[1].push_back(b + up);
        lines.push_back({b - up, b + up});
    }
    return {TriangleTree(std::move(triangles)), true, std::move(lines)};
}

std::shared_ptr<const Faces> facesOfPrism(const Polyline& outline, double depth) {
    static RecentFaces recent;
    QByteArray content(reinterpret_cast<const char*>(outline.data()),
                       static_cast<qsizetype>(outline.size() * sizeof(Vec3)));
    content.append(reinterpret_cast<const char*>(&depth), sizeof depth);
    return recent.get(content, [=] { return extruded(rimOf(outline), depth); });
}

std::shared_ptr<const Faces> facesOfFile(const QByteArray& content) {
    static RecentFaces recent;
    return recent.get(content, [=] { return repaired(readTriangles(content)); });
}

} // namespace

Polyhedron::Polyhedron(std::shared_ptr<const Faces> faces, const Placement& placement)
    : Shape(placement.centre),
      faces_(std::move(faces)),
      axes_(turnedAxes(placement.degrees)),
      unit_(placement.unit) {}

Vec3 Polyhedron::toLocal(const Vec3& point) const {
    const Vec3 offset = point - centre();
    return Vec3{dot(offset, axes_[0]), dot(offset, axes_[1]), dot(offset, axes_[2])} / unit_;
}

bool Polyhedron::contains(const Vec3& point) const {
    const Vec3 local = toLocal(point);
    return faces_->closed && local[0] >= faces_->tree.bounds().low[0] &&
           faces_->tree.crossedOnLeaving(local).size() % 2 == 1;
}

double Polyhedron::distance(const Vec3& point) const {
    return faces_->tree.distance(toLocal(point)) * (contains(point) ? -unit_ : unit_);
}

Crossings Polyhedron::crossings(const Vec3& from, const Vec3& to) const {
    const Vec3 a = toLocal(from), b = toLocal(to);
    Crossings found;
    for (const std::size_t index : faces_->tree.crossedBy(a, b)) {
        const Triangle& corners = faces_->tree.triangles()[index];
        const Vec3 normal = normalized(areaNormal(corners));
        const double before = std::abs(dot(a - corners[0], normal)),
                     after = std::abs(dot(b - corners[0], normal));
        found.append({before > 0 ? before / (before + after) : 0, turned(normal)});
    }
    putInOrder(found, *this, from, to);
    return found;
}

double Polyhedron::scale() const {
    const Bounds& box = faces_->tree.bounds();
    double least = box.diagonal();
    // A flat sheet may be as thick as its file's rounding.
    for (const double edge : box.high - box.low)
        if (faces_->closed || edge > 1e-3 * box.diagonal())
            least = std::min(least, edge);
    return least / 2 * unit_;
}

std::vector<Triangle> Polyhedron::surfaceMesh(int /*sides*/) const {
    std::vector<Triangle> mesh;
    mesh.reserve(faces_->tree.triangles().size());
    for (const Triangle& corners : faces_->tree.triangles())
        if (!hasNoArea(corners))
            mesh.push_back({toWorld(corners[0]), toWorld(corners[1]), toWorld(corners[2])});
    return mesh;
}

std::vector<Polyline> Polyhedron::wireframe() const {
    std::vector<Polyline> lines = faces_->lines;
    for (Polyline& line : lines)
        for (Vec3& point : line)
            point = toWorld(point);
    return lines;
}

Prism::Prism(const Polyline& outline, double depth, const Placement& placement)
    : Polyhedron(facesOfPrism(outline, depth), placement), outline_(outline), depth_(depth) {}

std::vector<Shape::Handle> Prism::handles() const {
    std::vector<Handle> all;
    for (std::size_t k = 0; k < outline_.size(); ++k)
        if (k == 0 || outline_[k] != outline_[0])
            all.push_back({"outline", toWorld(outline_[k]), [this, k](const Vec3& point) {
                               const Vec3 local = toLocal(point);
                               return withPointMoved(outline_, k, {local[0], local[1], 0}, rimOf);
                           }});
    if (depth_ > 0)
        all.push_back({"depth", toWorld({0, 0, depth_ / 2}),
                       [this](const Vec3& point) { return 2 * std::abs(toLocal(point)[2]); }});
    return all;
}

Mesh::Mesh(const QByteArray& content, double magnified, const Placement& placement)
    : Polyhedron(facesOfFile(content), {placement.centre, placement.degrees, placement.unit * magnified}),
      magnified_(magnified) {}

/// At the corner of its bounds that is farthest from its origin, in the plane halfway up.
std::vector<Shape::Handle> Mesh::handles() const {
    const Bounds& box = faces().tree.bounds();
    Vec3 corner = box.middle();
    for (std::size_t axis = 0; axis < 2; ++axis)
        corner[axis] = corner[axis] < 0 ? box.low[axis] : box.high[axis];
    return {{"scale", toWorld(corner), [this, corner](const Vec3& point) {
                 return magnified_ * std::max(1e-3, length(toLocal(point)) / length(corner));
             }}};
}

} // namespace corpuscle
