#include "core/engine/forces/post_newtonian.h"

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
    revision_ = 0;
    const Subset members(particles.size(), [&](std::size_t i) {
        return term_.group.isEmpty() || particles.group[i] == term_.group;
    });
    std::vector<std::uint32_t> sources, crowd;
    std::vector<double> masses;
    for (const std::uint32_t i : members.members())
        if (particles.tracer[i] == 0 && particles.mass[i] > 0) {
            sources.push_back(i);
            masses.push_back(particles.mass[i]);
        }
    const double lengthPerMass =
        -term_.law.coupling / (setting_.world.lightSpeed * setting_.world.lightSpeed);
    if (std::accumulate(masses.begin(), masses.end(), 0.0) * lengthPerMass < leastLength)
        return;

    const double least = leastDominantMass(masses);
    for (const std::uint32_t i : sources)
        if (particles.mass[i] >= least)
            dominant_.push_back(
                {i, particles.mass[i] * lengthPerMass, particles.radius[i], familyOf(particles, i)});
        else
            crowd.push_back(i);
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
    if (!dominant_.empty() && (phase.revision == 0 || phase.revision != revision_))
        findPotentials(phase);
    return anySwift_ || survey_.active != 0;
}

double PostNewtonian::share() const {
    return anySwift_ ? 1 : 4 * (fastestSquared_ + std::ranges::max(potential_));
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
            survey_ = {survey_.active | part.active, survey_.tooStrong || part.tooStrong};
        });
    revision_ = phase.revision;
}

void PostNewtonian::chooseActingSources(const Phase& phase) {
    acting_.clear();
    for (std::size_t k = 0; k < dominant_.size(); ++k) {
        if (!anySwift_ && (survey_.active >> k & 1U) == 0)
            continue;
        gravity::Source& source = acting_.emplace_back(dominant_[k]);
        const Pace pace =
            Pace::of(mass_[source.row], vectorAt(phase.momentum, source.row), setting_.world.kinematics);
        source.velocity = pace.velocity;
        source.gamma = pace.inertia / mass_[source.row];
        source.swiftness = anySwift_ ? swiftnessOf(pace) : 0;
        source.potential = potential_[source.row];
        source.acceleration = vectorAt(targets_.acceleration, source.row);
    }
}

Amount PostNewtonian::addRates(const Phase& phase, const ConstVectors& /*summed*/, Rates& rates) {
    Amount gain;
    if (!dominant_.empty()) {
        chooseActingSources(phase);
        targets_.position = phase.position;
        targets_.momentum = phase.momentum;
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
    }
    if (anySwift_ && !crowd_.empty())
        gain += crowd_.addRates(phase, rates);
    if (survey_.tooStrong)
        rates.breakdown = whyTooStrong();
    return gain;
}

QString PostNewtonian::whyTooStrong() const {
    std::size_t deepest = 0;
    for (std::size_t i = 0; i < particles_->size(); ++i)
        if (potential_[i] * mobility_[i] > potential_[deepest] * mobility_[deepest])
            deepest = i;
    return Text::tr(
               "%1 is so close to a mass that GM/(rc²) is above 0.01, too much for post-Newtonian gravity; "
               "use the force “black-hole”, set a softening length, or switch off relativity")
        .arg(describeParticle(*particles_, deepest));
}

} // namespace corpuscle
