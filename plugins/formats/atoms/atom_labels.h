#pragma once

#include "core/api/format.h"

namespace corpuscle {

/// What a label such as 8 stands for, as far as the file says.
enum class NumberedLabels { Types, AtomicNumbers, Unknown };

/// Gives each atom the colour of the element that its label names, and that element's mass if its own is NaN.
/// Labels that name none get `usualMass`, and numbers of types become groups. The labels are judged together,
/// since CA is calcium beside O, and carbon beside CB.
void identifyAtoms(ArchiveEntry& frame, const TextColumn& labels, NumberedLabels numbers,
                   const NamedUnit& usualMass);

} // namespace corpuscle
