#include "ui/export/image_export.h"

#include "core/base/error.h"
#include "core/io/atomic_file.h"
#include "ui/common/background_task.h"
#include "ui/common/file_dialogs.h"
#include "ui/editors/values_dialog.h"
#include "ui/viewport/viewport.h"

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

QImage imageOf(Viewport& viewport, QSize size) {
    return viewport.exportImage(size, [&viewport](const std::function<void(const std::stop_token&)>& work) {
        if (!runInBackground(&viewport, Text::tr("Drawing the fields…"),
                             Text::tr("The image was not exported."), work))
            throw Cancelled();
    });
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
                        [&path, image = imageOf(viewport, sizeIn(*size))] { saveImage(image, path); });
    } catch (const Cancelled&) {
        // The user has called it off, and needs no message.
    } catch (const Error& error) {
        showProblem(&viewport, failure, messageOf(error));
    }
}

} // namespace corpuscle
