#pragma once

#include "core/api/force.h"
#include "core/api/solver.h"
#include "core/engine/subset.h"
#include "core/model/particles.h"
#include "core/model/progress.h"
#include "core/model/world.h"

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

    void addForces(const ConstVectors& anywhere, const Vectors& force);
    /// The forces that tracers would exert, were they not tracers.
    void addWithheldForces(const ConstVectors& anywhere, const Vectors& force);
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
    };

    struct Pass {
        PairLaw law;
        Cloud sources;
        Cloud tracers;
        /// If some sources are sisters, the sum over `sources` is replaced by one over those without, and by
        /// pairs of clouds that act on each other.
        Cloud grown;
        std::vector<std::array<Cloud, 2>> strangers;

        Cloud& together() { return strangers.empty() ? sources : grown; }
    };
    using CloudMaker = std::function<Cloud(Subset)>;

    static void keepSistersApart(Pass& pass, const Particles& particles, const CloudMaker& cloudOf);
    double energyOf(const PairLaw& law, Cloud& sources, Cloud& targets, const ConstVectors& position);

    const ConstVectors& inBox(const ConstVectors& position);
    void addForcesOn(const PairLaw& law, Cloud& sources, Cloud& targets, const ConstVectors& position,
                     const Vectors& force);
    template <class Work>
    void solve(const Work& work);

    std::unique_ptr<Solver> solver_;
    QString solverName_;
    World world_;
    std::stop_token stop_;
    std::vector<Pass> passes_;
    VectorBuffer wrapped_;
    ConstVectors wrappedColumns_;
};

} // namespace corpuscle
