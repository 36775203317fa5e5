#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

namespace corpuscle {

/// Small scenes in which an extension is at work, and what comes of them.
class Trial {
public:
    struct Outcome {
        Scene scene;
        Sample totals;
        VectorColumn force;
    };

    /// Limits on numerical error are to be multiplied by `leniency`.
    Trial(const Registry& plugins, const Extension& tried, double lenient)
        : registry(plugins), extension(tried), leniency(lenient) {}

    /// With values near 1 for every number, so that no force is tested while switched off by its defaults.
    Component component() const;

    /// A softened cloud with k = G = 1, no two of its particles close. All have radii. Among them are a
    /// pinned one, two tracers and two newborn sisters. For a process they are so large and fast that they
    /// soon touch, and two are muons of opposite sign.
    Scene cloud(std::size_t count = 12) const;
    /// The rows of those special ones.
    static constexpr std::size_t pinned = 3;
    static constexpr std::array<std::size_t, 2> tracers{4, 5}, sisters{7, 10};

    /// The cloud under an integrator of kicks and drifts and under one of dy/dt, as far as they can follow
    /// it. An integrator has just its own.
    QList<Scene> cloudUnderEachIntegrator() const;

    Outcome run(Scene scene, std::int64_t steps, double until = HUGE_VAL) const;
    Scene savedAndOpened(const Scene& scene, const QString& fileName) const;

    template <class T>
    std::unique_ptr<T> create() const {
        Physics physics = laws();
        if (T::family != Family::Force && T::family != Family::Process)
            return registry.create<T>(component(), Context(registry, physics));
        (T::family == Family::Force ? physics.forces : physics.processes) = QList<Component>{component()};
        return registry.create<T>(component(), Context(registry, physics).forPart(T::family, 0));
    }

    const Registry& registry;
    const Extension& extension;
    const double leniency;

private:
    /// Coulomb's force and gravity, under leapfrog.
    Settings laws() const;
    QList<Component> integrators() const;
};

// Each throws RunError unless it holds.
void require(bool holds, const QString& otherwise);
void requireNear(double actual, double expected, double limit, const QString& what);

} // namespace corpuscle
