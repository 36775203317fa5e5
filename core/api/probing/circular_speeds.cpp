#include "core/api/probing/circular_speeds.h"

#include <numeric>

namespace corpuscle {
namespace {

/// Each circle is tried at so many places, a quarter turn apart.
constexpr std::size_t quarters = 4;

/// Reorders them.
double medianOf(std::span<double> values) {
    std::ranges::replace_if(
        values, [](double value) { return std::isnan(value); }, 0.0);
    std::ranges::sort(values);
    return std::midpoint(values[(values.size() - 1) / 2], values[values.size() / 2]);
}

/// A smooth curve through values that scatter: the medians of about √n/2 rings, joined by straight lines.
std::vector<double> smoothedAlong(const std::vector<double>& radius, const std::vector<double>& values) {
    const std::size_t count = radius.size();
    const auto rings = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(count)) / 2));
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t k) { return radius[k]; });
    std::vector<double> middles, medians, members, smooth;
    for (std::size_t ring = 0; ring < rings; ++ring) {
        const std::size_t begin = count * ring / rings, end = count * (ring + 1) / rings;
        members.clear();
        for (std::size_t k = begin; k < end; ++k)
            members.push_back(values[order[k]]);
        middles.push_back(radius[order[(begin + end) / 2]]);
        medians.push_back(medianOf(members));
    }
    for (const double r : radius) {
        const auto beyond = static_cast<std::size_t>(std::ranges::upper_bound(middles, r) - middles.begin());
        smooth.push_back(
            beyond == 0 || beyond == rings
                ? medians[std::min(beyond, rings - 1)]
                : std::lerp(medians[beyond - 1], medians[beyond],
                            (r - middles[beyond - 1]) / (middles[beyond] - middles[beyond - 1])));
    }
    return smooth;
}

/// The disc's pull on its own particles, for each unit of their mass.
std::vector<double> ownAccelerations(Particles particles, const RotatingDisc& disc,
                                     const std::vector<double>& radius, const ForceProbe& probe) {
    std::vector<std::size_t> rows(disc.count);
    std::iota(rows.begin(), rows.end(), disc.first);
    particles.keep(rows);
    VectorBuffer force = probe.among(particles);
    std::vector<double> inward(disc.count);
    for (std::size_t k = 0; k < disc.count; ++k)
        inward[k] = dot(vectorAt(force.columns(), k), disc.centre - vectorAt(particles.position, k)) /
                    (radius[k] * particles.mass[k]);
    return smoothedAlong(radius, inward);
}

/// What the rest of the scene does to the disc's particles, which stand in for themselves as tracers.
class OuterForces {
public:
    OuterForces(const Particles& particles, const RotatingDisc& disc, const ForceProbe& probe)
        : disc_(disc), probe_(probe) {
        Particles turned = particles;
        for (std::size_t i = disc.first; i < disc.first + disc.count; ++i) {
            turned.tracer.set(i, 1);
            // The orbit of a tracer without mass is that of any other.
            turned.mass.set(i, turned.mass[i] > 0 ? turned.mass[i] : 1);
        }
        for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
            turns_.at(quarter) = turned;
            steady_.at(quarter) = probe.onTracers(turned);
            const Vectors position = edit(turned.position);
            for (std::size_t i = disc.first; i < disc.first + disc.count; ++i)
                setVectorAt(
                    position, i,
                    probe.world().flattened(disc.centre +
                                            cross(disc.rotation.axis, vectorAt(position, i) - disc.centre)));
        }
    }

    double mass(std::size_t k) const { return turns_[0].mass[disc_.first + k]; }

    struct Means {
        /// The inward force, and what curved space adds to the speed.
        std::vector<double> pull, speed;
    };

    /// With these momenta along the orbits. The median of the four places is their mean for a uniform or a
    /// tidal force, and passes over one close neighbour.
    Means meansWith(const std::vector<double>& momenta) {
        std::vector<std::array<double, quarters>> pulls(disc_.count), speeds(disc_.count);
        for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
            Particles& turned = turns_.at(quarter);
            const auto forwardOf = [&](std::size_t k) {
                return disc_.forwardAt(vectorAt(turned.position, disc_.first + k));
            };
            const Vectors momentum = edit(turned.momentum);
            for (std::size_t k = 0; k < disc_.count; ++k)
                setVectorAt(momentum, disc_.first + k, forwardOf(k) * momenta[k]);
            ForceProbe::Response response = probe_.onMoving(turned, steady_.at(quarter));
            for (std::size_t k = 0; k < disc_.count; ++k) {
                const Vec3 forward = forwardOf(k);
                pulls[k].at(quarter) = dot(vectorAt(response.force.columns(), disc_.first + k),
                                           cross(disc_.rotation.axis, forward));
                speeds[k].at(quarter) = dot(vectorAt(response.velocity.columns(), disc_.first + k), forward);
            }
        }
        Means means;
        std::ranges::transform(pulls, std::back_inserter(means.pull), medianOf);
        std::ranges::transform(speeds, std::back_inserter(means.speed), medianOf);
        return means;
    }

