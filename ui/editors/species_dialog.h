#pragma once

#include "core/model/species/species.h"

class QWidget;

namespace corpuscle {

class Workspace;

/// Defines a species of the scene's own, or changes the one with this code. 0 starts a new one.
void showSpeciesDialog(QWidget* parent, Workspace& workspace, SpeciesCode code);

/// Refused while anything in the scene is of that species or decays into it.
void removeSpecies(Workspace& workspace, SpeciesCode code);

/// Whether the scene itself defines it.
bool isOwnSpecies(const Catalogue& catalogue, SpeciesCode code);

} // namespace corpuscle
