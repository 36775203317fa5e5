#include "core/api/turning_rates.h"

#include "core/base/error.h"

#include <QScopeGuard>

namespace corpuscle {

std::vector<double> turningRates(Dynamics& system, double span) {
    constexpr double small = 1e-6;
    const AlignedDoubles start(system.variables().begin(), system.variables().end());
    const auto restore = qScopeGuard([&] { system.setVariables(start); });
    AlignedDoubles slope, trial, changed;
    system.derivative(slope);
    const Dynamics::Layout layout = system.layout();
    const std::size_t count = layout.particles, half = 3 * layout.stride;
    const std::vector<double> mobility(layout.inverseInertia.begin(), layout.inverseInertia.end());
    const Vectors velocity = columnsAt(slope.data(), count), force = columnsAt(slope.data() + half, count);

    // How much of a change of force comes for each unit of `nudge`, which is added from `first` on.
    const auto responses = [&](std::size_t first, const std::function<Vec3(std::size_t)>& nudge) {
        trial = start;
        for (std::size_t i = 0; i < count; ++i)
            addVectorAt(columnsAt(trial.data() + first, count), i, nudge(i));
        system.setVariables(trial);
        system.derivative(changed);
        std::vector<double> ratios(count);
        for (std::size_t i = 0; i < count; ++i)
            if (const double size = length(nudge(i)); size > 0)
                ratios[i] =
                    length(vectorAt(columnsAt(changed.data() + half, count), i) - vectorAt(force, i)) / size;
        return ratios;
    };

    std::vector<double> rates;
    // A move is small only against the times that it reveals, so it may have to be made again.
    for (int round = 0; round < 8; ++round, span *= 1e-4) {
        try {
            rates = responses(0, [&](std::size_t i) {
                return (vectorAt(velocity, i) + vectorAt(force, i) * (mobility[i] * span)) * (small * span);
            });
        } catch (const RunError&) {
            continue;
        }
        for (std::size_t i = 0; i < count; ++i)
            rates[i] = std::sqrt(rates[i] * mobility[i]);
        bool far = false;
        for (std::size_t i = 0; i < count; ++i) {
            // A move that changes a force by much of itself has left its neighbourhood.
            const Vec3 before = vectorAt(force, i),
                       after = vectorAt(columnsAt(changed.data() + half, count), i);
            far |=
                rates[i] * span > 100 || (before != Vec3{} && length(after - before) > 0.5 * length(before) &&
                                          length(after) < 2 * length(before));
        }
        if (!far)
            break;
    }
    rates.resize(count);

    const auto push = [&](const std::function<Vec3(std::size_t)>& nudge) {
        std::ranges::transform(rates, responses(half, nudge), rates.begin(),
                               [](double a, double b) { return std::max(a, b); });
    };
    const Dynamics::Character character = system.character();
    if (character.velocityDependent || character.magnetic)
        push([&](std::size_t i) {
            const Vec3 v = vectorAt(velocity, i);
            return v != Vec3{} ? v * (small / mobility[i]) : vectorAt(force, i) * (small * span);
        });
    // Near the speed of light, only a push across the motion still changes the velocity.
    if (character.magnetic)
        push([&](std::size_t i) {
            const Vec3 f = vectorAt(force, i);
            return f != Vec3{} ? normalized(f) * (small * length(vectorAt(velocity, i)) / mobility[i]) : f;
        });
    return rates;
}

} // namespace corpuscle
