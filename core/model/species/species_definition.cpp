#include "core/model/species/species_definition.h"

#include "core/base/constants.h"
#include "core/base/error.h"
#include "core/base/units.h"

#include <QRegularExpression>

namespace corpuscle {
namespace {

/// A width below this share of the mass is left out.
constexpr double narrowest = 1e-5;
/// A Breit–Wigner has long tails; they are cut this many widths from its peak.
constexpr double tailWidths = 40;

DecayChannel channelFrom(const QString& line, const std::function<const Species&(const QString&)>& named) {
    QStringList words = line.simplified().replace(" %", "%").split(' ');
    const QString share = words.takeFirst();
    DecayChannel channel{share.endsWith('%') ? parseQuantity(share.chopped(1), dimension::none) / 100
                                             : parseQuantity(share, dimension::none)};
    if (!(channel.fraction > 0))
        throw InputError(Text::tr("the fraction must be more than 0"));
    channel.modelled = words.removeAll("pions") > 0;
    for (const QString& word : std::as_const(words))
        channel.products.push_back(&named(word));
    return channel;
}

/// Returns the charge that is left for pions, in units of e.
double checkConservation(const DecayChannel& channel, const Species& parent) {
    QuantumNumbers left = parent.numbers;
    double charge = parent.charge;
    for (const Species* product : channel.products) {
        left.add(product->numbers, -1);
        charge -= product->charge;
    }
    const double units = charge / si::elementaryCharge;
    if (std::abs(channel.modelled ? units - std::round(units) : units) > 1e-9)
        throw InputError(Text::tr("it does not conserve charge"));
    if (left.baryon != 0)
        throw InputError(Text::tr("it does not conserve baryon number"));
    if (left.electron != 0 || left.muon != 0 || left.tau != 0)
        throw InputError(Text::tr("it does not conserve the lepton numbers"));
    return units;
}

void checkMasses(const DecayChannel& channel, const Species& parent) {
    if (channel.products.size() < 2 && !channel.modelled) {
        // As K⁰ turns into K_S, which goes on to a true decay.
        const Species* form = channel.products.empty() ? nullptr : channel.products[0];
        if (form == nullptr || form->mass != parent.mass || parent.lifetime != 0 ||
            (form->lifetime == 0 && !form->stable()) || form == &parent)
            throw InputError(Text::tr("a decay needs two products or more"));
        return;
    }
    double least = channel.pionMass;
    for (const Species* product : channel.products)
        least += product->leastMass;
    if (least >= parent.mass)
        throw InputError(Text::tr("its products are heavier than the parent"));
}

} // namespace

QuantumNumbers& QuantumNumbers::add(const QuantumNumbers& other, int times) {
    for (const QuantumNumberName& name : quantumNumberNames())
        this->*name.number += times * other.*name.number;
    return *this;
}

const QList<QuantumNumberName>& quantumNumberNames() {
    static const QList<QuantumNumberName> names{
        {"baryon", Text::tr("Baryon number"), &QuantumNumbers::baryon},
        {"electron_number", Text::tr("Electron number"), &QuantumNumbers::electron},
        {"muon_number", Text::tr("Muon number"), &QuantumNumbers::muon},
        {"tau_number", Text::tr("Tau number"), &QuantumNumbers::tau},
        {"strangeness", Text::tr("Strangeness"), &QuantumNumbers::strangeness},
        {"charm", Text::tr("Charm"), &QuantumNumbers::charm},
        {"bottom", Text::tr("Bottomness"), &QuantumNumbers::bottom}};
    return names;
}

const Parameters& speciesParameters() {
    using namespace parameter;
    static const Parameters parameters = [] {
        Parameters all{
            line({"name", Text::tr("Name"), Text::tr("One word, by which files and decays refer to it.")}),
            integer({"pdg", Text::tr("Code"), Text::tr("Any number that no other species has.")}, 0,
                    {0, 2e9}),
            line({"symbol", Text::tr("Symbol"), Text::tr("Shown in the view, if not the name.")}),
            line({"label", Text::tr("In words")}),
            color({"color", Text::tr("Colour")}),
            number({"mass", Text::tr("Mass")}, dimension::mass, 0, notNegative),
            number({"charge", Text::tr("Charge")}, dimension::charge, 0),
            number({"spin", Text::tr("Spin")}, dimension::none, 0, notNegative),
            number({"lifetime", Text::tr("Mean life"), Text::tr("At rest. Without decays it is stable.")},
                   dimension::time, 0, notNegative),
            paragraph({"decays", Text::tr("Decays"),
                       Text::tr("One to a line: its fraction, then its products, as in “0.6 e+ e-”. The "
                                "word “pions” adds some by the hadron model.")})};
        for (const QuantumNumberName& name : quantumNumberNames())
            all << integer({name.key, name.label}, 0, {-1000, 1000});
        return all +
               Parameters{
                   flag({"intangible", Text::tr("Touches nothing"), Text::tr("Like a neutrino.")}, false),
                   line({"anti_name", Text::tr("Antiparticle"), Text::tr("Its name, if there is one.")}),
                   line({"anti_symbol", Text::tr("Its symbol")}),
                   line({"anti_label", Text::tr("It, in words")}),
                   color({"anti_color", Text::tr("Its colour")})};
    }();
    return parameters;
}

namespace {

void name(Species& species, const Values& definition, const QString& prefix) {
    static const QRegularExpression word(R"(^(?!pions$|[-+]?\d+$)\S+$)");
    species.name = definition.text(prefix + "name");
    if (!word.match(species.name).hasMatch())
        throw InputError(Text::tr("a name must be one word, and neither a number nor “pions”"));
    const auto orName = [&](const QString& key) {
        return definition.text(key).isEmpty() ? species.name : definition.text(key);
    };
    species.symbol = orName(prefix + "symbol");
    species.label = Text::ofData(orName(prefix + "label"));
    species.color = parseColor(definition.text(prefix + "color"));
}

} // namespace

Species speciesFrom(const Values& definition) {
    Species species{.code = static_cast<SpeciesCode>(definition.integer("pdg")),
                    .mass = definition.number("mass"),
                    .charge = definition.number("charge"),
                    .spin = definition.number("spin"),
                    .lifetime = definition.number("lifetime"),
                    .intangible = definition.flag("intangible")};
    name(species, definition, {});
    if (species.code == 0)
        throw InputError(Text::tr("it needs a code, “pdg”"));
    if (species.lifetime > 0 && definition.text("decays").trimmed().isEmpty())
        throw InputError(Text::tr("it has a mean life, so it needs decays"));
    for (const QuantumNumberName& number : quantumNumberNames())
        species.numbers.*number.number = static_cast<int>(definition.integer(number.key));

    // Γ = ħ/τ, as a mass.
    const double width = si::reducedPlanckConstant / (species.lifetime * si::lightSpeed * si::lightSpeed);
    species.width = species.lifetime > 0 && width > narrowest * species.mass ? width : 0;
    species.leastMass = std::max(species.mass - tailWidths * species.width, species.mass / 10);
    species.mostMass = std::min(species.mass + tailWidths * species.width, 2 * species.mass);
    return species;
}

std::optional<Species> antiparticleFrom(const Values& definition) {
    if (definition.text("anti_name").isEmpty())
        return std::nullopt;
    Species species = speciesFrom(definition);
    name(species, definition, "anti_");
    species.code = -species.code;
    species.charge = 0 - species.charge;
    species.numbers = QuantumNumbers().add(species.numbers, -1);
    return species;
}

std::vector<DecayChannel> decaysFrom(const QString& lines, const Species& parent,
                                     const std::function<const Species&(const QString&)>& named) {
    std::vector<DecayChannel> channels;
    double total = 0;
    for (const QString& line : QString(lines).replace(';', '\n').split('\n'))
        if (!line.trimmed().isEmpty())
            within([&] { return Text::tr("the decay “%1”").arg(line.trimmed()); },
                   [&] {
                       DecayChannel& channel = channels.emplace_back(channelFrom(line, named));
                       if (const double charge = checkConservation(channel, parent); channel.modelled)
                           channel.pionMass =
                               leastMassOfPions(charge, channel.leastPions(), named("pi+"), named("pi0"));
                       checkMasses(channel, parent);
                       total += channel.fraction;
                   });
    if (!channels.empty() && std::abs(total - 1) > 2e-3)
        throw InputError(Text::tr("the fractions of its decays sum to %1, not 1").arg(total));
    return channels;
}

/// It must be heavy enough for the commonest of its decays, or it might be left with none.
void setMassRange(Species& species) {
    if (species.width == 0)
        return;
    const DecayChannel& commonest = *std::ranges::max_element(species.decays, {}, &DecayChannel::fraction);
    double threshold = commonest.pionMass;
    for (const Species* product : commonest.products)
        threshold += product->mass;
    species.leastMass = std::min(std::max(species.leastMass, threshold * 1.001), species.mass);
}

} // namespace corpuscle
