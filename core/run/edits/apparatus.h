#pragma once

#include "core/api/registry.h"
#include "core/model/scene/scene.h"

// Forces and processes, which are added, switched and drawn alike.

namespace corpuscle {

QList<Component> Settings::*listOf(Family family);

/// One entry among a scene's forces or processes.
struct Apparatus {
    const Extension* extension = nullptr;
    qsizetype index = 0;

    template <class S>
    auto& in(S& settings) const {
        return (settings.*listOf(extension->family))[index];
    }
    bool operator==(const Apparatus&) const = default;
};

/// Those that are switched on, and whose plugins are here.
std::vector<Apparatus> apparatusIn(const Settings& settings, const Registry& registry);

/// Its defaults, changed to suit the scene. Throws Error.
Values suitedValues(const Extension& extension, const Settings& settings, const Registry& registry);

/// Adds it with these values, but under a name that is not yet taken. Throws Error.
Apparatus addApparatus(Scene& scene, const Extension& extension, Values values, const Registry& registry);

/// Adds it with settings that suit the scene, with its columns and, if it needs one, with an integrator that
/// can follow it. A table whose links take as many particles as are `chosen` starts with a link between them.
/// Throws Error.
void addApparatus(Scene& scene, const Extension& extension, const Registry& registry,
                  std::span<const ParticleId> chosen = {});

/// Switches all of its kind on or off.
void switchApparatus(Scene& scene, const Extension& extension, const Registry& registry, bool on);

/// Gives the present and the start the columns that the forces and processes declare. Throws InputError.
void addDeclaredColumns(Scene& scene, const Registry& registry);

} // namespace corpuscle
