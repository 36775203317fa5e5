#pragma once

#include "core/io/reading.h"
#include "core/io/table_header.h"
#include "core/model/particles.h"
#include "core/model/world.h"

namespace corpuscle {

struct Table {
    Particles particles;
    QStringList remarks;
    QList<ColumnReading> columns;
};

/// Reads a table with a row for each particle, as docs/importing.md describes. Throws InputError, naming the
/// line.
Table readTable(QIODevice& file, const TableHeader& header, const World& world,
                const Progress& progress = {});

/// The same, for a caller who has not looked at the header.
Particles readParticleTable(QIODevice& file, const World& world, QStringList& remarks);

} // namespace corpuscle
