#pragma once

#include "core/model/parameters/parameter.h"

#include <QSize>

class QImage;
class QString;

namespace corpuscle {

class Viewport;

/// Asks for a size and a file, and writes the view there.
void askAndExportImage(Viewport& viewport);

/// As PNG. Throws Error.
void saveImage(const QImage& image, const QString& path);

/// The width and height of a picture.
Parameters sizeParameters(QSize usual);
QSize sizeIn(const Values& values);

} // namespace corpuscle
