#include "core/io/import/pdg_codes.h"

#include "core/api/format.h"
#include "core/model/particles/particle_fields.h"

namespace corpuscle {
namespace {

int quarkThirds(int quark) {
    return quark % 2 == 0 ? 2 : -1;
}

/// Quarks, leptons and bosons, and with them their superpartners and excited states.
std::optional<int> elementaryThirds(int code) {
    if (code >= 1 && code <= 8)
        return quarkThirds(code);
    if (code >= 11 && code <= 18)
        return code % 2 == 0 ? 0 : -3;
    if (code == 24 || code == 34 || code == 37)
        return 3;
    if (code == 9 || (code >= 21 && code <= 25) || (code >= 32 && code <= 36) || code == 39 ||
        (code >= 51 && code <= 55))
        return 0;
    return std::nullopt;
}

/// In thirds of e, for a positive code.
std::optional<int> thirdsOf(int code) {
    // A nucleus is 10LZZZAAAI.
    if (code / 100'000'000 == 10)
        return 3 * (code / 10'000 % 1000);
    const int first = code / 1000 % 10, second = code / 100 % 10, third = code / 10 % 10;
    if (code >= 10'000'000)
        return std::nullopt;
    if (first == 0 && second == 0)
        return code % 1'000'000 < 100 ? elementaryThirds(code % 100) : std::nullopt;
    if (second == 0 || std::max({first, second, third}) == 9 || (first == 0 && third == 0))
        return std::nullopt;
    if (first != 0)
        return quarkThirds(first) + quarkThirds(second) + (third == 0 ? 0 : quarkThirds(third));
    // A meson's heavier quark is an antiquark if it is of the down type.
    return (quarkThirds(second) - quarkThirds(third)) * (second % 2 == 0 ? 1 : -1);
}

void remarkOnce(ArchiveEntry& event, const QString& remark) {
    constexpr qsizetype mostRemarks = 8;
    if (event.remarks.size() < mostRemarks && !event.remarks.contains(remark))
        event.remarks << remark;
}

} // namespace

SpeciesCode speciesCodeOf(double number) {
    if (number != std::trunc(number) || std::abs(number) > std::numeric_limits<SpeciesCode>::max())
        throw InputError(Text::tr("%1 is not a PDG code").arg(number));
    return static_cast<SpeciesCode>(number);
}

std::optional<double> chargeOfCode(SpeciesCode code) {
    const auto thirds =
        code == std::numeric_limits<SpeciesCode>::min() ? std::nullopt : thirdsOf(std::abs(code));
    if (!thirds)
        return std::nullopt;
    return (code < 0 ? -*thirds : *thirds) / 3.0 * si::elementaryCharge;
}

void addParticleOfCode(ArchiveEntry& event, SpeciesCode code, const Vec3& position, const Vec3& momentum,
                       std::optional<double> mass) {
    Particle particle{.species = code, .position = position, .momentum = momentum};
    if (const Species* species = Catalogue().find(code)) {
        const bool broad = species->leastMass < species->mostMass;
        particle.mass = broad && mass > 0 ? *mass : species->mass;
        particle.charge = species->charge;
    } else {
        const auto charge = chargeOfCode(code);
        if (!mass || !charge)
            throw InputError((mass ? Text::tr("the PDG code %1 is not known, and its digits spell no charge")
                                   : Text::tr("the PDG code %1 is not known, and the file gives no mass"))
                                 .arg(code));
        // Rounding leaves some massless particles slightly below 0.
        particle.mass = std::max(*mass, 0.0);
        particle.charge = *charge;
        remarkOnce(event, Text::tr("PDG %1 has the file's mass and the charge of its digits").arg(code));
    }
    if (!std::isfinite(squaredLength(momentum) + squaredLength(position) + particle.mass))
        throw InputError(Text::tr("a momentum, mass or vertex is beyond the range of numbers"));
    if (particle.mass == 0 && momentum == Vec3{})
        remarkOnce(event, Text::tr("left out particles with neither mass nor momentum"));
    else
        event.particles.add(particle);
}

} // namespace corpuscle
