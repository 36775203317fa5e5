#pragma once

#include <QString>

namespace corpuscle {

/// Where Corpuscle's own libraries are, whichever program has loaded them. The built-in plugins lie below it.
QString libraryFolder();

} // namespace corpuscle
