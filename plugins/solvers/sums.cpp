#include "core/api/offer.h"
#include "core/api/solver.h"
#include "core/numerics/direct_sum.h"
#include "core/numerics/ewald/ewald_sum.h"
#include "core/numerics/tree/tree_sum.h"

#include <numeric>

namespace corpuscle {
namespace {

using tree::Quantity;

/// The built-in solvers differ only in when they take the tree. Each takes Ewald's sum over all images.
class Summing : public Solver {
public:
    explicit Summing(double tolerance) : tolerance_(tolerance) {}

    QString method() const override { return method_; }
    bool sumsAllImages() const override { return true; }

    void addForces(const PairLaw& law, const Sources& sources, const Vectors& force,
                   const std::stop_token& stop) override {
        method_ = "direct";
        error_.reset();
        if (!approximate({law, sources, nullptr, Quantity::Force, force, tolerance_, stop}))
            direct::addForces(law, sources, force, stop);
    }

    double energy(const PairLaw& law, const Sources& sources, const std::stop_token& stop) override {
        if (!law.allImages && !prefersTree(law, sources, nullptr))
            return direct::energy(law, sources, stop);
        AlignedDoubles each(padded(sources.size()));
        approximate({law, sources, nullptr, Quantity::Potential, {each}, tolerance_, stop});
        return std::accumulate(each.begin(), each.end(), 0.0) / 2;
    }

    void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets, const Vectors& force,
                     const std::stop_token& stop) override {
        if (!approximate({law, sources, &targets, Quantity::Force, force, tolerance_, stop}))
            direct::addForcesOn(law, sources, targets, force, stop);
    }

    void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets,
                         std::span<double> energy, const std::stop_token& stop) override {
        if (!approximate({law, sources, &targets, Quantity::Potential, {energy}, tolerance_, stop}))
            direct::addPotentialsAt(law, sources, targets, energy, stop);
    }

    std::optional<double> measureError(const PairLaw& law, const Sources& sources,
                                       const std::stop_token& stop) override {
        if (!law.allImages)
            return error_;
        VectorBuffer force(sources.size());
        return ewald_.measureError(
            {law, sources, nullptr, Quantity::Force, force.columns(), tolerance_, stop});
    }

protected:
    double tolerance() const { return tolerance_; }
    void beExact() { tolerance_ = ewald::EwaldSum::leastTolerance; }

private:
    /// Without `targets`, the sources act on each other.
    virtual bool prefersTree(const PairLaw& law, const Sources& sources, const Sources* targets) const = 0;

    /// False if it is left to the direct sum.
    bool approximate(const tree::Request& request) {
        if (request.law.allImages) {
            ewald_.add(request);
            method_ = "ewald";
        } else if (prefersTree(request.law, request.sources, request.targets)) {
            const double error = tree_.add(request);
            if (request.quantity == Quantity::Force) {
                method_ = "tree";
                error_ = std::max(error, error_.value_or(0));
            }
        } else {
            return false;
        }
        return true;
    }

    double tolerance_;
    /// Of the latest forces.
    QString method_ = "direct";
    std::optional<double> error_;
    tree::TreeSum tree_;
    ewald::EwaldSum ewald_;
};

class Direct : public Summing {
public:
    static Description describe() {
        return {"direct", Text::tr("Direct"), Text::tr("Sums every pair, exact to rounding.")};
    }

    Direct() : Summing(ewald::EwaldSum::leastTolerance) {}

private:
    bool prefersTree(const PairLaw& /*law*/, const Sources& /*sources*/,
                     const Sources* /*targets*/) const override {
        return false;
    }
};

class Tree : public Summing {
public:
    static Description describe() {
        return {"tree", Text::tr("Tree"),
                Text::tr("The fast multipole method, which meets the tolerance in a time that grows as the "
                         "number of particles.")};
    }

    Tree(const Values& values, const World& /*world*/) : Summing(values.number("tolerance")) {}

private:
    bool prefersTree(const PairLaw& /*law*/, const Sources& /*sources*/,
                     const Sources* /*targets*/) const override {
        return tolerance() >= tree::TreeSum::leastTolerance;
    }
};

/// Counts operations, and times nothing, so that a run is the same every time.
class Automatic : public Summing {
public:
    static Description describe() {
        return {.name = "auto",
                .label = Text::tr("Automatic"),
                .help = Text::tr("The fastest method that meets the tolerance."),
                .byDefault = true};
    }

    Automatic(const Values& values, const World& world)
        : Summing(values.number("tolerance")), flat_(world.dimensions == 2) {}

    void keepSmooth() override { beExact(); }

private:
    bool prefersTree(const PairLaw& law, const Sources& sources, const Sources* targets) const override {
        // A flat world has fewer neighbours. Pairs near half a periodic box apart are all summed one by one.
        const double each =
            tree::TreeSum::costPerParticle(tolerance()) * (flat_ ? 0.35 : 1) * (law.period[0] != 0 ? 2.5 : 1);
        const auto count = static_cast<double>(sources.size());
        if (targets == nullptr)
            return count / 2 > each;
        const auto others = static_cast<double>(targets->size());
        return 0.7 * count * others > each * (count / 5 + others);
    }

    bool flat_;
};

const Offer<Direct> offerDirect;
const Offer<Tree> offerTree;
const Offer<Automatic> offerAutomatic;

} // namespace
} // namespace corpuscle
