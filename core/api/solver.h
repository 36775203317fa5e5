#pragma once

#include "core/api/part.h"
#include "core/numerics/pair_law.h"

#include <QString>

#include <optional>
#include <stop_token>

namespace corpuscle {

/// Sums inverse-square sources. Results go into padded columns, and must not depend on the number of threads.
/// After a stop request a solver may return at once; its results are then thrown away.
class Solver : public Part {
public:
    static constexpr Family family = Family::Solver;

    /// The method in use, for the status bar and the command line.
    virtual QString method() const = 0;

    /// Whether it can be given a law with `allImages`.
    virtual bool sumsAllImages() const { return false; }
    /// The integrator would take any noise in the forces for a reason to shorten its step.
    virtual void keepSmooth() {}
    /// The rms relative error of the latest forces, which were among these sources. None if they are exact.
    virtual std::optional<double> measureError(const PairLaw& /*law*/, const Sources& /*sources*/,
                                               const std::stop_token& /*stop*/) {
        return std::nullopt;
    }

    /// Among the sources.
    virtual void addForces(const PairLaw& law, const Sources& sources, const Vectors& force,
                           const std::stop_token& stop) = 0;
    virtual double energy(const PairLaw& law, const Sources& sources, const std::stop_token& stop) = 0;

    /// On other targets, which do not act back: tracers, or the points of a field picture.
    virtual void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets,
                             const Vectors& force, const std::stop_token& stop) = 0;
    virtual void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets,
                                 std::span<double> energy, const std::stop_token& stop) = 0;
};

} // namespace corpuscle
