#pragma once

#include "plugins/fields/electrodes/panels/layout.h"
#include "plugins/fields/electrodes/panels/panel.h"

namespace corpuscle::bem {

/// The fewest panels that cover the bodies, graded towards their sharp edges. With `rings`, which needs the
/// layout to have an axis, each goes all around that.
std::vector<Panel> firstPanels(const Layout& layout, bool rings);

} // namespace corpuscle::bem
