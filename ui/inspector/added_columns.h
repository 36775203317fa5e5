#pragma once

#include "core/model/particles/particles.h"

namespace corpuscle {

/// The declarations of the columns that plugins have added.
inline Parameters addedColumnsOf(const Particles& particles) {
    Parameters declared;
    for (const AddedColumn& column : particles.added)
        declared << column.parameter;
    return declared;
}

/// Whether the two would be shown alike.
inline bool sameColumns(const Parameters& some, const Parameters& others) {
    return std::ranges::equal(some, others, [](const Parameter& a, const Parameter& b) {
        return a.key == b.key && a.label == b.label && a.dimension == b.dimension;
    });
}

} // namespace corpuscle
