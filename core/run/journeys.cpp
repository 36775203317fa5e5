#include "core/run/journeys.h"

#include "core/base/periodic.h"

namespace corpuscle {

namespace {

/// A motion that is smaller than this share of the largest may be only what rounding has left of a symmetry.
constexpr double negligible = 1e-6;
constexpr std::size_t mostPairs = 10'000'000;

double share(double part, double whole) {
    return part == 0 ? 0 : part / std::max(whole, part);
}

} // namespace

Journeys::Journeys(const Physics& physics, const State& start, const Registry& registry)
    : world_(worldOf(physics)),
      dt_(stepOf(physics)),
      simulation_(physics, start, registry, {}, {[this](const Event& event) {
                      for (const std::vector<Particle>* side : {&event.in, &event.out})
                          for (const Particle& particle : *side)
                              note(journeys_, particle);
                  }}) {
    note(journeys_, simulation_.particles());
}

double Journeys::distance(const Vec3& a, const Vec3& b) const {
    return length(separation(a, b, world_.period()));
}

void Journeys::note(Table& table, const Particle& particle) const {
    const Journey fresh{
        .luck = particle.luck, .firstPosition = particle.position, .firstMomentum = particle.momentum};
    Journey& journey = table.try_emplace(particle.id, fresh).first->second;
    journey.born = particle.born;
    journey.inertia = world_.kinematics.inertia(particle.mass, particle.momentum);
    journey.position = particle.position;
    journey.momentum = particle.momentum;
    journey.way = std::max(journey.way, distance(particle.position, journey.firstPosition));
    journey.gain = std::max(journey.gain, length(particle.momentum - journey.firstMomentum));
    journey.largestMomentum = std::max(journey.largestMomentum, length(particle.momentum));
}

void Journeys::note(Table& table, const Particles& particles) const {
    Particle particle;
    for (std::size_t i = 0; i < particles.size(); ++i) {
        particles.copyNumbers(i, particle);
        note(table, particle);
    }
}

void Journeys::advance(std::int64_t steps, double until) {
    simulation_.advance(steps, until);
    note(journeys_, simulation_.particles());
}

void Journeys::follow(double until, const Progress& progress) {
    const Clock start = simulation_.clock();
    std::int64_t steps = 1;
    // Looks at even times could all fall on one phase of a swing.
    for (std::int64_t nextLook = 1; simulation_.clock().time < until;
         steps = std::min<std::int64_t>(2 * steps, 64)) {
        progress.report((simulation_.clock().time - start.time) / (until - start.time));
        simulation_.advance(simulation_.properties().size() > 100 ? 1 : steps, until);
        if (const std::int64_t taken = simulation_.clock().step - start.step; taken >= nextLook) {
            note(journeys_, simulation_.particles());
            nextLook = taken + 1 + taken / 4;
        }
    }
    note(journeys_, simulation_.particles());
}

void Journeys::forEachPartnership(const std::function<void(ParticleId, ParticleId)>& visit) {
    const std::vector<std::uint32_t>& sources = simulation_.sources();
    const Bodies bodies(simulation_.properties(), simulation_.phase());
    if (bodies.size() * sources.size() > mostPairs)
        return;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        double least = HUGE_VAL;
        std::optional<std::size_t> nearest;
        for (const std::uint32_t j : sources)
            if (const double apart = distance(vectorAt(bodies.position, i), vectorAt(bodies.position, j));
                apart > world_.softeningLength && apart < least && bodies.interact(i, j)) {
                least = apart;
                nearest = j;
            }
        if (nearest && bodies.fixed[i] == 0)
            visit(bodies.id[i], bodies.id[*nearest]);
    }
}

double Journeys::leastWay() const {
    double longest = 0;
    for (const auto& [id, journey] : journeys_)
        longest = std::max(longest, journey.way);
    return negligible * longest;
}

Discrepancy Journeys::compare(const Table& others) {
    double largestGain = 0;
    for (const auto& [id, journey] : journeys_)
        largestGain = std::max(largestGain, journey.gain / journey.inertia);
    // The newborn need not get the same ids in both runs.
    const auto twinOf = [&](ParticleId id) -> const Journey* {
        const Journey& own = journeys_.at(id);
        const auto found = others.find(id);
        return found != others.end() && found->second.luck == own.luck &&
                       std::abs(found->second.born - own.born) <= 1e-6 * dt_
                   ? &found->second
                   : nullptr;
    };

    Discrepancy worst;
    const double least = leastWay();
    for (const auto& [id, own] : journeys_)
        if (const Journey* twin = twinOf(id)) {
            const double miss = distance(own.position, twin->position);
            const double faint = negligible * std::max(own.largestMomentum, largestGain * own.inertia);
            const double scale = std::max(std::min(own.gain, own.largestMomentum), faint);
            worst.position = std::max(worst.position, miss);
            worst.relativePosition = std::max(worst.relativePosition, share(miss, std::max(own.way, least)));
            worst.relativeMomentum =
                std::max(worst.relativeMomentum, share(length(own.momentum - twin->momentum), scale));
            // A reaction may have drawn other products.
            worst.undeflected |=
                own.gain > 10 * twin->gain + faint && own.firstMomentum == twin->firstMomentum;
        }
    forEachPartnership([&](ParticleId id, ParticleId partner) {
        const Journey *first = twinOf(id), *second = twinOf(partner);
        if (first == nullptr || second == nullptr)
            return;
        const Vec3 apart = journeys_.at(id).position - journeys_.at(partner).position;
        worst.relativePosition =
            std::max(worst.relativePosition,
                     share(distance(apart, first->position - second->position), distance(apart, {})));
    });
    return worst;
}

Discrepancy Journeys::discrepancyOf(const Journeys& other) {
    return compare(other.journeys_);
}

Discrepancy Journeys::discrepancyOf(const Particles& others) {
    Table ends;
    note(ends, others);
    Discrepancy discrepancy = compare(ends);
    // An end alone does not show what happened on the way.
    discrepancy.undeflected = false;
    return discrepancy;
}

double Journeys::rounding() {
    constexpr double epsilon = std::numeric_limits<double>::epsilon();
    double worst = epsilon;
    const double least = leastWay();
    for (const auto& [id, journey] : journeys_)
        if (journey.largestMomentum > 0)
            worst = std::max(worst, share(epsilon * length(journey.position), std::max(journey.way, least)));
    forEachPartnership([&](ParticleId id, ParticleId partner) {
        const Journey &own = journeys_.at(id), &other = journeys_.at(partner);
        worst =
            std::max(worst, share(epsilon * length(own.position), distance(own.position, other.position)));
    });
    return worst;
}

} // namespace corpuscle
