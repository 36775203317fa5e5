#pragma once

#include "core/api/integrator.h"
#include "core/model/scene/world.h"

namespace corpuscle {

/// What one particle has met in a step, pair by pair, under the inverse-square forces. It is worked out from
/// the chords, so it shows what the forces at their ends have missed. d is a pair's least softened distance.
struct Encounters {
    /// The largest (v·h/d)². Above 1, the step has jumped over a fly-by.
    double quickest = 0;
    /// The mean of that by force. A twelfth of it is the relative error of the impulse.
    double usual = 0;
    /// The largest (ω·h)² of a pair, with ω² = |F| ÷ (μ·d).
    double strongest = 0;
    /// The same among pairs that orbit each other outside their softening.
    double bound = 0;
    /// Of that pair: (n·h)² and (n·a·h)², for its mean motion n and semi-major axis a.
    double meanMotion = 0, meanWay = 0;
    /// The sum of (ω·h)² over all other pairs, which bounds the tide on that one.
    double tide = 0;
};

class EncounterSurvey {
public:
    explicit EncounterSurvey(const World& world)
        : softening_(world.softeningLength),
          contactFraction_(world.contactFraction),
          period_(world.period()) {}

    /// For the step of length `h` that has brought the system from `from`.
    std::vector<Encounters> ofEach(std::span<const std::uint32_t> rows, const Dynamics& system,
                                   const ConstVectors& from, double h) const;
    /// A member of each of the few pairs among these rows that orbit each other most quickly.
    std::vector<std::uint32_t> tightestAmong(std::span<const std::uint32_t> rows, const Dynamics& system,
                                             const ConstVectors& from, double h) const;

private:
    struct Step;
    /// It looks at the rows `among`, or at all if there are none.
    Encounters of(std::size_t row, const Step& step, std::span<const std::uint32_t> among = {}) const;

    double softening_, contactFraction_;
    Vec3 period_;
};

} // namespace corpuscle
