#include "core/engine/stepping/batches.h"

#include "core/api/turning_rates.h"
#include "core/base/progress.h"
#include "core/engine/stepping/batch_error.h"
#include "core/engine/stepping/gas_limit.h"
#include "core/model/particles/particle_fields.h"

#include <numeric>

namespace corpuscle {

namespace {

/// A batch of particles that need more than one step fills the lanes of a vector. One of those that do not
/// stays in the cache.
constexpr std::size_t busyBatch = simdBlock, calmBatch = 1024;
/// Leaps in blocks are so quick that a batch must be large for them to outweigh its other costs.
constexpr std::size_t quickBatch = 128;
/// Edges that seem to come at one time may not, so only so many meet them together.
constexpr std::size_t switchedBatch = 2 * simdBlock;
/// Each batch sums its sources anew, and moves them too.
constexpr std::size_t mostSources = 4096, mostMovingSources = 16;
/// Neighbouring rows are mostly alike, so one look at so many clears them all.
constexpr std::size_t sightedTogether = 32;
/// In radians. A particle that turns by less in the whole stretch is calm.
constexpr double calmTurn = 0.1;
/// After so many segments of each particle in its batch, all try one together.
constexpr std::size_t workForRehearsal = 8;
/// From so many particles on they are cut into slices of about this size, of which so many are held at a
/// time.
constexpr std::size_t leastSliced = 200'000, sliceSize = 4000, slicesAtOnce = 64;

void coverBatch(Stepper& stepper, Stepper::Leg& leg) {
    try {
        stepper.cover(leg);
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw BatchError(messageOf(error), stepper.timeReached());
    }
}

} // namespace

struct Batches::Worker {
    Worker(const Batches& owner, bool listens)
        : stepper(
              owner.physics_, owner.registry_, owner.host_,
              {listens ? EventListener([this](const Event& event) { events.push_back(event); }) : nullptr}) {}

