#pragma once

#include "core/api/shareable.h"
#include "core/api/solver.h"
#include "plugins/solvers/ewald/ewald_sum.h"
#include "plugins/solvers/gpu/gpu_sum.h"
#include "plugins/solvers/tree/tree_sum.h"

namespace corpuscle {

/// The built-in solvers differ only in when they take which method. Each takes Ewald's sum over all images.
class Summing : public Solver, public Shareable {
public:
    explicit Summing(double tolerance) : tolerance_(tolerance) {}

    QString method() const override { return QString::fromLatin1(method_.data(), std::ssize(method_)); }
    bool sumsAllImages() const override { return true; }

    void addForces(const PairLaw& law, const Sources& sources, const Vectors& force,
                   const std::stop_token& stop) override;
    double energy(const PairLaw& law, const Sources& sources, const std::stop_token& stop) override;
    void addForcesOn(const PairLaw& law, const Sources& sources, const Sources& targets, const Vectors& force,
                     const std::stop_token& stop) override;
    void addPotentialsAt(const PairLaw& law, const Sources& sources, const Sources& targets,
                         std::span<double> energy, const std::stop_token& stop) override;
    std::optional<double> measureError(const PairLaw& law, const Sources& sources,
                                       const std::stop_token& stop) override;
    void assist(const Share& share) override;

protected:
    double tolerance() const { return tolerance_; }
    void beExact() { tolerance_ = ewald::EwaldSum::leastTolerance; }

private:
    /// Without `targets`, the sources act on each other.
    virtual bool prefersTree(const PairLaw& law, const Sources& sources, const Sources* targets) const = 0;
    /// This comes first. It may be true only if there is a device.
    virtual bool prefersDevice(const PairLaw& /*law*/, const Sources& /*sources*/,
                               const Sources* /*targets*/) const {
        return false;
    }
    /// Unless this throws, the processor takes over.
    virtual void deviceFailed(const gpu::Failure& /*failure*/) const {}

    enum class Method : std::uint8_t { Direct, Tree, Ewald, Device };

    Method add(const tree::Request& request);
    /// These two return the tree's error.
    double addOnAllRanks(Method method, const tree::Request& request);
    double addOnProcessor(Method method, const tree::Request& request);
    /// False if the device has failed, now or before.
    bool onDevice(const std::function<void(gpu::GpuSum&)>& work);

    double tolerance_;
    /// Of the latest forces.
    std::string_view method_ = "direct";
    std::optional<double> error_;
    tree::TreeSum tree_;
    ewald::EwaldSum ewald_;
    std::optional<gpu::GpuSum> device_;
    bool deviceGivenUp_ = false;
    /// The columns that rank 0 has sent.
    std::vector<AlignedDoubles> received_;
};

} // namespace corpuscle
