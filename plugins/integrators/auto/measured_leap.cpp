#include "plugins/integrators/auto/measured_leap.h"

#include "core/base/error.h"
#include "plugins/integrators/leap.h"

namespace corpuscle {

namespace {

/// Those that are in mid-collision may have so many times the (ω·h)² that is allowed on average.
constexpr double inCollision = 20;
/// If a bath leaves only a few particles alone, each has a path of its own, which is held so many times
/// tighter.
constexpr double fewBesideBath = 64, besideBath = 1000;
/// A rise of Σ (F/m)² by this factor ends the trust.
constexpr double stirring = 1.2;

double squaredAccelerations(Dynamics& system) {
    const ConstVectors force = system.undampedForces();
    const std::span<const double> mobility = system.layout().inverseInertia;
    double sum = 0;
    for (std::size_t i = 0; i < force[0].size(); ++i)
        sum += squaredLength(vectorAt(force, i) * mobility[i]);
    return sum;
}

double youngestOf(const Dynamics& system) {
    const std::span<const ParticleId> id = system.bodies().id;
    return id.empty() ? 0 : static_cast<double>(id.back());
}

} // namespace

/// Without damping, the kicks show the forces at no cost.
void MeasuredLeap::leapAndCompare(Dynamics& system, double h) {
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

MeasuredLeap::Means MeasuredLeap::take(Dynamics& system, double h) {
    leapAndCompare(system, h);
    const Vectors changes = change_.columns();
    const Dynamics::Layout layout = system.layout();
    const Bodies bodies = system.bodies();
    const Vectors from = columnsAt(start_.data(), layout.particles);
    const Vectors first = columnsAt(start_.data() + 3 * layout.stride, layout.particles);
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
    members_.distance.assign(layout.particles, 0);
    members_.answer.assign(layout.particles, 0);
    if (count == 0)
        return {};
    flow = flow / mass;

    double work = 0, spread = 0, byNumber = 0, squaredAnswers = 0, undamped = 0, unbathed = 0, grain = 0;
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
        members_.distance[i] = distance;
        members_.answer[i] = answer;
        if (answer > 0 && layout.damping.empty()) {
            // |F| + |F′| is about 2·|Δp| ÷ h, and at least |ΔF|.
            const double impulse = length(vectorAt(bodies.momentum, i) - vectorAt(first, i));
            grain += answer / std::max(answer, 2 * impulse * h / inertia);
        }
        byNumber += answer > 0 ? std::min(1.0, answer / distance) : 0;
    });
    if (spread == 0)
        return {};
    // The second term keeps the faint tail of a force, or its jump at a cutoff, from passing for a collision.
    const double amongColliding = squaredAnswers / (work + 1e-3 * spread / count);
    const double ofFlow = length(netChange) / mass * h * h / (length(flow) + std::sqrt(spread / mass));
    return {std::max({ofFlow, work / spread, byNumber / count / 2, amongColliding / inCollision,
                      unbathed <= fewBesideBath ? undamped * besideBath : 0}),
            byNumber / count, grain / count, std::sqrt(spread / mass)};
}

bool MeasuredLeap::takeOnTrust(Dynamics& system, double h) {
    const Trust given = std::exchange(trust, {});
    if (given.time < h || given.youngest != youngestOf(system))
        return false;
    try {
        leap(system, h);
        if (squaredAccelerations(system) <= stirring * given.accelerations) {
            trust = {given.time - h, given.accelerations, given.youngest};
            return true;
        }
    } catch (const RunError&) {
        // The measured leap will find out why.
    }
    takeBack(system);
    return false;
}

void MeasuredLeap::trustFor(Dynamics& system, double time, const Dynamics::Character& scene) {
    trust = time > 0 && !scene.magnetic && !scene.velocityDependent && !scene.constrained && !scene.bath
                ? Trust{time, squaredAccelerations(system), youngestOf(system)}
                : Trust();
    if (!std::isfinite(trust.accelerations))
        trust = {};
}

} // namespace corpuscle
