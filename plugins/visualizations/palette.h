#pragma once

#include "core/api/view/primitives.h"
#include "core/base/display_units.h"

// Colours and scales that the layers share.

namespace corpuscle::palette {

constexpr Color pinned = 0xffe8b923;
/// In a crowd, where there is no room for a rim.
constexpr Color selected = 0xff7dff9a;
constexpr Color velocity = 0xff2fbf8f;
constexpr Color force = 0xffe07bb5;
constexpr Color magnetic = 0xffb79cff;

/// Darker where the ink is dark, and so the background light.
constexpr Color legible(Color color, Color ink) {
    return (ink & 0xffU) > 0x80 ? color
                                : withOpacity((color >> 1U & 0x7f7f7fU) + (color >> 3U & 0x1f1f1fU), 1);
}

/// From violet through green to yellow, ever lighter, so the order shows without telling hues apart.
Color ramp(double share);

/// The size below which `share` of the finite sizes above 0 lie; 0 if there are none.
double percentile(std::vector<double> sizes, double share);

/// Sizes up to this must not set a scale, as the field of one electron would beside `apparatus` that fills
/// little of the view.
inline double negligibleBeside(const std::vector<double>& sizes, bool apparatus) {
    return apparatus ? 1e-6 * percentile(sizes, 1) : 0;
}

/// The percentile of those that are not negligible.
double typicalSize(std::vector<double> sizes, double share, bool apparatus);

/// Of an arrow whose field is a share of the full strength.
inline double arrowOpacity(double share) {
    return 0.6 * std::pow(std::min(share, 1.0), 0.7);
}

/// The scale that the user has locked, or else a round one above `typical`.
inline double scaleFor(double locked, double typical, Dimension dimension, UnitSystem units) {
    return locked > 0 ? locked : roundAbove(typical, dimension, units);
}

} // namespace corpuscle::palette
