#include "core/engine/dynamics/block_leaps.h"

#include "core/base/cancellation.h"

namespace corpuscle {

namespace {

/// Each share keeps its own sums for every step.
constexpr std::size_t mostShares = 64;
/// Fewer leaps of single particles are not worth waking a thread for.
constexpr std::size_t leastForThreads = 20'000;

/// The padding is a copy of the last particle, at rest and pinned, so that any force has a value there.
void load(Block& block, const BlockLeaps::Columns& from, const double* charge, std::size_t first) {
    const std::size_t count = block.count, stride = padded(from.count), last = count - 1;
    const auto copy = [&](Block::Column& column, const double* values, double padding) {
        std::copy_n(values + first, count, column.begin());
        std::fill(column.begin() + count, column.begin() + padded(count), padding);
    };
    for (std::size_t axis = 0; axis < 3; ++axis) {
        copy(block.position.at(axis), from.position + axis * stride,
             from.position[axis * stride + first + last]);
        copy(block.momentum.at(axis), from.momentum + axis * stride, 0);
    }
    const double mass = from.mass[first + last] > 0 ? from.mass[first + last] : 1;
    copy(block.properTime, from.properTime, 0);
    copy(block.mass, from.mass, mass);
    invertMasses(block);
    copy(block.mobility, from.mobility, 0);
    copy(block.charge, charge, charge[first + last]);
    std::copy_n(block.charge.begin(), padded(count), block.freeCharge.begin());
    scale(block, block.freeCharge, block.mobility.data());
}

void store(const Block& block, const BlockLeaps::Columns& to, std::size_t first) {
    const std::size_t stride = padded(to.count);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        std::copy_n(block.position.at(axis).begin(), block.count, to.position + axis * stride + first);
        std::copy_n(block.momentum.at(axis).begin(), block.count, to.momentum + axis * stride + first);
    }
    std::copy_n(block.properTime.begin(), block.count, to.properTime + first);
}

} // namespace

void BlockLeaps::take(const Columns& columns, const Steps& steps,
                      const std::function<void(const Flows&)>& book) {
    if (!bound_) {
        fields_.bind();
        bound_ = true;
    }
    if (idle_.empty())
        idle_.push_back(fields_.makeWorkspace(true));

    const std::size_t size = Block::capacity * (1 + columns.count / (Block::capacity * mostShares));
    shares_.resize((columns.count + size - 1) / size);
    const auto takeWith = [&](Workspace& space, std::size_t k) {
        takeShare(columns, steps, k * size, std::min(columns.count, (k + 1) * size), space, shares_[k]);
    };
    if (shares_.size() == 1 || columns.count * steps.lengths.size() * steps.ends.size() < leastForThreads) {
        for (std::size_t k = 0; k < shares_.size(); ++k)
            takeWith(*idle_.back(), k);
    } else {
        parallelFor(shares_.size(), [&](std::size_t k) {
            std::unique_lock lock(mutex_);
            if (idle_.empty())
                idle_.push_back(fields_.makeWorkspace(false));
            std::unique_ptr<Workspace> space = std::move(idle_.back());
            idle_.pop_back();
            lock.unlock();
            takeWith(*space, k);
            lock.lock();
            idle_.push_back(std::move(space));
        });
    }
    for (Share& share : shares_) {
        if (share.error)
            std::rethrow_exception(share.error);
        if (!share.breakdown.isEmpty())
            model_.noteBreakdown(std::exchange(share.breakdown, {}));
    }

    const std::vector<GivenFields::Source>& forces = fields_.forces();
    for (std::size_t step = 0; step < steps.ends.size(); ++step) {
        flows_.assign(static_cast<std::size_t>(model_.causes().size()), {});
        for (const Share& share : shares_) {
            const Amount* taken = &share.taken[step * (1 + forces.size())];
            flows_[flow::Magnetism] += *taken;
            for (const GivenFields::Source& force : forces)
                flows_[flow::FirstTerm + force.term] += *++taken;
        }
        book(flows_);
    }
}

/// An error is kept, so that the first in the order of the particles is the one that is reported.
void BlockLeaps::takeShare(const Columns& columns, const Steps& steps, std::size_t begin, std::size_t end,
                           Workspace& space, Share& share) const {
    share.taken.assign(steps.ends.size() * (1 + fields_.forces().size()), {});
    share.error = nullptr;
    try {
        for (space.first = begin; space.first < end; space.first += Block::capacity) {
            if (space.first > begin)
                throwIfCancelled();
            space.block.count = std::min(Block::capacity, end - space.first);
            load(space.block, columns, model_.properties().charge.read().data(), space.first);
            takeBlock(space, steps, share.taken.data());
            store(space.block, columns, space.first);
        }
    } catch (...) {
        share.error = std::current_exception();
    }
    share.breakdown = std::exchange(space.rates.breakdown, {});
}

