#include "core/engine/stepping/step_limits.h"

#include "core/base/periodic.h"
#include "core/engine/stepping/gas_limit.h"
#include "core/numerics/spacing.h"

namespace corpuscle {

namespace {

constexpr double never = Process::never;
/// How far a path may stray from its chord, as a share of the particle's radius.
constexpr double chordTolerance = 0.01;
/// In radians. A medium is shown the momentum along the chord, which a turn shortens.
constexpr double mostTurn = 0.01;
/// A step aims this share past a birth, so that rounding or a changing speed does not leave it just short.
constexpr double overshoot = 1e-4;
/// A bath that follows a step, or a bounce within one, is right while the step lasts at most so many lives.
constexpr double mostLives = 0.1;
/// As shares of the box, and of the distance of contact. A lower hop is rest.
constexpr double lowestHop = 1e-7, lowestHopOnParticle = 2e-4;
/// In distances of contact. A higher hop lasts several steps in any case.
constexpr double nearTouch = 1.2;
/// In radians.
constexpr double mostSlide = 0.002;
/// Up to so many particles, each pair is looked at.
constexpr std::size_t fewParticles = 64;

} // namespace

StepLimits::StepLimits(Motion& motion, const ForceModel& forces, const ProcessList& processes,
                       const World& world)
    : motion_(motion), forces_(forces), processes_(processes), world_(world) {
    if (world.hasWalls())
        room_ = std::min(world.size[0], world.size[1]) / 100;
    for (const auto& boundary : processes.boundaries())
        room_ = std::min(room_, boundary.shape->scale() / 50);
    for (const auto& medium : processes.media())
        room_ = std::min(room_, medium.shape->scale() / 50);
    for (const AppliedForce& force : forces.forces())
        if (const Force::Traits& traits = force.traits(); traits.mutual && !traits.inverseSquare) {
            anyShortForce_ |= !traits.dependsOn.forces && !traits.dependsOn.velocity;
            if (traits.range)
                range_ = std::min(*traits.range, range_.value_or(never));
        }
}

double StepLimits::longest(double planned, bool statistical) const {
    const Friction& baths = motion_.baths();
    const double forBaths = !motion_.bathsInLeap() ? mostLives / baths.largestRate()
                            : forces_.empty()      ? never
                                                   : Friction::mostHotLives / baths.largestHotRate();
    const bool mayRest = !statistical && !forces_.empty() && !motion_.bathsInLeap();
    return std::min({limitForGases(motion_, forces_, processes_, world_, planned, statistical), forBaths,
                     forChords(planned, statistical), forEncounters(planned, statistical),
                     mayRest ? std::min(forHops(), forSliding()) : HUGE_VAL});
}

double StepLimits::forEvents() const {
    const bool closed = world_.boundary == Boundary::Reflect ||
                        (world_.boundary == Boundary::Periodic && !processes_.all().empty());
    if (!closed || motion_.bathsInLeap())
        return never;
    const std::size_t count = forces_.properties().size();
    double fastest = 0;
    for (std::size_t i = 0; i < count; ++i)
        fastest = std::max(fastest, squaredLength(velocityOf(i)));
    const double side = std::ranges::min(std::span(world_.size).first(world_.dimensions));
    const double spacing =
        side / std::pow(static_cast<double>(count), 1 / static_cast<double>(world_.dimensions));
    return (processes_.anyContacts() ? 2 * spacing : 20 * side) / std::sqrt(fastest);
}

Vec3 StepLimits::velocityOf(std::size_t i) const {
    return world_.kinematics.velocity(forces_.properties().mass[i], vectorAt(motion_.phase().momentum, i));
}

double StepLimits::clearanceOf(std::size_t i) const {
    return clearanceAt(vectorAt(motion_.phase().position, i), forces_.properties().radius[i]);
}

/// To the nearest wall or shape.
double StepLimits::clearanceAt(const Vec3& position, double radius) const {
    double least = never;
    for (std::size_t axis = 0; axis < world_.dimensions && world_.boundary != Boundary::Open; ++axis)
        if (room_ != never)
            least = std::min(least, world_.size[axis] / 2 - std::abs(position[axis]) - radius);
    for (const auto& boundary : processes_.boundaries())
        least = std::min(least, std::abs(boundary.shape->distance(position)));
    for (const auto& medium : processes_.media())
        least = std::min(least, medium.shape->distance(position));
    for (const auto& [sink, group] : processes_.sinks())
        least = std::min(least, length(position - sink.centre) - sink.radius);
    return least;
}

bool StepLimits::nearsSurface(std::size_t i, const Vec3& force, double duration) const {
    const double inertia =
        world_.kinematics.inertia(forces_.properties().mass[i], vectorAt(motion_.phase().momentum, i));
    return timeToCover(clearanceOf(i) / 2, length(velocityOf(i)), length(force) / inertia) < duration;
}

double StepLimits::untilSurface(double least, double most) const {
    const Particles& particles = forces_.properties();
    const ConstVectors force = motion_.totalForce(), momentum = motion_.phase().momentum;
    for (std::size_t i = 0; i < particles.size() && most >= least; ++i)
        if (particles.fixed[i] == 0) {
            const Vec3 p = vectorAt(momentum, i);
            const double mobility = 1 / world_.kinematics.inertia(particles.mass[i], p);
            most = std::min(most, timeToCover(0.9 * clearanceOf(i), length(p) * mobility,
                                              length(vectorAt(force, i)) * mobility));
        }
    return most;
}

/// A curve is no longer than the way through its control points.
bool StepLimits::keptClear(const EdgeFinder::PathOf& pathOf) const {
    const Particles& particles = forces_.properties();
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const Path path = pathOf(i);
        const Vec3 &from = path.from.position, &to = path.to.position;
        const double way =
            length(path.leaving - from) + length(path.arriving - path.leaving) + length(to - path.arriving);
        const auto [least, most] =
            std::minmax({clearanceAt(from, particles.radius[i]), clearanceAt(to, particles.radius[i])});
        if (particles.fixed[i] == 0 && !(least > 0 && least + most > 1.05 * way))
            return false;
    }
    return true;
}

