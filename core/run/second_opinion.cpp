#include "core/run/second_opinion.h"

#include "core/api/constraint.h"
#include "core/model/scene/links.h"
#include "core/run/extent.h"
#include "core/run/process_kinds.h"

#include <atomic>

namespace corpuscle {

namespace {

/// More than so many that act on each other are too chaotic for their paths to agree, and more than the
/// second number are too costly to follow.
constexpr std::size_t few = 8, mostMoving = 64;
/// Of the particles that act on no others, and of a gun's shots.
constexpr std::size_t mostProbes = 96;
constexpr double mostShots = 64;
constexpr double worryingMomentum = 0.02, worryingPosition = 0.05;
/// In the units of costOfSum().
constexpr double leastWork = 2e7, leastWorkEach = 1e6;
constexpr double sumsInSegment = 40;
/// Where `auto` takes the run's own method, other than a leap, one segment is a whole stretch of its steps.
constexpr double segmentsInStretch = 32;

/// Of forces, in about nanoseconds. Beyond some thousand sources, the tree takes over.
double costOfSum(double particles, double sources) {
    return 200 + particles * (20 + std::min(sources, 4000.0));
}

/// The rows in `kept`, and of the others that can move an even spread and the extremes.
State withProbes(const State& state, std::vector<std::size_t> kept) {
    const Particles& all = state.particles;
    std::vector<std::size_t> others;
    for (std::size_t i = 0; i < all.size(); ++i)
        if (all.fixed[i] == 0 && !std::ranges::binary_search(kept, i))
            others.push_back(i);
    const std::size_t count = std::min(others.size(), mostProbes);
    for (std::size_t k = 0; k < count; ++k)
        kept.push_back(others[k * others.size() / count]);
    if (count > 0) {
        const auto perMass = [&all](std::size_t i, double amount) {
            return amount == 0 ? 0 : amount / all.mass[i];
        };
        kept.push_back(std::ranges::min(others, {}, [&](std::size_t i) { return all.mass[i]; }));
        kept.push_back(
            std::ranges::max(others, {}, [&](std::size_t i) { return perMass(i, std::abs(all.charge[i])); }));
        kept.push_back(std::ranges::max(
            others, {}, [&](std::size_t i) { return perMass(i, length(vectorAt(all.momentum, i))); }));
    }
    std::ranges::sort(kept);
    kept.erase(std::ranges::unique(kept).begin(), kept.end());
    State sample{all, state.clock};
    sample.particles.keep(kept);
    return sample;
}

/// Without all by which particles act on each other.
Physics outsideOnly(Physics physics, const Registry& registry) {
    const auto forces = registry.createAll<Interaction>(physics, {});
    const auto processes = registry.createAll<Process>(physics, {});
    physics.forces.clear();
    physics.processes.clear();
    for (const auto& use : forces)
        if (const Force::Traits traits = forceTraitsOf(*use.part);
            !traits.mutual && !traits.inverseSquare &&
            dynamic_cast<const Constraint*>(use.part.get()) == nullptr)
            physics.forces << use.component;
    for (const auto& use : processes)
        if (dynamic_cast<const ContactProcess*>(use.part.get()) == nullptr && use.context.forceIndex() < 0)
            physics.processes << use.component;
    return physics;
}

/// A small scene, which is run with the fixed step and with the default integrator side by side.
class Trial {
public:
    struct Terms {
        /// Its particles move as they did in the whole run.
        bool exact = false;
        /// Events or chaos can part two runs that are both good.
        bool erratic = false;
        double work = 0, tolerance = 0;
        /// They are of a crowd, which does not stop for each one's edges.
        bool together = false;
    };

    Trial(const FixedRun& run, Physics physics, State start, const Terms& terms, const Registry& registry)
        : run_(run),
          physics_(std::move(physics)),
          start_(std::move(start)),
          terms_(terms),
          registry_(registry),
          processes_(registry.createAll<Process>(physics_, {})) {}

    void judge(SecondOpinion& opinion, const Progress& progress) {
        if (physics_.forces.isEmpty())
            return;
        Discrepancy found;
        bool finished = false;
        try {
            finished = compare(found, progress);
        } catch (const Cancelled&) {
            throw;
        } catch (const Error&) {
            // What was found until then stands.
        }
        opinion.disagrees |= found.undeflected;
        if (terms_.erratic)
            return;
        opinion.disagrees |=
            found.relativeMomentum > worryingMomentum || found.relativePosition > worryingPosition;
        if (terms_.exact)
            opinion.discrepancy = found;
        if (!finished)
            opinion.unfinished = {physics_, start_};
    }

private:
    double shotsUntil(double time) const {
        double count = 0;
        for (const auto& use : processes_)
            if (const auto* source = dynamic_cast<const SourceProcess*>(use.part.get()))
                count += source->emissions(start_.clock.time, time).count;
        return count;
    }

