#pragma once

#include "core/model/parameters/parameter.h"

namespace corpuscle {

/// `name` and `kind`.
const Parameters& pluginProjectParameters();

/// Writes a CMake project with one of the example plugins under the new name, into `folder`/name. Returns its
/// folder. Throws Error, and writes over nothing.
QString writePluginProject(const QString& folder, const Values& choices);

/// The commands that build it, for a shell.
QString buildCommandsFor(const QString& project);

} // namespace corpuscle
