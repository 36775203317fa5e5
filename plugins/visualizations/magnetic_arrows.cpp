#include "core/api/offer.h"
#include "plugins/visualizations/palette.h"
#include "plugins/visualizations/slice.h"

namespace corpuscle {
namespace {

class MagneticArrows : public Visualization {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "magnetic-arrows",
                .label = Text::tr("Magnetic field arrows"),
                .help = Text::tr("The direction of B. In two dimensions, a dot points out of the screen and "
                                 "a cross into it."),
                .parameters =
                    Parameters{number({"scale", Text::tr("Full strength"), Text::tr("0 follows the scene.")},
                                      dimension::magneticField, 0, notNegative),
                               number({"spacing", Text::tr("Spacing"), Text::tr("0 follows the zoom.")},
                                      dimension::length, 0, notNegative)} +
                    Slice::parameters(),
                .order = 21};
    }

    MagneticArrows(const Values& values, const World& world)
        : slice_(values, world),
          scale_(values.number("scale")),
          spacing_(values.number("spacing")),
          world_(world) {}

    Traits traits() const override { return {.drawsField = true}; }

    void drawField(const Viewing& viewing, const Particles& /*particles*/, Field& field,
                   Primitives& out) const override {
        const double pixel = viewing.view.metresPerPixel;
        // At twice the spacing of E's arrows, these stand between them.
        const double spacing = spacing_ > 8 * pixel ? spacing_ : 2 * arrowSpacing(viewing.view);
        const SampledPlane plane = slice_.sample(field, viewing.view, spacing, true);
        std::vector<double> strengths(plane.values.size());
        std::ranges::transform(plane.values, strengths.begin(),
                               [](const Field::Value& value) { return length(value.magnetic); });
        const double typical = palette::typicalSize(strengths, 0.85, field.outline().magnetic);
        if (typical == 0)
            return;
        const double scale = palette::scaleFor(scale_, typical, dimension::magneticField, viewing.units);
        const double full = std::min(0.7 * spacing, 28 * pixel);
        const Color ink = palette::legible(palette::magnetic, viewing.ink);
        const auto colorOf = [ink](double share) {
            return withOpacity(ink, 1.4 * palette::arrowOpacity(share));
        };

        for (std::size_t i = 0; i < strengths.size(); ++i) {
            const double share = strengths[i] / scale;
            if (!std::isfinite(share) || share < 0.005)
                continue;
            const Vec3 &point = plane.points[i], direction = plane.values[i].magnetic / strengths[i];
            const Vec3 shown = world_.flattened(direction);
            if (length(shown) > 0.2)
                out.arrows.push_back(
                    {point - shown * (full / 2), point + shown * (full / 2), colorOf(share), 1.3F});
            if (const double rising = direction[2] - shown[2]; std::abs(rising) > 0.2)
                drawEndOn(point, rising * pixel, colorOf(share), out);
        }
        out.keys.push_back(
            {.text = Text::tr("%1 or more").arg(viewing.format(scale, dimension::magneticField)),
             .arrow = full / pixel,
             .color = colorOf(1)});
    }

private:
    /// The point of an arrow, in a ring that tells it from a particle, or its feathers if `size` is negative.
    static void drawEndOn(const Vec3& point, double size, Color color, Primitives& out) {
        if (size < 0) {
            for (const Vec3& arm : {Vec3{4, 4}, Vec3{4, -4}})
                out.addLine(point - arm * size, point + arm * size, color, 1.3F);
            return;
        }
        out.addPolyline(circle(point, {0, 0, 1}, 5.5 * size, 10), color, 1);
        out.addLine(point - Vec3{1.3 * size}, point + Vec3{1.3 * size}, color, 2.6F);
    }

    Slice slice_;
    double scale_, spacing_;
    World world_;
};

const Offer<MagneticArrows> offer;

} // namespace
} // namespace corpuscle
