// What a map saves, and how it goes on from there.

#include "plugins/integrators/saved_numbers.h"
#include "plugins/integrators/wisdom_holman/planetary_map.h"

namespace corpuscle {
namespace {

enum Head : std::size_t {
    Step,
    SelfContained,
    AnyRisk,
    UntilSurvey,
    Central,
    Planets,
    Lanes,
    Sums,
    CentralProperTime,
    FarAway,
    PerLightSquared,
    Place,
    Speed = Place + 3,
    HeadSize = Speed + 3
};

/// Whether every body but the central one has one lane, at a level that exists.
bool fits(const Orbits& orbits, std::size_t count) {
    std::vector<int> seen(count);
    if (orbits.central >= count || orbits.lanes % simdBlock != 0 || orbits.planets > orbits.lanes)
        return false;
    ++seen[orbits.central];
    for (std::size_t lane = 0; lane < orbits.lanes; ++lane) {
        const double level = orbits[Orbits::Level][lane], row = orbits[Orbits::Row][lane];
        if (!(level >= 0 && level <= static_cast<double>(orbits.planets) &&
              row < static_cast<double>(count)) ||
            (lane < orbits.planets && row < 0))
            return false;
        if (row >= 0)
            ++seen[orbits.rowOf(lane)];
    }
    return std::ranges::all_of(seen, [](int times) { return times == 1; });
}

} // namespace

void PlanetaryMap::save(QByteArray& saved) const {
    if (step_ == 0)
        return appendNumbers(saved, std::array{0.0});
    const Orbits& orbits = state_.orbits;
    const auto number = [](auto value) { return static_cast<double>(value); };
    appendNumbers(saved, std::array{step_, number(selfContained_), number(anyRisk_), number(untilSurvey_),
                                    number(orbits.central), number(orbits.planets), number(orbits.lanes),
                                    number(state_.sums.size()), orbits.centralProperTime, orbits.farAway,
                                    orbits.perLightSquared});
    appendNumbers(saved, orbits.barycentre.position);
    appendNumbers(saved, orbits.barycentre.velocity);
    appendNumbers(saved, std::span(orbits.values).first(Orbits::Gm * orbits.lanes));
    // The engine keeps the clock itself.
    appendNumbers(saved, std::array{0.0});
    appendNumbers(saved, std::span(state_.sums).subspan(1));
}

std::span<const double> PlanetaryMap::restore(std::span<const double> numbers) {
    end();
    if (!numbers.empty() && numbers[Step] == 0)
        return numbers.subspan(1);
    const auto isCount = [](double value) { return value >= 0 && value < 1e12; };
    if (numbers.size() < HeadSize || !(numbers[Step] > 0) ||
        !std::ranges::all_of(numbers.subspan(UntilSurvey, Sums + 1 - UntilSurvey), isCount))
        return {};
    const auto count = [&](Head at) { return static_cast<std::size_t>(numbers[at]); };
    const std::size_t columns = Orbits::Gm * count(Lanes);
    if (numbers.size() < HeadSize + columns + count(Sums) || count(Sums) == 0)
        return {};

    step_ = numbers[Step];
    selfContained_ = numbers[SelfContained] != 0;
    anyRisk_ = numbers[AnyRisk] != 0;
    untilSurvey_ = static_cast<std::int64_t>(numbers[UntilSurvey]);
    Orbits& orbits = state_.orbits = {.central = count(Central),
                                      .planets = count(Planets),
                                      .lanes = count(Lanes),
                                      .centralProperTime = numbers[CentralProperTime],
                                      .farAway = numbers[FarAway],
                                      .perLightSquared = numbers[PerLightSquared]};
    std::copy_n(&numbers[Place], 3, orbits.barycentre.position.begin());
    std::copy_n(&numbers[Speed], 3, orbits.barycentre.velocity.begin());
    orbits.values.resize(Orbits::Columns * orbits.lanes);
    std::ranges::copy(numbers.subspan(HeadSize, columns), orbits.values.begin());
    const std::span sums = numbers.subspan(HeadSize + columns, count(Sums));
    state_.sums.assign(sums.begin(), sums.end());
    resumed_ = false;
    return numbers.subspan(HeadSize + columns + sums.size());
}

/// The file may have been edited since it was saved.
void PlanetaryMap::resume(Dynamics& system, double negligible) {
    if (std::exchange(resumed_, true) || step_ == 0)
        return;
    const Dynamics::Layout layout = system.layout();
    const std::size_t clock = 6 * layout.stride;
    const AlignedDoubles present(system.variables().begin(), system.variables().end());
    const std::optional gravity = gravityAmong(system.terms());
    Orbits& orbits = state_.orbits;
    if (!gravity || present.size() != clock + state_.sums.size() || !fits(orbits, layout.particles) ||
        (selfContained_ && !onlyGravity(system)))
        return end();
    term_ = *gravity;
    negligible_ = negligible;
    orbits.weigh(system.bodies(), world_.gravitationalConstant);
    setClock(present[clock]);
    show(system);
    if (!std::ranges::equal(std::span(present).first(clock), std::span(variables_).first(clock)))
        end();
    system.setVariables(present);
}

bool PlanetaryMap::goOnExactly(Dynamics& system, double step, double negligible) {
    resumed_ = false;
    resume(system, negligible);
    if (step_ == 0 || !exact())
        return false;
    step_ = step;
    untilSurvey_ = 0;
    return true;
}

} // namespace corpuscle
