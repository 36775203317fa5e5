#pragma once

#include "core/model/species/species.h"

class QWidget;

namespace corpuscle {

class Workspace;

/// How many there are of each species, with a switch that hides it; the sums that are conserved; the counts
/// of events and hits; and the ledger.
QWidget* censusView(Workspace& workspace);

/// Shows or hides a species in the view, undoably.
void showSpecies(Workspace& workspace, SpeciesCode code, bool shown);

} // namespace corpuscle
