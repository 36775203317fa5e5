#pragma once

#include <QString>

namespace corpuscle {

/// A tool tip that shows `text` as it is, wrapped.
inline QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped();
}

} // namespace corpuscle
