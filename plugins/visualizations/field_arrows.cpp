#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "plugins/visualizations/palette.h"
#include "plugins/visualizations/slice.h"

namespace corpuscle {
namespace {

class FieldArrows : public Visualization {
public:
    static Description describe() {
        using namespace parameter;
        return {.name = "field-arrows",
                .label = Text::tr("Field arrows"),
                .help = Text::tr("The electric field or, without one, gravity's."),
                .parameters =
                    Parameters{
                        withShortcut(
                            choice({"mode", Text::tr("Mode"), Text::tr("How strength is shown.")},
                                   {{"brightness", Text::tr("Brightness")}, {"length", Text::tr("Length")}}),
                            "M"),
                        number({"scale", Text::tr("Full strength"),
                                Text::tr("In V/m, or m/s² for gravity. 0 follows the scene.")},
                               dimension::none, 0, notNegative),
                        number({"spacing", Text::tr("Spacing"), Text::tr("0 follows the zoom.")},
                               dimension::length, 0, notNegative)} +
                    Slice::parameters(),
                .order = 20,
                .shortcut = "E"};
    }

    FieldArrows(const Values& values, const World& world)
        : slice_(values, world),
          byLength_(values.text("mode") == "length"),
          scale_(values.number("scale")),
          spacing_(values.number("spacing")) {}

    Traits traits() const override { return {.drawsField = true}; }

    void drawField(const Viewing& viewing, const Particles& /*particles*/, Field& field,
                   Primitives& out) const override {
        const double pixel = viewing.view.metresPerPixel;
        const double spacing = spacing_ > 8 * pixel ? spacing_ : arrowSpacing(viewing.view);
        const SampledPlane plane = slice_.sample(field, viewing.view, spacing, true);
        const std::vector<double> strengths = plane.strengths();
        const double typical = palette::typicalSize(strengths, 0.85, field.outline().external);
        if (typical == 0)
            return;
        const Dimension dimension = field.outline().vectorDimension();
        const double scale = palette::scaleFor(scale_, typical, dimension, viewing.units);
        const double full = spacing * (byLength_ ? 0.9 : 0.7);

        for (std::size_t i = 0; i < strengths.size(); ++i) {
            const double share = strengths[i] / scale;
            // By length, an arrow that would run into its neighbours is left out, since a shortened one would
            // lie.
            if (!std::isfinite(share) || share < 0.005 || (byLength_ && share > 3))
                continue;
            const double half = full / 2 * (byLength_ ? share : 1) / strengths[i];
            Arrow arrow{plane.points[i], plane.points[i],
                        withOpacity(viewing.ink, byLength_ ? 0.5 : palette::arrowOpacity(share)), 1.3F};
            for (std::size_t axis = 0; axis < 3; ++axis) {
                arrow.from[axis] -= half * plane.values[i].vector[axis];
                arrow.to[axis] += half * plane.values[i].vector[axis];
            }
            out.arrows.push_back(arrow);
        }
        const QString strength = viewing.format(scale, dimension);
        out.keys.push_back({.text = byLength_ ? strength : Text::tr("%1 or more").arg(strength),
                            .arrow = full / pixel,
                            .color = withOpacity(viewing.ink, palette::arrowOpacity(1))});
    }

private:
    Slice slice_;
    bool byLength_;
    double scale_;
    double spacing_;
};

const Offer<FieldArrows> offer;

} // namespace
} // namespace corpuscle
