#include "core/api/offer.h"
#include "plugins/visualizations/lines/directed_line.h"
#include "plugins/visualizations/lines/loop_tracer.h"
#include "plugins/visualizations/palette.h"

#include <set>

namespace corpuscle {
namespace {

constexpr int mostRakes = 8;
constexpr std::ptrdiff_t mostSharedCells = 16;

/// The lines that are kept. A line of B has no end, so it is kept whole or not at all.
class Bundle {
public:
    Bundle(double spacing, double pixel) : spacing_(spacing), cell_(3 * pixel) {}

    const std::vector<Polyline>& lines() const { return lines_; }

    bool hasRoomAt(const Vec3& seed) const {
        const double least = 0.95 * spacing_;
        return std::ranges::none_of(
            beads_, [&](const Vec3& bead) { return squaredLength(bead - seed) < least * least; });
    }

    /// Unless much of it would run into the others.
    void offer(const Polyline& line) {
        std::vector<Vec3> beads;
        for (std::size_t k = 1; k < line.size(); ++k) {
            const Vec3 way = line[k] - line[k - 1];
            const int count = static_cast<int>(length(way) / cell_) + 1;
            for (int bead = 0; bead < count; ++bead)
                beads.push_back(line[k - 1] + way * (bead / static_cast<double>(count)));
        }
        std::set<Vec3> own;
        for (const Vec3& bead : beads)
            own.insert(cellOf(bead, cell_));
        const auto shared =
            std::ranges::count_if(own, [&](const Vec3& cell) { return cells_.contains(cell); });
        if (own.size() < 6 || shared > std::min(std::ssize(own) / 12, mostSharedCells))
            return;
        lines_.push_back(line);
        cells_.merge(own);
        for (std::size_t k = 0; k < beads.size(); k += 2)
            beads_.push_back(beads[k]);
    }

private:
    double spacing_, cell_;
    std::vector<Polyline> lines_;
    /// Points along the lines, and the cells that they pass through.
    std::vector<Vec3> beads_;
    std::set<Vec3> cells_;
};

/// Seeds lie at equal distances on a rake across the field. The first rake goes through the middle of the
/// field, so that a symmetrical one looks so, and further ones go through the gaps that are left.
class MagneticLines : public Visualization {
public:
    static Description describe() {
        return {.name = "magnetic-lines",
                .label = Text::tr("Magnetic field lines"),
                .help = Text::tr("Lines that follow B. In two dimensions they follow its part in the plane."),
                .parameters =
                    Parameters{parameter::integer(
                        {"gap", Text::tr("Gap"), Text::tr("Between the lines, in pixels.")}, 32, {12, 400})} +
                    Slice::parameters(),
                .order = 31};
    }

    MagneticLines(const Values& values, const World& world)
        : slice_(values, world), gap_(values.number("gap")), world_(world) {}

    Traits traits() const override { return {.drawsField = true}; }

    void drawField(const Viewing& viewing, const Particles& /*particles*/, Field& field,
                   Primitives& out) const override {
        const double pixel = viewing.view.metresPerPixel, spacing = gap_ * pixel;
        const Region region(viewing.view, world_);
        const LoopTracer tracer(field, world_, Region::around(viewing.view, world_), pixel);
        const SampledPlane plane = slice_.sample(field, viewing.view, spacing / 2, true);
        std::vector<std::pair<double, Vec3>> open;
        for (std::size_t i = 0; i < plane.points.size(); ++i)
            if (tracer.headingOf(plane.values[i]) != Vec3{})
                open.emplace_back(length(world_.flattened(plane.values[i].magnetic)), plane.points[i]);
        if (open.empty())
            return;
        std::ranges::sort(open);

        Bundle bundle(spacing, pixel);
        Vec3 start = middleOf(open, plane);
        for (int rake = 0; rake < mostRakes; ++rake) {
            const Vec3 heading = tracer.headingOf(field.roughlyAt({&start, 1})[0]);
            std::vector<Vec3> seeds = rakeThrough(start, heading, plane, spacing);
            std::erase_if(
                seeds, [&](const Vec3& seed) { return !region.contains(seed) || !bundle.hasRoomAt(seed); });
            const std::vector<Polyline> lines = tracer.linesThrough(seeds);
            for (std::size_t i = 0; i < seeds.size(); ++i)
                if (bundle.hasRoomAt(seeds[i]))
                    bundle.offer(lines[i]);

            if (pierces(heading, plane))
                break;

            std::erase_if(open, [&](const auto& place) {
                return std::ranges::any_of(
                    seeds, [&](const Vec3& seed) { return length(seed - place.second) < 2 * spacing; });
            });
            while (!open.empty() && !bundle.hasRoomAt(open.back().second))
                open.pop_back();
            if (open.empty())
                break;
            start = open.back().second;
        }
        const Color color = withOpacity(palette::legible(palette::magnetic, viewing.ink), 0.65);
        for (const Polyline& line : bundle.lines())
            drawDirectedLine(line, 1, color, pixel, out);
    }

private:
    /// Of the strongest twentieth of some sorted places. It lies on a lattice, so that the lines hold still
    /// while the view pans.
    static Vec3 middleOf(const std::vector<std::pair<double, Vec3>>& places, const SampledPlane& plane) {
        const double strong = 0.999 * places[places.size() * 19 / 20].first;
        Bounds bounds;
        for (const auto& [strength, point] : places)
            if (strength >= strong)
                bounds.add(point);
        Vec3 middle = bounds.middle();
        for (const std::size_t axis : {plane.across, plane.up})
            middle[axis] -= std::remainder(middle[axis], 2 * plane.spacing);
        return middle;
    }

    static bool pierces(const Vec3& heading, const SampledPlane& plane) {
        return heading != Vec3{} && std::hypot(heading[plane.across], heading[plane.up]) < 0.5;
    }

    /// Outwards from `start`. Where the field pierces the plane, the seeds cover that instead.
    static std::vector<Vec3> rakeThrough(const Vec3& start, const Vec3& heading, const SampledPlane& plane,
                                         double spacing) {
        const Vec3 across = unitVector(plane.across), up = unitVector(plane.up);
        const int reach = static_cast<int>(plane.columns + plane.rows) / 2;
        std::vector<Vec3> seeds;
        if (pierces(heading, plane)) {
            for (int row = -reach / 3; row <= reach / 3; ++row)
                for (int column = -reach / 3; column <= reach / 3; ++column)
                    seeds.push_back(start + (across * column + up * row) * (3 * spacing));
        } else {
            // Where the field is 0, any direction will do.
            const Vec3 tine =
                heading == Vec3{} ? up : normalized(across * heading[plane.up] - up * heading[plane.across]);
            for (int k = -reach; k <= reach; ++k)
                seeds.push_back(start + tine * (k * spacing));
        }
        std::ranges::stable_sort(
            seeds, {}, [&](const Vec3& seed) { return std::round(length(seed - start) / spacing); });
        return seeds;
    }

    Slice slice_;
    double gap_;
    World world_;
};

const Offer<MagneticLines> offer;

} // namespace
} // namespace corpuscle
