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

    Trial(const Registry& registry, const Extension& extension)
        : registry_(registry), extension_(extension) {}

    /// With values near 1 for every number, so that no force is tested while switched off by its defaults.
    Component component() const;
    /// A softened cloud of protons with k = G = 1, no two of them close.
    Scene cloud(std::size_t count = 12) const;
    Outcome run(Scene scene, std::int64_t steps, double until = HUGE_VAL) const;

    template <class T>
    std::unique_ptr<T> create() const {
        return registry_.create<T>(component(), worldOf(cloud().settings));
    }

private:
    const Registry& registry_;
    const Extension& extension_;
};

} // namespace corpuscle