/// Kick, drift, kick. A magnetic field turns the momenta in the middle of the drift.
void BlockLeaps::takeBlock(Workspace& space, const Steps& steps, Amount* taken) const {
    const bool magnetic = fields_.magnetic(), onlyMagnetic = magnetic && fields_.forces().empty();
    const std::size_t leaps = steps.lengths.size();
    double time = steps.start, closing = 0;
    Amount* closed = taken;
    for (std::size_t step = 0; step < steps.ends.size(); ++step, taken += 1 + fields_.forces().size())
        for (std::size_t k = 0; k < leaps; ++k) {
            const double leap = steps.lengths[k];
            // With nothing to kick by, the last turn has already drifted on to the middle.
            if (!onlyMagnetic || closing == 0) {
                const Kicks kicks{closing, leap / 2};
                kickAndDrift(space.block, prepareKicks(space, time, kicks, closed, taken), kicks,
                             magnetic ? leap / 2 : leap, leap);
            }
            const bool endsStep = k + 1 == leaps, last = endsStep && step + 1 == steps.ends.size();
            if (magnetic)
                taken->momentum +=
                    turn(space, time, leap, onlyMagnetic && !last ? steps.lengths[endsStep ? 0 : k + 1] : 0);
            time = endsStep ? steps.ends[step] : time + leap;
            closing = leap / 2;
            closed = taken;
        }
    if (const Block::Triple* force = prepareKicks(space, time, {closing, 0}, closed, closed))
        kickAndDrift(space.block, force, {closing, 0}, 0, 0);
}

/// Books the two kicks, and returns their force. Null means that there is nothing left to do for them.
const Block::Triple* BlockLeaps::prepareKicks(Workspace& space, double time, const Kicks& kicks,
                                              Amount* closed, Amount* opened) const {
    if (fields_.dependOnVelocity()) {
        kickImplicitly(space, time, kicks.closing, closed);
        kickImplicitly(space, time, kicks.opening, opened);
        return nullptr;
    }
    const Block::Triple* force = fields_.findForces(space, time);
    if (force != nullptr)
        book(space, *force, kicks, closed, opened);
    return force;
}

/// The implicit midpoint rule, which is symmetric in time.
void BlockLeaps::kickImplicitly(Workspace& space, double time, double duration, Amount* taken) const {
    if (duration == 0)
        return;
    aimKick(space.block, space.total.vector, 0);
    const Block::Triple* force = fields_.findForces(space, time);
    for (int round = 1; round < midpointRounds && aimKick(space.block, *force, duration); ++round)
        fields_.findForces(space, time, true);
    book(space, *force, {duration, 0}, taken, taken);
    kickAndDrift(space.block, force, {duration, 0}, 0, 0);
}

void BlockLeaps::book(const Workspace& space, const Block::Triple& total, const Kicks& kicks, Amount* closed,
                      Amount* opened) const {
    for (std::size_t k = 0; const GivenFields::Source& source : fields_.forces()) {
        const Workspace::Result& result = space.forces[k];
        const Vec3 force = sumOverFree(space.block, result.vector);
        const double power = source.reportsPower ? sumOverAll(space.block, result.power) : 0;
        if (!isFinite(force) || !std::isfinite(power))
            fields_.explainForce(space, k);
        const Kicks work = source.nonconservative ? workOf(space.block, result.vector, total, kicks)
                                                  : Kicks{power * kicks.closing, power * kicks.opening};
        ++k;
        closed[k] += {-work.closing, force * -kicks.closing};
        opened[k] += {-work.opening, force * -kicks.opening};
    }
}

/// Where the middle of the drift lies depends a little on B, so for fast particles that is taken again, which
/// keeps the push symmetric in time.
Vec3 BlockLeaps::turn(Workspace& space, double time, double leap, double next) const {
    for (int round = 0; round < midpointRounds; ++round) {
        fields_.findField(space, time + leap / 2);
        if (space.block.inverseLightSpeed == 0 || !findWeights(space.block, leap, round == 0) ||
            fields_.uniformField())
            break;
    }
    const Vec3 taken = turnAndDrift(space.block, leap, next);
    if (!isFinite(taken))
        fields_.explainField(space);
    return taken;
}

} // namespace corpuscle
