#include "core/api/pair_force.h"

#include "core/api/laws/acting_pairs.h"
#include "core/numerics/neighbours/tabulated_law.h"

#include <numeric>
#include <tuple>

namespace corpuscle {
namespace {

using PairColumn = NearPairs::Column<double>;

/// A law that is smooth where two coincide has no force there.
void divideByDistance(double* force, const double* r, std::size_t count) {
#pragma omp simd
    for (std::size_t k = 0; k < count; ++k)
        force[k] /= r[k] + (force[k] == 0 ? 1.0 : 0.0);
}

} // namespace

/// What is slow to make. No result depends on what it holds.
class BatchedPairForce::Cache {
public:
    explicit Cache(const BatchedPairForce& law)
        : neighbours(law.cutoff_, law.period_), table(byKind(law), law.cutoff_) {}

    NeighbourList neighbours;
    TabulatedLaw table;

private:
    /// A kind is a mass and a charge.
    static TabulatedLaw::Law byKind(const BatchedPairForce& law) {
        using Kind = TabulatedLaw::Kind;
        return {[&law](const Kind& first, const Kind& second, std::span<const double> r, double* value) {
                    PairColumn m1, m2, q1, q2, energy;
                    for (std::size_t k = 0; k < r.size(); ++k)
                        std::tie(m1[k], m2[k], q1[k], q2[k]) =
                            std::tie(first[0], second[0], first[1], second[1]);
                    law.evaluate({r.size(), r.data(), m1.data(), m2.data(), q1.data(), q2.data(),
                                  energy.data(), value});
                    divideByDistance(value, r.data(), r.size());
                },
                [&law](const Kind& first, const Kind& second, double low, double high) {
                    return law.isSmoothBetween({low, first[0], second[0], first[1], second[1]}, high);
                }};
    }
};

/// The masses and charges of some pairs, and what the law gives for each.
class BatchedPairForce::Partners {
public:
    Partners(const BatchedPairForce& law, const Bodies& bodies, NearPairs& pairs) : law_(law) {
        const auto fill = [&](bool used, std::span<const double> values, PairColumn& first,
                              PairColumn& second) {
            for (std::size_t k = 0; k < pairs.count && used; ++k) {
                first[k] = values[std::min(pairs.centre[k], pairs.other[k])];
                second[k] = values[std::max(pairs.centre[k], pairs.other[k])];
            }
            // Whole blocks, so that no pair's value depends on where the batch ends.
            for (std::size_t k = pairs.count; k < padded(pairs.count) && used; ++k)
                std::tie(first[k], second[k]) = std::tie(first[0], second[0]);
        };
        fill(law.usesMass_, bodies.mass, m1_, m2_);
        fill(law.usesCharge_, bodies.charge, q1_, q2_);
        count_ = padded(pairs.count);
        std::fill(&pairs.distance[pairs.count], &pairs.distance[count_], pairs.distance[0]);
    }

    void evaluate(const PairColumn& r) {
        law_.evaluate(
            {count_, r.data(), m1_.data(), m2_.data(), q1_.data(), q2_.data(), energy.data(), force.data()});
    }

    alignas(64) PairColumn energy, force;

private:
    alignas(64) PairColumn m1_, m2_, q1_, q2_;
    const BatchedPairForce& law_;
    std::size_t count_;
};

BatchedPairForce::BatchedPairForce(double cutoff, const World& world)
    : cutoff_(cutoff > 0 ? cutoff : HUGE_VAL),
      period_(world.period()),
      cache_(std::make_shared<Cache>(*this)) {}

void BatchedPairForce::addRates(const Bodies& bodies, Rates& rates) const {
    const ActingPairs acting(bodies);
    const std::span<const double> unused;
    if (acting.all() &&
        cache_->table.addForces(cache_->neighbours, {bodies.position, {}, bodies.stop},
                                {usesMass_ ? bodies.mass : unused, usesCharge_ ? bodies.charge : unused},
                                rates.force))
        return;
    forEachBatch(cache_->neighbours, {bodies.position, {}, bodies.stop}, [&](NearPairs& pairs) {
        acting.select(pairs);
        Partners partners(*this, bodies, pairs);
        partners.evaluate(pairs.distance);
        divideByDistance(partners.force.data(), pairs.distance.data(), pairs.count);
        acting.addForces(pairs, partners.force.data(), rates.force, rates.withheld);
    });
}

double BatchedPairForce::potentialEnergy(const Bodies& bodies) const {
    const ActingPairs acting(bodies);
    std::vector<double> each(bodies.size());
    PairColumn atCutoff;
    atCutoff.fill(cutoff_);
    forEachBatch(cache_->neighbours, {bodies.position, {}, bodies.stop}, [&](NearPairs& pairs) {
        acting.select(pairs);
        Partners partners(*this, bodies, pairs);
        PairColumn shift{};
        if (std::isfinite(cutoff_)) {
            partners.evaluate(atCutoff);
            shift = partners.energy;
        }
        partners.evaluate(pairs.distance);
        for (std::size_t k = 0; k < pairs.count; ++k)
            partners.energy[k] -= shift[k];
        addOverPairs(pairs, partners.energy.data(), each);
    });
    return std::accumulate(each.begin(), each.end(), 0.0) / 2;
}

} // namespace corpuscle
