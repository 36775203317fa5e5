#include "plugins/processes/phase_space.h"

#include <utility>
#include <vector>

namespace corpuscle {
namespace {

/// With more bodies than this, too few draws would pass the test of their weight.
constexpr std::size_t mostWeighed = 4;
/// How often each of more bodies is scattered off another.
constexpr std::size_t mixingRounds = 16;

/// Of either of two bodies that share the kinetic energy `free`.
double breakupMomentum(double a, double b, double free) {
    return std::sqrt(free * (free + 2 * a) * (free + 2 * b) * (free + 2 * (a + b))) / (2 * (free + a + b));
}

/// In the plane, the cosine of its angle to `axis` is as evenly spread as it is in space.
Vec3 directionAbout(const Vec3& axis, std::size_t dimensions, RandomStream& random) {
    if (dimensions == 3)
        return random.direction(3);
    const double cosine = random.uniform(-1, 1);
    return axis * cosine +
           Vec3{-axis[1], axis[0], 0} * std::copysign(std::sqrt(1 - cosine * cosine), random.uniform(-1, 1));
}

/// Raubold and Lynch's method. Body k breaks away from those before it, which keep the kinetic energy
/// `kept[k − 1]` among themselves.
class Chain {
public:
    Chain(std::span<FourMomentum> bodies, double free) : bodies_(bodies), free_(free) {}

    /// Returns the weight of the draw, from 0 to 1.
    double drawEnergies(RandomStream& random) {
        const std::size_t last = bodies_.size() - 1;
        // The bodies' momenta are not needed yet, so they hold the shares of the energy.
        kept(0) = 0;
        kept(last) = free_;
        double share = 1;
        for (std::size_t k = last - 1; k > 0; --k) {
            share *= k == 1 ? random.uniform() : std::pow(random.uniform(), 1.0 / static_cast<double>(k));
            kept(k) = share * free_;
        }
        double weight = 1, rest = bodies_[0].mass;
        for (std::size_t k = 1; k <= last; rest += bodies_[k++].mass)
            weight *= breakupMomentum(rest + kept(k - 1), bodies_[k].mass, kept(k) - kept(k - 1)) /
                      breakupMomentum(rest, bodies_[k].mass, free_);
        return weight;
    }

    void drawDirections(std::size_t dimensions, RandomStream& random) {
        // Sums that are built up, not taken apart, keep light bodies beside heavy ones.
        double rest = 0;
        for (FourMomentum& body : bodies_)
            body.momentum[1] = std::exchange(rest, rest + body.mass);

        const std::size_t last = bodies_.size() - 1;
        FourMomentum cluster{rest + free_};
        Vec3 axis = random.direction(dimensions);
        for (std::size_t k = last;; --k) {
            const double remainder = bodies_[k].momentum[1] + kept(k - 1);
            const double size = breakupMomentum(remainder, bodies_[k].mass, kept(k) - kept(k - 1));
            bodies_[k].momentum = cluster.boost({bodies_[k].mass, axis * size});
            cluster = {remainder, cluster.boost({remainder, axis * -size})};
            if (k == 1)
                break;
            axis = directionAbout(axis, dimensions, random);
        }
        bodies_[0].momentum = cluster.momentum;
    }

private:
    double& kept(std::size_t k) { return bodies_[k].momentum[0]; }

    std::span<FourMomentum> bodies_;
    double free_;
};

/// Scattering a pair isotropically leaves even phase space as it is, and brings any other state closer to it.
void mix(std::span<FourMomentum> bodies, std::size_t dimensions, RandomStream& random) {
    const std::size_t count = bodies.size();
    for (std::size_t turn = 0; turn < mixingRounds * count / 2; ++turn) {
        const auto ahead = 1 + static_cast<std::size_t>(random.uniform() * static_cast<double>(count - 1));
        FourMomentum &a = bodies[turn % count], &b = bodies[(turn + ahead) % count];
        const double free = freeEnergy(a, b);
        const FourMomentum pair{a.mass + b.mass + free, a.momentum + b.momentum};
        const Vec3 outwards = random.direction(dimensions) * breakupMomentum(a.mass, b.mass, free);
        a.momentum = pair.boost({a.mass, outwards});
        b.momentum = pair.boost({b.mass, outwards * -1});
    }
}

} // namespace

void drawPhaseSpace(std::span<FourMomentum> bodies, double free, std::size_t dimensions,
                    RandomStream& random) {
    if (bodies.size() == 2) {
        bodies[1].momentum =
            random.direction(dimensions) * breakupMomentum(bodies[0].mass, bodies[1].mass, free);
        bodies[0].momentum = bodies[1].momentum * -1;
        return;
    }
    Chain chain(bodies, free);
    while (chain.drawEnergies(random) < random.uniform() && bodies.size() <= mostWeighed) {
    }
    chain.drawDirections(dimensions, random);
    if (bodies.size() > mostWeighed)
        mix(bodies, dimensions, random);
}

bool drawAlongAxis(std::span<FourMomentum> bodies, double free, const Vec3& axis, double spread,
                   std::size_t dimensions, RandomStream& random) {
    const auto [across, up] = perpendicularsOf(axis);
    Vec3 mean{};
    double total = free;
    std::vector<double> place{1, -1}, transverseMass;
    for (FourMomentum& body : bodies) {
        body.momentum =
            across * (spread * random.normal()) + up * (dimensions == 3 ? spread * random.normal() : 0);
        mean = mean + body.momentum * (1 / static_cast<double>(bodies.size()));
        total += body.mass;
        place.push_back(random.uniform(-0.9, 0.9));
    }
    for (FourMomentum& body : bodies) {
        body.momentum = body.momentum - mean;
        transverseMass.push_back(body.energy());
    }
    // E ± p along the axis, if rapidities reach to ±`reach`. Their product is the square of the whole mass.
    const auto lightCone = [&](double reach) {
        double result = 0;
        for (std::size_t k = 0; k < bodies.size(); ++k)
            result += transverseMass[k] * std::exp(reach * place[k]);
        return result;
    };
    if (lightCone(0) > total / 2)
        return false;
    double low = 0, high = std::log(total / std::min(transverseMass[0], transverseMass[1]));
    for (double middle = high / 2; low < middle && middle < high; middle = (low + high) / 2)
        (lightCone(middle) * lightCone(-middle) < total * total ? low : high) = middle;
    const double shift = std::log(lightCone(-low) / lightCone(low)) / 2;
    for (std::size_t k = 0; k < bodies.size(); ++k)
        bodies[k].momentum =
            bodies[k].momentum + axis * (transverseMass[k] * std::sinh(low * place[k] + shift));
    return true;
}

} // namespace corpuscle
