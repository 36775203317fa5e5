#pragma once

#include "core/engine/stepping/pair_shells.h"

namespace corpuscle {

/// The pairs that are near one of their shells.
class PairLinks {
public:
    struct Link {
        std::uint32_t first = 0, second = 0;
        /// What is added to the difference of their positions.
        Vec3 image;
        const PairShells::Shells* shells = nullptr;
        /// How many shells it is outside of.
        std::size_t zone = 0;
    };

    /// Those within `skin` of a shell.
    void find(PairShells& shells, const Particles& particles, const ConstVectors& position, double skin,
              const Vec3& period);

    /// The places in `all` of a particle's links.
    std::span<const std::size_t> of(std::size_t row) const {
        return std::span(byRow_).subspan(firstOfRow_[row], firstOfRow_[row + 1] - firstOfRow_[row]);
    }

    std::vector<Link> all;

private:
    std::vector<std::size_t> byRow_, firstOfRow_;
};

} // namespace corpuscle
