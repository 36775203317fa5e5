#pragma once

#include "core/api/registry.h"

namespace corpuscle {

// Forces and processes, which the window treats alike.

class Workspace;

QList<Component> Settings::*listOf(Family family);

/// One entry among a scene's forces or processes.
struct Apparatus {
    const Extension* extension = nullptr;
    qsizetype index = 0;

    template <class S>
    auto& in(S& settings) const {
        return (settings.*listOf(extension->family))[index];
    }
};

/// Those that are switched on, and whose plugins are here.
std::vector<Apparatus> apparatusIn(const Settings& settings, const Registry& registry);

/// The scene as it is on view. Throws InputError.
Surroundings surroundingsOf(const Settings& settings);

/// Made from the typical particle and the size of the view; 0 if it cannot be.
double tellingSize(Dimension dimension, const Surroundings& around);

/// With settings that suit the scene and, if it needs one, an integrator that can follow it. One undo entry.
void addApparatus(Workspace& workspace, const Extension& extension);

/// Switches all of its kind on or off, or adds one if there is none.
void toggleApparatus(Workspace& workspace, const Extension& extension);

} // namespace corpuscle
