#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "plugins/visualizations/slice.h"

#include <numbers>
#include <set>

namespace corpuscle {
namespace {

constexpr double mostLines = 300;
constexpr int mostKinks = 3;
constexpr int mostSteps = 500;
constexpr double longestStepPixels = 6;

struct Line {
    std::vector<Vec3> points;
    /// 1 along the field, −1 against it.
    double sense = 1;
    double step = 0;
    /// A field that jumps, as nearest images do, can catch a line in a zigzag.
    int kinks = 0;
    bool growing = true;
    bool endsOnSource = false;
};

/// Lines leave each source in proportion to its strength. An outside field fills the gaps that they leave.
class FieldLines : public Visualization {
public:
    static Description describe() {
        return {.name = "field-lines",
                .label = Text::tr("Field lines"),
                .help = Text::tr("Lines that follow the field from positive to negative."),
                .parameters = {parameter::integer(
                    {"lines", Text::tr("Lines"), Text::tr("How many leave the strongest source.")}, 16,
                    {1, 100})},
                .order = 30};
    }

    FieldLines(const Values& values, const World& world) : lines_(values.number("lines")), world_(world) {}

    Traits traits() const override { return {.drawsField = true}; }

    void drawField(const Viewing& viewing, const Particles& /*particles*/, Field& field,
                   Primitives& out) const override {
        const Region region(viewing.view, world_);
        const double pixel = viewing.view.metresPerPixel;
        // Lines may leave the view and come back.
        ViewFrame wide = viewing.view;
        wide.width *= 2.5;
        wide.height *= 2.5;
        const Region range(wide, world_);

        std::vector<Line> lines = seedsAtSources(field.outline().sources, range, pixel);
        trace(lines, field, range, pixel);
        // One that runs back to a positive source has been drawn from there.
        std::erase_if(lines, [](const Line& line) { return line.sense < 0 && line.endsOnSource; });
        if (field.outline().external)
            fillGaps(lines, field, region, pixel);
        for (const Line& line : lines)
            drawLine(line, withOpacity(viewing.ink, 0.5), pixel, out);
    }

private:
    std::vector<Line> seedsAtSources(const std::vector<Field::Source>& sources, const Region& range,
                                     double pixel) const {
        double strongest = 0, total = 0;
        for (const Field::Source& source : sources)
            if (range.contains(source.position)) {
                strongest = std::max(strongest, std::abs(source.strength));
                total += std::abs(source.strength);
            }
        const double linesPerStrength =
            std::min(lines_ * (world_.dimensions == 3 ? 2 : 1) / strongest, mostLines / total);
        std::vector<Line> seeds;
        double owed = 0.5;
        for (const Field::Source& source : sources) {
            if (!range.contains(source.position))
                continue;
            // Fractions carry over, so that a crowd of weak sources gets its lines too.
            owed += std::abs(source.strength) * linesPerStrength;
            const double count = std::floor(owed);
            owed -= count;
            for (int k = 0; k < count; ++k) {
                const double share = (k + 0.5) / count;
                const double height = world_.dimensions == 2 ? 0 : 1 - 2 * share;
                const double angle =
                    2 * std::numbers::pi * (world_.dimensions == 2 ? share : k / std::numbers::phi);
                const Vec3 away{std::sqrt(1 - height * height) * std::cos(angle),
                                std::sqrt(1 - height * height) * std::sin(angle), height};
                seeds.push_back({{source.position + away * std::max(source.radius, 4 * pixel)},
                                 std::copysign(1.0, source.strength),
                                 2 * pixel});
            }
        }
        return seeds;
    }

    /// All lines take each step together, by the midpoint rule, so that the solver gets many points at once.
    static void trace(std::vector<Line>& lines, Field& field, const Region& range, double pixel) {
        for (int round = 0; round < mostSteps; ++round) {
            std::vector<Line*> growing;
            std::vector<Vec3> points;
            for (Line& line : lines)
                if (line.growing) {
                    growing.push_back(&line);
                    points.push_back(line.points.back());
                }
            if (growing.empty())
                return;
            const std::vector<Field::Value> here = field.at(points);
            for (std::size_t i = 0; i < points.size(); ++i)
                points[i] = growing[i]->points.back() + heading(*growing[i], here[i]) * growing[i]->step / 2;
            const std::vector<Field::Value> midway = field.at(points);
            for (std::size_t i = 0; i < points.size(); ++i)
                extend(*growing[i], heading(*growing[i], here[i]), midway[i], range, pixel);
        }
    }

