// Pinned sources, whose forces and energy among themselves never change.

#include "core/engine/forces/source_sum.h"

namespace corpuscle {

/// A few cost less in the common sum than in three of their own. The sums of the `former` pass are kept if it
/// had the same pinned sources, as it has after most events.
void SourceSum::setPinnedApart(Pass& pass, const Particles& particles, Pass* former) {
    constexpr std::size_t few = 16;
    std::vector<std::uint32_t> rows;
    std::ranges::copy_if(pass.together().members.members(), std::back_inserter(rows),
                         [&](std::uint32_t i) { return particles.fixed[i] != 0; });
    if (pass.law.allImages || rows.size() <= few || 2 * rows.size() < pass.together().members.size())
        return;
    Cloud pinned = pass.together().part(rows, true);
    pass.grown = pass.together().part(rows, false);
    pass.strangers.push_back({pass.grown, pinned});

    const bool same = former != nullptr && former->pinned && former->law.coupling == pass.law.coupling &&
                      former->pinned->cloud.strength == pinned.strength &&
                      former->pinned->cloud.radius == pinned.radius;
    pass.pinned = same ? std::move(*former->pinned) : Pinned();
    pass.pinned->cloud = std::move(pinned);
}

/// It drops the sums if the sources are not where they were.
Sources SourceSum::pinnedAt(Pass& pass, const ConstVectors& position) {
    Pinned& pinned = *pass.pinned;
    const Sources sources = pinned.cloud.at(position);
    if (pinned.period != pass.law.period ||
        !std::ranges::equal(sources.position, pinned.position.columns(), std::ranges::equal)) {
        pinned.position = paddedCopyOf(sources.position);
        pinned.period = pass.law.period;
        pinned.force.reset();
        pinned.energy.reset();
    }
    return sources;
}

void SourceSum::addForcesAmongPinned(Pass& pass, const ConstVectors& position, const Vectors& force) {
    if (!pass.pinned)
        return;
    if (const Sources sources = pinnedAt(pass, position); !pass.pinned->force) {
        VectorBuffer sum(sources.size());
        solve([&] { solver_->addForces(pass.law, sources, sum.columns(), stop_); });
        pass.pinned->force = std::move(sum);
    }
    pass.pinned->cloud.members.scatter(readOnly(pass.pinned->force->columns()), force);
}

double SourceSum::energyAmongPinned(Pass& pass, const ConstVectors& position) {
    if (!pass.pinned)
        return 0;
    if (const Sources sources = pinnedAt(pass, position); !pass.pinned->energy) {
        double sum = 0;
        solve([&] { sum = solver_->energy(pass.law, sources, stop_); });
        pass.pinned->energy = sum;
    }
    return *pass.pinned->energy;
}

} // namespace corpuscle
