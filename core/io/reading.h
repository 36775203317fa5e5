#pragma once

#include "core/io/overrides.h"
#include "core/model/progress.h"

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
    /// Which event or frame of a file of many: from 0, or from the end if negative.
    std::int64_t index = 0;
    Progress progress;
};

} // namespace corpuscle
