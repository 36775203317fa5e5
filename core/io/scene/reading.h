#pragma once

#include "core/api/input/import_options.h"
#include "core/base/progress.h"
#include "core/io/scene/overrides.h"

namespace corpuscle {

class Archive;
class Registry;

/// How one column of a table was read, with its first cell as an example.
struct ColumnReading {
    QString heading;
    /// Our name for it; empty if it was ignored.
    QString meaning;
    QString unit;
    bool unitAssumed = false;
    QString cell, value;
};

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
    /// If the scene is an entry of someone's file of events or frames: that file, still open.
    std::shared_ptr<const Archive> archive;
    /// If the file is a table of particles.
    QList<ColumnReading> columns;
    ImportOptions options;
};

} // namespace corpuscle
