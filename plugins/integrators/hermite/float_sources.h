#pragma once

#include "plugins/integrators/hermite/kernels.h"

namespace corpuscle::hermite {

/// The sources once more in floats, of which a vector holds twice as many. A body's strongest partner is
/// still summed in doubles, so what is rounded are only the many weak pulls, whose errors mostly cancel.
class FloatSources {
public:
    static constexpr std::size_t width = 2 * simdBlock;
    using Lane = std::array<float, width>;

    struct alignas(sizeof(Lane)) Block {
        /// What rounding has taken from a position is in `rest`.
        std::array<Lane, 3> position{}, rest{}, velocity{}, acceleration{};
        std::array<Lane, maxChannels> strength{};
    };

    /// They keep the numbers within the range of floats.
    struct Units {
        Vec3 centre, flow;
        double length = 0, speed = 0;
        Channels strength{};
    };

    /// Chooses units that suit the first `count` of these. Returns whether there are any.
    bool fit(const std::vector<SourceBlock>& sources, std::size_t count);
    /// They must be of one family each, in open space, and not softened by their radii.
    void update(std::span<const SourceBlock> sources);
    /// As hermite::pullOn(). `own` and `partner` are places among the bodies.
    Pull pullOn(const Target& target, std::size_t own, std::size_t partner, const PairLaw& law) const;

private:
    Units units_;
    std::span<const SourceBlock> exact_;
    std::vector<Block> blocks_;
};

} // namespace corpuscle::hermite
