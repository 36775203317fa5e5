#include "core/engine/forces/crowd_gravity.h"

#include "core/numerics/fade.h"

namespace corpuscle {

double swiftnessOf(const Pace& pace) {
    return fadeIn(squaredLength(pace.velocity), gravity::swiftSpeedSquared, 4 * gravity::swiftSpeedSquared);
}

/// The force of weak_gravity.h, for sources at rest.
Vec3 bendingOf(double mass, const Pace& pace, const Vec3& pull) {
    const double q = pace.inverseGamma * pace.inverseGamma;
    const Vec3 whole =
        (pull * (2 - q) - pace.velocity * ((1 + 2 * q) * dot(pace.velocity, pull))) * pace.inertia;
    return (whole - pull * mass) * swiftnessOf(pace);
}

void setMotion(gravity::Source& source, const gravity::Targets& targets, const Kinematics& kinematics) {
    const double mass = targets.mass[source.row];
    const Pace pace = Pace::of(mass, vectorAt(targets.momentum, source.row), kinematics);
    source.velocity = pace.velocity;
    source.gamma = pace.inertia / mass;
    source.swiftness = swiftnessOf(pace);
    source.potential = targets.potential[source.row];
    source.acceleration = vectorAt(targets.acceleration, source.row);
}

void CrowdGravity::bind(const Particles& particles, std::vector<std::uint32_t> members) {
    particles_ = &particles;
    members_ = std::move(members);
    sum_.reset();
    revision_ = 0;
    length_ = 0;
    for (const std::uint32_t i : members_)
        length_ -=
            term_.law.coupling * particles.mass[i] / (setting_.world.lightSpeed * setting_.world.lightSpeed);
}

double CrowdGravity::spread(const ConstVectors& position) const {
    const auto count = static_cast<double>(members_.size());
    Vec3 centre, sum;
    for (const std::uint32_t i : members_)
        centre += vectorAt(position, i);
    centre = centre / count;
    for (const std::uint32_t i : members_) {
        const Vec3 x = vectorAt(position, i) - centre;
        sum += Vec3{std::abs(x[0]), std::abs(x[1]), std::abs(x[2])};
    }
    return (sum[0] + sum[1] + sum[2]) / count;
}

/// The centre of a uniform ball has φ = 1.7 GM/(c²·spread).
bool CrowdGravity::tooCompact(double spread) const {
    const double softening = setting_.world.softeningLength, most = gravity::mostPotential / 1.7;
    return members_.size() > 1 && length_ * length_ > most * most * (spread * spread + softening * softening);
}

void CrowdGravity::updatePotential(const Phase& phase, std::span<const std::uint32_t> rows) {
    const Subset outsiders(rows.size(), [&](std::size_t k) {
        return (term_.group.isEmpty() || particles_->group[rows[k]] == term_.group) &&
               !std::ranges::binary_search(members_, rows[k]);
    });
    potential_.assign(rows.size(), 0);
    if (outsiders.empty())
        return;
    VectorBuffer points(outsiders.size()), field(outsiders.size());
    AlignedDoubles energy(padded(outsiders.size()));
    for (std::size_t n = 0; const std::uint32_t k : outsiders.members())
        setVectorAt(points.columns(), n++, vectorAt(phase.position, rows[k]));
    sum_->addField(phase.position, readOnly(points.columns()), field.columns(), energy);
    // A point has no radius to soften it, and may lie on a source.
    for (std::size_t n = 0; const std::uint32_t k : outsiders.members())
        potential_[k] = std::min(gravity::mostPotential,
                                 -energy[n++] / (setting_.world.lightSpeed * setting_.world.lightSpeed));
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
    updatePotential(phase, rows);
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

Amount CrowdGravity::addRates(const Phase& phase, Rates& rates, const Vectors& shift) {
    const World& world = setting_.world;
    const auto paceOf = [&](std::size_t i) {
        return Pace::of(particles_->mass[i], vectorAt(phase.momentum, i), world.kinematics);
    };
    const Subset swift(particles_->size(), [&](std::size_t i) { return swiftnessOf(paceOf(i)) > 0; });
    const auto rows = swift.members();
    updateField(phase, rows);
    Amount gain;
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const Pace pace = paceOf(rows[k]);
        const Vec3 force = bendingOf(particles_->mass[rows[k]], pace, vectorAt(field_.columns(), k));
        const double q = pace.inverseGamma * pace.inverseGamma;
        addVectorAt(shift, rows[k],
                    pace.velocity *
                        (-2 * potential_[k] * (1 - q * q) * swiftnessOf(pace) * world.lightSpeed));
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
