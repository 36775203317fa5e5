#include "core/api/context.h"
#include "core/api/offer.h"
#include "core/base/display_units.h"
#include "plugins/fields/magnets/magnetic_source.h"

namespace corpuscle::magnetics {
namespace {

/// A rigid, even magnetisation, with a relative permeability of 1.
class Magnet : public MagneticSource {
public:
    static Description describe() {
        using namespace parameter;
        Parameter form = shape({"shape", Text::tr("Shape")});
        const QStringList types{"sphere", "box", "cylinder"};
        form.choices.removeIf([&](const Choice& type) { return !types.contains(type.value.toString()); });
        form.fields.removeIf([&](const Parameter& type) { return !types.contains(type.key); });
        return {.name = "magnet",
                .label = Text::tr("Magnet"),
                .help = Text::tr("A permanent magnet. Particles pass through it."),
                .parameters = {form, withAim(withSlider(
                                         vector({"remanence", Text::tr("Remanence"),
                                                 Text::tr("It points from the south pole to the north pole. "
                                                          "Neodymium has about 1.3 T.")},
                                                dimension::magneticField, {0, 0, 1})))},
                .sketch = sketch,
                .solids = solids,
                .adaptDefaults = adaptDefaults};
    }

    static std::unique_ptr<Magnet> make(const Values& values, const Context& context);

    explicit Magnet(const Values& values)
        : MagneticSource(shapeFrom(values.record("shape"))), remanence_(values.vector("remanence")) {}

    FieldTraits fieldTraits() const override { return {.magnetic = remanence_ != Vec3{}}; }

protected:
    const Vec3& remanence() const { return remanence_; }

    static Frame frameOfBox(const Values& shape) {
        return Frame::turned(shape.vector("position"), shape.vector("rotation"));
    }

private:
    static std::vector<Solid> solids(const Values& values, const World& /*world*/) {
        return {{shapeFrom(values.record("shape")), 0xff566078}};
    }

    /// The poles' letters, in the customary red and blue.
    static void sketch(const Values& values, const Canvas& /*canvas*/, Primitives& out) {
        const Values shape = values.record("shape");
        const Vec3 north = normalized(values.vector("remanence"));
        if (north == Vec3{})
            return;
        const Vec3 pole = north * (0.75 * extentAlong(shape, north));
        out.labels.push_back({shape.vector("position") + pole, Text::tr("N"), 0xffff6b5e, -1});
        out.labels.push_back({shape.vector("position") - pole, Text::tr("S"), 0xff5eb5ff, -1});
    }

    /// From the centre to the outer surface.
    static double extentAlong(const Values& shape, const Vec3& direction) {
        if (shape.text("type") == "sphere")
            return shape.number("radius");
        Vec3 local, half;
        if (shape.text("type") == "box") {
            local = frameOfBox(shape).toLocal(direction);
            half = shape.vector("size") / 2;
        } else {
            const Vec3 axis = normalized(shape.vector("axis"));
            local = {dot(direction, axis), length(cross(direction, axis))};
            half = {shape.number("length") / 2, shape.number("radius")};
        }
        double extent = length(half);
        for (std::size_t axis = 0; axis < 3; ++axis)
            if (local[axis] != 0)
                extent = std::min(extent, half[axis] / std::abs(local[axis]));
        return extent;
    }

    /// A bar along x. Near its poles, B is about a tenth of the remanence.
    static void adaptDefaults(Values& values, const Surroundings& around) {
        const double width = fittingLength(around, 0.1);
        Values shape = values.record("shape");
        shape.set("position", toJson(around.centre));
        shape.set("size", toJson({3 * width, width, width}));
        values.set("shape", shape.json());
        const double remanence = 10 * fittingField(around).value_or(0.1);
        values.set("remanence", toJson({roundAbove(remanence, dimension::magneticField, UnitSystem::Si)}));
    }

    Vec3 remanence_;
};

/// B is ⅔ of the remanence inside, and a dipole's outside.
class BallMagnet final : public Magnet {
public:
    BallMagnet(const Values& values, const Values& shape)
        : Magnet(values), centre_(shape.vector("position")), radius_(shape.number("radius")) {}

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        parallelRanges(fields.magnetic[0].size(), [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i)
                addVectorAt(fields.magnetic, i, fieldAt((vectorAt(points, i) - centre_) * (1 / radius_)));
        });
    }

private:
    Vec3 fieldAt(const Vec3& r) const {
        const double inverse = 1 / squaredLength(r);
        return inverse > 1 ? remanence() * (2.0 / 3)
                           : (r * (dot(remanence(), r) * inverse) - remanence() * (1.0 / 3)) *
                                 (inverse * std::sqrt(inverse));
    }

    double steepnessOf(const Way& way) const override {
        return way.steepnessAt(length(way.middle - centre_), radius_);
    }

    Vec3 centre_;
    double radius_;
};

class BarMagnet final : public Magnet {
public:
    BarMagnet(const Values& values, const Values& shape)
        : Magnet(values),
          frame_(frameOfBox(shape)),
          size_(shape.vector("size")),
          edges_(shapeFrom(shape)->wireframe()) {}

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        addBox(frame_, size_, frame_.toLocal(remanence()), points, fields);
    }

private:
    double steepnessOf(const Way& way) const override {
        const double width = edgeWidth * std::ranges::min(size_);
        if (const double fromAfar =
                way.steepnessAt(length(way.middle - frame_.origin) - length(size_) / 2, width);
            fromAfar < 0.5)
            return fromAfar;
        double steepness = 0;
        for (const Polyline& line : edges_)
            for (std::size_t k = 0; k + 1 < line.size(); ++k)
                steepness = std::max(steepness, way.steepnessBeside(line[k], line[k + 1], width));
        return steepness;
    }

    Frame frame_;
    Vec3 size_;
    std::vector<Polyline> edges_;
};

/// A bore is a second cylinder of the opposite remanence.
class RoundMagnet final : public Magnet {
public:
    RoundMagnet(const Values& values, const Values& shape) : Magnet(values) {
        const Frame frame = Frame::about(shape.vector("position"), normalized(shape.vector("axis")));
        for (const auto& [key, sign] : {std::pair("radius", 1.0), std::pair("inner_radius", -1.0)})
            if (shape.number(key) > 0)
                cylinders_.push_back(
                    {{frame, shape.number(key), shape.number("length")}, frame.toLocal(remanence()) * sign});
    }

    void addFields(const ConstVectors& points, double /*time*/, const Fields& fields) const override {
        for (const auto& [mantle, own] : cylinders_)
            addCylinder(mantle, own, points, fields);
    }

private:
    double steepnessOf(const Way& way) const override {
        double steepness = 0;
        for (const auto& [mantle, own] : cylinders_)
            steepness = std::max(
                steepness, way.steepnessBeside(mantle, edgeWidth * std::min(mantle.radius, mantle.length)));
        return steepness;
    }

    std::vector<std::pair<Winding, Vec3>> cylinders_;
};

std::unique_ptr<Magnet> Magnet::make(const Values& values, const Context& /*context*/) {
    const Values shape = values.record("shape");
    if (shapeFrom(shape)->isSheet())
        throw InputError(Text::tr("a magnet needs a volume, but its shape is a sheet"));
    if (shape.text("type") == "sphere")
        return std::make_unique<BallMagnet>(values, shape);
    if (shape.text("type") == "box")
        return std::make_unique<BarMagnet>(values, shape);
    return std::make_unique<RoundMagnet>(values, shape);
}

const Offer<Magnet> offer;

} // namespace
} // namespace corpuscle::magnetics
