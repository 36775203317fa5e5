#include "plugins/processes/weak_decay.h"

namespace corpuscle {
namespace {

/// The size of g_A/g_V in the neutron's decay.
constexpr double neutronAxialCoupling = 1.2754;

} // namespace

std::optional<WeakDecay> WeakDecay::of(const Species& parent, const DecayChannel& channel) {
    const SpeciesCode kind = std::abs(parent.code);
    if (channel.modelled || channel.products.size() != 3 ||
        (kind != pdg::muon && kind != pdg::tau && kind != pdg::neutron))
        return std::nullopt;
    const auto indexOf = [&](const auto& test) {
        return static_cast<std::size_t>(std::ranges::find_if(channel.products, test) -
                                        channel.products.begin());
    };
    WeakDecay decay;
    decay.lepton_ = indexOf(
        [](const Species* product) { return product->charge != 0 && product->numbers.lepton() != 0; });
    if (decay.lepton_ == 3)
        return std::nullopt;
    const QuantumNumbers opposite = channel.products[decay.lepton_]->antiparticle->numbers;
    decay.neutrino_ = indexOf([&](const Species* product) { return product->numbers == opposite; });
    decay.heir_ = 3 - decay.lepton_ - decay.neutrino_;
    decay.axial_ = kind == pdg::neutron ? neutronAxialCoupling : 1;
    return decay;
}

double WeakDecay::weight(std::span<const FourMomentum> products, double parentMass) const {
    const FourMomentum &heir = products[heir_], &lepton = products[lepton_], &neutrino = products[neutrino_];
    const double a = std::pow(1 + axial_, 2), b = std::pow(1 - axial_, 2), c = axial_ * axial_ - 1;
    const double square = a * neutrino.energy() * product(heir, lepton) +
                          b * lepton.energy() * product(heir, neutrino) +
                          c * heir.mass * product(lepton, neutrino);
    // The first two terms are parabolas in one energy, and ℓ·ν is largest with the heir at rest.
    const double span = (parentMass - heir.mass) * (parentMass + heir.mass) + lepton.mass * lepton.mass;
    const double most =
        (a + b) * span * span / (16 * parentMass) + c * heir.mass * std::pow(parentMass - heir.mass, 2) / 2;
    return square / most;
}

} // namespace corpuscle
