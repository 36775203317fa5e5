#include "plugins/visualizations/lines/loop_tracer.h"

namespace corpuscle {
namespace {

constexpr int mostRounds = 600, mostStalls = 8;
/// In pixels. The shortest step takes a line round the kink at a magnet's face.
constexpr double shortestStep = 0.03, longestStep = 24, mostError = 0.004, mostBulge = 0.15, closingGap = 1.5;

} // namespace

Vec3 LoopTracer::headingOf(const Field::Value& value) const {
    const Vec3 shown = world_.flattened(value.magnetic);
    return isFinite(shown) && length(shown) > 1e-6 * length(value.magnetic) ? normalized(shown) : Vec3{};
}

std::vector<Polyline> LoopTracer::linesThrough(const std::vector<Vec3>& seeds) const {
    const std::vector<Field::Value> values = field_.roughlyAt(seeds);
    std::vector<Tip> tips;
    for (std::size_t i = 0; i < seeds.size(); ++i)
        for (const double sense : {1, -1}) {
            const Vec3 heading = headingOf(values[i]) * sense;
            tips.push_back({{seeds[i]}, sense, heading, heading, 2 * pixel_, 0, heading != Vec3{}});
        }
    for (int round = 0; round < mostRounds; ++round) {
        std::vector<Tip*> growing;
        for (std::size_t i = 0; i < tips.size(); ++i)
            if (tips[i].growing && !tips[i ^ 1U].closed)
                growing.push_back(&tips[i]);
        if (growing.empty())
            break;
        advance(growing);
    }

    std::vector<Polyline> lines;
    for (std::size_t i = 0; i < tips.size(); i += 2) {
        const Tip &forth = tips[i], &back = tips[i + 1];
        Polyline& line = lines.emplace_back(back.points.rbegin(), back.points.rend());
        if (forth.closed)
            line = forth.points;
        else if (!back.closed)
            line.insert(line.end(), forth.points.begin() + 1, forth.points.end());
    }
    return lines;
}

/// Bogacki and Shampine's method. All lines take each stage together, so that the field is asked for many
/// points at once.
void LoopTracer::advance(const std::vector<Tip*>& tips) const {
    constexpr std::array<std::array<double, 3>, 3> tableau{{{0.5}, {0, 0.75}, {2.0 / 9, 1.0 / 3, 4.0 / 9}}};
    std::vector<std::array<Vec3, 4>> slopes(tips.size());
    std::vector<Vec3> points(tips.size());
    for (std::size_t i = 0; i < tips.size(); ++i)
        slopes[i][0] = tips[i]->heading;
    for (std::size_t stage = 0; stage < 3; ++stage) {
        const auto& [a, b, c] = tableau.at(stage);
        for (std::size_t i = 0; i < tips.size(); ++i)
            points[i] = tips[i]->points.back() +
                        (slopes[i][0] * a + slopes[i][1] * b + slopes[i][2] * c) * tips[i]->step;
        const std::vector<Field::Value> values = field_.roughlyAt(points);
        for (std::size_t i = 0; i < tips.size(); ++i)
            slopes[i].at(stage + 1) = headingOf(values[i]) * tips[i]->sense;
    }
    for (std::size_t i = 0; i < tips.size(); ++i) {
        const auto& [k1, k2, k3, k4] = slopes[i];
        const double error = length(k1 * (-5.0 / 72) + k2 / 12 + k3 / 9 - k4 / 8) / mostError;
        const double bulge = length(k4 - k1) / 8 / mostBulge;
        extend(*tips[i], points[i], k4, std::max(error, bulge) * tips[i]->step / pixel_);
    }
}

/// `error` is a share of what is allowed.
void LoopTracer::extend(Tip& tip, const Vec3& next, const Vec3& heading, double error) const {
    const double shortest = shortestStep * pixel_, taken = tip.step;
    tip.step =
        std::clamp(taken * std::clamp(0.8 / std::cbrt(error), 0.25, 3.0), shortest, longestStep * pixel_);
    if (error > 1 && taken > shortest)
        return;

    const Vec3 last = tip.points.back(), way = next - last, home = tip.points.front() - last;
    const double share = dot(home, way) / squaredLength(way);
    tip.closed = tip.points.size() > 4 && share > 0 && share <= 1 && dot(way, tip.firstHeading) > 0 &&
                 length(home - way * share) < closingGap * pixel_;
    tip.stalls = length(way) < 4 * shortest && dot(heading, tip.heading) < 0.9 ? tip.stalls + 1 : 0;
    tip.heading = heading;
    tip.growing = !tip.closed && heading != Vec3{} && tip.stalls < mostStalls && range_.contains(next);
    tip.points.push_back(tip.closed ? tip.points.front() : range_.lastInside(last, next));
}

} // namespace corpuscle