    /// Returns whether it has come to the end.
    bool compare(Discrepancy& found, const Progress& progress) {
        const double end = run_.end.clock.time;
        Physics automatic = physics_;
        automatic.integrator = registry_.defaultSettings().integrator;
        automatic.integrator.values.set("dt", end - start_.clock.time);
        automatic.integrator.values.set("tolerance", terms_.tolerance);
        Journeys right(automatic, start_, registry_), fixed(physics_, start_, registry_);
        if (terms_.together)
            fixed.simulation().keepTogether();

        const double shots = std::min(shotsUntil(end), mostShots);
        const double count = static_cast<double>(start_.particles.size()) + shots,
                     sources = static_cast<double>(right.simulation().sources().size()) + shots;
        const double work = terms_.work + leastWorkEach * count;
        // Those that act on no others are taken in batches.
        const double costOfSegment = sumsInSegment * costOfSum(std::min(count, sources + few), sources);
        std::atomic<double> left = work;
        const bool general = fixed.simulation().integratorTraits().general;
        right.simulation().watchSegments([&] {
            const bool stretch = general && right.simulation().integratorMethod() == physics_.integrator.type;
            left -= costOfSegment * (stretch ? segmentsInStretch : 1);
            if (left < 0)
                throw Cancelled();
        });

        const std::int64_t steps = run_.steps();
        for (std::int64_t done = 0; done < steps;) {
            progress.report(static_cast<double>(done) / static_cast<double>(steps));
            const std::int64_t further = std::min({1 + done / 2, 1 + steps / 16, steps - done});
            done += further;
            const double time =
                done == steps ? end : start_.clock.time + static_cast<double>(done) * stepOf(physics_);
            const bool affordable = static_cast<double>(done) * costOfSum(count, sources) < 2 * work;
            if (shotsUntil(time) > mostShots || (!affordable && (!terms_.exact || terms_.erratic)))
                return false;
            if (affordable)
                fixed.advance(further, end);
            right.advance(Extent().steps, affordable ? fixed.simulation().clock().time : time);
            if (affordable)
                found = right.discrepancyOf(fixed);
            else if (done == steps)
                found = right.discrepancyOf(run_.end.particles);
        }
        return true;
    }

    const FixedRun& run_;
    Physics physics_;
    State start_;
    Terms terms_;
    const Registry& registry_;
    std::vector<Registry::Use<Process>> processes_;
};

/// The rows of those that act on others, through a force or a link.
std::vector<std::size_t> actorsOf(const Physics& physics, const Particles& particles,
                                  const Registry& registry) {
    ForceModel forces(physics, registry, {});
    Motion motion(forces, worldOf(physics));
    motion.load({particles});
    std::vector<std::size_t> rows(motion.sources().begin(), motion.sources().end());
    for (const ParticleId id : linkedIds(physics))
        if (const auto row = particles.indexOfHeir(id))
            rows.push_back(*row);
    std::ranges::sort(rows);
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

} // namespace

SecondOpinion secondOpinionOn(const FixedRun& run, const Registry& registry, double share, double tolerance,
                              const Progress& progress) {
    Physics physics = run.physics;
    physics.observables.clear();
    const auto processes = registry.createAll<Process>(physics, {});
    if (anyProcessIs<BathProcess>(processes))
        return {};

    const Particles& particles = run.start.particles;
    const std::vector<std::size_t> actors = actorsOf(physics, particles, registry);
    const auto moving = static_cast<std::size_t>(
        std::ranges::count(actors, 0, [&](std::size_t row) { return particles.fixed[row]; }));
    const bool contacts = anyProcessIs<ContactProcess>(processes),
               random = anyProcessIs<AlongStepProcess, PostStepProcess>(processes);
    const double work = leastWork + share * static_cast<double>(run.steps()) *
                                        costOfSum(static_cast<double>(run.end.particles.size()),
                                                  static_cast<double>(actors.size()));

    SecondOpinion opinion;
    const bool followed = (contacts ? particles.size() <= few : moving <= mostMoving) &&
                          actors.size() <= (run.whole ? 1000 : few);
    const bool chaotic = contacts || moving > few;
    if (followed)
        Trial(run, physics, contacts ? State{particles, run.start.clock} : withProbes(run.start, actors),
              {run.whole, chaotic || random, work, tolerance}, registry)
            .judge(opinion, progress);
    if (!followed || chaotic)
        Trial(run, outsideOnly(physics, registry), withProbes(run.start, {}),
              {false, random, work, tolerance, chaotic}, registry)
            .judge(opinion, progress);
    return opinion;
}

} // namespace corpuscle
