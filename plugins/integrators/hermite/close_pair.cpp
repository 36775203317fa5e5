#include "plugins/integrators/hermite/close_pair.h"

#include <numbers>

namespace corpuscle::hermite {

namespace {

constexpr double pi = std::numbers::pi;
/// A tide that changes slowly against the orbit leaves no trace, so it may be so many times the tolerance.
constexpr double adiabatic = 100;
constexpr double kicksInLap = 16;
/// As shares of the pair's own force: a tide that is lost in rounding, and the most to which one is
/// magnified.
constexpr double faintestTide = 1e-15, mostMagnified = 1e-4;
/// GM/(rc²) at which the engine no longer calls the relativistic terms faint.
constexpr double mostPotential = 1e-5;

Vec3 times(const std::array<Vec3, 3>& rows, const Vec3& v) {
    return {dot(rows[0], v), dot(rows[1], v), dot(rows[2], v)};
}

double tidalEnergy(const ClosePair::Surroundings& around, const Vec3& apart) {
    return -dot(apart, around.field + times(around.gradient, apart) / 2);
}

/// As a share of the pair's own force at this distance.
double tidalShare(const ClosePair::Surroundings& around, double distance, double strength) {
    return (length(around.field) + 2 * around.size * distance) * distance * distance / strength;
}

} // namespace

ClosePair::ClosePair(const std::array<Member, 2>& members, const Vec3& apart, const Vec3& velocity)
    : conic{members[0].pullOf(members[1]) + members[1].pullOf(members[0]), apart, velocity},
      members_(members),
      shares_{members[0].pullOf(members[1]) / conic.strength,
              members[1].pullOf(members[0]) / conic.strength} {}

Member ClosePair::centre() const {
    const auto& [first, second] = members_;
    Member both{
        .mass = first.mass + second.mass, .family = first.family, .length = first.length + second.length};
    both.falls = first.falls && second.falls && !first.pinned && !second.pinned;
    both.tracer = first.tracer && second.tracer;
    for (std::size_t c = 0; c < maxChannels; ++c) {
        both.response[c] = first.response[c] * shares_[1] + second.response[c] * shares_[0];
        both.strength[c] = first.strength[c] + second.strength[c];
        // The others must see an atom coming, since it parts as they near it.
        if (both.strength[c] == 0)
            both.strength[c] = first.strength[c] * 1e-30;
    }
    return both;
}

bool ClosePair::isKeplerian(const PairLaw& law, double touching, double inverseLightSpeed,
                            double tolerance) const {
    const double least = conic.pericentre();
    const double softening =
        std::hypot(law.softeningLength, law.contactFraction * (members_[0].radius + members_[1].radius));
    return conic.strength > 0 && least >= 1.01 * touching &&
           1.5 * softening * softening <= tolerance * least * least &&
           (members_[0].length + members_[1].length) <= mostPotential * least &&
           (passing ||
            conic.strength * inverseLightSpeed * inverseLightSpeed <= 100 * mostPotential * conic.axis());
}

ClosePair::Surroundings ClosePair::surroundingsOf(Target centre, std::span<const SourceBlock> sources,
                                                  const PairLaw& law) const {
    const auto& [first, second] = members_;
    bool alike = true;
    for (std::size_t c = 0; c < maxChannels; ++c) {
        centre.response[c] = first.response[c] * shares_[0] + second.response[c] * shares_[1];
        alike &= first.response[c] == second.response[c];
    }
    const Tide tide = tideAt(centre, sources, law);
    for (std::size_t c = 0; c < maxChannels; ++c)
        centre.response[c] = first.response[c] - second.response[c];
    return {alike ? Vec3{} : tideAt(centre, sources, law).field, tide.gradient, tide.size, tide.nearest,
            1 / std::sqrt(tide.quickest + tide.size)};
}

bool ClosePair::isIsolated(const Surroundings& around, double tolerance) const {
    const double laps = passing ? 0 : around.time / conic.period(), ratio = reach / around.nearest;
    // What the nearest body misses of the pair's dipole and quadrupole.
    double missed = 0;
    for (std::size_t c = 0; c < maxChannels; ++c) {
        const double first = members_[0].strength[c] * shares_[0],
                     second = members_[1].strength[c] * shares_[1];
        if (const double whole = std::abs(members_[0].strength[c]) + std::abs(members_[1].strength[c]);
            whole > 0)
            missed = std::max(missed, (std::abs(first - second) +
                                       std::abs(first * shares_[0] + second * shares_[1]) * ratio) *
                                          ratio / whole);
    }
    return ratio < 0.1 && missed <= adiabatic * tolerance &&
           tidalShare(around, reach, conic.strength) <=
               tolerance * std::clamp(10 * laps * laps, 1.0, adiabatic);
}

double ClosePair::longestStep(double inverseLightSpeed) const {
    // From half its reach on, a passing pair only slows down.
    const double squaredSpeed = 2 * conic.energy() + 4 * conic.strength / reach;
    return std::min({0.3 * surroundings.time, 1e-3 / decay(inverseLightSpeed).axis,
                     passing && squaredSpeed > 0 ? 0.5 * reach / std::sqrt(squaredSpeed) : HUGE_VAL});
}

double ClosePair::advance(double h, const Surroundings& later, double inverseLightSpeed) {
    if (tidalShare(later, reach, conic.strength) < faintestTide)
        conic.drift(h);
    else
        followTide(h, later);
    surroundings = later;
    if (!passing && inverseLightSpeed > 0)
        precess(h, inverseLightSpeed);
    const double radiated = radiate(h, inverseLightSpeed);
    reach = passing ? std::max(reach, 2 * length(conic.apart)) : conic.apocentre();
    return radiated;
}

/// To first order, one lap under κ times the tide ends where κ laps do, so few laps stand for many (the
/// slow-down of Mikkola and Aarseth, Celest. Mech. 64, 197, 1996). The others do not feel the pair's
/// quadrupole, so it may take no energy from them: a bound orbit is scaled to keep its own and the tide's.
void ClosePair::followTide(double h, const Surroundings& later) {
    const double energy = conic.energy() + tidalEnergy(surroundings, conic.apart);
    const auto between = [&](double time, const auto& valueOf) {
        return valueOf(surroundings) * (1 - time / h) + valueOf(later) * (time / h);
    };
    double time = 0;
    const auto cover = [&](double duration, double magnified, int kicks) {
        const double part = duration / kicks;
        for (int k = 0; k < kicks; ++k) {
            conic.drift(k == 0 ? part / 2 : part);
            conic.velocity += between(time + (k + 0.5) * part * magnified, [&](const Surroundings& around) {
                return (around.field + times(around.gradient, conic.apart)) * (part * magnified);
            });
        }
        conic.drift(part / 2);
        time += duration * magnified;
        const auto tidal = [&](const Surroundings& around) { return tidalEnergy(around, conic.apart); };
        if (const double factor = conic.energy() / (energy - between(time, tidal)); !passing && factor > 0)
            conic.enlarge(factor);
    };
    const double share = std::max(tidalShare(later, reach, conic.strength), faintestTide);
    const double mostLaps = std::max(std::floor(mostMagnified / share), 1.0);
    while (!passing && h - time > conic.period())
        cover(conic.period(), std::min(std::floor((h - time) / conic.period()), mostLaps), kicksInLap);
    const double rest = std::max(h - time, 0.0);
    cover(rest, 1, passing ? 4 : 1 + static_cast<int>(kicksInLap * std::min(rest / conic.period(), 1.0)));
}

/// Averaged over a lap. With L for each unit of mass, gravity turns the orbit by 6π(k/Lc)² a lap, and the
/// rise of inertia alone by a sixth of that or less.
void ClosePair::precess(double h, double inverseLightSpeed) {
    const Vec3 spin = cross(conic.apart, conic.velocity);
    const auto& [first, second] = members_;
    const double both = first.length + second.length, k = conic.strength;
    const double ofGravity = std::min(both / (k * inverseLightSpeed * inverseLightSpeed), 1.0);
    const double ofInertia = std::pow(shares_[0], 3) + std::pow(shares_[1], 3);
    const double lap =
        pi * (ofInertia + (6 - ofInertia) * ofGravity) * std::pow(k * inverseLightSpeed / length(spin), 2);
    // An orbit that is all but a line has no first order.
    if (const double angle = lap * h / conic.period(); lap < 1) {
        conic.apart = rotated(conic.apart, normalized(spin), angle);
        conic.velocity = rotated(conic.velocity, normalized(spin), angle);
    }
}

Inspiral ClosePair::decay(double inverseLightSpeed) const {
    const double first = members_[0].length, second = members_[1].length, a = conic.axis();
    if (passing || first * second == 0)
        return {};
    return Inspiral::of(first / a * second / a * (first + second) / a / (a * inverseLightSpeed),
                        squaredLength(conic.eccentricity()));
}

double ClosePair::radiate(double h, double inverseLightSpeed) {
    const Inspiral rates = decay(inverseLightSpeed);
    if (rates.axis * h < 1e-15)
        return 0;
    const double before = conic.energy();
    conic.scaleEccentricity(1 - rates.eccentricity * h);
    conic.enlarge(std::pow(1 - 4 * rates.axis * h, 0.25));
    return (before - conic.energy()) * (shares_[0] > 0 ? members_[0].mass * shares_[0] : members_[1].mass);
}

} // namespace corpuscle::hermite
