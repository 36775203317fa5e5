#pragma once

#include "core/api/input/import_options.h"

namespace corpuscle {

struct ArchiveEntry;

/// A unit as programs for molecules spell it, such as "Angstrom ps-1", "AKMA", "atomic_unit" or "10+3 m".
/// Throws InputError.
Unit parseForeignUnit(const QString& text, Dimension expected);

/// The same, but the user's unit stands in for one that cannot be read.
Unit parseForeignUnit(const QString& text, Dimension expected, const ImportOptions& options);

/// √(u·eV), in which ASE keeps momenta.
NamedUnit aseMomentumUnit();

/// What AssumedUnits calls the numbers of a frame that have this dimension, such as "masses".
QString numbersOf(Dimension dimension);

/// Throws InputError if a unit that was assumed for atoms has made the frame absurd.
void checkAtomicScale(const ArchiveEntry& frame, const AssumedUnits& units);

} // namespace corpuscle
