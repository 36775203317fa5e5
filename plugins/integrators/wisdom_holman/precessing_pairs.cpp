#include "plugins/integrators/wisdom_holman/precessing_pairs.h"

#include "plugins/integrators/wisdom_holman/orbits.h"
#include "plugins/integrators/wisdom_holman/planetary_accounts.h"

#include <bit>

namespace corpuscle {
namespace {

constexpr double rounding = std::numeric_limits<double>::epsilon();
using PairNumbers = std::array<double, sizeof(MovingPair) / sizeof(double)>;

} // namespace

MovingPair PrecessingPairs::pairOf(const Bodies& bodies, std::size_t row, std::size_t central) const {
    const Kinematics& kinematics = world_.kinematics;
    const double mass = bodies.tracer[row] != 0 ? 0 : bodies.mass[row];
    const bool pinned = bodies.fixed[central] != 0;
    const double both = bodies.mass[central] + (pinned ? 0 : mass), share = pinned ? 0 : mass / both;
    const PrecessingOrbit::Law law{world_.gravitationalConstant * both, share * (1 - share),
                                   std::pow(kinematics.inverseLightSpeed, 2), mass / both * (1 - share)};
    const auto isAt = [&](std::size_t i, const MovingPair::Point& point) {
        return vectorAt(bodies.position, i) == point.position &&
               vectorAt(bodies.momentum, i) == kinematics.momentum(bodies.mass[i], point.velocity);
    };
    // The scene may have been edited since.
    if (kept_ && kept_->law == law && kept_->share == share)
        if (const MovingPair::Points points = kept_->points();
            isAt(row, points[0]) && isAt(central, points[1]))
            return *kept_;
    const auto pointOf = [&](std::size_t i) {
        return MovingPair::Point{vectorAt(bodies.position, i),
                                 kinematics.velocity(bodies.mass[i], vectorAt(bodies.momentum, i))};
    };
    return MovingPair::of({pointOf(row), pointOf(central)}, share, law);
}

double PrecessingPairs::reach(const Bodies& bodies, double duration, double allowed) const {
    const std::optional central = Orbits::centralRow(bodies);
    if (!central || !world_.kinematics.relativistic() ||
        (bodies.size() > 2 && (bodies.fixed[*central] == 0 || std::ranges::count(bodies.tracer, 0) > 1)))
        return 0;
    for (std::size_t row = 0; row < bodies.size(); ++row) {
        if (row == *central)
            continue;
        const MovingPair pair = pairOf(bodies, row, *central);
        const PrecessingOrbit orbit(pair.law, pair.relative);
        const double depth = pair.law.gm * pair.law.perLightSquared / orbit.pericentre();
        const double first = depth + squaredLength(pair.frame.velocity) * pair.law.perLightSquared;
        // The second order, the field of a body that cannot move its partner, and the rounding of 1 − e.
        const double error = 30 * first * first +
                             (bodies.fixed[*central] != 0 ? 4 * pair.law.radiating * depth : 0) +
                             rounding * orbit.axis() / orbit.pericentre();
        if (!(depth > 0 && error < allowed))
            return 0;
        if (const double rate = orbit.inspiral().axis; rate > 0)
            duration = std::min(duration, std::sqrt(allowed / 10) / rate);
    }
    return duration;
}

/// For two free masses, the field's energy and momentum are those of Landau and Lifshitz, §106.
void PrecessingPairs::addAccounts(const Dynamics& system, std::size_t central, std::size_t term, double sign,
                                  std::span<double> y) const {
    const Bodies bodies = system.bodies();
    if (bodies.fixed[central] != 0 || bodies.tracer[1 - central] != 0)
        return addPlanetaryAccounts(system, world_, central, term, sign, y);
    const Vectors position = columnsAt(y.data(), 2),
                  momentum = columnsAt(y.data() + 3 * system.layout().stride, 2);
    const Vec3 apart = vectorAt(position, 0) - vectorAt(position, 1), n = normalized(apart);
    const Vec3 u = world_.kinematics.velocity(bodies.mass[0], vectorAt(momentum, 0)),
               v = world_.kinematics.velocity(bodies.mass[1], vectorAt(momentum, 1));
    const double nearness = world_.gravitationalConstant / length(apart);
    const double weight = sign * nearness * bodies.mass[0] * bodies.mass[1] *
                          std::pow(world_.kinematics.inverseLightSpeed, 2) / 2;
    const std::span account = y.subspan(system.accountOf(Dynamics::Cause::Term, term), 4);
    account[0] += weight * (3 * (squaredLength(u) + squaredLength(v)) - 7 * dot(u, v) -
                            dot(n, u) * dot(n, v) + nearness * (bodies.mass[0] + bodies.mass[1]));
    const Vec3 held = (u + v + n * dot(n, u + v)) * -weight;
    for (std::size_t axis = 0; axis < 3; ++axis)
        account[1 + axis] += held[axis];
}

void PrecessingPairs::advance(Dynamics& system, std::size_t term, double duration) {
    const Bodies bodies = system.bodies();
    const std::size_t count = bodies.size(), stride = system.layout().stride,
                      central = Orbits::centralRow(bodies).value_or(0);
    AlignedDoubles y(system.variables().begin(), system.variables().end());
    addAccounts(system, central, term, -1, y);
    y[6 * stride] += duration;
    carries_.resize(count);
    // A clock's lag may be not much more than its rounding.
    const auto age = [&, clocks = std::span(y).last(stride)](std::size_t i, double lag) {
        const double before = clocks[i], small = carries_[i] - lag;
        clocks[i] += duration + small;
        carries_[i] = (duration - (clocks[i] - before)) + small;
    };
    const auto put = [&](std::size_t i, const MovingPair::Point& point) {
        setVectorAt(columnsAt(y.data(), count), i, point.position);
        setVectorAt(columnsAt(y.data() + 3 * stride, count), i,
                    world_.kinematics.momentum(bodies.mass[i], point.velocity));
    };
    if (bodies.fixed[central] != 0)
        age(central, 0);
    for (std::size_t row = 0; row < count; ++row) {
        if (row == central)
            continue;
        MovingPair pair = pairOf(bodies, row, central);
        const auto [lags, radiated] = pair.advance(duration);
        const MovingPair::Points points = pair.points();
        put(row, points[0]);
        age(row, lags[0]);
        if (bodies.fixed[central] == 0) {
            put(central, points[1]);
            age(central, lags[1]);
        }
        y[system.accountOf(Dynamics::Cause::Term, term)] += radiated * bodies.mass[row] * (1 - pair.share);
        kept_ = count == 2 ? std::optional(pair) : std::nullopt;
    }
    addAccounts(system, central, term, 1, y);
    system.setVariables(y);
}

std::vector<double> PrecessingPairs::save() const {
    std::vector<double> numbers = carries_;
    if (kept_)
        std::ranges::copy(std::bit_cast<PairNumbers>(*kept_), std::back_inserter(numbers));
    // The last number tells whether there is a pair.
    if (!numbers.empty())
        numbers.push_back(kept_ ? 1 : 0);
    return numbers;
}

void PrecessingPairs::restore(std::span<const double> numbers) {
    kept_.reset();
    carries_.assign(numbers.begin(), numbers.end() - (numbers.empty() ? 0 : 1));
    if (PairNumbers pair{}; carries_.size() >= pair.size() && numbers.back() != 0) {
        std::ranges::copy(std::span(carries_).last(pair.size()), pair.begin());
        kept_ = std::bit_cast<MovingPair>(pair);
        carries_.resize(carries_.size() - pair.size());
    }
}

} // namespace corpuscle
