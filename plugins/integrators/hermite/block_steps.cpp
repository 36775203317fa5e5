#include "plugins/integrators/hermite/block_steps.h"

#include "core/base/cancellation.h"
#include "core/base/display_units.h"
#include "core/base/parallel.h"

#include <bit>

namespace corpuscle::hermite {

namespace {

/// The error of a step's impulse that is allowed, over the tolerance. Those of so many bodies mostly cancel.
/// Fewer are held tighter.
constexpr double errorShare = 5, manyBodies = 1000;
/// In an orbit they add up, and in a sharp turn they weigh most, so those are held so many times tighter.
constexpr double inOrbit = 3000;
/// As shares of the time of the quickest encounter: the longest step, the first for an allowed error of 1,
/// and the shortest that noise can bring about.
constexpr double longestShare = 0.9, firstShare = 0.8, shortestShare = 1e-3;
/// Fewer pairs are not worth a second thread.
constexpr std::size_t pairsInShare = 1 << 14;
/// Floats pay from so many sources and active bodies on, and their rounding is far below this tolerance.
constexpr std::size_t leastFloatSources = 256, leastForFloats = 3;
constexpr double leastFloatTolerance = 1e-7;
/// What that rounding adds to h⁵ times the fifth derivative, as a share of what was summed in floats.
constexpr double floatNoise = 2e-4;
/// What is left of the errors adds up. So after so many usual steps, they are held tighter in proportion to
/// the age, up to this factor.
constexpr double youth = 600, mostTightening = 40;
/// From this GM/(rc²) on, the first post-Newtonian terms are not enough, and below the second they are lost
/// in the error.
constexpr double mostPotential = 1e-4, leastPotential = 1e-11;

/// The size of the forces on a body, even where they cancel. `distance` is that of its partner.
double scaleOf(const Pull& pull, double distance) {
    return std::max(length(pull.derivative[0]), pull.strongest * distance);
}

} // namespace

BlockSteps::Outcome BlockSteps::advance(Dynamics& system, const Task& task, std::vector<double>& memory) {
    task_ = task;
    load(system);
    begin(memory);
    floatsWillDo_ = mayUseFloats() && floats_.fit(now_, sources_);
    double shortest = HUGE_VAL;
    for (const std::size_t i : active_)
        shortest = std::min(shortest, bodies_[i].wanted);
    const double stretch = std::min(task.duration, std::ldexp(shortest, deepestLevel - 12));
    secondsPerTick_ = std::ldexp(stretch, -deepestLevel);

    constexpr std::int64_t stepsBetweenChecks = 1 << 18;
    constexpr double mostSteps = 1e9;
    Tick checked = 0;
    for (std::int64_t steps = 1; tick_ < end_; ++steps) {
        takeBlockStep();
        if (steps % 64 == 0)
            throwIfCancelled();
        if (steps % stepsBetweenChecks != 0)
            continue;
        if (const double mean = seconds(tick_ - std::exchange(checked, tick_)) / stepsBetweenChecks;
            task.duration > mostSteps * mean)
            throw RunError(
                Text::tr("some particles need steps of %1, so the run would never end; if they have "
                         "fallen into a tight orbit, set a longer softening length, and otherwise "
                         "run for a shorter time")
                    .arg(formatQuantity(mean, dimension::time)));
    }

    double rates = 0;
    for (const std::size_t i : active_)
        rates += 1 / bodies_[i].wanted;
    const Outcome outcome{seconds(end_), untilImpact_ ? hopLength() : 0,
                          static_cast<double>(active_.size()) / rates};
    store(system, memory);
    system.advanceClock(outcome.duration);
    return outcome;
}

/// Plans the next steps of those that have just moved, and then moves those that are due first.
void BlockSteps::takeBlockStep() {
    for (const std::size_t i : active_)
        schedule(i);
    for (std::size_t k = 0; k < active_.size() && (task_.walls || task_.contacts); ++k)
        lookAhead(active_[k]);

    int deepest = deepestLevel;
    while (deepest > 0 && levels_.at(static_cast<std::size_t>(deepest)).empty())
        --deepest;
    const Tick step = wholeStretch >> deepest;
    tick_ = std::min((tick_ / step + 1) * step, end_);
    active_.clear();
    for (int level = tick_ == end_ ? 0 : deepestLevel - std::countr_zero(static_cast<std::uint64_t>(tick_));
         level <= deepest; ++level) {
        std::vector<std::size_t>& due = levels_.at(static_cast<std::size_t>(level));
        active_.insert(active_.end(), due.begin(), due.end());
        due.clear();
    }

    predictAll();
    sumPulls(active_);
    for (std::size_t k = 0; k < active_.size(); ++k)
        correct(active_[k], pulls_[k]);
    std::vector<std::size_t> fresh;
    regroup(fresh);
    start(fresh);
}

void BlockSteps::schedule(std::size_t i) {
    Body& body = bodies_[i];
    double wanted = body.wanted;
    if (const auto pair = pairs_.find(i); pair != pairs_.end())
        wanted = std::min(wanted, pair->second.motion.longestStep(world_.kinematics.inverseLightSpeed));
    const double ticks = wanted / secondsPerTick_;
    // A shorter stretch has finer ticks.
    if (!(ticks >= 1))
        end_ = std::min(end_, tick_ + 1);
    const int power = std::min(ticks >= 1 ? std::ilogb(ticks) : 0,
                               std::countr_zero(static_cast<std::uint64_t>(tick_ | wholeStretch)));
    body.due = tick_ + (Tick{1} << power);
    levels_.at(static_cast<std::size_t>(deepestLevel - power)).push_back(i);
}

void BlockSteps::predictAll() {
    predict(series_, static_cast<double>(tick_), secondsPerTick_, now_);
}

Target BlockSteps::targetOf(std::size_t i) const {
    const Member& member = bodies_[i].as;
    return {derivativeOf(now_, i, 0),
            derivativeOf(now_, i, 1),
            derivativeOf(now_, i, 2),
            member.family,
            member.radius,
            member.response};
}

bool BlockSteps::mayUseFloats() const {
    // Sisters have whole numbers.
    const auto isSister = [](const Member& member) { return member.family == std::floor(member.family); };
    return sources_ >= leastFloatSources && task_.tolerance >= leastFloatTolerance && law_.period[0] == 0 &&
           law_.contactFraction == 0 && std::ranges::none_of(members_, isSister);
}

void BlockSteps::sumPulls(std::span<const std::size_t> bodies) {
    pulls_.resize(bodies.size());
    const std::size_t share = 1 + pairsInShare / (sources_ + 1);
    const bool roughly = floatsWillDo_ && bodies.size() >= leastForFloats;
    if (roughly)
        floats_.update(sources());
    const auto sum = [&](std::size_t begin, std::size_t end) {
        for (std::size_t k = begin; k < end; ++k) {
            const std::size_t i = bodies[k];
            pulls_[k] = roughly && bodies_[i].wanted > 0
                            ? floats_.pullOn(targetOf(i), i, bodies_[i].pull.partner, law_)
                            : pullOn(targetOf(i), sources(), law_);
        }
    };
    if (bodies.size() < 2 * share)
        return sum(0, bodies.size());
    parallelFor((bodies.size() + share - 1) / share,
                [&](std::size_t k) { sum(k * share, std::min((k + 1) * share, bodies.size())); });
}

/// For bodies of which only the position and the momentum are known. The snap needs the accelerations.
void BlockSteps::start(std::span<const std::size_t> bodies) {
    for (int round = 0; round < 2 && !bodies.empty(); ++round) {
        predictAll();
        sumPulls(bodies);
        for (std::size_t k = 0; k < bodies.size(); ++k) {
            Body& body = bodies_[bodies[k]];
            body.pull = pulls_[k];
            body.crackle = {};
            body.faint = faintPull(bodies[k], body.pull);
            body.wanted = judge(bodies[k], 0, 0);
            publish(bodies[k]);
        }
    }
}

/// Hermite's quadrature, for the momentum and then for the position.
void BlockSteps::correct(std::size_t i, const Pull& pull) {
    Body& body = bodies_[i];
    const double h = seconds(tick_ - body.tick);
    const auto integral = [h](const std::array<Vec3, 3>& from, const std::array<Vec3, 3>& to) {
        return ((from[0] + to[0]) / 2 - ((to[1] - from[1]) / 10 - (from[2] + to[2]) * (h / 120)) * h) * h;
    };
    const Vec3 faint = faintPull(i, pull);
    std::array before = velocities(body.momentum, body.pull);
    body.momentum += integral(body.pull.derivative, pull.derivative) + (body.faint + faint) * (h / 2);
    std::array after = velocities(body.momentum, pull);
    if (faint != Vec3{} || body.faint != Vec3{}) {
        before[1] += body.faint;
        after[1] += faint;
        const double weight = body.as.tracer ? 0 : body.as.mass * h / 2;
        losses_.energyToField -= weight * (dot(body.faint, before[0]) + dot(faint, after[0]));
        losses_.momentumToField -= (body.faint + faint) * weight;
    }
    body.position += integral(before, after);
    // The engine must see a field that is no longer weak.
    if (faint != Vec3{} && bodies_[pull.partner].as.length >
                               mostPotential * (length(apart(i, pull.partner)) + law_.softeningLength))
        end_ = std::min(end_, tick_ + 1);

    // The polynomial through both ends gives the higher derivatives, each times its power of h/2.
    const auto& [a0, j0, s0] = body.pull.derivative;
    const auto& [a1, j1, s1] = pull.derivative;
    const double half = h / 2;
    const Vec3 rise = a1 - a0, jerks = (j1 + j0) * half, snaps = (s1 - s0) * (half * half);
    const Vec3 third = ((jerks - rise) * 5 - snaps) * 0.75, fifth = ((rise - jerks) * 3 + snaps) * 7.5;
    const Vec3 fourth = ((s1 + s0) * half - (j1 - j0)) * (1.5 * half);
    // A step that was cut very short shows only noise.
    const bool telling = h > body.wanted / 256;
    body.crackle = telling ? (third + fourth + fifth / 2) / (half * half * half) : Vec3{};
    body.pull = pull;
    body.faint = faint;
    body.wanted = std::min(judge(i, h > body.wanted / 16 ? h : 0, 32 * length(fifth)), 4 * body.wanted);
    body.tick = tick_;
    publish(i);

    if (const auto pair = pairs_.find(i); pair != pairs_.end()) {
        ClosePair& motion = pair->second.motion;
        losses_.energyToField += motion.advance(h, motion.surroundingsOf(targetOf(i), now_, law_),
                                                world_.kinematics.inverseLightSpeed);
    }
}

/// The next step, after one of `h` in which h⁵ times the fifth derivative of F/m was `fifth`. With an `h` of
/// 0, the first step. A step errs by h⁷/100800 times the sixth derivative, which is about 6/τ times the fifth
/// for an encounter that lasts τ.
double BlockSteps::judge(std::size_t i, double h, double fifth) const {
    const Body& body = bodies_[i];
    const Pull& pull = body.pull;
    if (pull.strongest == 0)
        return HUGE_VAL;
    const Vec3 position = derivativeOf(now_, i, 0);
    const double distance = length(apart(i, pull.partner));
    const double soft = law_.softeningLength + law_.contactFraction * body.as.radius;
    if (!(distance + soft > 1e-12 * largestComponent(position)) || !isFinite(pull.derivative[2]))
        throw RunError(
            Text::tr("particles meet so nearly head-on that their positions have too few digits to "
                     "follow them; set a softening length, give them radii and add Collisions, or "
                     "let them meet nearer the origin"));
    const double scale = scaleOf(pull, distance + soft);
    const double rate = std::sqrt(pull.quickest + pull.strongest);
    const double swing = std::max(rate, std::sqrt(length(pull.derivative[2]) / scale));
    const bool orbits =
        pull.strongest * distance > 0.8 * length(pull.derivative[0]) &&
        squaredLength(derivativeOf(now_, pull.partner, 1) - derivativeOf(now_, i, 1)) <
            6 * (body.as.pullOf(bodies_[pull.partner].as) + bodies_[pull.partner].as.pullOf(body.as)) /
                distance;
    const double crowding = std::clamp(static_cast<double>(sources_) / manyBodies, 0.05, 1.0);
    const double allowed = errorShare * crowding * crowding * task_.tolerance / (orbits ? inOrbit : 1) /
                           std::clamp(task_.age * crowding * crowding / youth, 1.0, mostTightening);
    const auto sixthRoot = [](double x) { return std::cbrt(std::sqrt(x)); };
    if (h == 0)
        return firstShare * sixthRoot(allowed) / swing;
    const double error =
        std::max(fifth - floatNoise * pull.rough, fifth / 16) / scale * 6 * swing * h / 100800;
    return std::min(std::max(h * sixthRoot(allowed / error), shortestShare / swing), longestShare / rate);
}

/// The terms of Einstein, Infeld and Hoffmann for a body and its partner alone, as a rate of p/m.
Vec3 BlockSteps::faintPull(std::size_t i, const Pull& pull) const {
    const Member &own = bodies_[i].as, &other = bodies_[pull.partner].as;
    if (!own.falls || other.length == 0 || pull.strongest == 0)
        return {};
    const Vec3 offset = apart(i, pull.partner);
    const double contact = law_.contactFraction * (own.radius + other.radius);
    const double r =
        std::sqrt(squaredLength(offset) + contact * contact + law_.softeningLength * law_.softeningLength);
    if (own.length + other.length < leastPotential * r)
        return {};
    const double c = world_.lightSpeed;
    const Vec3 n = offset / r, v = derivativeOf(now_, i, 1), w = derivativeOf(now_, pull.partner, 1);
    const double radial = ((other.pinned ? 0 : 5 * own.length) + 4 * other.length) * c * c / r -
                          1.5 * dot(v, v) - 2 * dot(w, w) + 4 * dot(v, w) + 1.5 * dot(n, w) * dot(n, w);
    return (n * radial + (v - w) * (4 * dot(n, v) - 3 * dot(n, w)) - v * dot(n, v)) *
           (other.length / (r * r));
}

/// The velocity u/γ and its first two derivatives, for u = p/m.
std::array<Vec3, 3> BlockSteps::velocities(const Vec3& momentum, const Pull& pull) const {
    const Vec3 &u = momentum, &g = pull.derivative[0], &jerk = pull.derivative[1];
    const double perSpeed = world_.kinematics.inverseLightSpeed * world_.kinematics.inverseLightSpeed;
    if (perSpeed == 0)
        return {u, g, jerk};
    const double w = 1 / std::sqrt(1 + dot(u, u) * perSpeed), factor = -w * w * w * perSpeed;
    const double first = factor * dot(u, g),
                 second = factor * (dot(g, g) + dot(u, jerk)) + 3 * first * first / w;
    return {u * w, g * w + u * first, jerk * w + g * (2 * first) + u * second};
}

/// Lets the kernels see it.
void BlockSteps::publish(std::size_t i) {
    const Body& body = bodies_[i];
    const auto [velocity, acceleration, jerk] = velocities(body.momentum, body.pull);
    const std::array series{body.position,           velocity,    acceleration + body.faint, jerk,
                            body.pull.derivative[2], body.crackle};
    const std::size_t lane = i % simdBlock;
    SeriesBlock& block = series_[i / simdBlock];
    for (std::size_t order = 0; order < derivatives; ++order)
        for (std::size_t axis = 0; axis < 3; ++axis)
            block.derivative[order][axis][lane] = series[order][axis];
    block.tick[lane] = static_cast<double>(body.tick);
    SourceBlock& source = now_[i / simdBlock];
    source.family[lane] = body.absent ? 0 : body.as.family;
    source.radius[lane] = body.as.radius;
    for (std::size_t c = 0; c < maxChannels; ++c)
        source.strength[c][lane] = body.absent ? 0 : body.as.strength[c];
}

} // namespace corpuscle::hermite
