#include "core/engine/forces/close_pairs.h"

#include "core/base/periodic.h"
#include "core/engine/forces/gravitational_waves.h"
#include "core/numerics/fade.h"

namespace corpuscle {
namespace {

/// A pair's terms fade in from this GM/(rc²), at which its orbit turns by 2e-9 a lap, to four times it.
constexpr double leastPairPotential = 1e-10;
/// They fade out towards this share of the crowd's spacing, where tides turn an orbit by about 1e-2 a lap.
constexpr double widestPair = 0.1;

} // namespace

void ClosePairs::bind(const Particles& particles, std::span<const std::uint32_t> crowd,
                      std::vector<std::uint32_t> others) {
    particles_ = &particles;
    crowd_.assign(crowd.begin(), crowd.end());
    others_ = std::move(others);
    lengths_.assign(crowd.empty() ? 0 : particles.size(), 0);
    reach_ = deepest_ = 0;
    for (const std::uint32_t i : crowd) {
        lengths_[i] = lengthPerMass_ * particles.mass[i];
        reach_ = std::max(reach_, 2 * lengths_[i] / leastPairPotential);
    }
    spacingPerSpread_ = 1 / std::cbrt(static_cast<double>(crowd.size()));
    pairs_.clear();
}

void ClosePairs::find(const ConstVectors& position, double spread) {
    pairs_.clear();
    deepest_ = 0;
    const double spacing = spread * spacingPerSpread_, widest = widestPair * spacing;
    if (reach_ <= law_.softeningLength || !(spacing > 0))
        return;
    const Particles& particles = *particles_;
    const double reach = std::min(reach_, widest);
    for (const auto& [i, j] : finder_.find(position, crowd_, others_, reach, spacing, law_.period)) {
        const double squared =
            squaredLength(separation(vectorAt(position, i), vectorAt(position, j), law_.period));
        if (squared >= reach * reach || familyOf(particles, i) == familyOf(particles, j))
            continue;
        const double r = std::sqrt(squared + setting_.squaredSoftening(particles, i, j));
        const double share =
            fadeIn((lengths_[i] + lengths_[j]) / r, leastPairPotential, 4 * leastPairPotential) *
            (1 - fadeIn(squared, widest * widest / 4, widest * widest));
        if (share > 0 && r > 0) {
            pairs_.push_back({{i, j}, share});
            deepest_ = std::max(deepest_, (lengths_[i] + lengths_[j]) / r);
        }
    }
}

/// Adds the terms of a scene that holds only this pair, with or without the first as a source.
Amount ClosePairs::addTerms(const Phase& phase, const Pair& pair, bool ofFirst, Rates& rates) {
    const Particles& particles = *particles_;
    struct alignas(simdBlock * sizeof(double)) Columns {
        std::array<double, 3 * simdBlock> position, momentum, acceleration, force;
        std::array<double, simdBlock> mass, radius, family, member, mobility, potential, clock;
    } block{};
    const Vectors position = columnsAt(block.position.data(), 2),
                  momentum = columnsAt(block.momentum.data(), 2), force = columnsAt(block.force.data(), 2);
    std::array<gravity::Source, 2> both;
    std::size_t count = 0;
    for (std::size_t k = 0; k < 2; ++k) {
        const std::size_t i = pair.rows[k];
        setVectorAt(position, k, vectorAt(phase.position, i));
        setVectorAt(momentum, k, vectorAt(phase.momentum, i));
        block.mass[k] = particles.mass[i];
        block.radius[k] = particles.radius[i];
        block.family[k] = familyOf(particles, i);
        block.member[k] = 1;
        block.mobility[k] = particles.fixed[i] != 0 ? 0 : 1;
        if (particles.tracer[i] == 0 && (k == 1 || ofFirst))
            both[count++] = {k, lengthPerMass_ * block.mass[k], block.radius[k], block.family[k],
                             vectorAt(position, k)};
    }
    const gravity::Targets targets{
        readOnly(position),    readOnly(momentum),     block.mass.data(),
        block.radius.data(),   block.family.data(),    block.member.data(),
        block.mobility.data(), block.potential.data(), columnsAt(block.acceleration.data(), 2)};
    const auto sources = std::span(both).first(count);
    if (gravity::findPotentials(sources, targets, law_, 0, 2).tooStrong)
        tooDeep_ =
            pair.rows[block.potential[0] * block.mobility[0] > block.potential[1] * block.mobility[1] ? 0
                                                                                                      : 1];
    for (gravity::Source& source : sources)
        setMotion(source, targets, setting_.world.kinematics);
    const gravity::Work work = gravity::addForces(sources, targets, law_, setting_.world.lightSpeed, 0, 2,
                                                  force, block.clock.data());
    for (std::size_t k = 0; k < 2; ++k) {
        addVectorAt(rates.force, pair.rows[k], vectorAt(force, k) * pair.share);
        rates.clock[pair.rows[k]] += block.clock[k] * pair.share;
    }
    return {work.power * pair.share, work.impulse * pair.share};
}

/// A swift partner is already bent by the whole crowd, as by masses at rest.
Amount ClosePairs::takeBackBending(const Phase& phase, std::size_t source, std::size_t target, double share,
                                   Rates& rates) const {
    const World& world = setting_.world;
    const double mass = particles_->mass[target];
    const Pace pace = Pace::of(mass, vectorAt(phase.momentum, target), world.kinematics);
    if (swiftnessOf(pace) == 0)
        return {};
    const Vec3 towards =
        separation(vectorAt(phase.position, source), vectorAt(phase.position, target), law_.period);
    const double squared = squaredLength(towards) + setting_.squaredSoftening(*particles_, source, target);
    const Vec3 pull =
        towards * (lengths_[source] * world.lightSpeed * world.lightSpeed / (squared * std::sqrt(squared)));
    const Vec3 force = bendingOf(mass, pace, pull) * -share;
    addVectorAt(rates.force, target, force);
    return {dot(force, pace.velocity) * world.lightSpeed, force};
}

Amount ClosePairs::addRates(const Phase& phase, Rates& rates) {
    Amount gain;
    tooDeep_.reset();
    for (const Pair& pair : pairs_) {
        const auto [i, j] = pair.rows;
        gain += addTerms(phase, pair, true, rates);
        gain += takeBackBending(phase, i, j, pair.share, rates);
        if (lengths_[j] > 0) {
            gain += takeBackBending(phase, j, i, pair.share, rates);
            gain += addWaveReaction(setting_, lengthPerMass_, *particles_, phase, pair.rows, pair.share,
                                    rates.force);
        } else if (particles_->tracer[j] == 0) {
            // A dominant partner's own terms have been summed with the other dominant masses.
            gain += addTerms(phase, {pair.rows, -pair.share}, false, rates);
        }
    }
    return gain;
}

} // namespace corpuscle
