#include "core/api/pair_force.h"

#include "core/numerics/neighbours/near_pairs.h"
#include "core/numerics/neighbours/pair_table.h"

#include <mutex>
#include <numeric>
#include <utility>

namespace corpuscle {
namespace {

using PairColumn = NearPairs::Column<double>;

bool anyTracerOrSister(const Bodies& bodies) {
    const auto isSet = [](auto value) { return value != 0; };
    return std::ranges::any_of(bodies.tracer, isSet) || std::ranges::any_of(bodies.brood, isSet);
}

/// Drops the pairs that leave their centre alone.
void dropIdle(const Bodies& bodies, NearPairs& pairs) {
    const std::size_t found = std::exchange(pairs.count, 0);
    for (std::size_t k = 0; k < found; ++k) {
        const std::size_t i = pairs.centre[k], j = pairs.other[k];
        if (i == j ? bodies.tracer[i] != 0 : !bodies.interact(i, j))
            continue;
        pairs.centre[pairs.count] = i;
        pairs.other[pairs.count] = j;
        pairs.distance[pairs.count] = pairs.distance[k];
        for (auto& axis : pairs.apart)
            axis[pairs.count] = axis[k];
        ++pairs.count;
    }
}

/// A law that is smooth where two coincide has no force there.
void divideByDistance(double* force, const double* r, std::size_t count) {
#pragma omp simd
    for (std::size_t k = 0; k < count; ++k)
        force[k] /= r[k] + (force[k] == 0 ? 1.0 : 0.0);
}

/// The different masses and charges among some particles, as far as a law depends on them.
struct Kinds {
    /// Each two have a table, and those of more would crowd each other out of the cache.
    static constexpr std::size_t most = 4;
    struct Kind {
        double mass, charge;
        bool operator==(const Kind&) const = default;
    };

    Kinds(const Bodies& bodies, bool byMass, bool byCharge) {
        const auto kindOf = [&](std::size_t i) {
            return Kind{byMass ? bodies.mass[i] : 1, byCharge ? bodies.charge[i] : 1};
        };
        const auto varies = [](std::span<const double> values) {
            return std::ranges::adjacent_find(values, std::not_equal_to()) != values.end();
        };
        all.push_back(kindOf(0));
        if ((byMass && varies(bodies.mass)) || (byCharge && varies(bodies.charge)))
            ofRow.resize(bodies.size());
        for (std::size_t i = 0; i < ofRow.size() && all.size() <= most; ++i) {
            ofRow[i] = static_cast<std::uint8_t>(std::ranges::find(all, kindOf(i)) - all.begin());
            if (ofRow[i] == all.size())
                all.push_back(kindOf(i));
        }
    }

    std::vector<Kind> all;
    /// Empty if there is one kind.
    std::vector<std::uint8_t> ofRow;
};

} // namespace

/// What is slow to make. No result depends on what it holds.
class BatchedPairForce::Cache {
public:
    explicit Cache(const BatchedPairForce& law) : neighbours(law.cutoff_, law.period_), law_(law) {}

    /// Null if the law itself is quicker.
    std::shared_ptr<const PairTable> tableFor(const Kinds& kinds, std::size_t particles) {
        constexpr std::size_t fewestForEachTable = 16;
        const std::size_t count = kinds.all.size();
        if (count > Kinds::most || particles < fewestForEachTable * count * count)
            return nullptr;
        const std::lock_guard lock(mutex_);
        if (kinds_ != kinds.all) {
            table_ = std::make_shared<PairTable>(lawAmong(kinds.all), count, law_.cutoff_);
            kinds_ = kinds.all;
        }
        return table_->pays() ? table_ : nullptr;
    }

    NeighbourList neighbours;

private:
    PairTable::Law lawAmong(const std::vector<Kinds::Kind>& kinds) const {
        const auto pairOf = [kinds](std::size_t first, std::size_t second, double r) {
            return Pair{r, kinds[first].mass, kinds[second].mass, kinds[first].charge, kinds[second].charge};
        };
        return {
            [this, pairOf](std::size_t first, std::size_t second, std::span<const double> r, double* value) {
                const Pair pair = pairOf(first, second, 0);
                PairColumn m1, m2, q1, q2, energy;
                for (std::size_t k = 0; k < r.size(); ++k)
                    std::tie(m1[k], m2[k], q1[k], q2[k]) = std::tie(pair.m1, pair.m2, pair.q1, pair.q2);
                law_.evaluate(
                    {r.size(), r.data(), m1.data(), m2.data(), q1.data(), q2.data(), energy.data(), value});
                divideByDistance(value, r.data(), r.size());
            },
            [this, pairOf](std::size_t first, std::size_t second, double low, double high) {
                return law_.isSmoothBetween(pairOf(first, second, low), high);
            }};
    }

    const BatchedPairForce& law_;
    std::mutex mutex_;
    std::vector<Kinds::Kind> kinds_;
    std::shared_ptr<const PairTable> table_;
};

/// The masses and charges of some pairs, and what the law gives for each.
class BatchedPairForce::Partners {
public:
    /// With `exceptions`, it drops the pairs that do not act.
    Partners(const BatchedPairForce& law, const Bodies& bodies, NearPairs& pairs, bool exceptions)
        : law_(law) {
        if (exceptions)
            dropIdle(bodies, pairs);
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
    const bool exceptions = anyTracerOrSister(bodies);
    if (!exceptions && bodies.size() > 0 && std::isnormal(cutoff_ * cutoff_)) {
        const Kinds kinds(bodies, usesMass_, usesCharge_);
        if (const auto table = cache_->tableFor(kinds, bodies.size()))
            return cache_->neighbours.forEach(
                {bodies.position, kinds.ofRow, bodies.stop},
                [&](const Neighbourhoods& near) { table->addForces(near, rates.force); });
    }
    forEachBatch(cache_->neighbours, {bodies.position, {}, bodies.stop}, [&](NearPairs& pairs) {
        Partners partners(*this, bodies, pairs, exceptions);
        partners.evaluate(pairs.distance);
        divideByDistance(partners.force.data(), pairs.distance.data(), pairs.count);
        if (exceptions) {
            PairColumn withheld;
            for (std::size_t k = 0; k < pairs.count; ++k)
                withheld[k] = bodies.tracer[pairs.other[k]] != 0 ? std::exchange(partners.force[k], 0) : 0;
            if (!rates.withheld[0].empty())
                addAlongPairs(pairs, withheld.data(), rates.withheld);
        }
        addAlongPairs(pairs, partners.force.data(), rates.force);
    });
}

double BatchedPairForce::potentialEnergy(const Bodies& bodies) const {
    const bool exceptions = anyTracerOrSister(bodies);
    std::vector<double> each(bodies.size());
    PairColumn atCutoff;
    atCutoff.fill(cutoff_);
    forEachBatch(cache_->neighbours, {bodies.position, {}, bodies.stop}, [&](NearPairs& pairs) {
        Partners partners(*this, bodies, pairs, exceptions);
        PairColumn shift{};
        if (std::isfinite(cutoff_)) {
            partners.evaluate(atCutoff);
            shift = partners.energy;
        }
        partners.evaluate(pairs.distance);
        for (std::size_t k = 0; k < pairs.count; ++k)
            each[pairs.centre[k]] += partners.energy[k] - shift[k];
    });
    return std::accumulate(each.begin(), each.end(), 0.0) / 2;
}

} // namespace corpuscle
