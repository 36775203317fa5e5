#include "core/api/pair_force.h"

#include "core/api/laws/acting_pairs.h"
#include "core/numerics/neighbours/tabulated_law.h"

#include <numeric>
#include <tuple>

namespace corpuscle {
namespace {

using PairColumn = NearPairs::Column<double>;

/// A sum among fewer takes less time than calling on the other ranks.
constexpr std::size_t fewestShared = 4096;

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
    /// From rank 0: positions, masses, charges and results.
    std::array<AlignedDoubles, 8> received;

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

    /// They are 0 at the cutoff.
    const double* shiftedEnergies(const NearPairs& pairs) {
        PairColumn shift{};
        if (std::isfinite(law_.cutoff_)) {
            shift.fill(law_.cutoff_);
            evaluate(shift);
            shift = energy;
        }
        evaluate(pairs.distance);
        for (std::size_t k = 0; k < pairs.count; ++k)
            energy[k] -= shift[k];
        return energy.data();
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
    add(bodies, rates.force, rates.withheld);
}

double BatchedPairForce::potentialEnergy(const Bodies& bodies) const {
    std::vector<double> each(bodies.size());
    add(bodies, {each}, {});
    return std::accumulate(each.begin(), each.end(), 0.0) / 2;
}

void BatchedPairForce::add(const Bodies& bodies, const Vectors& result, const Vectors& withheld) const {
    if (hasAssistants() && bodies.size() >= fewestShared && ActingPairs(bodies).all())
        lead([&](const Share& share) { addOnAllRanks(share, bodies, result); });
    else
        addFor({0, bodies.size()}, bodies, result, withheld);
}

void BatchedPairForce::assist(const Share& share) {
    const Particles none;
    addOnAllRanks(share, {none, {}}, {});
}

void BatchedPairForce::addOnAllRanks(const Share& share, Bodies bodies, Vectors result) const {
    AlignedDoubles* storage = cache_->received.data();
    for (std::span<const double>& column : bodies.position)
        share.broadcast(column, *storage++);
    if (usesMass_)
        share.broadcast(bodies.mass, *storage++);
    if (usesCharge_)
        share.broadcast(bodies.charge, *storage++);
    std::vector<double*> columns;
    for (std::span<double>& column : result) {
        share.broadcast(column, *storage++);
        if (!column.empty())
            columns.push_back(column.data());
    }
    const Deal deal(share, bodies.position[0].size());
    addFor(deal.own()[0], bodies, result, {});
    deal.gather(columns);
}

void BatchedPairForce::addFor(IndexRange centres, const Bodies& bodies, const Vectors& result,
                              const Vectors& withheld) const {
    const NeighbourList::Request request{bodies.position, {}, bodies.stop, centres};
    const ActingPairs acting(bodies);
    const bool forces = !result[1].empty();
    const std::span<const double> unused;
    if (forces && acting.all() &&
        cache_->table.addForces(cache_->neighbours, request,
                                {usesMass_ ? bodies.mass : unused, usesCharge_ ? bodies.charge : unused},
                                result))
        return;
    forEachBatch(cache_->neighbours, request, [&](NearPairs& pairs) {
        acting.select(pairs);
        Partners partners(*this, bodies, pairs);
        if (!forces)
            return addOverPairs(pairs, partners.shiftedEnergies(pairs), result[0]);
        partners.evaluate(pairs.distance);
        divideByDistance(partners.force.data(), pairs.distance.data(), pairs.count);
        acting.addForces(pairs, partners.force.data(), result, withheld);
    });
}

} // namespace corpuscle
