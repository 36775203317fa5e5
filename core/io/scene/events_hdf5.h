#pragma once

#include "core/io/hdf5/hdf5_writer.h"
#include "core/model/events/event_history.h"

namespace corpuscle {

/// All but the bounces and the wall hits, which would make most files many times larger.
void writeEvents(hdf5::Writer& file, const EventHistory& history);

/// Throws InputError.
EventHistory readEvents(const hdf5::Reader& file);

} // namespace corpuscle
