#include "plugins/processes/hadron_model.h"

#include "core/model/particles/particle_fields.h"

namespace corpuscle {
namespace {

constexpr double chargedPionsInGev = 7.165;

std::size_t drawPoisson(double mean, RandomStream& random) {
    std::size_t count = 0;
    for (double waited = random.exponential(); waited < mean; waited += random.exponential())
        ++count;
    return count;
}

} // namespace

HadronModel::HadronModel(const Catalogue& catalogue)
    : charged_(*catalogue.find(pdg::pion)), neutral_(*catalogue.find(pdg::neutralPion)) {}

double HadronModel::threshold(double charge, std::size_t count) const {
    return leastMassOfPions(charge, count, charged_, neutral_);
}

void HadronModel::addPions(FinalState& state, std::size_t count, double share, RandomStream& random) const {
    const double mean = share * 3.7 * std::pow(state.free() / (chargedPionsInGev * charged_.mass), 0.45);
    checkParticleLimit(static_cast<std::size_t>(std::min(mean / 2, 1e18)), state.world());
    const std::size_t least = state.size() + count;
    const std::size_t wanted = std::max(least, state.size() + drawPoisson(mean, random));
    const double charge = std::round(state.missingCharge());
    for (int k = 0; k < std::abs(charge); ++k)
        state.add(charge > 0 ? charged_ : *charged_.antiparticle);

    // Pairs come as often as single neutral pions, so that the three charges are about equally common.
    while (state.size() < wanted && state.free() > neutral_.mass) {
        const std::size_t owed = least - std::min(least, state.size() + 2);
        if (state.size() + 2 <= wanted && state.free() > 2 * charged_.mass + threshold(0, owed) &&
            random.uniform() < 0.5) {
            state.add(charged_);
            state.add(*charged_.antiparticle);
        } else {
            state.add(neutral_);
        }
    }
}

} // namespace corpuscle
