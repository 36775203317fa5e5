#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "plugins/visualizations/palette.h"
#include "plugins/visualizations/slice.h"

#include <map>

namespace corpuscle {
namespace {

/// Further levels would only crowd around the sources.
constexpr double mostLevels = 7;

/// Marching squares, at equal steps of potential.
class Equipotentials : public Visualization {
public:
    static Description describe() {
        return {.name = "equipotentials",
                .label = Text::tr("Equipotentials"),
                .help = Text::tr("Lines along which the potential is the same."),
                .parameters = Parameters{parameter::number(
                                  {"step", Text::tr("Step"),
                                   Text::tr("In volts, or J/kg for gravity. 0 follows the scene.")},
                                  dimension::none, 0, notNegative)} +
                              Slice::parameters(),
                .order = 25};
    }

    Equipotentials(const Values& values, const World& world)
        : slice_(values, world), step_(values.number("step")) {}

    Traits traits() const override { return {.drawsField = true}; }

    void drawField(const Viewing& viewing, const Particles& /*particles*/, Field& field,
                   Primitives& out) const override {
        const SampledPlane plane = slice_.sample(field, viewing.view, 5 * viewing.view.metresPerPixel, false);
        const std::vector<double> strengths = plane.strengths();
        const double negligible = palette::negligibleBeside(strengths, field.outline().external);
        std::vector<double> potentials;
        for (std::size_t i = 0; i < strengths.size(); ++i)
            if (std::isfinite(plane.values[i].potential) && strengths[i] > negligible)
                potentials.push_back(plane.values[i].potential);
        std::ranges::sort(potentials);
        // Between electrodes the levels should span the voltages, which have a limit.
        const bool bounded = !field.apparatus().conductors.empty();
        const std::size_t tail = potentials.size() / (bounded ? 1000 : 25);
        if (potentials.empty() || potentials[tail] == potentials[potentials.size() - 1 - tail])
            return;
        const Dimension dimension = field.outline().potentialDimension();
        const double low = potentials[tail], high = potentials[potentials.size() - 1 - tail];
        const double step = palette::scaleFor(step_, (high - low) / 14, dimension, viewing.units);
        const Levels levels{
            step, std::round((bounded ? (low + high) / 2 : potentials[potentials.size() / 2]) / step),
            step_ > 0 ? 10 * mostLevels : mostLevels};

        std::map<double, std::vector<Vec3>> crossings;
        for (std::size_t row = 0; row + 1 < plane.rows; ++row)
            for (std::size_t first = row * plane.columns; first + 1 < (row + 1) * plane.columns; ++first)
                crossCell(plane, strengths,
                          {first, first + 1, first + 1 + plane.columns, first + plane.columns}, levels,
                          crossings);

        std::size_t turn = 0;
        for (const auto& [volts, ends] : crossings) {
            const Color color = palette::legible(Sprite::colorOf(volts), viewing.ink);
            for (std::size_t i = 0; i + 1 < ends.size(); i += 2)
                out.addLine(ends[i], ends[i + 1], withOpacity(color, 0.7), 1.3F);
            // Labels take turns along their lines, so that neighbours do not hide each other.
            if (ends.size() > 120)
                out.labels.push_back({ends[ends.size() * (3 + 7 * turn++ % 15) / 20],
                                      viewing.format(volts, dimension), color, -1});
        }
        out.keys.push_back(
            {.text = Text::tr("Equipotentials every %1").arg(viewing.format(step, dimension))});
    }

private:
    struct Levels {
        double step = 1;
        /// In steps.
        double middle = 0, reach = 0;
    };

    static void crossCell(const SampledPlane& plane, const std::vector<double>& strengths,
                          const std::array<std::size_t, 4>& corners, const Levels& levels,
                          std::map<double, std::vector<Vec3>>& crossings) {
        std::array<double, 4> potential{}, strength{};
        for (std::size_t k = 0; k < 4; ++k) {
            potential[k] = plane.values[corners[k]].potential;
            strength[k] = strengths[corners[k]];
            if (!std::isfinite(potential[k] + strength[k]) || strength[k] == 0)
                return;
        }
        const auto [low, high] = std::ranges::minmax(potential);
        // A jump that the field does not explain is the edge of a region, not a crowd of levels.
        if (high - low > 3 * plane.spacing * std::ranges::max(strength))
            return;
        const double first = std::max(std::ceil(low / levels.step), levels.middle - levels.reach);
        const double last = std::min(std::floor(high / levels.step), levels.middle + levels.reach);
        for (int count = 0; count <= last - first; ++count) {
            const double level = (first + count) * levels.step;
            // Beside a grounded electrode, the sign of so small a potential is only error.
            if (level == 0 && high - low < 0.004 * levels.step)
                continue;
            for (std::size_t k = 0, next = 1; k < 4; ++k, next = (k + 1) % 4) {
                if ((potential[k] < level) == (potential[next] < level))
                    continue;
                const double share = (level - potential[k]) / (potential[next] - potential[k]);
                Vec3& point = crossings[level].emplace_back();
                for (std::size_t axis = 0; axis < 3; ++axis)
                    point[axis] =
                        std::lerp(plane.points[corners[k]][axis], plane.points[corners[next]][axis], share);
            }
        }
    }

    Slice slice_;
    double step_;
};

const Offer<Equipotentials> offer;

} // namespace
} // namespace corpuscle
