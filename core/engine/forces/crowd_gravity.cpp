#include "core/engine/forces/crowd_gravity.h"

#include "core/numerics/fade.h"
#include "core/numerics/weak_gravity.h"

namespace corpuscle {

double swiftnessOf(const Pace& pace) {
    return fadeIn(squaredLength(pace.velocity), gravity::swiftSpeedSquared, 4 * gravity::swiftSpeedSquared);
}

void CrowdGravity::bind(const Particles& particles, std::vector<std::uint32_t> members) {
    particles_ = &particles;
    members_ = std::move(members);
    sum_.reset();
    revision_ = 0;
}

void CrowdGravity::updateField(const Phase& phase, std::span<const std::uint32_t> rows) {
    if (phase.revision != 0 && phase.revision == revision_ && std::ranges::equal(rows, rows_))
        return;
    if (!sum_) {
        // All but the members become tracers, and light one of unit mass.
        Particles particles = *particles_;
        const auto tracer = particles.tracer.edit();
        std::ranges::fill(tracer, 1);
        for (const std::uint32_t i : members_)
            tracer[i] = 0;
        std::ranges::replace(particles.mass.edit(), 0.0, 1.0);
        sum_ = setting_.makeSum();
        sum_->bind(particles, {term_});
    }
    revision_ = 0;
    const Vectors field = field_.cleared(rows.size());
    sum_->addForcesOnRows(rows, phase.position, field);
    for (std::size_t k = 0; k < rows.size(); ++k)
        if (const double mass = particles_->mass[rows[k]]; mass > 0)
            setVectorAt(field, k, vectorAt(field, k) / mass);
    rows_.assign(rows.begin(), rows.end());
    revision_ = phase.revision;
}

/// The members' own motion changes the field by about their mean β². That is no fault if the crowd is so
/// light that its gravity does nothing to bodies as fast as those.
bool CrowdGravity::tooFast(const Phase& phase) const {
    constexpr double harmlessPotential = 1e-9;
    const World& world = setting_.world;
    double mass = 0, speedSquared = 0, spreadSquared = 0;
    Vec3 centre;
    for (const std::uint32_t i : members_) {
        const double own = particles_->mass[i];
        mass += own;
        centre += vectorAt(phase.position, i) * own;
        speedSquared +=
            own * squaredLength(Pace::of(own, vectorAt(phase.momentum, i), world.kinematics).velocity);
    }
    if (speedSquared <= gravity::mostPotential * mass)
        return false;
    for (const std::uint32_t i : members_)
        spreadSquared +=
            particles_->mass[i] / mass * squaredLength(vectorAt(phase.position, i) - centre / mass);
    return -term_.law.coupling * mass >
           harmlessPotential * world.lightSpeed * world.lightSpeed * std::sqrt(spreadSquared);
}

Amount CrowdGravity::addRates(const Phase& phase, Rates& rates) {
    const World& world = setting_.world;
    const auto paceOf = [&](std::size_t i) {
        return Pace::of(particles_->mass[i], vectorAt(phase.momentum, i), world.kinematics);
    };
    const Subset swift(particles_->size(), [&](std::size_t i) { return swiftnessOf(paceOf(i)) > 0; });
    const auto rows = swift.members();
    updateField(phase, rows);
    Amount gain;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const double mass = particles_->mass[rows[k]];
        const Pace pace = paceOf(rows[k]);
        const Vec3 pull = vectorAt(field_.columns(), k);
        // The force of weak_gravity.h, for sources at rest.
        const double q = pace.inverseGamma * pace.inverseGamma;
        const Vec3 whole =
            (pull * (2 - q) - pace.velocity * ((1 + 2 * q) * dot(pace.velocity, pull))) * pace.inertia;
        const Vec3 force = (whole - pull * mass) * swiftnessOf(pace);
        addVectorAt(rates.force, rows[k], force);
        gain += {dot(force, pace.velocity) * world.lightSpeed, force};
    }
    if (tooFast(phase))
        rates.breakdown =
            Text::tr("a crowd of masses moves at more than a tenth of the speed of light, where "
                     "its gravity cannot be followed to 1%; make the light ones tracers, or switch "
                     "off relativity");
    return gain;
}

} // namespace corpuscle
