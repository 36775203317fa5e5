#pragma once

#include <QString>

#include <cstdint>

namespace corpuscle {

/// 0xAARRGGBB. A particle whose colour is 0 is coloured by the view.
using Color = std::uint32_t;

/// Reads "#rrggbb", "#rgb" or a common name; empty text gives 0. Throws InputError.
Color parseColor(const QString& text);

QString colorText(Color color);

constexpr Color withOpacity(Color color, double opacity) {
    return (color & 0xffffffU) | static_cast<Color>(opacity * 255) << 24U;
}

} // namespace corpuscle
