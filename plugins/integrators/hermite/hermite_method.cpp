#include "plugins/integrators/hermite/hermite_method.h"

#include "plugins/integrators/leap.h"

#include <bit>
#include <numeric>

namespace corpuscle {

namespace {

/// Each impact stops all particles. It gives up finding them when, over many, there are more than so many in
/// a usual step, as when two particles rest on each other.
constexpr double impactsInStep = 32, mostBacklog = 1000;
/// Kicks are taken again if they err by more than so many times what is allowed.
constexpr double refused = 4;
/// As a share of the speed of light, and how many times as fast a charge may be in an encounter.
constexpr double slow = 0.005, briefly = 6;

TermSet otherTerms(const Dynamics& system) {
    TermSet others(std::ssize(system.terms()));
    for (qsizetype index = 0; const Dynamics::Term& term : system.terms())
        others.setBit(index++, !term.inverseSquare);
    return others;
}

double fingerprintOf(const Dynamics& system) {
    std::uint64_t hash = 0;
    for (const double value : system.variables().first(6 * system.layout().stride))
        hash = std::rotl((hash ^ std::bit_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15, 29);
    return static_cast<double>(hash >> 11U) + 1;
}

/// With the positions held, by the implicit midpoint rule, so that a magnetic field does no work. Leaves the
/// forces in `force`.
void kick(Dynamics& system, const TermSet& terms, double h, bool implicit, const Vectors& force) {
    std::vector<std::uint32_t> rows(system.layout().particles);
    std::iota(rows.begin(), rows.end(), 0);
    VectorBuffer start = paddedCopyOf(system.bodies().momentum);
    const auto push = [&](double time) {
        const Vectors momentum = system.editMomenta();
        const std::span<const std::uint8_t> fixed = system.bodies().fixed;
        for (const std::uint32_t i : rows)
            if (fixed[i] == 0)
                setVectorAt(momentum, i, vectorAt(start.columns(), i) + vectorAt(force, i) * time);
    };
    for (int round = 0; round < (implicit ? 4 : 1); ++round) {
        system.forcesOn(rows, terms, force);
        push(h / 2);
    }
    system.book(h, terms);
    push(h);
}

} // namespace

bool HermiteMethod::suits(Dynamics& system, const Dynamics::Character& scene) const {
    const Bodies bodies = system.bodies();
    const auto others = static_cast<std::size_t>(otherTerms(system).count(true));
    const auto any = [](std::span<const std::uint8_t> flags) {
        return std::ranges::count(flags, 0) < std::ssize(flags);
    };
    if (periodic() && (!allImages_ || others > 0 || any(bodies.fixed) || any(bodies.tracer)))
        return false;
    if (scene.constrained || scene.bath || system.layout().curved ||
        system.terms().size() - others > maxChannels || std::ranges::count(bodies.mass, 0.0) > 0)
        return false;
    if (!kinematics_.relativistic() || !scene.velocityDependent || scene.onlyDrag || system.faintShare() > 0)
        return true;
    // Either another force depends on velocity, or the relativistic terms are not faint. Among charges, one
    // brief encounter is enough for that.
    double fastest = 0, mean = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const double speed =
            length(vectorAt(bodies.momentum, i)) * kinematics_.inverseLightSpeed / bodies.mass[i];
        fastest = std::max(fastest, speed);
        mean += speed / static_cast<double>(bodies.size());
    }
    const bool gravitates = std::ranges::any_of(system.terms(), [](const Dynamics::Term& term) {
        return term.inverseSquare && term.inverseSquare->source == InverseSquare::Source::Mass;
    });
    return fastest < slow ? others > 0 : !gravitates && mean < slow && fastest < briefly * slow;
}

bool HermiteMethod::kicks(const Dynamics& system) const {
    return periodic() || otherTerms(system).count(true) > 0;
}

bool HermiteMethod::needsNoHelp(const Dynamics& system, const Dynamics::Character& scene) const {
    return !scene.eventful || (scene.onlyImpacts && kept_.backlog < mostBacklog && !kicks(system));
}

Integrator::Plan HermiteMethod::plan(Dynamics& system, double dt, double tolerance,
                                     const Dynamics::Character& scene) {
    if (periodic())
        return {std::min(dt, longestInBox(system)), tolerance};
    const bool alone = needsNoHelp(system, scene) && !kicks(system);
    return {.step = std::min(dt, kept_.hop > 0 ? kept_.hop : betweenKicks()),
            .tolerance = tolerance,
            .statistical = alone,
            .clear = alone && kept_.hop == 0};
}

double HermiteMethod::step(Dynamics& system, double dt, double tolerance, const Dynamics::Character& scene) {
    if (periodic())
        return stepInBox(system, std::min(dt, longestInBox(system)), tolerance);
    if (kicks(system))
        return stepBetweenKicks(system, dt, tolerance, scene);
    if (const double hop = std::exchange(kept_.hop, 0); hop > 0) {
        leap(system, std::min(dt, hop));
        forget();
        return std::min(dt, hop);
    }

    if (kept_.fingerprint != fingerprintOf(system))
        forget();
    const bool looksOut = needsNoHelp(system, scene);
    const auto outcome = steps_.advance(
        system, {dt, tolerance, looksOut && walled_, looksOut && scene.contacts, kept_.age}, memory_);
    kept_.age += outcome.usualStep > 0 ? outcome.duration / outcome.usualStep : 0;
    kept_.fingerprint = fingerprintOf(system);
    kept_.hop = outcome.hop;
    if (looksOut)
        kept_.backlog =
            std::max(0.0, kept_.backlog + (outcome.hop > 0 ? 1 : 0) -
                              impactsInStep * outcome.duration / std::min(outcome.usualStep, 1e3 * dt));
    return outcome.duration;
}

double HermiteMethod::stepBetweenKicks(Dynamics& system, double dt, double tolerance,
                                       const Dynamics::Character& scene) {
    const TermSet others = otherTerms(system);
    const bool implicit = scene.velocityDependent || scene.magnetic;
    const std::size_t count = system.layout().particles;
    AlignedDoubles start(system.variables().begin(), system.variables().end());
    VectorBuffer before(count), after(count);
    for (int attempt = 0; attempt < 100; ++attempt) {
        const double h = dt / std::max(std::ceil(dt / betweenKicks() * (1 - 1e-9)), 1.0);
        kick(system, others, h / 2, implicit, before.columns());
        forget();
        const double taken = steps_.advance(system, {h, tolerance}, memory_).duration;
        forget();
        if (taken < h) {
            kept_.betweenKicks = taken * 0.99;
        } else {
            kick(system, others, h / 2, implicit, after.columns());
            const double excess = excessOfKicks(system, readOnly(columnsAt(start.data(), count)),
                                                readOnly(before.columns()), readOnly(after.columns()), h) /
                                  tolerance;
            // Only a steady step keeps the error from adding up.
            if (!(excess <= 1))
                kept_.betweenKicks = h * (excess < 50 ? 0.7 / std::sqrt(excess) : 0.1);
            else if (excess < 0.1 && 2 * h > kept_.betweenKicks)
                kept_.betweenKicks *= 2;
            if (excess <= refused)
                return h;
        }
        system.setVariables(start);
    }
    throw RunError(Text::tr("no step is short enough to meet the tolerance"));
}

/// The error of the splitting. It is about (ω·h)²/12, for the ω of the other forces. Two neighbours that
/// those push differently must also not turn far about each other between two kicks.
double HermiteMethod::excessOfKicks(Dynamics& system, const ConstVectors& from, const ConstVectors& before,
                                    const ConstVectors& after, double h) const {
    const Bodies bodies = system.bodies();
    const auto wayOf = [&](std::size_t i) {
        return length(vectorAt(bodies.position, i) - vectorAt(from, i));
    };
    const auto perMass = [&](const ConstVectors& vectors, std::size_t i) {
        return bodies.fixed[i] != 0 ? Vec3{} : vectorAt(vectors, i) / bodies.mass[i];
    };
    double meanWay = 0, worst = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i)
        meanWay += wayOf(i) / static_cast<double>(bodies.size());
    const std::vector<std::size_t> partners = steps_.partners();
    for (std::size_t i = 0; i < bodies.size() && meanWay > 0; ++i) {
        const std::size_t j = partners[i];
        const double own = length(perMass(after, i) - perMass(before, i)) * h * h / (wayOf(i) + meanWay / 10);
        const double speed = length(perMass(bodies.momentum, i) - perMass(bodies.momentum, j));
        const double turn = speed * h / length(vectorAt(bodies.position, i) - vectorAt(bodies.position, j));
        const double shear = length(perMass(after, i) - perMass(after, j)) * h / speed;
        worst = std::max({worst, own / 12, speed > 0 ? shear * std::min(turn * turn / 12, 1.0) / 10 : 0});
    }
    return worst;
}

std::vector<double> HermiteMethod::save() const {
    if (kept_.fingerprint == 0 && kept_.betweenKicks == 0)
        return {};
    std::vector<double> numbers{kept_.betweenKicks, kept_.hop, kept_.backlog, kept_.fingerprint, kept_.age};
    numbers.insert(numbers.end(), memory_.begin(), memory_.end());
    return numbers;
}

void HermiteMethod::restore(std::span<const double> numbers) {
    constexpr std::size_t own = 5;
    kept_ = numbers.size() < own ? Kept() : Kept{numbers[0], numbers[1], numbers[2], numbers[3], numbers[4]};
    numbers = numbers.subspan(std::min(own, numbers.size()));
    memory_.assign(numbers.begin(), numbers.end());
}

} // namespace corpuscle
