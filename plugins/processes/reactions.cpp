#include "core/api/offer.h"
#include "core/api/process.h"
#include "core/base/constants.h"
#include "plugins/processes/bounce.h"
#include "plugins/processes/hadron_model.h"

namespace corpuscle {
namespace {

bool isChargedLepton(const Species& species) {
    return species.numbers.lepton() != 0 && species.charge != 0 && species.numbers.baryon == 0;
}

/// The codes of mesons have three digits.
bool isHadron(const Species& species) {
    return species.numbers.baryon != 0 || (std::abs(species.code) > 100 && std::abs(species.code) < 1000);
}

class Reactions : public ContactProcess {
public:
    static Description describe() {
        using namespace parameter;
        const auto chance = [](const Naming& naming, double initial) {
            return number(naming, dimension::none, initial, {0, 1});
        };
        return {
            "reactions",
            Text::tr("Reactions"),
            Text::tr("Particles that touch annihilate or make new ones, if they can; otherwise they bounce. "
                     "They need a radius."),
            {chance({"heavier_pair", Text::tr("Heavier pair"),
                     Text::tr("The chance that a lepton and its antiparticle make a heavier pair, not two "
                              "photons, well above the threshold.")},
                    0.5),
             chance({"pions", Text::tr("Pions"),
                     Text::tr("The chance that two hadrons make pions, well above the threshold.")},
                    0.8),
             chance({"conversion", Text::tr("Conversion"),
                     Text::tr("The chance that a photon turns into e⁺e⁻ at a charge, above the threshold.")},
                    0.5),
             chance({"extra_pair", Text::tr("Extra pair"),
                     Text::tr("The chance that two charges make an extra e⁺e⁻, above the threshold.")},
                    0.05)}};
    }

    Reactions(const Values& values, const World& world)
        : world_(FinalState::checked(world)),
          heavierPair_(values.number("heavier_pair")),
          pions_(values.number("pions")),
          conversion_(values.number("conversion")),
          extraPair_(values.number("extra_pair")),
          hadrons_(world.catalogue) {}

    Response respond(const Properties& first, const Properties& second) const override {
        const Species *a = world_.catalogue.find(first.species()),
                      *b = world_.catalogue.find(second.species());
        if (a != nullptr && b != nullptr)
            return leptonsAnnihilate(*a, *b) || baryonsAnnihilate(*a, *b) ? Response::React
                                                                          : Response::MayReact;
        // A photon converts at any charge.
        return first.species() == pdg::photon || second.species() == pdg::photon ? Response::MayReact
                                                                                 : Response::PassThrough;
    }

    double impulse(const Particle& a, const Particle& b, const Vec3& normal) const override {
        return bounceImpulse(a, b, normal, 1, world_.kinematics);
    }

    bool transform(Event& event, RandomStream& random) const override {
        // A photon comes last, since those that live on must come first.
        if (event.in[0].species == pdg::photon)
            std::swap(event.in[0], event.in[1]);
        const Species *a = world_.catalogue.find(event.in[0].species),
                      *b = world_.catalogue.find(event.in[1].species);
        const bool known = a != nullptr && b != nullptr;
        FinalState state(world_, event);
        event.type = EventType::Annihilation;
        if (known && leptonsAnnihilate(*a, *b)) {
            annihilateLeptons(state, *a, random);
        } else if (known && baryonsAnnihilate(*a, *b)) {
            event.modelled = true;
            if (!annihilateBaryons(state, QuantumNumbers(a->numbers).add(b->numbers), random))
                return false;
        } else {
            event.type = EventType::Production;
            event.modelled = known && isHadron(*a) && isHadron(*b) && makePions(state, random);
            if (!event.modelled && !makeElectronPair(state, event, random))
                return false;
        }
        if (event.type == EventType::Production && event.modelled)
            state.scatterAlongBeam(hadrons_.transverseSpread(), random);
        else
            state.scatter(random);
        state.deliver(event);
        return true;
    }

private:
    static bool leptonsAnnihilate(const Species& a, const Species& b) {
        return isChargedLepton(a) && a.antiparticle == &b;
    }

