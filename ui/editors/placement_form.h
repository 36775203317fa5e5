#pragma once

#include "ui/editors/parameter_form.h"

namespace corpuscle {

class Workspace;

/// Edits these keys of the particle that is placed next; "momentum" is one of them.
ParameterForm* placementForm(Workspace& workspace, const QStringList& keys);

} // namespace corpuscle
