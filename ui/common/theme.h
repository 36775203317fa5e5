#pragma once

class QPalette;

namespace corpuscle {

enum class Theme { Dark, Light };

/// The one that the user chose last.
Theme savedTheme();

QPalette paletteOf(Theme theme);

/// Applies it to the whole application, and remembers it.
void useTheme(Theme theme);

} // namespace corpuscle