    std::vector<Event> events;
    Stepper stepper;
};

Batches::Batches(Physics physics, const Registry& registry, Host host)
    : physics_(std::move(physics)), registry_(registry), host_(std::move(host)) {}

Batches::~Batches() = default;

bool Batches::suit(Stepper& whole) {
    const Particles& particles = whole.state().particles;
    ProcessList& processes = whole.processes();
    ForceModel& forces = whole.forces();
    if (particles.size() <= busyBatch || forces.empty() || processes.anyContacts() ||
        !processes.baths().empty() || !forces.constraints().empty() ||
        !(whole.traits().divides || (!whole.traits().adaptive && whole.edges().anyEdges())))
        return false;
    const std::vector<std::uint32_t>& sources = whole.motion().sources();
    if (sources.size() > mostSources ||
        particles.size() <= sources.size() + std::max(sources.size(), busyBatch))
        return false;
    const Dynamics::Character character = whole.motion().character();
    if (character.interacting > mostMovingSources || character.approximate ||
        (!sources.empty() && character.rough))
        return false;
    // What a plugin remembers is about the whole scene.
    for (std::size_t term = 0; term < forces.terms().size(); ++term)
        if (!forces.part(term).save().isEmpty())
            return false;
    return std::ranges::all_of(processes.all(), [](const auto& use) { return use.part->save().isEmpty(); });
}

bool Batches::required(Stepper& whole) {
    return whole.state().particles.size() >= leastSliced && whole.traits().divides && suit(whole);
}

std::vector<Batches::Batch> Batches::slice(std::size_t count, const Rows& sources) {
    std::vector<Batch> slices(count / (sliceSize + 2 * sources.size()), {.slice = true});
    for (std::size_t k = 0; k < slices.size(); ++k) {
        Rows own(count * (k + 1) / slices.size() - count * k / slices.size());
        std::iota(own.begin(), own.end(), count * k / slices.size());
        slices[k].rows.reserve(own.size() + sources.size());
        std::ranges::set_union(own, sources, std::back_inserter(slices[k].rows));
    }
    return slices;
}

/// The calm ones stay in their order, and the busy ones join those that turn about as fast.
std::vector<Batches::Batch> Batches::sort(Stepper& whole, double duration) {
    Motion& motion = whole.motion();
    const Particles& particles = whole.state().particles;
    const bool divides = whole.traits().divides;
    const Sticking::Holding holding = whole.holdResting();
    const std::vector<double> rates =
        divides ? turningRates(motion, duration) : std::vector<double>(particles.size());
    const EdgeFinder::PathOf pathOf = whole.foresee(duration);
    const ConstVectors force = motion.totalForce();
    const std::span<const double> clocks = motion.properTimes();
    enum Kind : std::uint8_t { Clear, Calm, Turning, Eventful, Source };
    std::vector<Kind> kinds(particles.size());
    std::vector<double> edgeTimes(particles.size(), Stepper::never);
    const bool anySurfaces = whole.anySurfaces(), timed = whole.forces().timeDependent(),
               gas = anyGas(whole.processes());
    parallelRanges(particles.size(), [&](std::size_t begin, std::size_t end) {
        std::size_t clearBefore = begin;
        for (std::size_t i = begin; i < end; ++i) {
            const auto sight = [&](std::size_t last, double soonEnough) {
                return whole.edges().sight(particles, i, last, pathOf, duration,
                                           {.edges = true,
                                            .steepness = divides ? 1.0 : 0,
                                            .resolution = duration / 8192,
                                            .soonEnough = soonEnough});
            };
            if (const std::size_t last = std::min(end, i + sightedTogether);
                (i - begin) % sightedTogether == 0)
                if (const auto first = sight(last, Stepper::never);
                    std::min(first.edge, first.gentle) == Stepper::never)
                    clearBefore = last;
            const EdgeFinder::Sighting ahead = i < clearBefore ? EdgeFinder::Sighting() : sight(i + 1, 0);
            const bool near =
                divides && anySurfaces && whole.limits().nearsSurface(i, vectorAt(force, i), duration);
            const double life = whole.lifespans().due(i) - clocks[i];
            // A straight flight meets a surface within a segment, but a gas ends one at each collision.
            const bool meets = divides && (life <= duration * motion.clockRate(i) ||
                                           (near && (gas || vectorAt(force, i) != Vec3{})));
            const bool clear = divides && anySurfaces && !near && life > duration && particles.brood[i] == 0;
            if (timed && !meets)
                edgeTimes[i] = ahead.edge;
            kinds[i] = meets || ahead.edge != Stepper::never                              ? Eventful
                       : rates[i] * duration > calmTurn || ahead.gentle != Stepper::never ? Turning
                       : clear                                                            ? Clear
                                                                                          : Calm;
        }
    });
    for (const std::uint32_t i : motion.sources())
        kinds[i] = Source;

    std::array<Rows, 5> byKind;
    for (std::size_t i = 0; i < particles.size(); ++i)
        byKind.at(kinds[i]).push_back(i);
    std::ranges::stable_sort(byKind[Turning], {}, [&](std::size_t i) { return rates[i]; });

    // Each edge or event takes several segments, in which the others of its batch would only be carried
    // along.
    const bool quick = motion.leapsInBlocks();
    const std::array sizes{calmBatch, calmBatch, quick ? quickBatch : busyBatch, std::size_t{1}};
    std::vector<Batch> batches;
    for (const Kind kind : {Clear, Calm, Turning, Eventful})
        for (std::span<const std::size_t> rest = byKind.at(kind); !rest.empty();) {
            std::size_t size = std::min(rest.size(), std::max(sizes.at(kind), byKind[Source].size()));
            // Those that turn at just the same rate, as in a uniform field, lose nothing by sharing steps.
            while (kind == Turning && size < std::min(rest.size(), calmBatch) &&
                   rates[rest[size]] <= (quick ? 1.2 : 1.01) * rates[rest[0]])
                ++size;
            // Nor do those that meet one switch in time.
            while (kind == Eventful && size < std::min(rest.size(), switchedBatch) &&
                   edgeTimes[rest[0]] != Stepper::never && edgeTimes[rest[size]] == edgeTimes[rest[0]])
                ++size;
            const bool calm = kind <= Calm && byKind[Source].empty();
            batches.push_back({byKind[Source], calm,
                               calm && kind == Clear ? Stepper::Surfaces::Avoided : Stepper::Surfaces::Met});
            Rows& rows = batches.back().rows;
            rows.insert(rows.end(), rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(size));
            std::ranges::sort(rows);
            rest = rest.subspan(size);
        }
    return batches;
}

Batches::Result Batches::run(const Stepper& whole, const Particles& all, const Batch& batch,
                             const Stepper::Leg& leg, bool emits) {
    std::vector<std::unique_ptr<Worker>>& idle = idle_.at(emits ? 1 : 0);
    std::unique_ptr<Worker> worker;
    {
        const std::scoped_lock lock(mutex_);
        if (idle.empty())
            idle.push_back(std::make_unique<Worker>(*this, static_cast<bool>(whole.sink().record)));
        worker = std::move(idle.back());
        idle.pop_back();
    }
    Stepper& stepper = worker->stepper;
    if (!emits)
        stepper.processes().silenceSources();
    State state{all,
                {whole.motion().phase().time, 0, whole.state().clock.step},
                {.opening = whole.state().ledger.opening}};
    state.particles.keep(batch.rows);
    stepper.load(std::move(state));
    stepper.watchSegments(whole.segmentWatcher());
    stepper.jobGuard().expect(whole.jobGuard().job());
    stepper.motion().setPopulation(all.size());
    stepper.integrator().forget();
    if (stepper.traits().divides)
        stepper.integrator().restore({});
    Stepper::Leg own{.left = leg.left,
                     .end = leg.end,
                     .yields = batch.slice && suit(stepper),
                     .landsAlways = true,
                     .surfaces = batch.surfaces,
                     .foreseen = batch.calm};
    coverBatch(stepper, own);
    QString method = stepper.integrator().method();
    if (std::exchange(own.yields, false) && own.left > 0) {
        if (cover(stepper, own, false, method))
            own.left = 0;
        coverBatch(stepper, own);
    }

    Result result{stepper.particles(), stepper.state().ledger, std::exchange(worker->events, {}), method,
                  own.segments};
    stepper.motion().storeFlows(result.ledger);
    {
        const std::scoped_lock lock(mutex_);
        idle.push_back(std::move(worker));
    }
    if (own.left > 0)
        return run(whole, all, {batch.rows}, leg, emits);
    return result;
}

/// Puts a batch's particles back among all, but for those in the `spared` rows.
void Batches::merge(Particles& all, const Rows& rows, const Result& result, std::vector<ParticleId>& gone,
                    std::span<const std::uint32_t> spared) {
    const Particles& batch = result.particles;
    const Vectors position = edit(all.position), momentum = edit(all.momentum);
    const std::span<double> properTime = all.properTime.edit();
    std::size_t k = 0;
    for (const std::size_t row : rows) {
        if (k == batch.size() || batch.id[k] != all.id[row]) {
            gone.push_back(all.id[row]);
            continue;
        }
        if (!std::ranges::binary_search(spared, row)) {
            setVectorAt(position, row, vectorAt(batch.position, k));
            setVectorAt(momentum, row, vectorAt(batch.momentum, k));
            properTime[row] = batch.properTime[k];
            all.brood.set(row, batch.brood[k]);
            all.fixed.set(row, batch.fixed[k]);
            for (qsizetype column = 0; column < all.added.size(); ++column)
                all.added[column].values.set(row, batch.added[column].values[k]);
        }
        ++k;
    }
    for (; k < batch.size(); ++k)
        all.append(batch[k]);
}

bool Batches::cover(Stepper& whole, const Stepper::Leg& leg) {
    return cover(whole, leg, required(whole), method_);
}

bool Batches::cover(Stepper& whole, const Stepper::Leg& leg, bool sliced, QString& method) {
    Particles all = whole.particles();
    const std::vector<std::uint32_t> sourceRows = whole.motion().sources();
    const Rows sources(sourceRows.begin(), sourceRows.end());
    const Result alone = run(whole, all, {sources}, leg, false);
    if (alone.ledger.events.total() > 0)
        return false;

    // Guns fire in a batch of their own, which comes last.
    std::vector<Batch> batches = sliced ? slice(all.size(), sources) : sort(whole, leg.left);
    const std::size_t silent = batches.size(), before = all.size();
    if (whole.processes().nextEmission(whole.motion().phase().time) < leg.end)
        batches.push_back({sources});
    std::vector<ParticleId> gone;
    std::vector<Event> events;
    Ledger booked = alone.ledger;
    std::size_t work = 0;
    for (std::size_t first = 0; first < batches.size();) {
        std::vector<Result> results(std::min(batches.size() - first, sliced ? slicesAtOnce : SIZE_MAX));
        const auto runBatch = [&](std::size_t k) {
            results[k] = run(whole, all, batches[first + k], leg, first + k == silent);
        };
        // The newborn are numbered in the order of the batches, so a batch with births must follow the
        // earlier ones.
        const bool birthsAreRare = whole.processes().decays().empty();
        if (birthsAreRare)
            parallelFor(std::min(results.size(), silent - first), runBatch);
        const ParticleId firstNew = all.nextId;
        for (std::size_t k = 0; k < results.size(); ++k) {
            if (!birthsAreRare || first + k == silent ||
                (results[k].ledger.births > 0 && all.nextId != firstNew))
                runBatch(k);
            all.nextId = std::max(all.nextId, results[k].particles.nextId);
        }

        for (Result& result : results) {
            if (first == silent / 2)
                method = result.method;
            const Rows& rows = batches[first++].rows;
            merge(all, rows, result, gone, sourceRows);
            std::ranges::move(result.events, std::back_inserter(events));
            booked.add(result.ledger);
            work += result.segments * rows.size();
            // What the sources alone give or take is in every batch.
            for (const auto& [cause, amount] : alone.ledger.removed.asKeyValueRange())
                booked.removed[cause] = booked.removed[cause] - amount;
            result = {};
        }
    }
    merge(all, sources, alone, gone, {});

    const bool anyMutual = std::ranges::any_of(whole.forces().forces(), [](const AppliedForce& force) {
        return force.traits().mutual || force.traits().inverseSquare;
    });
    if (anyMutual && std::ranges::count(all.tracer.read().subspan(before), 0) > 0)
        return false;
    std::ranges::sort(gone);
    all.remove(gone);
    checkParticleLimit(all.size(), whole.world());

    std::ranges::stable_sort(events, {}, &Event::time);
    for (const Event& event : events)
        whole.sink().record(event);
    whole.adopt(std::move(all), booked, leg.end);
    whole.rehearse(sliced ? 0 : work / (workForRehearsal * before));
    return true;
}

} // namespace corpuscle
