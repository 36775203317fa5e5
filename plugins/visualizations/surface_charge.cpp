#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "core/model/geometry/pieces.h"
#include "plugins/visualizations/palette.h"

namespace corpuscle {
namespace {

constexpr Dimension chargeDensity = dimension::charge / dimension::length.power(2);

/// The density that is passed on a tenth of the area that matters. It grows without limit at an edge, where
/// the facets are smallest, so each counts by its area.
double typicalDensity(const std::vector<Field::ChargedFacet>& facets) {
    std::vector<std::pair<double, double>> weighted;
    double total = 0;
    for (const auto& [corners, density, conducts] : facets)
        if (std::isfinite(density) && density != 0) {
            // With the root, a small charged part is not lost beside a large grounded one.
            const double weight = length(areaNormal(corners)) * std::sqrt(std::abs(density));
            weighted.emplace_back(std::abs(density), weight);
            total += weight;
        }
    std::ranges::sort(weighted);
    double below = 0;
    for (const auto& [density, weight] : weighted)
        if (below += weight; below >= 0.9 * total)
            return density;
    return 0;
}

/// From the colour of bare metal or glass to orange or blue. The root lets weak charges show.
Color colorAt(double share, bool conducts = true) {
    const double strength = std::isnan(share) ? 0 : std::sqrt(std::min(std::abs(share), 1.0));
    const Color neutral = conducts ? Sprite::colorOf(0) : 0xff7fd8c8,
                charged = share > 0 ? 0xffff6a1f : 0xff1f8fff;
    Color color = 0xff000000;
    for (const unsigned shift : {0U, 8U, 16U})
        color |= static_cast<Color>(std::lerp(neutral >> shift & 0xffU, charged >> shift & 0xffU, strength))
                 << shift;
    return color;
}

class SurfaceCharge : public Visualization {
public:
    static Description describe() {
        return {.name = "surface-charge",
                .label = Text::tr("Surface charge"),
                .help = Text::tr("Colours electrodes and dielectrics: orange where their charge is positive, "
                                 "blue where it is negative."),
                .parameters = {parameter::number(
                    {"scale", Text::tr("Full colour"), Text::tr("0 follows the scene.")}, chargeDensity, 0,
                    notNegative)},
                .byDefault = true,
                .order = 12};
    }

    SurfaceCharge(const Values& values, const World& /*world*/) : scale_(values.number("scale")) {}

    Traits traits() const override { return {.drawsField = true}; }

    void drawField(const Viewing& viewing, const Particles& /*particles*/, Field& field,
                   Primitives& out) const override {
        const std::vector<Field::ChargedFacet> facets = field.surfaceCharge();
        const double typical = typicalDensity(facets);
        if (typical == 0)
            return;
        const double scale = palette::scaleFor(scale_, typical, chargeDensity, viewing.units);
        for (const Field::ChargedFacet& facet : facets)
            out.facets.push_back({facet.corners, colorAt(facet.density / scale, facet.conducts)});
        out.keys.push_back({.text = Text::tr("Surface charge"),
                            .low = viewing.format(-scale, chargeDensity),
                            .high = viewing.format(scale, chargeDensity)});
        for (int step = -20; step <= 20; ++step)
            out.keys.back().ramp.push_back(colorAt(step / 20.0));
    }

private:
    double scale_;
};

const Offer<SurfaceCharge> offer;

} // namespace
} // namespace corpuscle