double StepLimits::gapToOthers(std::size_t i) const {
    const Particles& particles = forces_.properties();
    const ConstVectors position = motion_.phase().position;
    double least = never;
    for (std::size_t j = 0; j < particles.size(); ++j)
        if (j != i && particles.tracer[j] == 0)
            least = std::min(
                least, length(separation(vectorAt(position, i), vectorAt(position, j), world_.period())) -
                           particles.radius[i] - particles.radius[j]);
    return least;
}

double StepLimits::meanSpacing() const {
    return corpuscle::meanSpacing(motion_.phase().position, world_.dimensions);
}

/// Contacts and hits are looked for along chords, from which a path strays by a·dt²/8. Nor may a step cross
/// a whole region of a force that only tells how far its edges are apart.
double StepLimits::forChords(double planned, bool statistical) const {
    const double stride = forces_.edgesApart().value_or(never) / 2;
    const bool contacts = processes_.anyContacts();
    if ((room_ == never && stride == never && !contacts) || (forces_.empty() && !motion_.bathsInLeap()))
        return never;

    const Particles& particles = forces_.properties();
    const bool byPairs = !statistical && particles.size() <= fewParticles;
    // Particles that are tiny against their spacing cannot be followed to a share of their radius.
    const double leastSize = contacts && !byPairs ? meanSpacing() / 10 : 0;
    const ConstVectors field = processes_.media().empty() ? ConstVectors() : motion_.magneticField();
    const std::vector<double> fieldSizes = [&] {
        std::vector<double> sizes(field[0].size());
        for (std::size_t i = 0; i < sizes.size(); ++i)
            sizes[i] = length(vectorAt(field, i));
        return sizes;
    }();
    const ConstVectors force = motion_.bathsInLeap() ? motion_.undampedForces() : motion_.totalForce();
    const ConstVectors momentum = motion_.phase().momentum;
    const bool flies = stride == never && fieldSizes.empty() && !motion_.bathsInLeap();
    double least = planned;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        if (particles.fixed[i] != 0 || (flies && vectorAt(force, i) == Vec3{}))
            continue;
        const bool touches = contacts && particles.radius[i] > 0 && particles.tracer[i] == 0;
        const double size = touches ? std::min(std::max(particles.radius[i], leastSize), room_) : room_;
        const double inertia = world_.kinematics.inertia(particles.mass[i], vectorAt(momentum, i));
        double own = forChordOf(i, vectorAt(force, i), size);
        if (!fieldSizes.empty())
            own = std::min(own, mostTurn * inertia / std::abs(particles.charge[i] * fieldSizes[i]));
        const double acceleration = length(vectorAt(force, i)) / inertia;
        // Far from everything, it need not be straight.
        if (own < least && !motion_.bathsInLeap()) {
            const double gap = !touches ? never : byPairs ? gapToOthers(i) : 0;
            own = std::max(own, std::min(timeToCover(clearanceOf(i) / 2, length(velocityOf(i)), acceleration),
                                         timeToCover(gap / 4, length(velocityOf(i)), acceleration)));
        }
        least = std::min(
            least,
            stride == never ? own : std::min(own, timeToCover(stride, length(velocityOf(i)), acceleration)));
    }
    return least;
}

