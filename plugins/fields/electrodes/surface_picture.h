#pragma once

#include "core/api/view/field.h"
#include "plugins/fields/electrodes/solution.h"

namespace corpuscle::bem {

/// The charges of a solution's mesh as flat triangles in the world. Each is multiplied by `factor`.
std::vector<Field::ChargedFacet> facetsOf(const Solution& solution, const Charges& charges, double factor);

} // namespace corpuscle::bem
