#pragma once

#include "core/api/format.h"
#include "core/io/hdf5/hdf5_file.h"

namespace corpuscle {

/// Null unless it is a recording of our own. Throws InputError.
std::shared_ptr<Archive> openRecording(const hdf5::Reader& file);

} // namespace corpuscle
