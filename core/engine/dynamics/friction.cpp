#include "core/engine/dynamics/friction.h"

#include "core/base/parallel.h"
#include "core/numerics/thermal_motion.h"

#include <bit>

namespace corpuscle {

void Friction::bind(const Particles& particles, std::vector<Damper> dampers) {
    dampers_ = std::move(dampers);
    id_ = particles.id;
    mass_ = particles.mass;
    largestRate_ = largestHotRate_ = 0;
    rate_.assign(dampers_.empty() ? 0 : particles.size(), 0);
    energy_ = rate_;
    for (std::size_t i = 0; i < rate_.size(); ++i) {
        for (Damper& damper : dampers_) {
            double& rate = damper.rate[i];
            rate = mass_[i] > 0 && particles.fixed[i] == 0 ? rate : 0;
            rate_[i] += rate;
            energy_[i] += rate * damper.thermalEnergy;
            mainCause_ = 2 * rate > largestRate_ ? damper.cause : mainCause_;
            largestRate_ = std::max(largestRate_, rate_[i]);
        }
        energy_[i] /= rate_[i] > 0 ? rate_[i] : 1;
        largestHotRate_ = std::max(largestHotRate_, isHot(i) ? rate_[i] : 0);
    }
}

/// Below this, Maxwell's distribution has Jüttner's mean energy to about the same share.
bool Friction::isHot(std::size_t i) const {
    return energy_[i] * kinematics_.inverseLightSpeed * kinematics_.inverseLightSpeed > 1e-4 * mass_[i];
}

void Friction::forEach(double dt, const std::function<void(std::size_t, const Relaxation&)>& visit) const {
    parallelRanges(rate_.size(), [&](std::size_t begin, std::size_t end) {
        Relaxation by;
        for (std::size_t i = begin; i < end; ++i)
            if (rate_[i] != 0) {
                if (by.lives != rate_[i] * dt)
                    by = Relaxation(rate_[i] * dt);
                visit(i, by);
            }
    });
}

Friction::Flight Friction::flightOf(std::size_t i, const Vec3& p, double time, double dt,
                                    const Relaxation& by) const {
    const double mass = mass_[i], u = length(p) * kinematics_.inverseLightSpeed / mass;
    Flight flight{.mean = p * by.mean, .carried = by.kept / by.mean};
    if (u > 1e-8 && by.lives != 0)
        flight.shift = (p * (relativisticReach(u, by) / mass) - kinematics_.velocity(mass, flight.mean)) * dt;
    if (energy_[i] == 0)
        return flight;

    RandomStream random(seed_, id_[i], RandomStream::Purpose::Bath, std::bit_cast<std::uint64_t>(time));
    if (!isHot(i)) {
        const double spread = std::sqrt(mass * energy_[i]);
        const Vec3 shared = random.normalVector(dimensions_) * spread;
        const Vec3 noise =
            shared * by.sharedNoise + random.normalVector(dimensions_) * (spread * by.meanNoise);
        flight.mean += noise;
        flight.rest = shared * by.endNoise - noise * flight.carried;
        return flight;
    }

    Vec3 last = p, meanVelocity;
    if (by.lives > mostHotLives) {
        // Nothing is remembered, and the way is a random walk's: ⟨x²⟩ = 2⟨v²⟩·t/γ.
        const auto draw = [&] {
            return drawThermalMomentum(mass, energy_[i], dimensions_, kinematics_, random);
        };
        meanVelocity = kinematics_.velocity(mass, draw()) * std::sqrt(2 / by.lives);
        last = draw();
    } else {
        constexpr double livesPerStride = 0.05;
        const int strides = 1 + static_cast<int>(by.lives / livesPerStride);
        const Relaxation each(by.lives / strides);
        for (int stride = 0; stride < strides; ++stride) {
            meanVelocity += kinematics_.velocity(mass, last) / (2 * strides);
            last = relaxRelativistically(last, mass, energy_[i], each, dimensions_, kinematics_, random);
            meanVelocity += kinematics_.velocity(mass, last) / (2 * strides);
        }
    }
    flight.shift = (meanVelocity - kinematics_.velocity(mass, flight.mean)) * dt;
    flight.rest = last - flight.mean * flight.carried;
    return flight;
}

void Friction::change(std::size_t i, const Vectors& momentum, const Vec3& to, Flows& taken,
                      double lapse) const {
    const Amount lost =
        Amount::of(mass_[i], vectorAt(momentum, i), kinematics_) - Amount::of(mass_[i], to, kinematics_);
    setVectorAt(momentum, i, to);
    for (const Damper& damper : dampers_) {
        const double share = damper.rate[i] / rate_[i];
        taken[damper.cause] += {lost.energy * share * lapse, lost.momentum * share};
    }
}

void Friction::beginDrift(double time, double dt, const Vectors& momentum, Flows& taken) {
    flights_.resize(rate_.size());
    forEach(dt, [&](std::size_t i, const Relaxation& by) {
        flights_[i] = flightOf(i, vectorAt(momentum, i), time, dt, by);
    });
    for (std::size_t i = 0; i < rate_.size(); ++i)
        if (rate_[i] != 0)
            change(i, momentum, flights_[i].mean, taken);
}

void Friction::endDrift(const Vectors& position, const Vectors& momentum, Flows& taken) {
    for (std::size_t i = 0; i < rate_.size(); ++i)
        if (const Flight& flight = flights_[i]; rate_[i] != 0) {
            change(i, momentum, flight.rest + vectorAt(momentum, i) * flight.carried, taken);
            if (!position[0].empty())
                addVectorAt(position, i, flight.shift);
        }
}

void Friction::relax(double time, double dt, std::span<const StaticMetric::Scales> scales,
                     const Vectors& momentum, Flows& taken) {
    if (scales.empty()) {
        beginDrift(time, dt, momentum, taken);
        return endDrift({}, momentum, taken);
    }
    // The bath is at rest, so its clock runs at α, and what it takes is worth α times as much far away.
    for (std::size_t i = 0; i < rate_.size(); ++i)
        if (const double lapse = 1 + scales[i].lapse; rate_[i] != 0 && lapse > 0) {
            const Flight flight =
                flightOf(i, vectorAt(momentum, i), time, lapse * dt, Relaxation(rate_[i] * lapse * dt));
            change(i, momentum, flight.rest + flight.mean * flight.carried, taken, lapse);
        }
}

} // namespace corpuscle
