#pragma once

#include "core/model/parameters/parameter.h"

namespace corpuscle {

class Workspace;

/// The values that the selected particles have in common, and null where they differ.
Values commonValues(const Workspace& workspace);

/// Such as "Particle 3: muon", or "12 particles".
QString titleOfSelection(const Workspace& workspace);

struct Fact {
    QString label;
    QString value;
};

/// What can be worked out about the selection: speed, energy and force for one, totals for several.
QList<Fact> factsAboutSelection(const Workspace& workspace);

} // namespace corpuscle
