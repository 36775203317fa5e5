#include "core/analysis/two_body.h"

#include "core/api/guard.h"
#include "core/api/process.h"
#include "core/base/periodic.h"

#include <numbers>

namespace corpuscle {

TwoBodyLaws::TwoBodyLaws(const Physics& physics, Particles particles, const Registry& registry)
    : world_(worldOf(physics)),
      particles_(std::move(particles)),
      touch_(std::ranges::any_of(registry.createAll<Process>(physics), [](const auto& use) {
          return dynamic_cast<const ContactProcess*>(use.part.get()) != nullptr;
      })) {
    for (const auto& use : registry.createAll<Interaction>(physics))
        if (const auto law =
                guarded(use.component.type, [&] { return forceTraitsOf(*use.part).inverseSquare; }))
            terms_.emplace_back(*law, use.component.group());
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
    const Vec3 r = apart(i, j), v = velocityOf(i) - velocityOf(j);
    if (m == 0 || r == Vec3{})
        return std::nullopt;
    const Vec3 h = cross(r, v);
    const double energy = squaredLength(v) / 2 - m / length(r);
    Orbit orbit{.semiMajorAxis = -std::abs(m) / (2 * energy),
                .eccentricity = length(cross(v, h) / m - normalized(r)),
                .inclination = std::atan2(std::hypot(h[0], h[1]), h[2])};
    orbit.period = energy < 0 ? 2 * std::numbers::pi * std::sqrt(std::pow(orbit.semiMajorAxis, 3) / m)
                              : std::numeric_limits<double>::infinity();
    orbit.closestApproach = m > 0 ? squaredLength(h) / (m * (1 + orbit.eccentricity))
                                  : -orbit.semiMajorAxis * (1 + orbit.eccentricity);

    // Softening and contact keep them further apart. A head-on fall has no bottom, so it is given one.
    const double nearest =
        std::max({orbit.closestApproach, softening(i, j),
                  touch_ ? particles_.radius[i] + particles_.radius[j] : 0, length(r) / 1000});
    orbit.fastestRate = std::sqrt(2 * std::max(energy, 0.0) + 2 * std::abs(m) / nearest) / nearest;
    return orbit;
}

Vec3 TwoBodyLaws::circlingVelocity(std::size_t i, std::size_t j) const {
    const Vec3 r = apart(i, j);
    Vec3 axis = cross(r, velocityOf(i) - velocityOf(j));
    if (axis == Vec3{} || particles_[i].momentum == Vec3{})
        axis = r[0] == 0 && r[1] == 0 ? unitVector(0) : unitVector(2);
    const double speed =
        length(r) * std::sqrt(mu(i, j) / std::pow(std::hypot(length(r), softening(i, j)), 3));
    return velocityOf(j) + speed * normalized(cross(axis, r));
}

} // namespace corpuscle
