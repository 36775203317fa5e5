#include "ui/window/image_export.h"

#include "core/io/atomic_file.h"
#include "core/model/error.h"
#include "ui/editors/parameter_form.h"
#include "ui/viewport/viewport.h"
#include "ui/window/background_task.h"
#include "ui/window/file_menu.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QDialog>
#include <QDialogButtonBox>

namespace corpuscle {
namespace {

std::optional<QSize> askForSize(QWidget* parent, QSize usual) {
    const Range allowed{16, Viewport::largestImage};
    const Parameters parameters{
        parameter::integer({"width", Text::tr("Width"), Text::tr("In pixels.")}, usual.width(), allowed),
        parameter::integer({"height", Text::tr("Height"), Text::tr("In pixels.")}, usual.height(), allowed)};
    Values size = readValues(parameters);
    QDialog dialog(parent);
    dialog.setObjectName("image-size");
    dialog.setWindowTitle(Text::tr("Export Image"));
    dialog.setMinimumWidth(280);
    auto* form = new ParameterForm(parameters);
    form->present(size, {});
    QObject::connect(form, &ParameterForm::edited, form,
                     [&](const Parameter& parameter, const QJsonValue& value) {
                         size.set(parameter.key, value);
                         form->present(size, {});
                     });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    layout->addWidget(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return QSize(static_cast<int>(size.integer("width")), static_cast<int>(size.integer("height")));
}

} // namespace

void saveImage(const QImage& image, const QString& path) {
    if (!path.endsWith(".png", Qt::CaseInsensitive))
        throw InputError(Text::tr("cannot write %1: its name must end in .png").arg(path));
    QBuffer png;
    image.save(&png, "PNG");
    writeAtomically(path, png.data());
}

void askAndExportImage(Viewport& viewport) {
    const auto size = askForSize(&viewport, viewport.size() * 2);
    const QString path = size ? askWhereToSave(&viewport, Text::tr("Export Image"), Text::tr("scene"),
                                               {Text::tr("Picture (*.png)")})
                              : QString();
    if (path.isEmpty())
        return;
    const QString failure = Text::tr("The image was not exported.");
    try {
        runInBackground(&viewport, Text::tr("Writing %1…").arg(path), failure,
                        [&path, image = viewport.exportImage(*size)] { saveImage(image, path); });
    } catch (const Error& error) {
        showProblem(&viewport, failure, messageOf(error));
    }
}

} // namespace corpuscle
