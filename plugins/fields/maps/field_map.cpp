#include "core/api/context.h"
#include "core/api/offer.h"
#include "core/api/piecewise.h"
#include "plugins/fields/frame.h"
#include "plugins/fields/maps/smooth_map.h"

#include <QHash>

#include <mutex>

namespace corpuscle::maps {
namespace {

/// A step crosses no more cells than this, or it might miss what the table holds.
constexpr double mostCells = 3;
/// A spline's third derivative jumps from cell to cell. Following that more closely than this takes many
/// steps in each cell, and tables are seldom as exact.
constexpr double noise = 1e-6;

/// The grids of the files that runs have read. A sketch is drawn on the window's thread, which must not read
/// a table itself.
class KnownGrids {
public:
    void note(const QByteArray& content, const Grid& grid) {
        const std::scoped_lock lock(mutex_);
        grids_[keyOf(content)] = grid;
    }

    std::optional<Grid> find(const QByteArray& content) {
        const std::scoped_lock lock(mutex_);
        const auto found = grids_.constFind(keyOf(content));
        return found != grids_.cend() ? std::optional(*found) : std::nullopt;
    }

private:
    static std::size_t keyOf(const QByteArray& content) {
        return qHashMulti(0, content.size(), content.left(4096), content.right(4096));
    }

    std::mutex mutex_;
    QHash<std::size_t, Grid> grids_;
};

KnownGrids& knownGrids() {
    static KnownGrids grids;
    return grids;
}

Frame frameOf(const Values& values) {
    return Frame::turned(values.vector("position"), values.vector("rotation"));
}

/// Fields from a table, and none outside it. With V, the energy q·V is kept within the map. The step of V at
/// its edge exerts no force, and is booked.
class FieldMap : public FieldSource, public Piecewise {
public:
    static Description describe() {
        using namespace parameter;
        return {
            .name = "field-map",
            .label = Text::tr("Field map"),
            .help = Text::tr("Electric and magnetic fields from a table of values on a regular grid."),
            .parameters =
                {file({"file", Text::tr("File"),
                       Text::tr("A table of x, y and z, or of r and z, with columns such as Ex, Bz or V.")}),
                 withSlider(number({"scale", Text::tr("Factor"), Text::tr("Multiplies the fields.")},
                                   dimension::none, 1)),
                 withHandle(vector({"position", Text::tr("Position"), Text::tr("Of the table's origin.")},
                                   dimension::length)),
                 axialVector(
                     {"rotation", Text::tr("Rotation"), Text::tr("In degrees, about x, then y, then z.")},
                     dimension::none)},
            .sketch = sketch,
            .adaptDefaults =
                [](Values& values, const Surroundings& around) {
                    values.set("position", toJson(around.centre));
                },
            .sample = "z,V,Bz\n-20,4,1\n-10,1,2\n0,0,3\n10,1,2\n20,4,1\n"};
    }

    FieldMap(const Values& values, const Context& context)
        : frame_(frameOf(values)), scale_(values.number("scale")) {
        const QByteArray content = context.world().file(values.text("file"));
        map_ = context.cached(content, static_cast<std::size_t>(content.size()), [&] {
            return SmoothMap(within(values.text("file"), [&] { return readFieldTable(content); }));
        });
        knownGrids().note(content, map_->grid());
    }

    FieldTraits fieldTraits() const override {
        return {.electric = map_->hasElectric(),
                .magnetic = map_->hasMagnetic(),
                .nonconservative = map_->hasElectric() && !map_->hasPotential(),
                .noise = noise};
    }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        parallelRanges(points[0].size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                fields.add(i, at(vectorAt(points, i), fields));
        });
    }

    Features features() const override { return {.edges = true, .steep = true}; }

    Survey survey(const Point& low, const Point& high) const override {
        if (low.charge == 0)
            return {};
        const Vec3 middle = map_->coordinatesOf(toLocal((low.position + high.position) / 2));
        Vec3 half;
        for (std::size_t axis = 0; axis < 3; ++axis)
            for (std::size_t k = 0; k < 3; ++k)
                half[axis] += std::abs(frame_.axes[axis][k]) * (high.position[k] - low.position[k]) / 2;
        // The margin is for the rounding of a way that ends on the edge.
        half = map_->coordinatesOf(half) * 1.01;

        Survey found;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Ticks& ticks = map_->grid().ticks[axis];
            if (ticks.count == 1)
                continue;
            const double most = middle[axis] + half[axis];
            const double least =
                std::max(middle[axis] - half[axis],
                         map_->grid().round && axis == 0 ? 0.0 : std::numeric_limits<double>::lowest());
            if (most < ticks.low || least > ticks.high)
                return {};
            found.edge |= least < ticks.low || most > ticks.high;
            found.steepness = std::max(found.steepness, (most - least) / (mostCells * ticks.spacing()));
        }
        return found;
    }

    std::uint64_t pieceAt(const Point& point) const override {
        return point.charge != 0 && map_->contains(toLocal(point.position)) ? 1 : 0;
    }

    Jump jumpBetween(const Point& before, const Point& after) const override {
        VectorBuffer room(1);
        const Fields all{room.columns(), room.columns(), room.flat()};
        const FieldValue old = at(before.position, all), now = at(after.position, all);
        return {.force = (now.electric - old.electric) * after.charge,
                .magneticField = now.magnetic - old.magnetic,
                .nonconservative = !map_->hasPotential(),
                .energy = (now.potential - old.potential) * after.charge};
    }

private:
    Vec3 toLocal(const Vec3& point) const { return frame_.toLocal(point - frame_.origin); }

    FieldValue at(const Vec3& point, const Fields& wanted) const {
        const Vec3 local = toLocal(point);
        if (!map_->contains(local))
            return {};
        const FieldValue value = map_->at(local, wanted);
        return {frame_.toWorld(value.electric) * scale_, frame_.toWorld(value.magnetic) * scale_,
                value.potential * scale_};
    }

    /// Where it ends. It is drawn flat along a coordinate that it does not depend on.
    static void sketch(const Values& values, const Canvas& canvas, Primitives& out) {
        const std::optional<Grid> grid = knownGrids().find(canvas.world.files.value(values.text("file")));
        if (!grid)
            return;
        const auto& [x, y, z] = grid->ticks;
        const Vec3 low{x.low, y.low, z.low}, high{x.high, y.high, z.high};
        const Frame frame = frameOf(values);
        const bool flat = canvas.world.dimensions == 2;
        const Color color = withOpacity(canvas.ink, 0.45);
        if (grid->round)
            out.addShape(Cylinder(frame.origin + frame.axes[2] * ((z.low + z.high) / 2), frame.axes[2],
                                  {x.high, std::max(x.low, 0.0), z.high - z.low}),
                         flat, color, 1.5F);
        else
            out.addShape(
                Cuboid(frame.origin + frame.toWorld((low + high) / 2), high - low, values.vector("rotation")),
                flat, color, 1.5F);
    }

    Frame frame_;
    double scale_;
    std::shared_ptr<const SmoothMap> map_;
};

const Offer<FieldMap> offer;

} // namespace
} // namespace corpuscle::maps
