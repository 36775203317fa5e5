#pragma once

#include "core/base/error.h"
#include "core/base/vectors.h"

namespace corpuscle {

/// So many copies of a periodic box side by side that no two images of one point are both within a reach of
/// another.
struct Supercell {
    /// An infinite reach means the nearest images alone. Throws RunError if `count` points would have too
    /// many copies.
    Supercell(const Vec3& box, double reach, std::size_t count) : period(box) {
        constexpr double mostImages = 2e7;
        for (std::size_t axis = 0; axis < 3 && box[axis] != 0 && std::isfinite(reach); ++axis) {
            const double copies = std::ceil(2 * reach / box[axis]);
            if (copies > 1 &&
                copies * static_cast<double>(offsets.size() * std::max<std::size_t>(count, 1)) > mostImages)
                throw RunError(Text::tr("the cutoff reaches more than %1 images of the particles; shorten "
                                        "it, or enlarge the box")
                                   .arg(mostImages));
            const std::size_t layer = offsets.size();
            for (std::size_t k = 0; k < layer * (static_cast<std::size_t>(copies) - 1); ++k)
                offsets.push_back(offsets[k] + unitVector(axis) * box[axis]);
            period[axis] *= copies;
        }
    }

    Vec3 period;
    /// Of each copy. The first is 0.
    std::vector<Vec3> offsets{Vec3{}};
};

} // namespace corpuscle
