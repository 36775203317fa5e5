#pragma once

namespace corpuscle {

enum class Theme { Dark, Light };

/// The one that the user chose last.
Theme savedTheme();

/// Applies it to the whole application, and remembers it.
void useTheme(Theme theme);

} // namespace corpuscle
