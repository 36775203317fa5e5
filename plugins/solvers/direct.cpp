#include "core/api/offer.h"
#include "core/api/solver.h"
#include "core/numerics/direct_sum.h"

namespace corpuscle {
namespace {

class Direct : public Solver {
public:
    static Description describe() {
        return {"direct", Text::tr("Direct"), Text::tr("Sums every pair, exact to rounding.")};
    }

    QString method() const override { return "direct"; }

    void addForces(const PairLaw& law, const Sources& sources, const Vectors& force,
                   const std::stop_token& stop) override {
        direct::addForces(law, sources, force, stop);
    }

    double energy(const PairLaw& law, const Sources& sources, const std::stop_token& stop) override {
        return direct::energy(law, sources, stop);
    }

    void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets, const Vectors& force,
                     const std::stop_token& stop) override {
        direct::addForcesOn(law, sources, targets, force, stop);
    }

    void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets,
                         std::span<double> energy, const std::stop_token& stop) override {
        direct::addPotentialsAt(law, sources, targets, energy, stop);
    }
};

/// The direct sum is the only method that there is to choose.
class Automatic : public Direct {
public:
    static Description describe() {
        return {.name = "auto",
                .label = Text::tr("Automatic"),
                .help = Text::tr("The fastest method that meets the tolerance."),
                .byDefault = true};
    }
};

const Offer<Direct> offerDirect;
const Offer<Automatic> offerAutomatic;

} // namespace
} // namespace corpuscle