    static Vec3 floorOf(const Vec3& v) { return {std::floor(v[0]), std::floor(v[1]), std::floor(v[2])}; }

    static Vec3 heading(const Line& line, const Field::Value& value) {
        const Vec3 vector = value.vector;
        return isFinite(vector) ? line.sense * normalized(vector) : Vec3{};
    }

    static void extend(Line& line, const Vec3& before, const Field::Value& midway, const Region& range,
                       double pixel) {
        const Vec3 direction = heading(line, midway);
        const std::size_t count = line.points.size();
        const double onward =
            count < 2 ? 1 : dot(normalized(line.points[count - 1] - line.points[count - 2]), before);
        const double straightness = std::min(onward, dot(direction, before));
        if (onward > 0 && straightness < 0.95 && line.step > pixel) {
            line.step /= 2;
        } else if (straightness <= 0 || (straightness < 0.8 && ++line.kinks > mostKinks)) {
            // The field has turned round, at a source, or has stopped, at the edge of a region.
            line.growing = false;
            line.endsOnSource = straightness < 0;
        } else {
            const Vec3 next = line.points.back() + direction * line.step;
            line.growing = range.contains(next);
            Vec3& point = line.points.emplace_back();
            for (std::size_t axis = 0; axis < 3; ++axis)
                point[axis] = std::min(std::max(next[axis], range.low[axis]), range.high[axis]);
            line.step = std::min(line.step * (straightness > 0.999 ? 1.5 : 1), longestStepPixels * pixel);
        }
    }

    void fillGaps(std::vector<Line>& lines, Field& field, const Region& region, double pixel) const {
        const double cell = 640 / lines_ * pixel;
        std::vector<Line> candidates;
        const Vec3 first = floorOf(region.low / cell) + Vec3{0.5, 0.5}, last = region.high / cell;
        for (int row = 0; row <= last[1] - first[1]; ++row)
            for (int column = 0; column <= last[0] - first[0]; ++column)
                if (const Vec3 seed{(first[0] + column) * cell, (first[1] + row) * cell, 0};
                    region.contains(seed))
                    for (const double sense : {-1, 1})
                        candidates.push_back({{seed}, sense, 2 * pixel});
        trace(candidates, field, region, pixel);

        std::set<Vec3> covered;
        const auto cellOf = [cell](const Vec3& point) { return floorOf(point / cell); };
        const auto cover = [&](const Line& line) {
            std::ranges::transform(line.points, std::inserter(covered, covered.end()), cellOf);
        };
        std::ranges::for_each(lines, cover);
        for (std::size_t i = 0; i < candidates.size(); i += 2) {
            const std::vector<Vec3>&back = candidates[i].points, &forth = candidates[i + 1].points;
            if (covered.contains(cellOf(back[0])) || candidates[i].endsOnSource ||
                candidates[i + 1].endsOnSource)
                continue;
            Line& whole = lines.emplace_back(Line{{back.rbegin(), back.rend()}});
            whole.points.insert(whole.points.end(), forth.begin() + 1, forth.end());
            cover(whole);
        }
    }

    static void drawLine(const Line& line, Color color, double pixel, Primitives& out) {
        double sinceArrow = 90 * pixel;
        for (std::size_t i = 0; i < line.points.size() && line.points.size() > 1; ++i) {
            out.lines.push_back({line.points[i], color, i == 0 ? 0.0F : 1.2F});
            const Vec3 step = line.points[i] - line.points[i == 0 ? 0 : i - 1];
            sinceArrow += length(step);
            if (sinceArrow > 150 * pixel) {
                const Vec3 half = normalized(step) * (6 * pixel * line.sense);
                out.arrows.push_back({line.points[i] - half, line.points[i] + half, color, 1.2F});
                sinceArrow = 0;
            }
        }
    }

    double lines_;
    World world_;
};

const Offer<FieldLines> offer;

} // namespace
} // namespace corpuscle
