#include "plugins/integrators/wisdom_holman/orbits.h"

namespace corpuscle {
namespace {

/// With more than two bodies, the others may together have this share of the central mass.
constexpr double mostMassAbout = 0.1;
/// Orbits that are so many Hill radii apart do not meet (Gladman, Icarus 106, 247, 1993).
constexpr double hillRadii = 3.5;
/// For what the orbit may change by between two surveys.
constexpr double leastMargin = 0.02;
/// Of β² and GM/(rc²).
constexpr double lostInRounding = 2e-16;

double pericentre(const Vec3& position, const Vec3& velocity, double mu) {
    const Vec3 spin = cross(position, velocity);
    return squaredLength(spin) / (mu + length(cross(velocity, spin) - normalized(position) * mu));
}

} // namespace

std::optional<std::size_t> Orbits::centralRow(const Bodies& bodies) {
    std::optional<std::size_t> heaviest;
    double total = 0;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (bodies.mass[i] <= 0)
            return {};
        if (bodies.tracer[i] != 0)
            continue;
        total += bodies.mass[i];
        if (!heaviest || std::pair(bodies.fixed[i], bodies.mass[i]) >
                             std::pair(bodies.fixed[*heaviest], bodies.mass[*heaviest]))
            heaviest = i;
    }
    if (!heaviest || bodies.size() < 2 ||
        (bodies.size() > 2 && total > (1 + mostMassAbout) * bodies.mass[*heaviest]))
        return {};
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (bodies.fixed[i] != 0 && i != heaviest)
            return {};
    return heaviest;
}

void Orbits::arrange(const Bodies& bodies, const ConstVectors& velocities, std::size_t row,
                     const World& world, double step) {
    central = row;
    const double mu = world.gravitationalConstant * bodies.mass[central];
    farAway = std::cbrt(mu * step * step);
    std::vector<std::pair<double, std::size_t>> sorted;
    double fastestSquared = squaredLength(vectorAt(velocities, central));
    for (std::size_t i = 0; i < bodies.size(); ++i)
        if (i != central) {
            const Vec3 position = vectorAt(bodies.position, i) - vectorAt(bodies.position, central);
            const double nearest =
                pericentre(position, vectorAt(velocities, i) - vectorAt(velocities, central), mu);
            sorted.emplace_back(std::isfinite(nearest) ? nearest : 0, i);
            farAway = std::max(farAway, length(position));
            fastestSquared = std::max({fastestSquared, squaredLength(vectorAt(velocities, i)), mu / nearest});
        }
    perLightSquared = world.kinematics.inverseLightSpeed * world.kinematics.inverseLightSpeed;
    if (!(fastestSquared * perLightSquared > lostInRounding))
        perLightSquared = 0;
    farAway *= 1e4;
    std::ranges::sort(sorted);

    std::vector<double> rows, tracerRows, levels;
    const auto fillBlock = [&] {
        tracerRows.resize(padded(tracerRows.size()), -1);
        levels.resize(tracerRows.size(), static_cast<double>(rows.size()));
    };
    for (const auto& [nearest, i] : sorted) {
        if (bodies.tracer[i] == 0)
            fillBlock();
        (bodies.tracer[i] == 0 ? rows : tracerRows).push_back(static_cast<double>(i));
    }
    fillBlock();
    planets = rows.size();
    rows.resize(padded(planets), -1);
    lanes = rows.size() + tracerRows.size();
    values.assign(Columns * lanes, 0);
    std::ranges::copy(tracerRows, std::ranges::copy(rows, (*this)[Row]).out);
    for (std::size_t lane = 0; lane < rows.size(); ++lane)
        (*this)[Level][lane] = static_cast<double>(std::min(lane, planets));
    std::ranges::copy(levels, (*this)[Level] + rows.size());

    weigh(bodies, world.gravitationalConstant);
    barycentre = {toJacobi(bodies.position, vectors(Position)), toJacobi(velocities, vectors(Velocity))};
    for (std::size_t lane = 0; lane < lanes; ++lane)
        if (!hasBody(lane)) {
            setVectorAt(vectors(Position), lane, {farAway, 0, 0});
            setVectorAt(vectors(Velocity), lane, {0, std::sqrt((*this)[Mu][lane] / farAway), 0});
        }
}

void Orbits::weigh(const Bodies& bodies, double gravitationalConstant) {
    Orbits& column = *this;
    pinned = bodies.fixed[central] != 0;
    centralGm = gravitationalConstant * bodies.mass[central];
    double within = centralGm;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        column[Live][lane] = hasBody(lane) && column[Held][lane] == 0 ? 1 : 0;
        column[Margin][lane] = leastMargin;
        if (lane >= planets) {
            column[Mu][lane] = levelOf(lane) > 0 ? column[Mu][levelOf(lane) - 1] : centralGm;
            continue;
        }
        const double own = column[Gm][lane] = gravitationalConstant * bodies.mass[rowOf(lane)];
        column[Margin][lane] += hillRadii * std::cbrt(own / (3 * centralGm));
        if (!pinned) {
            column[Recoil][lane] = 1 / within;
            within += own;
            column[Share][lane] = own / within;
        }
        column[Mu][lane] = within;
    }
}

void Orbits::hold(std::size_t lane, bool held) {
    (*this)[Held][lane] = held ? 1 : 0;
    (*this)[Live][lane] = held ? 0 : 1;
}

std::vector<std::size_t> Orbits::heldLanes() const {
    std::vector<std::size_t> held;
    for (std::size_t lane = padded(planets); lane < lanes; ++lane)
        if ((*this)[Held][lane] != 0)
            held.push_back(lane);
    return held;
}

void Orbits::copyBody(std::size_t lane, const Orbits& from, std::size_t theirs) {
    for (std::size_t column = Position; column <= ProperTime; ++column)
        values[column * lanes + lane] = from.values[column * from.lanes + theirs];
}

Vec3 Orbits::toJacobi(const ConstVectors& byRow, const Vectors& byLane) const {
    const Vec3 ofCentral = vectorAt(byRow, central);
    std::vector<Vec3> origins(planets + 1);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        if (!hasBody(lane))
            continue;
        const Vec3 own = vectorAt(byRow, rowOf(lane)) - ofCentral - origins[levelOf(lane)];
        setVectorAt(byLane, lane, own);
        if (lane < planets)
            origins[lane + 1] = origins[lane] + own * (*this)[Share][lane];
    }
    return ofCentral + origins.back();
}

void Orbits::findOrigins(const ConstVectors& byLane, std::vector<Vec3>& origins) const {
    origins.resize(planets + 1);
    Vec3 origin = origins[0] = {};
    for (std::size_t lane = 0; lane < planets; ++lane)
        origins[lane + 1] = origin += vectorAt(byLane, lane) * (*this)[Share][lane];
}

void Orbits::fromJacobi(const ConstVectors& byLane, const Vec3& ofBarycentre, const Vectors& byRow) const {
    std::vector<Vec3> origins;
    findOrigins(byLane, origins);
    setVectorAt(byRow, central, ofBarycentre - origins.back());
    for (std::size_t lane = 0; lane < lanes; ++lane)
        if (hasBody(lane))
            setVectorAt(byRow, rowOf(lane),
                        vectorAt(byLane, lane) + (origins[levelOf(lane)] - origins.back()) + ofBarycentre);
}

} // namespace corpuscle