private:
    const RotatingDisc& disc_;
    const ForceProbe& probe_;
    std::array<Particles, quarters> turns_;
    std::array<VectorBuffer, quarters> steady_;
};

/// The greater root of p²/(inertia·r) = pull + slope·p, or 0 if it has no positive one.
double balancingMomentum(double inertia, double radius, double pull, double slope) {
    const double half = inertia * radius * slope / 2;
    const double root = half + std::sqrt(half * half + inertia * radius * pull);
    return std::isfinite(root) && root > 0 ? root : 0;
}

/// On a circle, p·|dx/dt|/r is the inward force. Each round takes that force as linear in p, which is exact
/// for magnetism, and the ratio of p to dx/dt from the round before.
std::vector<double> balancingMomenta(OuterForces& outer, const std::vector<double>& radius,
                                     const std::vector<double>& own, const ForceProbe& probe) {
    constexpr int mostRounds = 100;
    constexpr double settled = 1e-12;
    const Kinematics& kinematics = probe.world().kinematics;
    std::vector<double> momenta(radius.size());
    const OuterForces::Means atRest = outer.meansWith(momenta);
    OuterForces::Means moving = atRest;
    for (int round = 0; round < mostRounds; ++round) {
        bool changed = false;
        for (std::size_t k = 0; k < momenta.size(); ++k) {
            const double p = momenta[k], flat = kinematics.inertia(outer.mass(k), {p, 0, 0});
            const double inertia = p > 0 ? p / (p / flat + moving.speed[k]) : flat;
            const double slope = p > 0 ? (moving.pull[k] - atRest.pull[k]) / p : 0;
            momenta[k] =
                balancingMomentum(inertia, radius[k], atRest.pull[k] + outer.mass(k) * own[k], slope);
            // Where no orbit exists, as inside a photon sphere, the momentum would grow without end.
            if (momenta[k] * kinematics.inverseLightSpeed > 1e4 * outer.mass(k))
                momenta[k] = 0;
            changed = changed || std::abs(momenta[k] - p) > settled * p;
        }
        if (!changed)
            break;
        if (probe.dependsOnMotion())
            moving = outer.meansWith(momenta);
    }
    return momenta;
}

} // namespace

Vec3 RotatingDisc::forwardAt(const Vec3& position) const {
    const Vec3 forward = cross(rotation.axis, position - centre);
    return length(forward) > 0 ? forward / length(forward) : Vec3{};
}

std::vector<double> circularSpeeds(const Particles& particles, const RotatingDisc& disc,
                                   const ForceProbe& probe) {
    const World& world = probe.world();
    std::vector<double> radius(disc.count);
    for (std::size_t k = 0; k < disc.count; ++k)
        radius[k] = length(vectorAt(particles.position, disc.first + k) - disc.centre);
    const std::vector<double> own = ownAccelerations(particles, disc, radius, probe);
    OuterForces outer(particles, disc, probe);
    const std::vector<double> momenta = balancingMomenta(outer, radius, own, probe);

    std::vector<double> speeds(disc.count);
    for (std::size_t k = 0; k < disc.count; ++k) {
        speeds[k] = length(world.kinematics.velocity(outer.mass(k), {momenta[k], 0, 0}));
        // Taking the greater counts a central body once, whether a particle, a formula or a black hole stands
        // for it.
        if (const double r = radius[k]; disc.rotation.centralMass > 0 && r > 0) {
            const double central = world.gravitationalConstant * disc.rotation.centralMass * r /
                                   std::pow(std::hypot(r, world.softeningLength), 3);
            speeds[k] = std::max(speeds[k], std::sqrt(std::max(0.0, r * (central + own[k]))));
        }
    }
    return speeds;
}

} // namespace corpuscle
