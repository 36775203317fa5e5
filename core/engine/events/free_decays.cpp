#include "core/engine/events/free_decays.h"

#include "core/base/cancellation.h"
#include "core/base/parallel.h"
#include "core/base/periodic.h"
#include "core/model/particles/particle_fields.h"

#include <deque>

namespace corpuscle {
namespace {

/// So many cascades make one task, and so many tasks are gathered at a time, while they are still in the
/// cache.
constexpr std::size_t cascadesInTask = 256;
constexpr std::size_t tasksInWave = 32;

/// A particle at the moment of its decay.
struct Doomed {
    Particle particle;
    /// From the segment's start.
    double time = 0;
    ParticleId firstProduct = 0;
};

class Cascades {
public:
    Cascades(const Segment& segment, const Lifespans& lifespans, const World& world)
        : segment_(segment), lifespans_(lifespans), world_(world) {
        for (const AddedColumn& column : segment.particles->added)
            left.addColumn(column.parameter);
    }

    /// Its new ids are counted from `firstId` on, and have yet to be shifted past those of earlier tasks.
    void run(std::span<const std::uint32_t> rows, ParticleId firstId, bool keepsDecays) {
        forEachColumn([](auto& column) { column.resize(0); }, left);
        decays.clear();
        counts = {};
        births = 0;
        massGained = 0;
        for (const std::uint32_t row : rows) {
            Particle root = (*segment_.particles)[row];
            root.position = vectorAt(segment_.from.position, row);
            root.momentum = vectorAt(segment_.from.momentum, row);
            root.properTime = segment_.from.properTime[row];
            root.brood = 0;
            doom(root, 0, lifespans_.due(row));
            while (!pending_.empty()) {
                throwIfCancelled();
                Doomed next = std::move(pending_.back());
                pending_.pop_back();
                next.firstProduct = firstId + births;
                decay(next);
                if (keepsDecays)
                    decays.push_back(next);
                for (Particle& product : event_.out)
                    follow(product, next.time);
                counts.add(event_.type);
                births += std::ssize(event_.out);
                massGained += event_.massGained();
                checkParticleLimit(left.size(), world_);
            }
        }
    }

    const Event& decay(const Doomed& doomed) {
        event_.time = segment_.from.time + doomed.time;
        event_.position = wrapped(doomed.particle.position, world_.period());
        event_.in.assign(1, doomed.particle);
        event_.out.clear();
        lifespans_.decay(event_);
        ParticleId id = doomed.firstProduct;
        for (Particle& product : event_.out) {
            product.id = id++;
            product.born = event_.time;
        }
        return event_;
    }

    /// At the end of the segment.
    Particles left;
    std::vector<Doomed> decays;
    EventCounts counts;
    std::int64_t births = 0;
    double massGained = 0;

private:
    void doom(Particle& particle, double since, double due) {
        const double inertia = world_.kinematics.inertia(particle.mass, particle.momentum);
        const double wait =
            std::min((due - particle.properTime) * inertia / particle.mass, segment_.duration - since);
        particle.position = particle.position + particle.momentum * (wait / inertia);
        particle.properTime = due;
        pending_.push_back({std::move(particle), since + wait});
    }

    void follow(Particle& product, double since) {
        const double flight =
            (segment_.duration - since) / world_.kinematics.inertia(product.mass, product.momentum);
        if (const double due = lifespans_.due(product); due <= flight * product.mass)
            return doom(product, since, due);
        product.position = product.position + product.momentum * flight;
        product.properTime = flight * product.mass;
        left.append(product);
    }

    const Segment& segment_;
    const Lifespans& lifespans_;
    const World& world_;
    std::vector<Doomed> pending_;
    Event event_;
};

void appendColumns(Particles& all, std::span<const Cascades> tasks) {
    std::size_t columns = 0;
    forEachColumn([&](const auto&) { ++columns; }, all);
    parallelFor(columns, [&](std::size_t chosen) {
        for (const Cascades& task : tasks) {
            std::size_t index = 0;
            forEachColumn(
                [&](auto& column, const auto& more) {
                    if (index++ == chosen)
                        column.append(more);
                },
                all, task.left);
        }
    });
}

} // namespace

SegmentOutcome decayFreely(const Segment& segment, const Lifespans& lifespans, const World& world,
                           const std::function<void(const Event&)>& listener) {
    std::vector<std::uint32_t> due;
    std::vector<ParticleId> gone;
    for (const std::uint32_t row : lifespans.mortal())
        if (lifespans.due(row) <= segment.to.properTime[row]) {
            due.push_back(row);
            gone.push_back(segment.particles->id[row]);
        }
    Particles all = *segment.particles;
    all.position = copyOf(segment.to.position);
    all.momentum = copyOf(segment.to.momentum);
    all.properTime = Column<double>(segment.to.properTime);
    all.remove(gone);

    SegmentOutcome outcome;
    Ledger& ledger = outcome.ledger;
    const ParticleId firstId = all.nextId;
    std::deque<Doomed> decays;
    std::vector<Cascades> tasks(tasksInWave, {segment, lifespans, world});
    for (std::span<const std::uint32_t> rest = due; !rest.empty();) {
        const std::size_t count = std::min(rest.size(), cascadesInTask * tasksInWave);
        const auto wave = std::span(tasks).first((count + cascadesInTask - 1) / cascadesInTask);
        parallelFor(wave.size(), [&](std::size_t k) {
            wave[k].run(
                rest.subspan(k * cascadesInTask, std::min(cascadesInTask, count - k * cascadesInTask)),
                firstId, listener != nullptr);
        });
        rest = rest.subspan(count);
        for (Cascades& task : wave) {
            for (ParticleId& id : task.left.id.edit())
                id += ledger.births;
            for (Doomed& doomed : task.decays) {
                doomed.particle.id += doomed.particle.id >= firstId ? ledger.births : 0;
                doomed.firstProduct += ledger.births;
                decays.push_back(std::move(doomed));
            }
            ledger.births += task.births;
            ledger.events.add(task.counts);
            ledger.removed[cause::restMass].energy += task.massGained * world.lightSpeed * world.lightSpeed;
        }
        appendColumns(all, wave);
        checkParticleLimit(all.size() + rest.size(), world);
    }
    all.nextId = firstId + ledger.births;

    // Doing each decay again takes less than keeping all their products until they can be told in order.
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(decays.size());
    for (const Doomed& doomed : decays)
        order.emplace_back(doomed.time, order.size());
    std::ranges::sort(order);
    for (const auto& [time, index] : order) {
        listener(tasks[0].decay(decays[index]));
        throwIfCancelled();
    }
    outcome.stages.push_back({{}, std::move(all)});
    return outcome;
}

} // namespace corpuscle
