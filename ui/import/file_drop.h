#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace corpuscle {

/// Lets one file at a time be dropped on `window`. `adding` says that Shift was held.
void acceptDroppedFiles(QWidget* window,
                        const std::function<void(const QString& path, bool adding)>& dropped);

} // namespace corpuscle
