#pragma once

#include "core/api/registry.h"
#include "core/model/particles/particles.h"

// The links among copied particles, on their way to another scene or another program.

namespace corpuscle {

/// The forces and processes that link some of `chosen`, and the files that they name, as JSON. It is empty if
/// there are none.
QByteArray writeLinks(const Physics& physics, const Particles& chosen);

/// Reads that back for addCopies(), and checks it as a scene's file would be. It leaves out links that name
/// others than `chosen`, and, with a remark, those whose plugin is not here. Throws InputError.
Physics readLinks(const QByteArray& json, const Particles& chosen, const Registry& registry,
                  QStringList& remarks);

} // namespace corpuscle
