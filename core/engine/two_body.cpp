#include "core/engine/two_body.h"

#include "core/api/guard.h"
#include "core/engine/events/rules.h"
#include "core/numerics/linear.h"
#include "core/numerics/periodic.h"

#include <numbers>

namespace corpuscle {

TwoBodyLaws::TwoBodyLaws(const Settings& settings, Particles particles, const Registry& registry)
    : world_(worldOf(settings)),
      particles_(std::move(particles)),
      touch_(Rules(settings, registry, {}).anyContacts()) {
    for (const Component& force : enabledAmong(settings.forces))
        if (const auto law = guarded(
                force.type, [&] { return registry.create<Force>(force, world_)->traits().inverseSquare; }))
            terms_.emplace_back(*law, force.values.text("group"));
}

double TwoBodyLaws::coupling(std::size_t i, std::size_t j) const {
    double sum = 0;
    for (const auto& [law, group] : terms_) {
        const Column<double>& strength =
            law.source == InverseSquare::Source::Charge ? particles_.charge : particles_.mass;
        if (group.isEmpty() || (particles_.group[i] == group && particles_.group[j] == group))
            sum += law.coupling * strength[i] * strength[j];
    }
    return sum;
}

double TwoBodyLaws::mu(std::size_t i, std::size_t j) const {
    const auto response = [this](std::size_t moved, std::size_t source) {
        const bool feels = particles_.fixed[moved] == 0 && particles_.tracer[source] == 0;
        return feels ? 1 / world_.kinematics.inertia(particles_.mass[moved],
                                                     vectorAt(particles_.momentum, moved))
                     : 0;
    };
    return -coupling(i, j) * (response(i, j) + response(j, i));
}

double TwoBodyLaws::softening(std::size_t i, std::size_t j) const {
    return std::hypot(world_.softeningLength,
                      world_.contactFraction * (particles_.radius[i] + particles_.radius[j]));
}

Vec3 TwoBodyLaws::apart(std::size_t i, std::size_t j) const {
    return separation(vectorAt(particles_.position, i), vectorAt(particles_.position, j), world_.period());
}

Vec3 TwoBodyLaws::velocityOf(std::size_t i) const {
    return world_.kinematics.velocity(particles_.mass[i], vectorAt(particles_.momentum, i));
}

std::optional<std::size_t> TwoBodyLaws::strongestPartner(std::size_t i, bool attracting) const {
    std::optional<std::size_t> partner;
    double strongest = 0;
    for (std::size_t j = 0; j < particles_.size(); ++j) {
        const double squared = squaredLength(apart(i, j));
        const double pull = squared > 0 && particles_.tracer[j] == 0 ? -coupling(i, j) / squared : 0;
        if (const double strength = attracting ? pull : std::abs(pull); strength > strongest) {
            strongest = strength;
            partner = j;
        }
    }
    return partner;
}

std::optional<TwoBodyLaws::Orbit> TwoBodyLaws::orbit(std::size_t i, std::size_t j) const {
    const double m = mu(i, j);
    const Vector3d r = toEigen(apart(i, j)), v = toEigen(velocityOf(i)) - toEigen(velocityOf(j));
    if (m == 0 || r == Vector3d::Zero())
        return std::nullopt;
    const Vector3d h = r.cross(v);
    const double energy = v.squaredNorm() / 2 - m / r.norm();
    Orbit orbit{.semiMajorAxis = -std::abs(m) / (2 * energy),
                .eccentricity = (v.cross(h) / m - r.normalized()).norm(),
                .inclination = std::atan2(h.head<2>().norm(), h.z())};
    orbit.period = energy < 0 ? 2 * std::numbers::pi * std::sqrt(std::pow(orbit.semiMajorAxis, 3) / m)
                              : std::numeric_limits<double>::infinity();
    orbit.closestApproach = m > 0 ? h.squaredNorm() / (m * (1 + orbit.eccentricity))
                                  : -orbit.semiMajorAxis * (1 + orbit.eccentricity);

    // Softening and contact keep them further apart. A head-on fall has no bottom, so it is given one.
    const double nearest =
        std::max({orbit.closestApproach, softening(i, j),
                  touch_ ? particles_.radius[i] + particles_.radius[j] : 0, r.norm() / 1000});
    orbit.fastestRate = std::sqrt(2 * std::max(energy, 0.0) + 2 * std::abs(m) / nearest) / nearest;
    return orbit;
}

Vec3 TwoBodyLaws::circlingVelocity(std::size_t i, std::size_t j) const {
    const Vector3d r = toEigen(apart(i, j));
    Vector3d axis = r.cross(toEigen(velocityOf(i)) - toEigen(velocityOf(j)));
    if (axis == Vector3d::Zero() || particles_[i].momentum == Vec3{})
        axis = r.head<2>().isZero(0) ? Vector3d::UnitX() : Vector3d::UnitZ();
    const double speed = r.norm() * std::sqrt(mu(i, j) / std::pow(std::hypot(r.norm(), softening(i, j)), 3));
    return toVec3(toEigen(velocityOf(j)) + speed * axis.cross(r).normalized());
}

} // namespace corpuscle
