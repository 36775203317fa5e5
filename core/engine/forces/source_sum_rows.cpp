// Inverse-square forces and their rates of change on a few particles, for block time steps.

#include "core/base/periodic.h"
#include "core/engine/forces/source_sum.h"

namespace corpuscle {

namespace {

/// With F = s·x/d³ and d² = x² + ε², dF/dt = s·(v − 3(x·v)x/d²)/d³ (Makino and Aarseth, PASJ 44, 141, 1992).
Vec3 jerkOfPair(double strength, const Vec3& apart, const Vec3& velocity, double softeningSquared) {
    const double squared = squaredLength(apart) + softeningSquared;
    return (velocity - apart * (3 * dot(apart, velocity) / squared)) *
           (strength / (squared * std::sqrt(squared)));
}

} // namespace

SourceSum::Cloud SourceSum::Cloud::part(std::span<const std::uint32_t> rows, bool among) const {
    const Subset places(members.size(), [&](std::size_t k) {
        return std::ranges::binary_search(rows, members.members()[k]) == among;
    });
    const auto chosen = places.pick(members.members());
    Cloud cloud{Subset(std::span(chosen).first(places.size()))};
    const auto pick = [&places](const AlignedDoubles& column) {
        return column.empty() ? column : places.pick<double>(column);
    };
    cloud.radius = pick(radius);
    std::ranges::transform(strength, cloud.strength.begin(), pick);
    return cloud;
}

/// A solver's targets must not be among its sources, so the rows act on each other in a sum of their own.
void SourceSum::addForcesOnRows(std::span<const std::uint32_t> rows, const ConstVectors& anywhere,
                                const Vectors& force) {
    const ConstVectors& position = inBox(anywhere);
    const Vectors all = onRows_.cleared(position[0].size());
    for (Pass& pass : passes_) {
        addForcesAmongPinned(pass, position, all);
        Cloud active = pass.together().part(rows, true), idle = pass.together().part(rows, false);
        active.members.addThrough(all, active.force, [&](const Vectors& sum) {
            solve([&] { solver_->addForces(pass.law, active.at(position), sum, stop_); });
        });
        addForcesOn(pass.law, idle, active, position, all);
        pass.forEachAction([&](Cloud& sources, const Cloud& targets) {
            Cloud wanted = targets.part(rows, true);
            addForcesOn(pass.law, sources, wanted, position, all);
        });
    }
    for (std::size_t k = 0; k < rows.size(); ++k)
        addVectorAt(force, k, vectorAt(all, rows[k]));
}

void SourceSum::addJerksOnRows(std::span<const std::uint32_t> rows, const ConstVectors& position,
                               const ConstVectors& velocity, const Vectors& jerk) {
    for (Pass& pass : passes_) {
        const PairLaw& law = pass.law;
        const auto add = [&](const Cloud& sources, const Cloud& targets) {
            const Cloud wanted = targets.part(rows, true);
            parallelFor(wanted.members.size(), [&](std::size_t a) {
                const std::uint32_t i = wanted.members.members()[a];
                Vec3 sum;
                for (std::size_t b = 0; b < sources.members.size(); ++b) {
                    const std::uint32_t j = sources.members.members()[b];
                    double strength = 0;
                    for (std::size_t c = 0; c < law.channels; ++c)
                        strength += law.coupling[c] * wanted.strength[c][a] * sources.strength[c][b];
                    if (i == j || strength == 0)
                        continue;
                    const double contact = law.contactFraction != 0
                                               ? law.contactFraction * (wanted.radius[a] + sources.radius[b])
                                               : 0;
                    sum += jerkOfPair(strength,
                                      separation(vectorAt(position, i), vectorAt(position, j), law.period),
                                      vectorAt(velocity, i) - vectorAt(velocity, j),
                                      law.softeningLength * law.softeningLength + contact * contact);
                }
                addVectorAt(jerk, static_cast<std::size_t>(std::ranges::lower_bound(rows, i) - rows.begin()),
                            sum);
            });
            throwIfStopped(stop_);
        };
        add(pass.together(), pass.together());
        pass.forEachAction(add);
    }
}

} // namespace corpuscle
