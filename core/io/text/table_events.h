#pragma once

#include "core/api/input/import_options.h"
#include "core/io/text/table_header.h"
#include "core/model/particles/particles.h"
#include "core/model/scene/world.h"

// What particle physics lets us tell about a table: whether it is one collision, and whether its units can be
// right.

namespace corpuscle {

/// Makes it Kind::Event if its headings are those of an event generator, of ACTS or of TrackML.
void recogniseEvent(TableHeader& header);

/// For a track whose code is not in the catalogue: A daltons for a nucleus, and else the charged pion's, as
/// in track reconstruction.
double massOfUnknownTrack(SpeciesCode code = 0);

QStringList remarksOnEvent(const TableHeader& header, const Particles& particles, const World& world);

/// Throws InputError if an assumed unit has given a known species an absurd mass, charge or momentum.
void checkAssumedUnits(const TableHeader& header, const Particles& particles, const World& world,
                       const AssumedUnits& units);

} // namespace corpuscle
