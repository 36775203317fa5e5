#include "plugins/integrators/auto/crowd_leapfrog.h"

#include "core/api/turning_rates.h"
#include "core/base/error.h"

#include <numeric>

namespace corpuscle {

namespace {

/// As factors of the (ω·h)² that the tolerance allows: a step is taken again above the first, the next is
/// shorter above the second, and longer below the third.
constexpr double refused = 5, high = 1.5, low = 0.5;
/// Taking a step again would pick among a bath's random numbers, so it is done only to avert a disaster.
constexpr double refusedInBath = 100;
constexpr double growth = 1.2;
constexpr double stepsRemembered = 2000;
/// Those that are in mid-collision may have so many times the (ω·h)² that is allowed on average.
constexpr double inCollision = 20;
/// If a bath leaves only a few particles alone, each has a path of its own, which is held so many times
/// tighter.
constexpr double fewBesideBath = 64, besideBath = 1000;

} // namespace

double CrowdLeapfrog::plan(Dynamics& system, double dt, double tolerance) {
    if (longest == 0) {
        // Drag is no reason for a short step, and a large crowd has no memory to spare. There the first steps
        // find out.
        const std::vector<double> rates = system.damped() || system.layout().particles > 10'000
                                              ? std::vector<double>()
                                              : turningRates(system, dt);
        const double squares = std::inner_product(rates.begin(), rates.end(), rates.begin(), 0.0);
        longest = squares > 0
                      ? std::min(dt, std::sqrt(12 * tolerance * static_cast<double>(rates.size()) / squares))
                      : dt;
    }
    return dt / std::ceil(dt / longest * (1 - 1e-9));
}

double CrowdLeapfrog::step(Dynamics& system, double dt, double tolerance, const Dynamics::Character& scene) {
    start_.assign(system.variables().begin(), system.variables().end());

    for (int attempt = 0;; ++attempt) {
        const double h = plan(system, dt, tolerance);
        double excess = HUGE_VAL;
        try {
            leapAndCompare(system, h);
            excess = squaredAngle(system, h) / (12 * tolerance);
        } catch (const RunError&) {
            // A step that is too long may reach where a force has no value.
            if (attempt >= 12)
                throw;
        }
        if (!(excess <= high))
            longest = h * (std::isfinite(excess) ? std::clamp(1 / std::sqrt(excess), 0.1, 1 / growth) : 0.1);
        else if (std::max(excess / (h * h), peak) * longest * longest < low)
            longest = std::min(longest * growth, std::max(2 * dt, longest));
        // Between collisions nothing shows how short the step must be, so that is remembered.
        if (scene.collisional && excess <= refused)
            peak = std::max(excess / (h * h), peak * (1 - 1 / stepsRemembered));
        if (excess <= (scene.bath ? refusedInBath : refused))
            return h;
        if (attempt > 60)
            throw RunError(Text::tr("the adaptive step has shrunk to nothing, as when two particles meet "
                                    "head-on; set a softening length"));
        system.setVariables(start_);
    }
}

/// Without damping, the kicks show the forces at no cost.
void CrowdLeapfrog::leapAndCompare(Dynamics& system, double h) {
    const std::size_t count = system.layout().particles;
    const Vectors change = change_.cleared(count);
    const auto add = [&](const ConstVectors& vectors, double factor) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            for (std::size_t i = 0; i < count; ++i)
                change[axis][i] += factor * vectors[axis][i];
    };
    if (system.damped()) {
        add(system.undampedForces(), -1);
        system.dampedLeap(h);
        return add(system.undampedForces(), 1);
    }

    const ConstVectors momentum = system.bodies().momentum;
    const Vectors first = columnsAt(start_.data() + 3 * system.layout().stride, count);
    system.kick(h / 2);
    for (std::size_t i = 0; i < count; ++i)
        setVectorAt(change, i, vectorAt(momentum, i));
    system.drift(h);
    for (std::size_t i = 0; i < count; ++i) {
        // In the drift, only magnetism and constraints turn the momentum. Their force changes by ω²·p·h.
        const Vec3 opened = vectorAt(change, i), turned = vectorAt(momentum, i);
        const double turn = turned == opened ? 0
                                             : squaredLength(turned - opened) /
                                                   std::max(squaredLength(opened), squaredLength(turned));
        setVectorAt(change, i, (vectorAt(first, i) - opened - turned * (1 + turn / 2)) * (2 / h));
    }
    system.kick(h / 2);
    add(momentum, 2 / h);
}

/// (ω·h)² of the step just taken, where ω² = |ΔF| ÷ (m·|Δx|) and Δx is measured against the common flow. It
/// is the largest of that of the flow itself, the mean by energy, the mean by number, and the mean among
/// those that collide.
double CrowdLeapfrog::squaredAngle(Dynamics& system, double h) {
    const Vectors changes = change_.columns();
    const Dynamics::Layout layout = system.layout();
    const Bodies bodies = system.bodies();
    const Vectors from = columnsAt(start_.data(), layout.particles);
    const auto forEachFree = [&](const auto& visit) {
        for (std::size_t i = 0; i < layout.particles; ++i)
            if (bodies.fixed[i] == 0) {
                Vec3 change = vectorAt(changes, i);
                change[2] = layout.dimensions == 3 ? change[2] : 0;
                // A damped particle gives way to a force as if it were heavier.
                const double inertia =
                    (1 + (layout.damping.empty() ? 0 : layout.damping[i] * h / 2)) / layout.inverseInertia[i];
                visit(i, vectorAt(bodies.position, i) - vectorAt(from, i), change, inertia);
            }
    };

    Vec3 flow, netChange;
    double mass = 0, count = 0;
    forEachFree([&](std::size_t /*i*/, const Vec3& way, const Vec3& change, double inertia) {
        flow += way * inertia;
        netChange += change;
        mass += inertia;
        ++count;
    });
    if (count == 0)
        return 0;
    flow = flow / mass;

    double work = 0, spread = 0, byNumber = 0, squaredAnswers = 0, undamped = 0, unbathed = 0;
    forEachFree([&](std::size_t i, const Vec3& way, const Vec3& change, double inertia) {
        const double answer = length(change / inertia - netChange / mass) * h * h;
        // What is left of a common motion or of a balance is only rounding.
        const double distance = length(way - flow) + 1e-6 * length(flow);
        // The second term is the energy of a kick that a missed encounter gives.
        work += inertia * answer * (distance + answer);
        squaredAnswers += inertia * answer * answer;
        spread += inertia * distance * distance;
        if (!layout.damping.empty() && layout.damping[i] == 0 && way != Vec3{}) {
            undamped = std::max(undamped, length(change) / inertia * h * h / (length(way) + distance / 10));
            ++unbathed;
        }
        byNumber += answer > 0 ? std::min(1.0, answer / distance) : 0;
    });
    if (spread == 0)
        return 0;
    // The second term keeps the faint tail of a force, or its jump at a cutoff, from passing for a collision.
    const double amongColliding = squaredAnswers / (work + 1e-3 * spread / count);
    const double ofFlow = length(netChange) / mass * h * h / (length(flow) + std::sqrt(spread / mass));
    return std::max({ofFlow, work / spread, byNumber / count / 2, amongColliding / inCollision,
                     unbathed <= fewBesideBath ? undamped * besideBath : 0});
}

} // namespace corpuscle
