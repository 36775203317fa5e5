#include "ui/window/image_export.h"

#include "core/base/error.h"
#include "core/io/atomic_file.h"
#include "ui/editors/values_dialog.h"
#include "ui/viewport/viewport.h"
#include "ui/window/background_task.h"
#include "ui/window/file_menu.h"

#include <QBoxLayout>
#include <QBuffer>

namespace corpuscle {

Parameters sizeParameters(QSize usual) {
    const Range allowed{16, Viewport::largestImage};
    return {
        parameter::integer({"width", Text::tr("Width"), Text::tr("In pixels.")}, usual.width(), allowed),
        parameter::integer({"height", Text::tr("Height"), Text::tr("In pixels.")}, usual.height(), allowed)};
}

QSize sizeIn(const Values& values) {
    return {static_cast<int>(values.integer("width")), static_cast<int>(values.integer("height"))};
}

void saveImage(const QImage& image, const QString& path) {
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        throw InputError(Text::tr("cannot write %1: its name must end in .png").arg(path));
    QBuffer png;
    image.save(&png, "PNG");
    writeAtomically(path, png.data());
}

void askAndExportImage(Viewport& viewport) {
    const auto size =
        askForValues(&viewport, "image-size", Text::tr("Export Image"), sizeParameters(viewport.size() * 2));
    const QString path = size ? askWhereToSave(&viewport, Text::tr("Export Image"), Text::tr("scene"),
                                               {Text::tr("Picture (*.png)")})
                              : QString();
    if (path.isEmpty())
        return;
    const QString failure = Text::tr("The image was not exported.");
    try {
        runInBackground(&viewport, Text::tr("Writing %1…").arg(path), failure,
                        [&path, image = viewport.exportImage(sizeIn(*size))] { saveImage(image, path); });
    } catch (const Error& error) {
        showProblem(&viewport, failure, messageOf(error));
    }
}

} // namespace corpuscle
