#pragma once

#include "core/model/parameters/parameter.h"

#include <QSize>

class QImage;
class QString;

namespace corpuscle {

class Viewport;

/// Asks for a size and a file, and writes the view there.
void askAndExportImage(Viewport& viewport);

/// The view at any size. Summing its fields shows the usual progress dialog. Throws Error, and Cancelled if
/// the user calls it off.
QImage imageOf(Viewport& viewport, QSize size);

/// As PNG. Throws Error.
void saveImage(const QImage& image, const QString& path);

/// The width and height of a picture.
Parameters sizeParameters(QSize usual);
QSize sizeIn(const Values& values);

} // namespace corpuscle
