#include "core/api/offer.h"
#include "core/api/view/visualization.h"
#include "plugins/visualizations/lines/directed_line.h"
#include "plugins/visualizations/lines/surface_seeds.h"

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

/// Lines leave each source and each conductor in proportion to its charge. An outside field fills the gaps
/// that they leave.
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
        const Region range = Region::around(viewing.view, world_);

        std::vector<Line> lines = seedsOf(field, range, pixel);
        trace(lines, field, range, pixel);
        // One that runs back to a positive source has been drawn from there.
        std::erase_if(lines, [](const Line& line) { return line.sense < 0 && line.endsOnSource; });
        if (field.outline().external)
            fillGaps(lines, field, region, pixel);
        for (const Line& line : lines)
            drawDirectedLine(line.points, line.sense, withOpacity(viewing.ink, 0.5), pixel, out);
    }

private:
    std::vector<Line> seedsOf(Field& field, const Region& range, double pixel) const {
        const std::vector<Field::Source>& sources = field.outline().sources;
        const SurfaceSeeds surfaces(field, range, world_);
        // All conductors together get the lines of four sources.
        double strongest = surfaces.strength() / 4, total = surfaces.strength();
        for (const Field::Source& source : sources)
            if (range.contains(source.position)) {
                strongest = std::max(strongest, std::abs(source.strength));
                total += std::abs(source.strength);
            }
        const double linesPerStrength =
            std::min(lines_ * (world_.dimensions == 3 ? 2 : 1) / strongest, mostLines / total);
        std::vector<Line> seeds;
        for (const auto& [position, sense] :
             surfaces.seeds(surfaces.strength() * linesPerStrength, 1.5 * pixel))
            seeds.push_back({{position}, sense, 2 * pixel});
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
        const Field::Apparatus apparatus = field.apparatus();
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
            const std::vector<Field::Value> here = pictureOf(field, points, apparatus.faintest);
            for (std::size_t i = 0; i < points.size(); ++i)
                points[i] = growing[i]->points.back() + heading(*growing[i], here[i]) * growing[i]->step / 2;
            const std::vector<Field::Value> midway = pictureOf(field, points, apparatus.faintest);
            for (std::size_t i = 0; i < points.size(); ++i)
                if (const Vec3 onward = heading(*growing[i], here[i]); !lands(*growing[i], onward, apparatus))
                    extend(*growing[i], onward, midway[i], range, pixel);
        }
    }

    /// Ends the line on a conductor that lies just ahead. It looks farther than a step, since that bends.
    static bool lands(Line& line, const Vec3& heading, const Field::Apparatus& apparatus) {
        const Vec3 from = line.points.back(), way = heading * (1.5 * line.step);
        double share = HUGE_VAL;
        for (const auto& conductor : apparatus.conductors)
            if (const Crossings crossings = conductor->crossings(from, from + way); !crossings.isEmpty())
                share = std::min(share, crossings[0].share);
        if (share > 1)
            return false;
        line.points.push_back(from + way * share);
        line.growing = false;
        line.endsOnSource = true;
        return true;
    }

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
        const Vec3 first = cellOf(region.low, cell) + Vec3{0.5, 0.5}, last = region.high / cell;
        for (int row = 0; row <= last[1] - first[1]; ++row)
            for (int column = 0; column <= last[0] - first[0]; ++column)
                if (const Vec3 seed{(first[0] + column) * cell, (first[1] + row) * cell, 0};
                    region.contains(seed))
                    for (const double sense : {-1, 1})
                        candidates.push_back({{seed}, sense, 2 * pixel});
        trace(candidates, field, region, pixel);

        std::set<Vec3> covered;
        const auto cover = [&](const Line& line) {
            for (const Vec3& point : line.points)
                covered.insert(cellOf(point, cell));
        };
        std::ranges::for_each(lines, cover);
        for (std::size_t i = 0; i < candidates.size(); i += 2) {
            const std::vector<Vec3>&back = candidates[i].points, &forth = candidates[i + 1].points;
            if (covered.contains(cellOf(back[0], cell)) || candidates[i].endsOnSource ||
                candidates[i + 1].endsOnSource)
                continue;
            Line& whole = lines.emplace_back(Line{{back.rbegin(), back.rend()}});
            whole.points.insert(whole.points.end(), forth.begin() + 1, forth.end());
            cover(whole);
        }
    }

    double lines_;
    World world_;
};

const Offer<FieldLines> offer;

} // namespace
} // namespace corpuscle
