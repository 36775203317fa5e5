#pragma once

#include "core/io/scene/reading.h"
#include "core/io/text/table_header.h"
#include "core/model/particles/particles.h"
#include "core/model/scene/world.h"

namespace corpuscle {

struct Table {
    Particles particles;
    QStringList remarks;
    QList<ColumnReading> columns;
};

/// Reads a table with a row for each particle, as docs/importing.md describes. Throws InputError, naming the
/// line.
Table readTable(QIODevice& file, const TableHeader& header, const World& world, const Progress& progress = {},
                const ImportOptions& options = {});

/// The same for pasted text, whose units only its header can name. The table may have the added columns of
/// `among`.
Particles readParticleTable(QIODevice& file, const World& world, QStringList& remarks,
                            const Particles& among = {});

} // namespace corpuscle
