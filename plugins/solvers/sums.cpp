#include "core/api/offer.h"
#include "core/base/error.h"
#include "plugins/solvers/device_report.h"
#include "plugins/solvers/summing.h"

#include <thread>

namespace corpuscle {
namespace {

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
    /// Counted in exact pairs on the processor.
    struct Costs {
        double direct = 0, tree = 0;
    };

    /// Weighing the methods would take as long as the sum.
    static bool isTiny(const Sources& sources, const Sources* targets) {
        return targets == nullptr && sources.size() < 100;
    }

    Costs costsOf(const PairLaw& law, const Sources& sources, const Sources* targets) const {
        // A flat world has fewer neighbours. Pairs near half a periodic box apart are all summed one by one.
        const double each =
            tree::TreeSum::costPerParticle(tolerance()) * (flat_ ? 0.35 : 1) * (law.period[0] != 0 ? 2.5 : 1);
        const auto count = static_cast<double>(sources.size());
        if (targets == nullptr)
            return {count * count / 2, each * count};
        const auto others = static_cast<double>(targets->size());
        return {0.7 * count * others, each * (count / 5 + others)};
    }

    bool prefersTree(const PairLaw& law, const Sources& sources, const Sources* targets) const override {
        if (isTiny(sources, targets))
            return false;
        const Costs costs = costsOf(law, sources, targets);
        return costs.tree < costs.direct;
    }

    bool prefersDevice(const PairLaw& law, const Sources& sources, const Sources* targets) const override {
        if (isTiny(sources, targets))
            return false;
        // All the threads that the machine has, so that --threads changes no result.
        static const double processorRate = 2e9 * std::max(1U, std::thread::hardware_concurrency());
        // Loading a driver takes a while, so none is loaded where even the best card would gain little.
        constexpr double bestCardRate = 2e12, leastGain = 2e-3;
        const Costs costs = costsOf(law, sources, targets);
        const auto gainAt = [&](double rate) {
            return std::min(costs.direct, costs.tree) / processorRate -
                   gpu::GpuSum::secondsFor(rate, sources.size(),
                                           (targets != nullptr ? *targets : sources).size());
        };
        if (tolerance() < tree::TreeSum::leastTolerance || !(gainAt(bestCardRate) > leastGain))
            return false;
        const gpu::Device* device = gpu::mayHaveCard() ? gpu::chosenDevice() : nullptr;
        return device != nullptr && device->isGpu &&
               gainAt(gpu::GpuSum::pairsPerSecond(*device, law, tolerance(), sources.size())) > leastGain;
    }

    bool flat_;
};

/// Without the device's memory, it goes on as Automatic does on the processor.
class Gpu : public Automatic {
public:
    static Description describe() {
        return {.name = "gpu",
                .label = Text::tr("Graphics card"),
                .help = Text::tr("Sums every pair on an OpenCL device, to the tolerance."),
                .devices = describeDevices};
    }

    Gpu(const Values& values, const World& world) : Automatic(values, world) {
        if (const QString reason = whyNoDevice(); !reason.isEmpty())
            throw RunError(Text::tr("the solver “gpu” cannot run: %1").arg(reason));
    }

private:
    bool prefersDevice(const PairLaw& /*law*/, const Sources& /*sources*/,
                       const Sources* /*targets*/) const override {
        return true;
    }

    void deviceFailed(const gpu::Failure& failure) const override {
        if (!failure.outOfMemory)
            throw RunError(Text::tr("the solver “gpu” cannot run: %1").arg(messageOf(failure)));
    }
};

const Offer<Direct> offerDirect;
const Offer<Tree> offerTree;
const Offer<Automatic> offerAutomatic;
const Offer<Gpu> offerGpu;

} // namespace
} // namespace corpuscle
