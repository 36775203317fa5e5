#include "plugins/forces/formula/formula_edges.h"

#include <QHashFunctions>

namespace corpuscle {

namespace {

using Point = Piecewise::Point;
constexpr std::size_t variables = FormulaLaw::Variables;

std::array<double, variables> valuesOf(const Point& point) {
    const Vec3 &x = point.position, &v = point.velocity;
    return {x[0], x[1], x[2], point.time, point.mass, point.charge, v[0], v[1], v[2]};
}

std::array<Interval, variables> between(const Point& low, const Point& high) {
    std::array<Interval, variables> bounds;
    std::ranges::transform(valuesOf(low), valuesOf(high), bounds.begin(), [](double from, double to) {
        return Interval{from, to};
    });
    return bounds;
}

/// The outputs of a program, of which there are at most four: a vector and a number, or a number alone.
std::array<double, 4> evaluate(const Program& program, const Point& point) {
    const std::array values = valuesOf(point);
    std::array<const double*, variables> inputs{};
    std::ranges::transform(values, inputs.begin(), [](const double& value) { return &value; });
    std::array<double, 4> results{};
    program.run(inputs, std::array{results.data(), &results[1], &results[2], &results[3]}, 1);
    return results;
}

Vec3 vectorOf(const std::array<double, 4>& results) {
    return {results[0], results[1], results[2]};
}

} // namespace

Piecewise::Survey FormulaEdges::survey(const Point& low, const Point& high) const {
    const auto [switches, steepness] = law_.branches.survey(between(low, high));
    return {switches, steepness};
}

std::uint64_t FormulaEdges::pieceAt(const Point& point) const {
    const std::span positions = law_.branches.positionsAt(between(point, point));
    return qHashRange(positions.begin(), positions.end());
}

Piecewise::Jump FormulaEdges::jumpBetween(const Point& before, const Point& after) const {
    const auto change = [&](const Program& program) {
        return vectorOf(evaluate(program, after)) - vectorOf(evaluate(program, before));
    };
    // Fields and the energy do not depend on velocity.
    const bool moves = before.position != after.position || before.time != after.time;
    const Vec3 electric =
        moves && law_.field.electric && after.charge != 0 ? change(law_.fieldE) * after.charge : Vec3{};
    Jump jump{.force = change(law_.rates) + electric,
              .magneticField = moves && law_.field.magnetic ? change(law_.fieldB) : Vec3{},
              .nonconservative =
                  electric != Vec3{} || law_.traits.nonconservative || law_.traits.dependsOn.velocity};
    if (!moves)
        return jump;

    // What the slope and rounding account for is no jump.
    const double from = evaluate(law_.energy, before)[0], to = evaluate(law_.energy, after)[0];
    double smooth = 1e-14 * std::abs(from);
    for (const Point& point : {before, after}) {
        const std::array rates = evaluate(law_.rates, point);
        smooth += 2 * (length(vectorOf(rates)) * length(after.position - before.position) +
                       std::abs(rates[3]) * (after.time - before.time));
    }
    if (!(std::abs(to - from) > smooth))
        return jump;
    jump.energy = to - from;

    const std::span first = law_.branches.positionsAt(between(before, before));
    const std::vector<double> former(first.begin(), first.end());
    const std::span latter = law_.branches.positionsAt(between(after, after));
    for (std::size_t k = 0; k < former.size() && jump.normal == Vec3{}; ++k)
        if (former[k] != latter[k]) {
            const std::array slopes = evaluate(law_.edgeSlopes[k], after);
            const double sense = latter[k] > former[k] ? 1 : -1;
            jump.normal = normalized(vectorOf(slopes)) * sense;
            jump.speed = jump.normal == Vec3{} ? 0 : -sense * slopes[3] / length(vectorOf(slopes));
        }
    return jump;
}

} // namespace corpuscle
