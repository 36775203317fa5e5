#include "core/engine/forces/slow_currents.h"

#include "core/numerics/fade.h"
#include "core/numerics/uniform_motion.h"

#include <map>

namespace corpuscle {
namespace {

/// Among fewer, order cannot be told from chance.
constexpr std::size_t leastCarriers = 12;
/// Charges are of one kind if they share their value, species and group. A kind with fewer members, or with
/// less than this share of the free charge, consists of test charges.
constexpr std::size_t leastOfKind = 4;
constexpr double leastShareOfKind = 1.0 / 64;
/// Pinned charges make conductors of the carriers if they leave no more than this share of their charge.
constexpr double mostExcess = 0.1;
/// The most pairs that are summed for conductors, and for test charges.
constexpr double mostInConductors = 4096.0 * 4096, mostPairs = 1e8;
/// Either measure of order is 1 for a perfect current, and begins to count at the first of these.
constexpr double leastOrder = 0.3, wholeOrder = 0.45;
/// From this β² on, a charge has the field of its own motion in any case.
constexpr double strayingSpeedSquared = 0.01;

} // namespace

void SlowCurrents::bind(const Particles& particles, std::span<const std::uint32_t> charges,
                        std::span<const std::uint32_t> sources) {
    carriers_.clear();
    targets_ = {};
    freeCharge_ = pinnedCharge_ = 0;
    if (sources.size() < leastCarriers)
        return;

    // Neighbouring rows are mostly of one kind, so it is seldom looked up.
    std::map<std::tuple<double, std::int32_t, QString>, std::size_t> counts;
    auto last = counts.end();
    const auto countOfKind = [&](std::size_t i) -> std::size_t& {
        if (const auto kind =
                std::tie(particles.charge.read()[i], particles.species.read()[i], particles.group[i]);
            last == counts.end() || last->first != kind)
            last = counts.try_emplace(kind).first;
        return last->second;
    };
    const auto isFreeSource = [&](std::size_t i) {
        return particles.fixed[i] == 0 && particles.tracer[i] == 0 && particles.mass[i] > 0;
    };
    double gross = 0, net = 0;
    for (const std::uint32_t i : sources)
        if (isFreeSource(i)) {
            ++countOfKind(i);
        } else if (particles.fixed[i] != 0) {
            pinnedCharge_ += std::abs(particles.charge[i]);
            net += particles.charge[i];
        }
    for (const auto& [kind, count] : counts)
        gross += count >= leastOfKind ? std::abs(std::get<0>(kind)) * static_cast<double>(count) : 0;

    std::vector<std::uint32_t> testCharges;
    for (const std::uint32_t i : charges) {
        const double charge = particles.charge[i];
        if (const std::size_t count = isFreeSource(i) ? countOfKind(i) : 0;
            count >= leastOfKind &&
            std::abs(charge) * static_cast<double>(count) >= leastShareOfKind * gross) {
            carriers_.push_back({i, charge, 1 / particles.mass[i]});
            freeCharge_ += std::abs(charge);
            net += charge;
        } else if (particles.fixed[i] == 0) {
            testCharges.push_back(i);
        }
    }
    const auto pairsWith = [&](std::size_t targets) {
        return static_cast<double>(targets) * static_cast<double>(sources.size());
    };
    if (carriers_.size() < leastCarriers)
        return;
    if (setting_.world.boundary != Boundary::Periodic && pinnedCharge_ > freeCharge_ / 2 &&
        std::abs(net) < mostExcess * freeCharge_ && pairsWith(charges.size()) <= mostInConductors)
        targets_ = Subset(charges);
    else if (pairsWith(testCharges.size()) <= mostPairs)
        targets_ = Subset(testCharges);
}

double SlowCurrents::share(const Phase& phase, double fastest) const {
    if (targets_.empty())
        return 0;
    // These pairs reach only the nearest image, so in a periodic box they give way as soon as streams move.
    const double whole = motionFadeRange * setting_.tolerance * setting_.tolerance;
    const double slow =
        1 - (setting_.world.allImages ? fadeIn(squaredEffectOfMotion(fastest, 0), whole, 4 * whole)
                                      : fadeIn(fastest, strayingSpeedSquared, 2 * strayingSpeedSquared));
    return slow > 0 ? slow * order(phase) : 0;
}

/// Of the currents j = q(v − v̄), where v̄ is the common motion of the charges. They are ordered if each is
/// like those of the next two rows, as along a wire of any shape, or if they add up to a magnetic moment.
double SlowCurrents::order(const Phase& phase) const {
    Vec3 common, centre;
    for (const auto& [row, charge, inverseMass] : carriers_) {
        common += vectorAt(phase.momentum, row) * (std::abs(charge) * inverseMass);
        centre += vectorAt(phase.position, row);
    }
    common = common / (freeCharge_ + pinnedCharge_);
    centre = centre / static_cast<double>(carriers_.size());

    const double perCharge = 1 / freeCharge_;
    Vec3 moment, last, lastButOne;
    double alike = 0, currents = 0, places = 0;
    for (const auto& [row, charge, inverseMass] : carriers_) {
        const Vec3 current = (vectorAt(phase.momentum, row) * inverseMass - common) * (charge * perCharge),
                   place = vectorAt(phase.position, row) - centre;
        alike += dot(current, last + lastButOne) / 2;
        moment += cross(place, current);
        currents += squaredLength(current);
        places += squaredLength(place);
        lastButOne = std::exchange(last, current);
    }
    // What is left of a common motion may be only its rounding.
    currents += 1e-20 * squaredLength(common) / static_cast<double>(carriers_.size());
    if (!(currents * places > 0))
        return 0;
    // Places jump at the seam of a periodic box.
    const double turning =
        setting_.world.boundary == Boundary::Periodic ? 0 : squaredLength(moment) / (currents * places);
    return 1 - (1 - fadeIn(alike / currents, leastOrder, wholeOrder)) *
                   (1 - fadeIn(turning, leastOrder, wholeOrder));
}

} // namespace corpuscle
