#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace corpuscle {

/// The presets with their thumbnails and notes. `open` receives the address of the one that is chosen.
void showGallery(QWidget* parent, const std::function<void(const QString&)>& open);

} // namespace corpuscle
