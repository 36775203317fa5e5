#include "plugins/integrators/wisdom_holman/hand_over.h"

#include "core/base/parallel.h"
#include "plugins/integrators/wisdom_holman/close_approaches.h"
#include "plugins/integrators/wisdom_holman/corrector.h"
#include "plugins/integrators/wisdom_holman/heliocentric_motion.h"

namespace corpuscle {
namespace {

/// So many held tracers share their steps.
constexpr std::size_t batchSize = 8;

/// The planets, and the blocks that hold some tracers.
class Excerpt {
public:
    Excerpt(const Orbits& whole, std::span<const std::size_t> tracers) {
        for (std::size_t block = 0; block * simdBlock < whole.planets; ++block)
            blocks_.push_back(block);
        for (const std::size_t lane : tracers)
            blocks_.push_back(lane / simdBlock);
        std::ranges::sort(blocks_);
        blocks_.erase(std::ranges::unique(blocks_).begin(), blocks_.end());
        orbits = {.planets = whole.planets,
                  .lanes = blocks_.size() * simdBlock,
                  .farAway = whole.farAway,
                  .centralGm = whole.centralGm,
                  .pinned = whole.pinned,
                  .perLightSquared = whole.perLightSquared};
        orbits.values.reserve(Orbits::Columns * orbits.lanes);
        for (std::size_t column = 0; column < Orbits::Columns; ++column)
            for (const std::size_t block : blocks_)
                std::copy_n(&whole.values[column * whole.lanes + block * simdBlock], simdBlock,
                            std::back_inserter(orbits.values));
    }

    std::size_t laneOf(std::size_t inWhole) const {
        const auto block = std::ranges::lower_bound(blocks_, inWhole / simdBlock) - blocks_.begin();
        return static_cast<std::size_t>(block) * simdBlock + inWhole % simdBlock;
    }

    Orbits orbits;

private:
    std::vector<std::size_t> blocks_;
};

/// Gives the map back those of the held tracers that are clear, and returns the others.
std::vector<std::size_t> release(Orbits& orbits, double step, double negligible) {
    const std::vector held = orbits.heldLanes();
    if (held.empty())
        return {};
    Excerpt part(orbits, held);
    // An encounter changes an orbit too quickly to wait for the next survey.
    surveyOrbits(part.orbits, step, orbits.unperturbed());
    for (const std::size_t lane : held)
        for (const Orbits::Column column : {Orbits::Inner, Orbits::Outer, Orbits::Risk})
            orbits[column][lane] = part.orbits[column][part.laneOf(lane)];
    const std::vector near = closeApproaches(part.orbits, hysteresis * step, negligible);
    std::vector<std::size_t> kept, clear;
    for (const std::size_t lane : held)
        (std::ranges::binary_search(near, part.laneOf(lane)) ? kept : clear).push_back(lane);
    if (clear.empty())
        return kept;

    part = Excerpt(orbits, clear);
    leapAllButHeld(part.orbits, corrector(step));
    for (const std::size_t lane : clear)
        part.orbits.hold(part.laneOf(lane), false);
    leapAllButHeld(part.orbits, inverseCorrector(step));
    for (const std::size_t lane : clear) {
        orbits.copyBody(lane, part.orbits, part.laneOf(lane));
        orbits.hold(lane, false);
    }
    return kept;
}

} // namespace

void leapAllButHeld(Orbits& orbits, std::span<const Leap> leaps) {
    // Without kicks there is nothing to correct.
    if (orbits.unperturbed())
        return;
    const std::vector held = orbits.heldLanes();
    if (held.empty())
        return leapOrbits(orbits, leaps, 1);
    const Excerpt before(orbits, held);
    leapOrbits(orbits, leaps, 1);
    for (const std::size_t lane : held)
        orbits.copyBody(lane, before.orbits, before.laneOf(lane));
}

void stepWithHeldTracers(Orbits& orbits, std::span<const std::size_t> near, double step, double negligible) {
    std::vector<std::size_t> held;
    std::ranges::set_union(release(orbits, step, negligible), near, std::back_inserter(held));

    // The planets go along with each batch, from their true places, and what becomes of them there is
    // dropped.
    std::vector<std::size_t> taken;
    std::ranges::copy_if(held, std::back_inserter(taken),
                         [&](std::size_t lane) { return orbits[Orbits::Held][lane] == 0; });
    Excerpt start(orbits, taken);
    leapAllButHeld(start.orbits, corrector(step));
    for (const std::size_t lane : taken) {
        orbits.copyBody(lane, start.orbits, start.laneOf(lane));
        orbits.hold(lane, true);
    }
    Excerpt tracers(orbits, held);
    for (std::size_t planet = 0; planet < orbits.planets; ++planet)
        tracers.orbits.copyBody(planet, start.orbits, planet);
    std::vector<std::size_t> lanes;
    lanes.reserve(held.size());
    for (const std::size_t lane : held)
        lanes.push_back(tracers.laneOf(lane));
    parallelFor((held.size() + batchSize - 1) / batchSize, [&](std::size_t batch) {
        const std::span rest = std::span(lanes).subspan(batch * batchSize);
        HeliocentricMotion motion(tracers.orbits, rest.first(std::min(batchSize, rest.size())));
        GaussMethod gauss;
        gauss.configure(0, false);
        coverByGauss(gauss, motion, step);
        motion.storeTracers(tracers.orbits);
    });

    leapOrbits(orbits, std::array{Leap{step, step}}, 1);
    for (std::size_t k = 0; k < held.size(); ++k)
        orbits.copyBody(held[k], tracers.orbits, lanes[k]);
}

} // namespace corpuscle
