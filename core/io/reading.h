#pragma once

#include "core/io/overrides.h"

namespace corpuscle {

class Registry;

/// What every reader of scenes is given, and what it has to say.
struct Reading {
    const Registry& registry;
    QList<Override> overrides;
    /// What the reader assumed or ignored, for the user.
    QStringList remarks;
    /// The files that it read.
    QStringList paths;
};

} // namespace corpuscle
