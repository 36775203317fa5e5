#pragma once

#include "core/api/format.h"
#include "plugins/formats/horizons_header.h"

namespace corpuscle {

/// A body at one epoch, in the units of its table.
struct HorizonsState {
    double julianDay = 0;
    Vec3 position{}, velocity{};
};

/// One answer from Horizons: a header, and the rows between $$SOE and $$EOE.
struct HorizonsResult {
    HorizonsHeader header;
    std::vector<HorizonsState> states;
    bool hasVelocities = false;
};

/// All that lie end to end in the text. Throws InputError for a table without positions.
std::vector<HorizonsResult> readHorizonsResults(const TextFile& text, const Progress& progress);

} // namespace corpuscle
