#pragma once

class QImage;
class QString;

namespace corpuscle {

class Viewport;

/// Asks for a size and a file, and writes the view there.
void askAndExportImage(Viewport& viewport);

/// As PNG. Throws Error.
void saveImage(const QImage& image, const QString& path);

} // namespace corpuscle