double StepLimits::forChordOf(std::size_t i, const Vec3& force, double size) const {
    const double inertia =
        world_.kinematics.inertia(forces_.properties().mass[i], vectorAt(motion_.phase().momentum, i));
    const double flying = std::sqrt(8 * chordTolerance * size * inertia / length(force));
    const Friction& friction = motion_.leapFriction();
    const double rate = friction.rate(i);
    if (!motion_.bathsInLeap() || rate == 0 || size == never)
        return flying;
    // A random walk's step must be short against the size, and long against what the force adds to it.
    const double diffusion = friction.thermalEnergy(i) / (inertia * rate),
                 sinking = length(force) / (inertia * rate);
    const bool onlyMirrors = size == room_ && world_.boundary == Boundary::Reflect &&
                             processes_.boundaries().empty() && processes_.media().empty();
    const double walk = size * (onlyMirrors ? 10 : size == room_ ? 0.7 : 0.3);
    const double walking = diffusion > 0
                               ? std::min(walk * walk / (2 * diffusion), diffusion / (25 * sinking * sinking))
                               : size / (10 * sinking);
    return walking * rate > 10 ? walking : std::min(flying, 2 * mostLives / rate);
}

/// A bounce that the forces would undo within one step is taken for rest, so a step must be shorter than a
/// hop on a wall. Those that are pressed on by others do rest.
double StepLimits::forHops() const {
    const Particles& particles = forces_.properties();
    const bool contacts = processes_.anyContacts();
    if (world_.boundary != Boundary::Reflect || (contacts && particles.size() > fewParticles))
        return never;
    const ConstVectors force = motion_.totalForce();
    const Phase phase = motion_.phase();
    double least = never;
    for (std::size_t i = 0; i < particles.size(); ++i)
        for (std::size_t axis = 0; axis < world_.dimensions && particles.fixed[i] == 0; ++axis) {
            const double inertia = world_.kinematics.inertia(particles.mass[i], vectorAt(phase.momentum, i));
            const double pull = std::abs(force[axis][i]) / inertia, speed = phase.momentum[axis][i] / inertia;
            const double height = world_.size[axis] / 2 - particles.radius[i] -
                                  std::copysign(1.0, force[axis][i]) * phase.position[axis][i] +
                                  speed * speed / (2 * pull);
            if (const double rise = std::sqrt(height / (2 * pull));
                rise < least && height > lowestHop * world_.size[axis] &&
                (!contacts || gapToOthers(i) > particles.radius[i]))
                least = rise;
        }
    return least;
}

