#pragma once

#include "plugins/formats/atoms/atom_archive.h"
#include "plugins/formats/atoms/atom_labels.h"
#include "plugins/formats/atoms/h5md_group.h"

namespace corpuscle {

/// The particles of a group at one row of its positions. What else cannot be read is left out with a remark.
/// Throws InputError if the positions cannot be read, or an assumed unit is absurd.
AtomFrame readH5mdFrame(const H5mdGroup& group, std::size_t row, const ImportOptions& options,
                        NumberedLabels species);

} // namespace corpuscle
