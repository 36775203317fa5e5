#include "core/api/field_source.h"
#include "core/api/offer.h"
#include "core/api/piecewise.h"

namespace corpuscle {
namespace {

using namespace parameter;

struct Region {
    Vec3 centre, size, electric, magnetic;
};

Region regionOf(const Values& values, const World& world) {
    return {world.flattened(values.vector("position")), world.flattened(values.vector("size")),
            values.vector("E"), values.vector("B")};
}

/// Uniform fields inside a box, and none outside. With such sharp edges no potential fits E everywhere, so
/// its work is booked instead of stored; the potential that probes show holds within the box.
class FieldRegion : public FieldSource, public Piecewise {
public:
    static Description describe() {
        return {
            .name = "field-region",
            .label = Text::tr("Field region"),
            .help = Text::tr("Uniform electric and magnetic fields inside a box that can be dragged."),
            .parameters = {withSlider(vector({"E", Text::tr("Electric field")}, dimension::electricField)),
                           withSlider(
                               axialVector({"B", Text::tr("Magnetic field")}, dimension::magneticField)),
                           withHandle(vector({"position", Text::tr("Centre")}, dimension::length)),
                           vector({"size", Text::tr("Size")}, dimension::length, {4, 4, 4}, positive)},
            .sketch = [](const Values& values, const Canvas& canvas, Primitives& out) {
                const Region box = regionOf(values, canvas.world);
                out.addBox(box.centre, box.size, withOpacity(canvas.ink, 0.45), 1.5F);
            }};
    }

    FieldRegion(const Values& values, const World& world)
        : region_(regionOf(values, world)), box_(region_.centre, region_.size) {}

    FieldTraits fieldTraits() const override {
        return {.electric = region_.electric != Vec3{},
                .magnetic = region_.magnetic != Vec3{},
                .nonconservative = true};
    }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        for (std::size_t i = 0; i < points[0].size(); ++i)
            if (const Vec3 point = vectorAt(points, i); box_.contains(point))
                fields.add(
                    i, {region_.electric, region_.magnetic, -dot(region_.electric, point - region_.centre)});
    }

    Features features() const override { return {.edges = true}; }

    Survey survey(const Point& low, const Point& high) const override {
        if (low.charge == 0)
            return {};
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (low.position[axis] - region_.centre[axis] > region_.size[axis] / 2 ||
                region_.centre[axis] - high.position[axis] > region_.size[axis] / 2)
                return {};
        return {.edge = !box_.contains(low.position) || !box_.contains(high.position)};
    }

    std::uint64_t pieceAt(const Point& point) const override { return box_.contains(point.position) ? 1 : 0; }

    Jump jumpBetween(const Point& /*before*/, const Point& after) const override {
        const double sense = box_.contains(after.position) ? 1 : -1;
        return {region_.electric * (sense * after.charge), region_.magnetic * sense, true};
    }

private:
    Region region_;
    Cuboid box_;
};

const Offer<FieldRegion> offerFieldRegion;

} // namespace
} // namespace corpuscle
