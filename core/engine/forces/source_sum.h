#pragma once

#include "core/api/force.h"
#include "core/api/guard.h"
#include "core/api/solver.h"
#include "core/base/progress.h"
#include "core/base/subset.h"
#include "core/model/particles/particles.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// Gives all inverse-square forces to the solver together, leaving out the particles that they cannot affect.
/// Columns that it receives are padded.
class SourceSum {
public:
    struct Term {
        InverseSquare law;
        QString group;
    };

    SourceSum(std::unique_ptr<Solver> solver, QString solverName, const World& world, std::stop_token stop);

    void bind(const Particles& particles, const std::vector<Term>& terms);
    /// Gives a periodic world another size, until the next call.
    void setBox(const Vec3& size);

    void addForces(const ConstVectors& anywhere, const Vectors& force);
    /// The forces that tracers would exert, were they not tracers.
    void addWithheldForces(const ConstVectors& anywhere, const Vectors& force);
    /// On the particles in `rows` alone, which rise: entry k is for `rows[k]`.
    void addForcesOnRows(std::span<const std::uint32_t> rows, const ConstVectors& anywhere,
                         const Vectors& force);
    /// The same for dF/dt, from the nearest images.
    void addJerksOnRows(std::span<const std::uint32_t> rows, const ConstVectors& position,
                        const ConstVectors& velocity, const Vectors& jerk);
    double energy(const ConstVectors& anywhere);
    /// The force on, and the energy of, a point of unit strength at each of `points`.
    void addField(const ConstVectors& position, const ConstVectors& points, const Vectors& field,
                  std::span<double> potential);

    std::optional<double> measureError(const ConstVectors& anywhere);
    bool hasTracers() const;
    Solver& solver() const { return *solver_; }

private:
    struct Cloud {
        Subset members;
        AlignedDoubles radius;
        std::array<AlignedDoubles, maxChannels> strength;
        VectorBuffer position;
        VectorBuffer force;

        Sources at(const ConstVectors& all);
        /// Those of its members that are among `rows`, or those that are not.
        Cloud part(std::span<const std::uint32_t> rows, bool among) const;
    };

    /// Many pinned sources, which are summed among themselves only once.
    struct Pinned {
        Cloud cloud;
        /// What the sums were made for.
        VectorBuffer position;
        Vec3 period;
        std::optional<VectorBuffer> force;
        std::optional<double> energy;
    };

    struct Pass {
        PairLaw law;
        Cloud sources;
        Cloud tracers;
        /// If some sources are sisters, the sum over `sources` is replaced by one over those without, and by
        /// pairs of clouds that act on each other. The same goes for many pinned ones.
        Cloud grown;
        std::vector<std::array<Cloud, 2>> strangers;
        std::optional<Pinned> pinned;

        Cloud& together() { return strangers.empty() ? sources : grown; }

        /// Calls `visit` with each cloud of sources and a different cloud that it acts on.
        template <class Visit>
        void forEachAction(const Visit& visit) {
            visit(sources, tracers);
            for (auto& [one, other] : strangers) {
                visit(one, other);
                visit(other, one);
            }
        }
    };
    using CloudMaker = std::function<Cloud(Subset)>;

    static void keepSistersApart(Pass& pass, const Particles& particles, const CloudMaker& cloudOf);
    static void setPinnedApart(Pass& pass, const Particles& particles, Pass* former);
    static Sources pinnedAt(Pass& pass, const ConstVectors& position);
    void addForcesAmongPinned(Pass& pass, const ConstVectors& position, const Vectors& force);
    double energyAmongPinned(Pass& pass, const ConstVectors& position);
    double energyOf(const PairLaw& law, Cloud& sources, Cloud& targets, const ConstVectors& position);

    const ConstVectors& inBox(const ConstVectors& position);
    void addForcesOn(const PairLaw& law, Cloud& sources, Cloud& targets, const ConstVectors& position,
                     const Vectors& force);
    template <class Work>
    void solve(const Work& work) {
        guarded(solverName_, work);
        throwIfStopped(stop_);
    }

    std::unique_ptr<Solver> solver_;
    QString solverName_;
    World world_;
    std::stop_token stop_;
    std::vector<Pass> passes_;
    VectorBuffer wrapped_;
    ConstVectors wrappedColumns_;
    VectorBuffer onRows_;
};

} // namespace corpuscle