    /// Nucleons, kaons and pions must be able to carry all that the two bring.
    static bool baryonsAnnihilate(const Species& a, const Species& b) {
        if (a.numbers.baryon * b.numbers.baryon >= 0)
            return false;
        QuantumNumbers rest = QuantumNumbers(a.numbers).add(b.numbers);
        rest.baryon = rest.strangeness = 0;
        return rest == QuantumNumbers{} &&
               std::abs(std::remainder((a.charge + b.charge) / si::elementaryCharge, 1)) < 1e-9;
    }

    static void addPair(FinalState& state, const Species& species) {
        state.add(species);
        state.add(*species.antiparticle);
    }

    /// A heavier pair sets in as β(3 − β²)/2, the way that e⁺e⁻ → μ⁺μ⁻ does.
    void annihilateLeptons(FinalState& state, const Species& lepton, RandomStream& random) const {
        std::vector<std::pair<const Species*, double>> open;
        for (const SpeciesCode code : {pdg::muon, pdg::tau})
            if (const Species& heavier = *world_.catalogue.find(code);
                heavier.mass > lepton.mass && 2 * heavier.mass < state.free()) {
                const double beta = std::sqrt(1 - std::pow(2 * heavier.mass / state.free(), 2));
                open.emplace_back(&heavier, beta * (3 - beta * beta) / 2);
            }
        if (open.empty() || random.uniform() >= heavierPair_ * open[0].second)
            return addPair(state, *world_.catalogue.find(pdg::photon));
        addPair(
            state,
            *(random.uniform(0, open[0].second + open.back().second) < open[0].second ? open[0] : open.back())
                 .first);
    }

    bool annihilateBaryons(FinalState& state, const QuantumNumbers& numbers, RandomStream& random) const {
        // They share the charge among them as far as they can, which leaves the least for the pions.
        const auto addCarriers = [&](int count, SpeciesCode charged, SpeciesCode neutral) {
            const int sign = count > 0 ? 1 : -1;
            for (int left = std::abs(count); left > 0; --left)
                state.add(*world_.catalogue.find(
                    sign * (random.uniform() * left < sign * state.missingCharge() ? charged : neutral)));
        };
        addCarriers(numbers.baryon, pdg::proton, pdg::neutron);
        addCarriers(numbers.strangeness, pdg::kaon, pdg::neutralKaon);
        const std::size_t least = state.size() == 0 ? 2 : 1;
        if (state.free() <= hadrons_.threshold(state.missingCharge(), least))
            return false;
        hadrons_.addPions(state, least, 1, random);
        return true;
    }

    bool makePions(FinalState& state, RandomStream& random) const {
        state.keep(2);
        const double pion = hadrons_.threshold(0, 1), excess = state.free() - pion;
        if (excess <= 0 || random.uniform() >= -pions_ * std::expm1(-excess / pion))
            return false;
        // The two keep much of the energy, as in real collisions.
        hadrons_.addPions(state, 1, 0.6, random);
        return true;
    }

    bool makeElectronPair(FinalState& state, const Event& event, RandomStream& random) const {
        const bool converts = event.in[1].species == pdg::photon;
        const Species& electron = *world_.catalogue.find(pdg::electron);
        state.keep(converts ? 1 : 2);
        if (event.in[0].charge == 0 || (!converts && event.in[1].charge == 0) ||
            state.free() <= 2 * electron.mass || random.uniform() >= (converts ? conversion_ : extraPair_))
            return false;
        addPair(state, electron);
        return true;
    }

    World world_;
    double heavierPair_, pions_, conversion_, extraPair_;
    HadronModel hadrons_;
};

const Offer<Reactions> offer;

} // namespace
} // namespace corpuscle
