#include "core/run/known_problems.h"

#include "core/engine/simulation.h"

#include <numbers>

namespace corpuscle {

Theory::Theory(KnownProblem problem, const Scene& scene, const Registry& registry) : problem_(problem) {
    const Particle particle = scene.start.particles[0];
    position_ = particle.position;
    velocity_ = particle.momentum / particle.mass;
    acceleration_ = vectorAt(Simulation(scene.settings, scene.start, registry).forces(), 0) / particle.mass;
}

double Theory::angularRate() const {
    if (problem_ == KnownProblem::Cyclotron)
        return length(acceleration_) / length(velocity_);
    const double mu = length(acceleration_) * squaredLength(position_);
    return std::sqrt(mu * std::pow(2 / length(position_) - squaredLength(velocity_) / mu, 3));
}

Vec3 Theory::positionAt(double time) const {
    const Vec3 x = position_, v = velocity_, a = acceleration_;
    if (problem_ == KnownProblem::UniformField)
        return x + v * time + a * (time * time / 2);
    const double rate = angularRate();
    if (problem_ == KnownProblem::Cyclotron)
        return x + v * (std::sin(rate * time) / rate) + a * ((1 - std::cos(rate * time)) / (rate * rate));

    // Kepler's equation, by Newton's method. The eccentricity is negative for a start at the far end.
    const double e = squaredLength(v) / (length(a) * length(x)) - 1;
    double anomaly = rate * time;
    for (int round = 0; round < 20; ++round)
        anomaly -= (anomaly - e * std::sin(anomaly) - rate * time) / (1 - e * std::cos(anomaly));
    return x * ((std::cos(anomaly) - e) / (1 - e)) + v * ((1 - e) * std::sin(anomaly) / rate);
}

double Theory::lap() const {
    if (problem_ == KnownProblem::UniformField)
        return -2 * dot(velocity_, acceleration_) / squaredLength(acceleration_);
    return 2 * std::numbers::pi / angularRate();
}

double Theory::size() const {
    return length(positionAt(lap() / (problem_ == KnownProblem::UniformField ? 1 : 2)) - position_);
}

Verdict judge(KnownProblem problem, const Scene& scene, const Registry& registry) {
    const Theory theory(problem, scene, registry);
    Simulation simulation(scene.settings, scene.start, registry);
    Verdict verdict;
    for (const double end = theory.duration(); simulation.clock().time < end; ++verdict.steps) {
        simulation.advance(1, end);
        const Vec3 miss =
            vectorAt(simulation.phase().position, 0) - theory.positionAt(simulation.clock().time);
        verdict.positionError = std::max(verdict.positionError, length(miss) / theory.size());
        verdict.energyDrift = std::max(verdict.energyDrift, simulation.relativeDrift());
    }
    return verdict;
}

} // namespace corpuscle
