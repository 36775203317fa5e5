#include "core/api/pair_force.h"

#include "core/numerics/neighbour_search.h"

#include <numeric>
#include <utility>

namespace corpuscle {

/// The pairs of one particle, and what the law gives for each.
class BatchedPairForce::Partners {
public:
    using Column = std::array<double, Neighbours::capacity>;

    /// With `exceptions`, drops those of `near` that leave its centre alone.
    Partners(const Bodies& bodies, Neighbours& near, bool exceptions) {
        const std::size_t i = near.centre;
        if (exceptions)
            dropIdle(bodies, near);
        for (std::size_t k = 0; k < near.count; ++k) {
            const auto j = static_cast<std::size_t>(static_cast<std::int64_t>(near.row[k]));
            const std::size_t first = std::min(i, j), second = std::max(i, j);
            m1_[k] = bodies.mass[first];
            m2_[k] = bodies.mass[second];
            q1_[k] = bodies.charge[first];
            q2_[k] = bodies.charge[second];
        }
    }

    void evaluate(const BatchedPairForce& law, const double* distance, std::size_t count) {
        law.evaluate(
            {count, distance, m1_.data(), m2_.data(), q1_.data(), q2_.data(), energy.data(), force.data()});
    }

    Column energy, force;

private:
    static void dropIdle(const Bodies& bodies, Neighbours& near) {
        const std::size_t i = near.centre, found = std::exchange(near.count, 0);
        for (std::size_t k = 0; k < found; ++k) {
            const auto j = static_cast<std::size_t>(near.row[k]);
            if (i == j ? bodies.tracer[i] != 0 : !bodies.interact(i, j))
                continue;
            near.row[near.count] = near.row[k];
            near.distance[near.count] = near.distance[k];
            for (auto& axis : near.apart)
                axis[near.count] = axis[k];
            ++near.count;
        }
    }

    Column m1_, m2_, q1_, q2_;
};

namespace {

bool anyTracerOrSister(const Bodies& bodies) {
    const auto isSet = [](auto value) { return value != 0; };
    return std::ranges::any_of(bodies.tracer, isSet) || std::ranges::any_of(bodies.brood, isSet);
}

} // namespace

BatchedPairForce::BatchedPairForce(double cutoff, const World& world)
    : cutoff_(cutoff > 0 ? cutoff : HUGE_VAL), period_(world.period()) {}

void BatchedPairForce::addRates(const Bodies& bodies, Rates& rates) const {
    const bool exceptions = anyTracerOrSister(bodies);

    forEachNeighbourhood(bodies.position, cutoff_, period_, bodies.stop, [&](Neighbours& near) {
        Partners partners(bodies, near, exceptions);
        partners.evaluate(*this, near.distance.data(), near.count);
        const std::size_t i = near.centre;
        Vec3 felt{}, withheld{};
        for (std::size_t k = 0; k < near.count; ++k) {
            // A law that is smooth where two coincide has no force there.
            const double push = partners.force[k] == 0 ? 0 : partners.force[k] / near.distance[k];
            if (exceptions && bodies.tracer[static_cast<std::size_t>(near.row[k])] != 0)
                withheld = withheld + vectorAt(near.apart, k) * push;
            else
                felt = felt + vectorAt(near.apart, k) * push;
        }
        addVectorAt(rates.force, i, felt);
        if (!rates.withheld[0].empty())
            addVectorAt(rates.withheld, i, withheld);
    });
}

double BatchedPairForce::potentialEnergy(const Bodies& bodies) const {
    const bool exceptions = anyTracerOrSister(bodies);
    std::vector<double> each(bodies.size());
    Partners::Column atCutoff{};
    atCutoff.fill(cutoff_);
    forEachNeighbourhood(bodies.position, cutoff_, period_, bodies.stop, [&](Neighbours& near) {
        Partners partners(bodies, near, exceptions);
        const auto energyAt = [&](const double* distance) {
            partners.evaluate(*this, distance, near.count);
            return std::accumulate(partners.energy.begin(), partners.energy.begin() + near.count, 0.0);
        };
        each[near.centre] +=
            energyAt(near.distance.data()) - (std::isfinite(cutoff_) ? energyAt(atCutoff.data()) : 0);
    });
    return std::accumulate(each.begin(), each.end(), 0.0) / 2;
}

} // namespace corpuscle
