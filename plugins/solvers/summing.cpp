#include "plugins/solvers/summing.h"

#include "core/base/cancellation.h"
#include "plugins/solvers/direct/direct_sum.h"

#include <numeric>

namespace corpuscle {

using tree::Quantity;

void Summing::addForces(const PairLaw& law, const Sources& sources, const Vectors& force,
                        const std::stop_token& stop) {
    method_ = "direct";
    error_.reset();
    if (!approximate({law, sources, nullptr, Quantity::Force, force, tolerance_, stop}))
        direct::addForces(law, sources, force, stop);
}

double Summing::energy(const PairLaw& law, const Sources& sources, const std::stop_token& stop) {
    AlignedDoubles each(padded(sources.size()));
    if (!approximate({law, sources, nullptr, Quantity::Potential, {each}, tolerance_, stop}))
        return direct::energy(law, sources, stop);
    return std::accumulate(each.begin(), each.end(), 0.0) / 2;
}

void Summing::addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets,
                          const Vectors& force, const std::stop_token& stop) {
    if (!approximate({law, sources, &targets, Quantity::Force, force, tolerance_, stop}))
        direct::addForcesOn(law, sources, targets, force, stop);
}

void Summing::addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets,
                              std::span<double> energy, const std::stop_token& stop) {
    if (!approximate({law, sources, &targets, Quantity::Potential, {energy}, tolerance_, stop}))
        direct::addPotentialsAt(law, sources, targets, energy, stop);
}

std::optional<double> Summing::measureError(const PairLaw& law, const Sources& sources,
                                            const std::stop_token& stop) {
    if (law.allImages) {
        VectorBuffer force(sources.size());
        return ewald_.measureError(
            {law, sources, nullptr, Quantity::Force, force.columns(), tolerance_, stop});
    }
    if (method_ == "gpu" && tolerance_ >= gpu::GpuSum::leastFloatTolerance)
        onDevice([&](gpu::GpuSum& sum) {
            error_ = sum.measureError({law, sources, nullptr, Quantity::Force, stop}, tolerance_);
        });
    return error_;
}

bool Summing::approximate(const tree::Request& request) {
    const bool forces = request.quantity == Quantity::Force;
    if (request.law.allImages) {
        ewald_.add(request);
        method_ = "ewald";
    } else if (prefersDevice(request.law, request.sources, request.targets) &&
               onDevice([&](gpu::GpuSum& sum) {
                   sum.add({request.law, request.sources, request.targets, request.quantity, request.stop,
                            throwIfCancelled},
                           tolerance_, request.result);
               })) {
        if (forces)
            method_ = "gpu";
    } else if (prefersTree(request.law, request.sources, request.targets)) {
        const double error = tree_.add(request);
        if (forces) {
            method_ = "tree";
            error_ = std::max(error, error_.value_or(0));
        }
    } else {
        return false;
    }
    return true;
}

bool Summing::onDevice(const std::function<void(gpu::GpuSum&)>& work) {
    try {
        if (!deviceGivenUp_)
            work(device_ ? *device_ : device_.emplace(*gpu::chosenDevice()));
    } catch (const gpu::Failure& failure) {
        device_.reset();
        deviceFailed(failure);
        deviceGivenUp_ = true;
    }
    return !deviceGivenUp_;
}

} // namespace corpuscle
