#include "core/engine/forces/post_newtonian.h"

#include "core/base/periodic.h"
#include "core/engine/forces/gravitational_waves.h"

#include <numeric>

namespace corpuscle {
namespace {

/// With all masses together below this Gm/c², in metres, the potential is lost in rounding even at 1 fm.
constexpr double leastLength = 1e-31;
/// A mass is dominant if it is this share of all that are no heavier, and those that are heavier are
/// dominant.
constexpr double dominantShare = 1.0 / 16;
constexpr std::size_t mostDominant = 32;
/// In a scene of up to so many, any two may be a close pair, so only specks are left out.
constexpr std::size_t few = 64;

/// Infinite if none is. `masses` is reordered.
double leastDominantMass(std::vector<double>& masses) {
    if (masses.size() <= few && static_cast<double>(masses.size()) * dominantShare > 1)
        return std::ranges::max(masses) * 1e-8;
    const auto heaviest =
        masses.begin() + std::ssize(std::span(masses).first(std::min(masses.size(), mostDominant + 1)));
    std::ranges::partial_sort(masses, heaviest, std::greater());
    std::vector<double> lighter(masses.begin(), heaviest);
    lighter.back() = std::accumulate(heaviest, masses.end(), lighter.back());
    std::partial_sum(lighter.rbegin(), lighter.rend(), lighter.rbegin());
    double least = HUGE_VAL;
    for (std::size_t k = 0; k < std::min(masses.size(), mostDominant); ++k) {
        if (masses[k] * (1 + 1e-12) < dominantShare * lighter[k])
            break;
        least = masses[k];
    }
    return least;
}

/// Calls `work(begin, end)` for shares of the rows, and `gather` with the results in their order.
template <class Work, class Gather>
void inShares(std::size_t count, const Work& work, const Gather& gather) {
    constexpr std::size_t share = 4096;
    if (count <= share)
        return gather(work(0, count));
    std::vector<decltype(work(0, 0))> results((count + share - 1) / share);
    parallelFor(results.size(),
                [&](std::size_t k) { results[k] = work(k * share, std::min(count, (k + 1) * share)); });
    std::ranges::for_each(results, gather);
}

} // namespace

void PostNewtonian::bind(const Particles& particles) {
    particles_ = &particles;
    dominant_.clear();
    speeds_.clear();
    survey_ = {};
    tooCompact_ = false;
    revision_ = 0;
    crowd_.bind(particles, {});
    pairs_.bind(particles, {}, {});
    const Subset members(particles.size(), [&](std::size_t i) {
        return term_.group.isEmpty() || particles.group[i] == term_.group;
    });
    std::vector<std::uint32_t> sources, crowd, others;
    std::vector<double> masses;
    for (const std::uint32_t i : members.members())
        if (particles.tracer[i] == 0 && particles.mass[i] > 0) {
            sources.push_back(i);
            masses.push_back(particles.mass[i]);
        }
    if (std::accumulate(masses.begin(), masses.end(), 0.0) * lengthPerMass_ < leastLength)
        return;

    const double least = leastDominantMass(masses);
    for (const std::uint32_t i : sources)
        if (particles.mass[i] >= least)
            dominant_.push_back(
                {i, particles.mass[i] * lengthPerMass_, particles.radius[i], familyOf(particles, i)});
        else
            crowd.push_back(i);
    std::ranges::copy_if(members.members(), std::back_inserter(others), [&](std::uint32_t i) {
        return !crowd.empty() && particles.mass[i] > 0 &&
               (particles.tracer[i] != 0 || particles.mass[i] >= least);
    });
    pairs_.bind(particles, crowd, std::move(others));
    crowd_.bind(particles, std::move(crowd));
    for (const std::uint32_t i : members.members())
        speeds_.add(i, particles.mass[i], setting_.world.kinematics);
    if (!dominant_.empty())
        bindTargets(members);
}

void PostNewtonian::bindTargets(const Subset& members) {
    const Particles& particles = *particles_;
    for (AlignedDoubles* column : {&mass_, &radius_, &family_, &member_, &mobility_, &potential_, &clock_})
        setToZeros(*column, padded(particles.size()));
    for (const std::uint32_t i : members.members()) {
        mass_[i] = particles.mass[i];
        radius_[i] = particles.radius[i];
        family_[i] = familyOf(particles, i);
        member_[i] = 1;
        mobility_[i] = particles.fixed[i] != 0 ? 0 : 1;
    }
    targets_ = {.mass = mass_.data(),
                .radius = radius_.data(),
                .family = family_.data(),
                .member = member_.data(),
                .mobility = mobility_.data(),
                .potential = potential_.data(),
                .acceleration = acceleration_.cleared(particles.size())};
}

bool PostNewtonian::prepare(const Phase& phase) {
    fastestSquared_ = speeds_.largestProperSquare(phase.momentum);
    anySwift_ = fastestSquared_ > gravity::swiftSpeedSquared;
    if (phase.revision == 0 || phase.revision != revision_) {
        revision_ = 0;
        if (!dominant_.empty())
            findPotentials(phase);
        if (!crowd_.empty()) {
            const double spread = crowd_.spread(phase.position);
            tooCompact_ = crowd_.tooCompact(spread);
            pairs_.find(phase.position, spread);
        }
        revision_ = phase.revision;
    }
    return anySwift_ || survey_.active != 0 || !pairs_.empty() || tooCompact_;
}

double PostNewtonian::share() const {
    return anySwift_ || tooCompact_ ? 1 : 4 * (fastestSquared_ + std::max(survey_.deepest, pairs_.deepest()));
}

void PostNewtonian::findPotentials(const Phase& phase) {
    for (gravity::Source& source : dominant_)
        source.position = vectorAt(phase.position, source.row);
    targets_.position = phase.position;
    survey_ = {};
    inShares(
        particles_->size(),
        [&](std::size_t begin, std::size_t end) {
            return gravity::findPotentials(dominant_, targets_, law_, begin, end);
        },
        [&](const gravity::Survey& part) {
            survey_ = {survey_.active | part.active, survey_.tooStrong || part.tooStrong,
                       std::max(survey_.deepest, part.deepest)};
        });
}

void PostNewtonian::chooseActingSources() {
    acting_.clear();
    for (std::size_t k = 0; k < dominant_.size(); ++k)
        if (anySwift_ || (survey_.active >> k & 1U) != 0)
            setMotion(acting_.emplace_back(dominant_[k]), targets_, setting_.world.kinematics);
}

Amount PostNewtonian::addDominantTerms(const Phase& phase, Rates& rates) {
    Amount gain;
    targets_.position = phase.position;
    targets_.momentum = phase.momentum;
    chooseActingSources();
    inShares(
        particles_->size(),
        [&](std::size_t begin, std::size_t end) {
            return gravity::addForces(acting_, targets_, law_, setting_.world.lightSpeed, begin, end,
                                      rates.force, clock_.data());
        },
        [&](const gravity::Work& work) {
            gain += {work.power, work.impulse};
        });
    std::ranges::transform(rates.clock, clock_, rates.clock.begin(), std::plus());
    if (survey_.deepest > leastRadiatingPotential / 2)
        gain += addWaves(phase, rates.force);
    return gain;
}

/// Each pair is taken from its lighter member, which has at least half of the pair's potential.
Amount PostNewtonian::addWaves(const Phase& phase, const Vectors& force) const {
    Amount gain;
    for (std::size_t i = 0; i < particles_->size(); ++i)
        if (potential_[i] > leastRadiatingPotential / 2 && mass_[i] > 0 && particles_->tracer[i] == 0)
            for (const gravity::Source& source : acting_)
                if (std::pair(mass_[i], i) < std::pair(mass_[source.row], source.row))
                    gain += addWaveReaction(setting_, lengthPerMass_, *particles_, phase, {i, source.row}, 1,
                                            force);
    return gain;
}

/// Returns the rate at which that changes the potential energy.
double PostNewtonian::addDelay(const ConstVectors& steady, const Vectors& velocity) const {
    double power = 0;
    for (std::size_t i = 0; i < particles_->size(); ++i) {
        const Vec3 shift = vectorAt(targets_.shift, i);
        addVectorAt(velocity, i, shift);
        power -= dot(vectorAt(steady, i), shift);
    }
    return power;
}

Amount PostNewtonian::addRates(const Phase& phase, const ConstVectors& summed, Rates& rates) {
    Amount gain;
    targets_.shift = anySwift_ ? shift_.cleared(particles_->size()) : Vectors();
    if (!dominant_.empty())
        gain += addDominantTerms(phase, rates);
    if (anySwift_ && !crowd_.empty())
        gain += crowd_.addRates(phase, rates, targets_.shift);
    gain += pairs_.addRates(phase, rates);
    if (anySwift_ && !rates.velocity[0].empty())
        gain.energy += addDelay(summed, rates.velocity);
    if (survey_.tooStrong || pairs_.tooDeep())
        rates.breakdown = whyTooStrong(phase.position);
    else if (tooCompact_ && rates.breakdown.isEmpty())
        rates.breakdown = Text::tr(
            "a crowd of masses is so compact that GM/(Rc²) is above 0.01, where its gravity cannot be "
            "followed to 1%; make it lighter or larger, or switch off relativity");
    return gain;
}

QString PostNewtonian::whyTooStrong(const ConstVectors& position) const {
    std::size_t deepest = pairs_.tooDeep().value_or(0);
    for (std::size_t i = 0; i < particles_->size() && survey_.tooStrong; ++i)
        if (potential_[i] * mobility_[i] > potential_[deepest] * mobility_[deepest])
            deepest = i;

    // A black hole does not move, so it can stand only for a partner that is far heavier.
    const Particles& particles = *particles_;
    double partner = 0, strongest = 0;
    for (std::size_t i = 0; i < particles.size(); ++i)
        if (const double depth =
                particles.mass[i] / length(separation(vectorAt(position, i), vectorAt(position, deepest),
                                                      setting_.world.period()));
            i != deepest && particles.tracer[i] == 0 && depth > strongest) {
            strongest = depth;
            partner = particles.fixed[i] == 0 ? particles.mass[i] : HUGE_VAL;
        }
    if (particles.tracer[deepest] == 0 && particles.mass[deepest] > 0.01 * partner)
        return Text::tr("%1 is so close to a mass like its own that GM/(rc²) is above 0.01, too much for "
                        "post-Newtonian gravity; end the run before this, or give both radii and let "
                        "Collisions merge them")
            .arg(describeParticle(particles, deepest));
    return Text::tr(
               "%1 is so close to a mass that GM/(rc²) is above 0.01, too much for post-Newtonian gravity; "
               "use the force “black-hole”, set a softening length, or switch off relativity")
        .arg(describeParticle(*particles_, deepest));
}

} // namespace corpuscle
