#include "plugins/solvers/summing.h"

#include "core/base/cancellation.h"
#include "plugins/solvers/direct/direct_sum.h"

#include <numeric>

namespace corpuscle {

using tree::Quantity;

namespace {

/// A sum of fewer takes less time than calling on the other ranks.
constexpr double leastSharedPairs = 2e7;

void broadcast(const Share& share, const PairLaw& law, Sources& sources, AlignedDoubles*& storage) {
    for (std::span<const double>& column : sources.position)
        share.broadcast(column, *storage++);
    const auto broadcastColumn = [&](const double*& values) {
        std::span column(values, share.leads() ? sources.size() : 0);
        share.broadcast(column, *storage++);
        values = column.data();
    };
    if (law.contactFraction != 0)
        broadcastColumn(sources.radius);
    std::ranges::for_each(std::span(sources.strength).first(law.channels), broadcastColumn);
}

} // namespace

void Summing::addForces(const PairLaw& law, const Sources& sources, const Vectors& force,
                        const std::stop_token& stop) {
    method_ = "direct";
    error_.reset();
    add({law, sources, nullptr, Quantity::Force, force, tolerance_, stop});
}

double Summing::energy(const PairLaw& law, const Sources& sources, const std::stop_token& stop) {
    AlignedDoubles each(padded(sources.size()));
    const Method method = add({law, sources, nullptr, Quantity::Potential, {each}, tolerance_, stop});
    // Only the direct sum counts each pair once.
    return std::accumulate(each.begin(), each.end(), 0.0) / (method == Method::Direct ? 1 : 2);
}

void Summing::addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets,
                          const Vectors& force, const std::stop_token& stop) {
    add({law, sources, &targets, Quantity::Force, force, tolerance_, stop});
}

void Summing::addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets,
                              std::span<double> energy, const std::stop_token& stop) {
    add({law, sources, &targets, Quantity::Potential, {energy}, tolerance_, stop});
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

Summing::Method Summing::add(const tree::Request& request) {
    const bool forces = request.quantity == Quantity::Force;
    if (!request.law.allImages && prefersDevice(request.law, request.sources, request.targets) &&
        onDevice([&](gpu::GpuSum& sum) {
            sum.add({request.law, request.sources, request.targets, request.quantity, request.stop,
                     throwIfCancelled},
                    tolerance_, request.result);
        })) {
        method_ = forces ? "gpu" : method_;
        return Method::Device;
    }
    const Method method = request.law.allImages                                        ? Method::Ewald
                          : prefersTree(request.law, request.sources, request.targets) ? Method::Tree
                                                                                       : Method::Direct;
    const double pairs =
        static_cast<double>(request.sources.size()) *
        static_cast<double>((request.targets != nullptr ? *request.targets : request.sources).size());
    double error = 0;
    if (hasAssistants() && pairs >= leastSharedPairs && request.targets != &request.sources)
        lead([&](const Share& share) {
            tree::Request shared = request;
            shared.share = share;
            error = addOnAllRanks(method, shared);
        });
    else
        error = addOnProcessor(method, request);
    if (method == Method::Ewald)
        method_ = "ewald";
    if (method == Method::Tree && forces) {
        method_ = "tree";
        error_ = std::max(error, error_.value_or(0));
    }
    return method;
}

void Summing::assist(const Share& share) {
    addOnAllRanks({}, {{}, {}, nullptr, {}, {}, 0, {}, share});
}

/// Only rank 0's arguments count, but for the share.
double Summing::addOnAllRanks(Method method, const tree::Request& request) {
    struct Order {
        Method method;
        Quantity quantity;
        PairLaw law;
        double tolerance;
        bool mutual;
    } order{method, request.quantity, request.law, request.tolerance, request.targets == nullptr};
    const Share& share = request.share;
    share.broadcast(order);

    Sources sources = request.sources, targets = request.targets != nullptr ? *request.targets : Sources();
    Vectors result = request.result;
    received_.resize(2 * (sources.position.size() + 1 + maxChannels) + result.size());
    AlignedDoubles* storage = received_.data();
    broadcast(share, order.law, sources, storage);
    if (!order.mutual)
        broadcast(share, order.law, targets, storage);
    // The direct sum adds to it pair by pair.
    for (std::size_t axis = 0; axis < result.size() && order.method == Method::Direct; ++axis)
        share.broadcast(result[axis], *storage++);
    return addOnProcessor(order.method, {order.law, sources, order.mutual ? nullptr : &targets,
                                         order.quantity, result, order.tolerance, request.stop, share});
}

double Summing::addOnProcessor(Method method, const tree::Request& request) {
    const auto& [law, sources, targets, quantity, result, tolerance, stop, share] = request;
    if (method == Method::Tree)
        return tree_.add(request);
    if (method == Method::Ewald)
        ewald_.add(request);
    else if (quantity == Quantity::Potential)
        direct::addPotentialsAt(law, sources, targets != nullptr ? *targets : sources, result[0], stop,
                                share);
    else if (targets != nullptr)
        direct::addForcesOn(law, sources, *targets, result, stop, share);
    else
        direct::addForces(law, sources, result, stop, share);
    return 0;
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