/// Particles that rest on each other are put back in touch after each step, which is of second order in the
/// angle by which one slides round the other. One that hops on another is like one on a wall.
double StepLimits::forSliding() const {
    const Bodies bodies = motion_.bodies();
    if (!processes_.anyContacts() || bodies.size() > fewParticles)
        return never;
    const auto accelerationOf = [&](std::size_t i) {
        return bodies.fixed[i] != 0
                   ? Vec3{}
                   : vectorAt(motion_.totalForce(), i) /
                         world_.kinematics.inertia(bodies.mass[i], vectorAt(bodies.momentum, i));
    };
    double least = never;
    for (std::size_t i = 0; i < bodies.size(); ++i)
        for (std::size_t j = 0; j < i; ++j) {
            const Vec3 apart =
                separation(vectorAt(bodies.position, i), vectorAt(bodies.position, j), world_.period());
            const double reach = bodies.radius[i] + bodies.radius[j];
            if (squaredLength(apart) >= nearTouch * nearTouch * reach * reach || !bodies.interact(i, j))
                continue;
            const Vec3 normal = normalized(apart), velocity = velocityOf(i) - velocityOf(j);
            const double gap = length(apart) - reach, speed = dot(velocity, normal);
            if (std::abs(gap) < lowestHopOnParticle * reach)
                least = std::min(least, mostSlide * reach / length(cross(normal, velocity)));
            if (const double pull = dot(accelerationOf(j) - accelerationOf(i), normal);
                pull > 0 && gap > -lowestHopOnParticle * reach)
                if (const double height = gap + speed * speed / (2 * pull);
                    height > lowestHopOnParticle * reach)
                    least = std::min(least, std::sqrt(height / (2 * pull)));
        }
    return least;
}

/// Two particles must not pass through each other's reach between two samples of the force.
double StepLimits::forEncounters(double planned, bool statistical) const {
    const std::size_t count = forces_.properties().size();
    if (!anyShortForce_ || count < 2)
        return never;
    if (count > fewParticles) {
        Vec3 flow;
        for (std::size_t i = 0; i < count; ++i)
            flow += velocityOf(i) / static_cast<double>(count);
        double fastest = 0;
        for (std::size_t i = 0; i < count; ++i) {
            // A damped particle does not keep its velocity for a whole step.
            const double kept =
                statistical ? 1 / std::sqrt(1 + motion_.leapFriction().rate(i) * planned / 2) : 1;
            fastest = std::max(fastest, length(velocityOf(i) - flow) * kept);
        }
        return (range_ ? std::max(*range_ / 8, meanSpacing() / 1000) : meanSpacing() / 16) / fastest;
    }

    const Bodies bodies = motion_.bodies();
    double least = never;
    for (std::size_t i = 0; i < count; ++i)
        for (std::size_t j = 0; j < i; ++j)
            if (bodies.interact(i, j)) {
                const double distance = length(
                    separation(vectorAt(bodies.position, i), vectorAt(bodies.position, j), world_.period()));
                // Positions cannot tell a shorter way from none.
                const double way = range_
                                       ? std::max((distance - *range_) / 2, *range_ / 8)
                                       : std::max(distance / 3, 1e-13 * length(vectorAt(bodies.position, i)));
                const double lives =
                    std::min(motion_.leapFriction().rate(i), motion_.leapFriction().rate(j)) * planned;
                least = std::min(least, way * std::sqrt(1 + (statistical ? lives / 2 : 0)) /
                                            length(velocityOf(i) - velocityOf(j)));
            }
    return range_ ? least : std::max(least, 1e-9 * planned);
}

double timeToNextBirth(const Phase& phase, const Particles& particles, const ProcessList& processes,
                       const Lifespans& lifespans, const Kinematics& kinematics) {
    double wait = processes.nextEmission(phase.time) - phase.time;
    for (const std::uint32_t i : lifespans.mortal()) {
        const double gamma =
            kinematics.inertia(particles.mass[i], vectorAt(phase.momentum, i)) / particles.mass[i];
        wait = std::min(
            wait, gamma * std::max(lifespans.due(i) - phase.properTime[i], 1e-12 * phase.properTime[i]));
    }
    return std::max(wait * (1 + overshoot), 1e-12 * std::abs(phase.time));
}

} // namespace corpuscle
