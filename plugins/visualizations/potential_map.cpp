#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "plugins/visualizations/palette.h"
#include "plugins/visualizations/slice.h"

namespace corpuscle {
namespace {

class PotentialMap : public Visualization {
public:
    static Description describe() {
        return {.name = "potential-map",
                .label = Text::tr("Potential map"),
                .help = Text::tr("Orange where the potential is positive, blue where it is negative."),
                .parameters = Parameters{parameter::number(
                                  {"scale", Text::tr("Full colour"),
                                   Text::tr("In volts, or J/kg for gravity. 0 follows the scene.")},
                                  dimension::none, 0, notNegative)} +
                              Slice::parameters(),
                .order = 5};
    }

    PotentialMap(const Values& values, const World& world)
        : slice_(values, world), scale_(values.number("scale")) {}

    Traits traits() const override { return {.drawsField = true}; }

    void drawField(const Viewing& viewing, const Particles& /*particles*/, Field& field,
                   Primitives& out) const override {
        const SampledPlane plane = slice_.sample(field, viewing.view, 5 * viewing.view.metresPerPixel, true);
        // Unlike that of a point charge, an electrode's potential has a limit, which the colours should
        // reach. The error of a rough field must not lift a round voltage to the next scale.
        const bool external = field.outline().external;
        const double typical = field.apparatus().conductors.empty()
                                   ? palette::typicalSize(plane.potentialSizes(), 0.95, external)
                                   : 0.97 * palette::typicalSize(plane.potentialSizes(), 0.999, external);
        if (typical == 0)
            return;
        const Dimension dimension = field.outline().potentialDimension();
        const double scale = palette::scaleFor(scale_, typical, dimension, viewing.units);

        Image image{.corner = plane.points[0], .columns = static_cast<int>(plane.columns)};
        image.corner[plane.across] -= plane.spacing / 2;
        image.corner[plane.up] -= plane.spacing / 2;
        image.across[plane.across] = plane.spacing * static_cast<double>(plane.columns);
        image.up[plane.up] = plane.spacing * static_cast<double>(plane.rows);
        for (const Field::Value& value : plane.values)
            image.pixels.push_back(colorOf(value.potential / scale));
        out.images.push_back(std::move(image));
        out.keys.push_back({.text = Text::tr("Potential"),
                            .low = viewing.format(-scale, dimension),
                            .high = viewing.format(scale, dimension)});
        for (int step = -10; step <= 10; ++step)
            out.keys.back().ramp.push_back(colorOf(step / 10.0));
    }

private:
    static Color colorOf(double share) {
        return std::isnan(share) ? 0
                                 : withOpacity(Sprite::colorOf(share), 0.6 * std::min(std::abs(share), 1.0));
    }

    Slice slice_;
    double scale_;
};

const Offer<PotentialMap> offer;

} // namespace
} // namespace corpuscle
