#pragma once

#include "core/api/force.h"
#include "core/api/shareable.h"
#include "core/model/scene/world.h"

#include <memory>

namespace corpuscle {

/// Two particles within the cutoff of each other, in SI. The first is the one with the lower id.
struct Pair {
    double r = 0, m1 = 0, m2 = 0, q1 = 0, q2 = 0;
};

struct PairTerm {
    double energy = 0;
    /// −d(energy)/dr: positive if it pushes them apart.
    double force = 0;
};

/// A force along the line between each two particles, up to a cutoff. It finds the pairs on all threads, and
/// heeds periodic boxes, tracers and sisters. The energy is shifted to be 0 at the cutoff, so that it does
/// not jump there. Among many particles of a few kinds, the force comes from a checked table of the law.
class BatchedPairForce : public Force, public Shareable {
public:
    /// Columns of Pair and of PairTerm.
    struct Batch {
        std::size_t size = 0;
        const double *r = nullptr, *m1 = nullptr, *m2 = nullptr, *q1 = nullptr, *q2 = nullptr;
        double *energy = nullptr, *force = nullptr;
    };

    /// A cutoff of 0 takes all pairs.
    BatchedPairForce(double cutoff, const World& world);

    Traits traits() const override;
    void addRates(const Bodies& bodies, Rates& rates) const override;
    double potentialEnergy(const Bodies& bodies) const override;
    /// What 1 C adds to the force if the law depends on charge, or else the force on 1 kg.
    FieldPicture fieldOf(const Bodies& bodies) const override;
    void assist(const Share& share) override;

protected:
    /// A law that reads no masses, or no charges, is quicker if its constructor says so. Those values of a
    /// pair are then not set.
    void declareUse(bool mass, bool charge) {
        usesMass_ = mass;
        usesCharge_ = charge;
    }

private:
    /// Several threads call it at once.
    virtual void evaluate(const Batch& batch) const = 0;
    /// The table is checked at distances that are 0.05% apart. A law with a narrower feature returns false
    /// for the stretches, from `pair.r` to `farthest`, that may contain it.
    virtual bool isSmoothBetween(const Pair& /*pair*/, double /*farthest*/) const { return true; }

    /// `result` has three columns for forces, and one for energies.
    void add(const Bodies& bodies, const Vectors& result, const Vectors& withheld) const;
    void addOnAllRanks(const Share& share, Bodies bodies, Vectors result) const;
    void addFor(IndexRange centres, const Bodies& bodies, const Vectors& result,
                const Vectors& withheld) const;

    class Cache;
    class Partners;
    class Picture;

    double cutoff_;
    Vec3 period_;
    bool usesMass_ = true, usesCharge_ = true;
    std::shared_ptr<Cache> cache_;
};

/// `class Mine : public PairForce<Mine>` needs only `PairTerm operator()(const Pair&) const`. The compiler
/// makes vector instructions of it, unless it calls a function such as exp().
template <class Law>
class PairForce : public BatchedPairForce {
public:
    using BatchedPairForce::BatchedPairForce;

private:
    [[gnu::always_inline]] void loop(const Batch batch) const {
        const Law& law = static_cast<const Law&>(*this);
#pragma omp simd
        for (std::size_t k = 0; k < batch.size; ++k) {
            const PairTerm term = law(Pair{batch.r[k], batch.m1[k], batch.m2[k], batch.q1[k], batch.q2[k]});
            batch.energy[k] = term.energy;
            batch.force[k] = term.force;
        }
    }

#ifdef __x86_64__
    [[gnu::target("avx2"), gnu::flatten]] void wideLoop(const Batch& batch) const { loop(batch); }

    void evaluate(const Batch& batch) const final {
        __builtin_cpu_supports("avx2") ? wideLoop(batch) : loop(batch);
    }
#else
    void evaluate(const Batch& batch) const final { loop(batch); }
#endif
};

} // namespace corpuscle
